//! Boards from an argument or from standard input: one a line, or one typed as a grid.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::puzzle::sliding::notation::{MAX_TEXT, ParseError};
use crate::puzzle::sliding::{Board, Size};

pub type Parsed = Result<Board, ParseError>;

/// Hands `visit` each board, or the reason why it is none, as soon as that is known.
pub fn each(
    argument: Option<&str>,
    mut visit: impl FnMut(Parsed) -> io::Result<()>,
) -> io::Result<()> {
    if let Some(text) = argument {
        return visit(text.parse());
    }
    // Windows PowerShell and Notepad save UTF-16, with a mark that says so.
    let mut input =
        BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin()));
    // Lines that may yet turn out to be the rows of one grid.
    let mut held: Vec<String> = Vec::new();
    let mut is_list = false;
    while let Some(line) = next_line(&mut input)? {
        if line.len() > MAX_TEXT {
            // The line may never end, so nothing after it is read.
            return visit(Err(ParseError::TooLong));
        }
        if line.parse::<Board>() == Err(ParseError::Empty) {
            continue;
        }
        held.push(line);
        // One more line than rows is allowed, for a size on a line of its own.
        let overfull = held.len() > Size::SIDES.end() + 1;
        is_list = is_list || shows_a_list(&held) || (overfull && look_whole(&held));
        if is_list {
            held.drain(..).try_for_each(|line| visit(line.parse()))?;
        } else if overfull {
            return visit(Err(ParseError::TooManyRows));
        }
    }
    match held.join("\n").parse() {
        _ if is_list => Ok(()),
        Err(_) if look_whole(&held) => held.iter().try_for_each(|line| visit(line.parse())),
        grid => visit(grid),
    }
}

/// Whether the lines cannot be one grid. A grid's row can pass for a board (`1 2 3 0`), but only
/// one row can, and never with rows or a size of its own.
fn shows_a_list(lines: &[String]) -> bool {
    let boards: Vec<&String> = lines.iter().filter(|line| line.parse::<Board>().is_ok()).collect();
    boards.len() > 1 || boards.into_iter().any(|line| looks_whole(line))
}

/// Whether several lines were each meant as a board, valid or not.
fn look_whole(lines: &[String]) -> bool {
    lines.iter().filter(|line| looks_whole(line)).count() > 1
}

fn looks_whole(line: &str) -> bool {
    line.split(['/', ':', '#', '／', '：']).filter(|part| !part.trim().is_empty()).count() > 1
}

/// The next line, however it ends, cut off just past the limit.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    for byte in input.bytes().take(MAX_TEXT + 1) {
        match byte? {
            b'\n' | b'\r' => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            byte => line.push(byte),
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
