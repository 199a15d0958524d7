//! Shortest solutions, by breadth-first search over positions up to mirroring.

mod census;
mod position;
mod table;
#[cfg(test)]
mod tests;

pub use census::Census;
use position::{Arrival, Position};
use serde::{Deserialize, Serialize};
use table::Table;

use super::{Layout, Step};

/// Room for a traditional layout's search, so that most never grow their table.
const USUAL: usize = 16_000;

/// How many steps [`solve`] takes.
pub fn fewest_steps(layout: &Layout) -> Option<u32> {
    solve(layout).map(|steps| steps.len() as u32)
}

/// The fewest steps that bring Cao Cao to the gate, if any do.
pub fn solve(layout: &Layout) -> Option<Vec<Step>> {
    let (found, _) = search(vec![Position::of(layout)], Position::is_won);
    let last = found.last().filter(|it| it.position.is_won())?;
    let parents = std::iter::successors(Some(last), |it| found.get(it.parent as usize));
    let line: Vec<Position> = parents.map(|it| it.position).collect();
    let mut layout = layout.clone();
    let step = |pair: &[Position]| {
        let (from, to) = pair[1].step_to(pair[0]);
        let step = layout.step_to(layout.piece_at(from)?, to)?;
        layout.take(step).then_some(step)
    };
    line.windows(2).rev().map(step).collect()
}

/// What `starts` lead to, nearest first and up to the first that is `wanted`, and how far each is.
fn search(starts: Vec<Position>, wanted: impl Fn(Position) -> bool) -> (Vec<Arrival>, Table) {
    let (mut found, mut table) = (Vec::with_capacity(USUAL), Table::new(USUAL));
    let mut next: Vec<Arrival> = starts.into_iter().map(Position::as_start).collect();
    for distance in 0.. {
        // Sifting a whole layer at once lets the table's reads overlap.
        table.reserve(found.len() + next.len());
        let (first, mut kept) = (found.len(), 0);
        for index in 0..next.len() {
            next[kept] = next[index];
            kept += usize::from(table.add(next[index].position, distance));
        }
        let goal = next[..kept].iter().position(|it| wanted(it.position));
        found.extend_from_slice(&next[..goal.map_or(kept, |index| index + 1)]);
        if kept == 0 || goal.is_some() {
            break;
        }
        next.clear();
        for (index, arrival) in found.iter().enumerate().skip(first) {
            arrival.each_next(index as u32, |it| next.push(it));
        }
    }
    (found, table)
}

/// How far from the gate each position is that a layout leads to: every hint of a game.
#[derive(Serialize, Deserialize)]
pub struct Distances(Table);

impl Distances {
    pub fn around(layout: &Layout) -> Self {
        let (all, _) = search(vec![Position::of(layout)], |_| false);
        let goals = all.into_iter().map(|it| it.position).filter(|it| it.is_won());
        // A step can always be taken back, so the way out from the goals is the way in to them.
        Self(search(goals.collect(), |_| false).1)
    }

    /// `None` if `layout` has no solution, or is not one of these.
    pub fn of(&self, layout: &Layout) -> Option<u16> {
        self.0.distance(Position::of(layout))
    }

    /// The first step of a shortest solution. It is one of the piece that moved `last` if it can be,
    /// since that adds nothing to the count.
    pub fn next_step(&self, layout: &Layout, last: Option<char>) -> Option<Step> {
        let nearer = self.of(layout)?.checked_sub(1)?;
        let steps = layout.pieces().iter().flat_map(|&piece| layout.reach(piece));
        let good = steps.map(|(_, step)| step).filter(|&step| {
            let mut after = layout.clone();
            after.take(step) && self.of(&after) == Some(nearer)
        });
        good.min_by_key(|step| (Some(step.letter) != last, step.ways().count()))
    }
}
