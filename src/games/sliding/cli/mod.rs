//! The commands that work on boards. docs/reference/command-line.md is their reference.

mod boards;
mod check;
mod review;
mod solve;

use std::io::Write;

pub use check::run as check;
use huarong_core::console::Failure;
use huarong_core::dice::Dice;
pub use solve::run as solve;

use super::rules::{GapStart, Goal, Size, shuffle_for};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each stage of a solve: its tiles, the moves made, the fewest found, "optimal" or "best", and those moves
    Review {
        /// The board as it was dealt
        #[arg(allow_hyphen_values = true)]
        board: String,
        /// The moves that solved it, such as "U2L3"
        moves: String,
        /// The order that the tiles were to reach, if the board does not name it
        #[arg(long, value_enum)]
        goal: Option<Goal>,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let Self::Review { board, moves, goal } = self;
        review::run(&board, &moves, goal, out)
    }
}

/// Prints `count` shuffled boards.
pub fn shuffle(
    size: Size,
    goal: Goal,
    count: u64,
    dice: &mut Dice,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut board = || shuffle_for(size, goal, GapStart::Anywhere, dice).rows();
    Ok((0..count).try_for_each(|_| writeln!(out, "{}", board()))?)
}
