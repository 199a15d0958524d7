//! How a command reads its input, and reports what went wrong.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use eolify::{IoExt, LF};

/// How a command ended, from best to worst. The number is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    Unsolvable = 1,
    Failed = 2,
}

pub type Failure = Box<dyn std::error::Error>;

/// Prints `message` to standard error. `eprintln!` would panic if standard error were closed.
pub fn complain(message: &dyn std::fmt::Display) {
    writeln!(io::stderr(), "huarong: {message}").ok();
}

/// The lines of standard input as they arrive, with any kind of line ending. A line is cut off just past `limit` bytes.
pub fn input_lines(limit: usize) -> impl Iterator<Item = io::Result<String>> {
    // Windows PowerShell and Notepad save UTF-16 with a byte order mark.
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin());
    let mut input = BufReader::new(LF::wrap_reader(decoded));
    std::iter::from_fn(move || {
        let line = input.by_ref().take(limit as u64 + 1).split(b'\n').next()?;
        Some(line.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    })
}
