//! Boards from an argument or from standard input.

use std::io;

use huarong_core::console::{complain, input_lines};
use huarong_core::play::text::MAX_TEXT;

use crate::sliding::rules::notation::{self, Parsed, Reader};
use crate::sliding::rules::{Board, Goal, Unplayable};

/// Hands `visit` each board, or the reason why it is none, as soon as that is known. A `goal` takes the
/// place of any that the text names.
pub fn each(
    argument: Option<&str>,
    goal: Option<Goal>,
    mut visit: impl FnMut(Parsed) -> io::Result<()>,
) -> io::Result<()> {
    let mut told = false;
    let mut visit = |board: Parsed| {
        let board = board.map(|board| match goal {
            Some(goal) => board.towards(goal),
            None => board,
        });
        if !told && board.as_ref().is_ok_and(Board::suits_gap_first) {
            told = true;
            complain(&Unplayable::GapFirst);
        }
        visit(board)
    };
    if let Some(text) = argument {
        return notation::read_all(text).into_iter().try_for_each(visit);
    }
    let (mut lines, mut reader) = (input_lines(MAX_TEXT), Reader::default());
    while !reader.has_stopped()
        && let Some(line) = lines.next().transpose()?
    {
        reader.take(&line).into_iter().try_for_each(&mut visit)?;
    }
    reader.finish().into_iter().try_for_each(visit)
}
