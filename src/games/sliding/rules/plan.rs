//! A way to the goal that is kept for as long as the player follows it. Planning afresh after
//! every move could lead round in a circle.

use serde::{Deserialize, Serialize};

use crate::sliding::rules::solver::{Lesson, Solution};
use crate::sliding::rules::{Board, Direction, Size, Slide};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The board after the moves already made.
    board: Board,
    moves: Vec<Direction>,
    made: usize,
    /// Each lesson, and how many of the moves are made by its end.
    lessons: Vec<(usize, Lesson)>,
    pub optimal: bool,
}

impl Plan {
    pub fn solving(board: Board, Solution { moves, optimal }: Solution) -> Self {
        Self { board, moves, made: 0, lessons: Vec::new(), optimal }
    }

    pub fn teaching(board: Board, lessons: Vec<Lesson>) -> Self {
        let mut moves = Vec::new();
        let place = |lesson: Lesson| {
            moves.extend(&lesson.moves);
            (moves.len(), lesson)
        };
        let lessons = lessons.into_iter().map(place).collect();
        Self { board, moves, made: 0, lessons, optimal: false }
    }

    /// Moves on to `board`, and says whether it lies within a slide's length along the plan.
    pub fn follow(&mut self, board: &Board) -> bool {
        for _ in 0..*Size::SIDES.end() {
            match self.next() {
                _ if self.board == *board => return true,
                Some(way) if self.board.slide(Slide::one(way)) => self.made += 1,
                _ => break,
            }
        }
        false
    }

    pub fn next(&self) -> Option<Direction> {
        self.moves.get(self.made).copied()
    }

    pub fn remaining(&self) -> usize {
        self.moves.len() - self.made
    }

    /// The next move, with those straight after it that go the same way.
    pub fn next_slide(&self) -> Option<Slide> {
        let run = self.moves[self.made..].chunk_by(|a, b| a == b).next()?;
        Some(Slide { direction: run[0], tiles: run.len() as u8 })
    }

    /// The lesson that the next move belongs to.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.lessons_done()).map(|(_, lesson)| lesson)
    }

    /// Whether the next move is the first of its lesson.
    pub fn begins_lesson(&self) -> bool {
        let next = self.lessons.get(self.lessons_done());
        next.is_some_and(|(end, lesson)| end - lesson.moves.len() == self.made)
    }

    pub fn lessons_done(&self) -> usize {
        self.lessons.partition_point(|&(end, _)| end <= self.made)
    }

    pub fn lessons_left(&self) -> usize {
        self.lessons.len() - self.lessons_done()
    }
}
