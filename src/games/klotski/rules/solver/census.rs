//! Every layout of five generals and four soldiers that can be won, by its fewest steps.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use huarong_core::dice::Dice;
use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{Layout, search};

const GENERALS: u32 = 5;
const SOLDIERS: u32 = 4;

static SHARED: OnceLock<Census> = OnceLock::new();

/// By their fewest steps, one of each position and its mirror image.
#[derive(Serialize, Deserialize)]
pub struct Census(Vec<Vec<Position>>);

impl Census {
    /// Takes the census, unless one has been [shared](Self::share) already.
    pub fn shared() -> &'static Self {
        SHARED.get_or_init(Self::take)
    }

    pub fn is_shared() -> bool {
        SHARED.get().is_some()
    }

    /// Keeps a census that a job has taken, so that no deal has to.
    pub fn share(self) {
        SHARED.set(self).ok();
    }

    /// Searches outwards from the won positions. No step turns a general, so each mix has its own search.
    pub fn take() -> Self {
        let mut layers: Vec<Vec<Position>> = Vec::new();
        for flats in 0..=GENERALS {
            let goals = Position::won_with(GENERALS - flats, flats, SOLDIERS);
            let (found, table) = search(goals, |_| false);
            for position in found.into_iter().map(|arrival| arrival.position) {
                let steps = table.distance(position).map_or(0, usize::from);
                layers.resize_with(layers.len().max(steps + 1), Vec::new);
                layers[steps].push(position);
            }
        }
        Self(layers)
    }

    /// The counts of steps that some layout takes, leaving out those that are won already.
    pub fn range(&self) -> RangeInclusive<u32> {
        1..=self.0.len() as u32 - 1
    }

    /// Every layout that takes exactly `steps`, in an order that follows from the dice alone.
    pub fn shuffled(
        &self,
        steps: u32,
        dice: &mut Dice,
    ) -> impl Iterator<Item = Layout> + Clone + use<> {
        let layer = self.0.get(steps as usize).into_iter().flatten();
        let mut positions: Vec<_> = layer.flat_map(|&one| [one, one.mirrored()]).collect();
        positions.sort_unstable();
        positions.dedup();
        dice.shuffled(positions).into_iter().map(Position::layout)
    }
}

#[cfg(test)]
mod tests {
    use super::super::solve;
    use super::*;
    use crate::klotski::rules::{Level, Shape};

    #[test]
    fn each_count_of_steps_has_layouts_of_the_traditional_pieces_that_take_just_that() {
        let (census, dice) = (Census::shared(), &mut Dice::seeded(1));
        assert_eq!((census.range(), census.shuffled(139, dice).count()), (1..=138, 0));
        for steps in census.range() {
            let layout = census.shuffled(steps, dice).next().unwrap();
            let count = |shape| layout.pieces().iter().filter(|piece| piece.shape == shape).count();
            let [square, upright, flat, single] = Shape::ALL.map(count);
            assert_eq!((square, upright + flat, single), (1, 5, 4), "{layout}");
            assert_eq!(layout.to_string().parse().as_ref(), Ok(&layout));
            assert_eq!(solve(&layout).map(|line| line.len() as u32), Some(steps), "{layout}");
        }
    }

    #[test]
    fn the_traditional_layouts_are_among_those_of_their_published_count() {
        for level in Level::all().filter(|level| level.is_traditional()) {
            let mut layer = Census::shared().shuffled(level.fewest_steps(), &mut Dice::seeded(1));
            assert!(layer.any(|layout| layout == level.layout()), "{}", level.name());
        }
    }
}
