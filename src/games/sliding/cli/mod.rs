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

use super::rules::{GapStart, Size, shuffle};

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
    },
    /// Print each stage of a solve: its tiles, the moves made, the fewest found, "optimal" or "best", and those moves
    Review {
        /// The board as it was dealt
        #[arg(allow_hyphen_values = true)]
        board: String,
        /// The moves that solved it, such as "U2L3"
        moves: String,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Shuffle { size, seed, count } => {
                let mut dice = Dice::seeded(seed.unwrap_or_else(rand::random));
                let mut board = || shuffle(size, GapStart::Anywhere, &mut dice);
                Ok((0..count).try_for_each(|_| writeln!(out, "{}", board()))?)
            }
            Self::Review { board, moves } => review::run(&board, &moves, out),
        }
    }
}
