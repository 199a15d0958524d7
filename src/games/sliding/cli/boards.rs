//! Boards from an argument or from standard input.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::console::complain;
use crate::games::sliding::rules::notation::{self, MAX_TEXT, Parsed, Reader};
use crate::games::sliding::rules::{Board, Unplayable};

/// Hands `visit` each board, or the reason why it is none, as soon as that is known.
pub fn each(
    argument: Option<&str>,
    mut visit: impl FnMut(Parsed) -> io::Result<()>,
) -> io::Result<()> {
    let mut told = false;
    let mut visit = |board: Parsed| {
        if !told && board.as_ref().is_ok_and(Board::suits_gap_first) {
            told = true;
            complain(&Unplayable::GapFirst);
        }
        visit(board)
    };
    if let Some(text) = argument {
        return notation::read_all(text).into_iter().try_for_each(visit);
    }
    // Windows PowerShell and Notepad save UTF-16, with a mark that says so.
    let mut input =
        BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin()));
    let (mut reader, mut ending) = (Reader::default(), 0);
    while !reader.has_stopped()
        && let Some(line) = next_line(&mut input, &mut ending)?
    {
        reader.take(&line).into_iter().try_for_each(&mut visit)?;
    }
    reader.finish().into_iter().try_for_each(visit)
}

/// The next line, however it ends, cut off just past the limit. `last` is the byte before it.
fn next_line(input: &mut impl BufRead, last: &mut u8) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        let byte = byte?;
        match (std::mem::replace(last, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\n' | b'\r') => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            _ => line.push(byte),
        }
        if line.len() > MAX_TEXT {
            break;
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
