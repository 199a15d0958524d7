//! `huarong check`.

use std::io::{self, Write};

use huarong_core::console::Status;

use super::boards;
use crate::sliding::rules::Goal;
use crate::sliding::rules::notation::Parsed;

/// Prints a verdict a board, raising `worst` as it goes.
pub fn run(argument: Option<&str>, goal: Option<Goal>, worst: &mut Status) -> io::Result<()> {
    let mut out = io::stdout().lock();
    boards::each(argument, goal, |board| {
        let (status, verdict) = verdict(board);
        *worst = status.max(*worst);
        writeln!(out, "{verdict}")
    })
}

pub fn verdict(board: Parsed) -> (Status, String) {
    match board {
        Ok(board) if board.is_solvable() => (Status::Fine, "solvable".into()),
        Ok(_) => (Status::Unsolvable, "unsolvable".into()),
        Err(reason) => (Status::Failed, format!("not a board: {reason}")),
    }
}
