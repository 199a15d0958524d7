//! How a command reports what went wrong.

use std::io::{self, Write};

/// How a command ended, in rising order of gravity. The number is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    Unsolvable = 1,
    Failed = 2,
}

pub type Failure = Box<dyn std::error::Error>;

/// Not `eprintln!`, which panics when standard error is closed.
pub fn complain(message: &dyn std::fmt::Display) {
    writeln!(io::stderr(), "huarong: {message}").ok();
}
