//! A board being worked on: walks the gap, carries tiles and writes the moves down as lessons.

use std::cmp::Reverse;

use super::{Aim, Lesson};
use crate::sliding::rules::{Board, Cell, Direction, Gap, Goal, Slide, Stage};

pub struct Workspace {
    board: Board,
    /// The stage under way.
    pub stage: Stage,
    /// The cells that the gap must keep out of.
    pinned: Vec<bool>,
    /// The moves of the lesson under way.
    moves: Vec<Direction>,
    lessons: Vec<Lesson>,
}

impl Workspace {
    pub fn new(board: &Board) -> Self {
        let pinned = vec![false; board.size().cells()];
        let mut workspace = Self {
            board: board.clone(),
            stage: Stage::Last,
            pinned,
            moves: Vec::new(),
            lessons: Vec::new(),
        };
        workspace.pin_finished_columns();
        workspace
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pin(&mut self, cell: Cell) {
        self.pinned[self.board.size().index(cell)] = true;
    }

    pub fn unpin(&mut self, cell: Cell) {
        self.pinned[self.board.size().index(cell)] = false;
    }

    pub fn slide(&mut self, direction: Direction) {
        if self.board.slide(Slide::one(direction)) {
            self.moves.push(direction);
        }
    }

    /// Walks the gap to the nearest of `goals`, the earliest if they tie. False if it is shut in.
    pub fn walk(&mut self, goals: &[Cell]) -> bool {
        let Some(route) = self.route(goals) else { return false };
        route.into_iter().for_each(|direction| self.slide(direction));
        true
    }

    /// Brings `tile` to `target` a cell at a time, walking the gap round to its front.
    pub fn carry(&mut self, tile: u16, target: Cell) {
        let mut cell = self.board.find(tile);
        while cell != target {
            self.pin(cell);
            let in_front = self.walk(&steps_towards(cell, target));
            self.unpin(cell);
            let next = self.board.gap().cell;
            if !(in_front && self.walk(&[cell])) {
                return;
            }
            cell = next;
        }
    }

    /// Makes a lesson of the moves since the last one, if there are any.
    pub fn end_lesson(&mut self, aim: Aim, tile: u16, partner: u16) {
        if !self.moves.is_empty() {
            let moves = std::mem::take(&mut self.moves);
            self.lessons.push(Lesson {
                stage: self.stage,
                aim,
                tile,
                partner,
                target: self.board.find(tile),
                moves,
            });
            self.pin_finished_columns();
        }
    }

    pub fn into_lessons(self) -> Vec<Lesson> {
        self.lessons
    }

    /// Some players finish a column before the rows beside it. The last two columns stay free to turn in.
    fn pin_finished_columns(&mut self) {
        let size = self.board.size();
        if self.board.goal() != Goal::Classic {
            return;
        }
        for column in 0..size.width() - 2 {
            let cells = (0..size.height()).map(|row| size.index(Cell { column, row }));
            if !cells.clone().all(|index| self.board.is_home(index)) {
                return;
            }
            cells.for_each(|index| self.pinned[index] = true);
        }
    }

    /// Searches breadth first from the goals back to the gap, so the route reads off forwards.
    fn route(&self, goals: &[Cell]) -> Option<Vec<Direction>> {
        let size = self.board.size();
        let mut closed = self.pinned.clone();
        // Each entry holds a gap, and the move and earlier entry that lead on towards a goal.
        let mut queue: Vec<(Gap, Option<(Direction, usize)>)> = Vec::with_capacity(32);
        let mut open = |cell| !std::mem::replace(&mut closed[size.index(cell)], true);
        let goals = goals.iter().filter(|&&cell| open(cell));
        queue.extend(goals.map(|&cell| (Gap { size, cell }, None)));
        let (start, mut head) = (self.board.gap(), 0);
        while queue.get(head)?.0 != start {
            for direction in Direction::ALL {
                let next = queue[head].0.after(Slide::one(direction));
                if let Some(gap) = next.filter(|gap| open(gap.cell)) {
                    queue.push((gap, Some((direction.reversed(), head))));
                }
            }
            head += 1;
        }
        let links = std::iter::successors(queue[head].1, |&(_, entry)| queue[entry].1);
        Some(links.map(|(direction, _)| direction).collect())
    }
}

/// The neighbours of `cell` that are nearer to `target`. The longer way comes first, because a
/// zigzag costs three moves a cell and a straight run five.
fn steps_towards(cell: Cell, target: Cell) -> Vec<Cell> {
    let nearer = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
    let across = Cell { column: nearer(cell.column, target.column), ..cell };
    let down = Cell { row: nearer(cell.row, target.row), ..cell };
    let mut steps =
        [(cell.column.abs_diff(target.column), across), (cell.row.abs_diff(target.row), down)];
    steps.sort_by_key(|&(left, _)| Reverse(left));
    steps.into_iter().filter(|&(left, _)| left > 0).map(|(_, step)| step).collect()
}
