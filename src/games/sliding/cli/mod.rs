//! The commands that work on boards. docs/command-line.md is their reference.

mod boards;
mod check;
mod solve;

use std::io::{self, Write};
use std::time::Duration;

use super::rules::{GapStart, Size, shuffle};
use crate::console::Status;
use crate::dice::Dice;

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
    /// Say whether a board is solvable (exit 0), unsolvable (1) or no board (2)
    Check {
        /// Rows or a Tatham game ID; without it, standard input is read
        board: Option<String>,
    },
    /// Print a solution: its length, "optimal" or "best", and its moves
    Solve {
        /// Rows or a Tatham game ID; without it, standard input is read
        board: Option<String>,
        /// Search until a shortest solution is proven; past 4x4 that may never end
        #[arg(long, conflicts_with = "time")]
        optimal: bool,
        /// Search this long for each board
        #[arg(long, value_name = "MS", default_value_t = 1000)]
        time: u64,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write, status: &mut Status) -> io::Result<()> {
        match self {
            Self::Shuffle { size, seed, count } => {
                let mut dice = Dice::seeded(seed.unwrap_or_else(rand::random));
                (0..count).try_for_each(|_| {
                    writeln!(out, "{}", shuffle(size, GapStart::Anywhere, &mut dice))
                })
            }
            Self::Check { board } => check::run(board.as_deref(), status),
            Self::Solve { board, optimal, time } => {
                let time = (!optimal).then_some(Duration::from_millis(time));
                solve::run(board.as_deref(), time, status)
            }
        }
    }
}
