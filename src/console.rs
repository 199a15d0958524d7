//! How a command reads its input, and reports what went wrong.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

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

/// The lines of standard input as they arrive. A longer one is cut off just past `limit` bytes.
pub fn input_lines(limit: usize) -> impl Iterator<Item = io::Result<String>> {
    // Windows PowerShell and Notepad save UTF-16, with a mark that says so.
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin());
    let (mut input, mut last) = (BufReader::new(decoded), 0);
    std::iter::from_fn(move || next_line(&mut input, &mut last, limit).transpose())
}

/// The next line, however it ends. `last` is the byte before it.
fn next_line(input: &mut impl BufRead, last: &mut u8, limit: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        let byte = byte?;
        match (std::mem::replace(last, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\n' | b'\r') => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            _ => line.push(byte),
        }
        if line.len() > limit {
            break;
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
