//! The commands that work on boards. docs/command-line.md is their reference.

mod boards;
mod check;
mod solve;

use std::io::{self, Write};

pub use check::run as check;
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
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> io::Result<()> {
        let Self::Shuffle { size, seed, count } = self;
        let mut dice = Dice::seeded(seed.unwrap_or_else(rand::random));
        (0..count)
            .try_for_each(|_| writeln!(out, "{}", shuffle(size, GapStart::Anywhere, &mut dice)))
    }
}
