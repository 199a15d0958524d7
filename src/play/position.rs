//! The three puzzles behind one face, so that they share the clock, undo, saving and results.

use std::time::Duration;

use crate::puzzle::jigsaw::{self, Table};
use crate::puzzle::seek::{self, Hunt};
use crate::puzzle::sliding::{Board, Course, Slide};

/// How a puzzle stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Sliding(Board),
    Course(Course),
    Jigsaw(Table),
    Seek(Hunt),
}

/// A move in any of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Slide),
    Piece(jigsaw::Move),
    Seek(seek::Move),
}

impl Move {
    /// What it adds to the count of moves.
    pub fn cost(self) -> u32 {
        match self {
            Self::Slide(slide) => slide.tiles.into(),
            Self::Piece(_) | Self::Seek(seek::Move::Tap(_)) => 1,
            Self::Seek(_) => 0,
        }
    }

    pub fn slide(self) -> Option<Slide> {
        if let Self::Slide(slide) = self { Some(slide) } else { None }
    }
}

impl Position {
    /// Makes a move when the clock shows `at`, and says whether it was legal.
    pub fn play(&mut self, made: Move, at: Duration) -> bool {
        match (self, made) {
            (Self::Sliding(board), Move::Slide(slide)) => board.slide(slide),
            (Self::Course(course), Move::Slide(slide)) => course.slide(slide),
            (Self::Jigsaw(table), Move::Piece(made)) => table.play(made).is_ok(),
            (Self::Seek(hunt), Move::Seek(made)) => hunt.play(made, at.as_millis() as u64).is_ok(),
            _ => false,
        }
    }

    /// Takes the last move back, if that can be done without playing the game over.
    pub fn reverse(&mut self, made: Move) -> bool {
        match (self, made) {
            (Self::Sliding(board), Move::Slide(slide)) => board.slide(slide.reversed()),
            _ => false,
        }
    }

    pub fn is_solved(&self) -> bool {
        match self {
            Self::Sliding(board) => board.is_solved(),
            Self::Course(course) => course.board().is_solved(),
            Self::Jigsaw(table) => table.is_solved(),
            Self::Seek(hunt) => hunt.is_solved(),
        }
    }

    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Sliding(board) => Some(board),
            Self::Course(course) => Some(course.board()),
            _ => None,
        }
    }

    /// Every board that there is to solve from this start.
    pub fn boards(&self) -> &[Board] {
        match self {
            Self::Sliding(board) => std::slice::from_ref(board),
            Self::Course(course) => course.starts(),
            _ => &[],
        }
    }

    /// Which of them is in play, from 0.
    pub fn leg(&self) -> usize {
        if let Self::Course(course) = self { course.leg() } else { 0 }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Self::Jigsaw(table) = self { Some(table) } else { None }
    }

    pub fn hunt(&self) -> Option<&Hunt> {
        if let Self::Seek(hunt) = self { Some(hunt) } else { None }
    }
}
