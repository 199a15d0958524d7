//! The commands that work on boards. docs/command-line.md is their reference.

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
    /// Print shuffled boards, one a line
    Shuffle {
        /// Width and height, each 2 to 20
        #[arg(value_name = "WxH")]
        size: Size,
        /// The same seed gives the same boards on every platform
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// How many boards to print
        #[arg(long, value_name = "K", default_value_t = 1)]
        count: u64,
        /// The order that the tiles are to reach
        #[arg(long, value_enum, default_value_t)]
        goal: Goal,
    },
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
        match self {
            Self::Shuffle { size, seed, count, goal } => {
                let mut dice = Dice::seeded(seed.unwrap_or_else(rand::random));
                let mut board = || shuffle_for(size, goal, GapStart::Anywhere, &mut dice).rows();
                Ok((0..count).try_for_each(|_| writeln!(out, "{}", board()))?)
            }
            Self::Review { board, moves, goal } => review::run(&board, &moves, goal, out),
        }
    }
}
