//! Why a text is not played, in the player's language.

use std::fmt::Display;

use slint::SharedString;

use crate::games::sliding::rules::notation::ParseError;
use crate::games::sliding::rules::{BoardError, SizeError, Unplayable};
use crate::view::ui::SlidingMessages;

pub fn unplayable(words: &SlidingMessages, reason: Unplayable) -> SharedString {
    match reason {
        Unplayable::Unsolvable => words.invoke_unsolvable(),
        Unplayable::GapFirst => words.invoke_gap_first(),
        Unplayable::Solved => words.invoke_already_solved(),
    }
}

pub fn unreadable(words: &SlidingMessages, error: ParseError) -> SharedString {
    match error {
        ParseError::Empty => words.invoke_no_tiles(),
        ParseError::TooLong => words.invoke_too_long(),
        ParseError::TooManyRows => words.invoke_too_many_rows(),
        ParseError::Seed => words.invoke_seed(),
        ParseError::SaveFile => words.invoke_save_file(),
        ParseError::MoveList => words.invoke_move_list(),
        ParseError::Misfit { place, slide, size } => {
            words.invoke_misfit(place as i32, text(slide), text(size))
        }
        ParseError::LeavesBoard => words.invoke_leaves_board(),
        ParseError::TwoWays => words.invoke_two_ways(),
        ParseError::DailyShare => words.invoke_daily_share(),
        ParseError::Several(boards) => words.invoke_several(boards as i32),
        ParseError::UnplacedGap { row } => words.invoke_unplaced_gap(row as i32),
        ParseError::NotASize(excerpt) => words.invoke_not_a_size(text(excerpt)),
        ParseError::NotATile(excerpt) => words.invoke_not_a_tile(text(excerpt)),
        ParseError::NotAMove(excerpt) => words.invoke_not_a_move(text(excerpt)),
        ParseError::ShortRow { row, found, expected } => {
            words.invoke_short_row(row as i32, found as i32, expected as i32)
        }
        ParseError::LongRow { row, found, expected } => {
            words.invoke_long_row(row as i32, found as i32, expected as i32)
        }
        ParseError::NotSquare(tiles) => words.invoke_not_square(tiles as i32),
        ParseError::Size(SizeError { width, height }) => {
            words.invoke_bad_size(text(width), text(height))
        }
        ParseError::Board(error) => impossible(words, error),
    }
}

fn impossible(words: &SlidingMessages, error: BoardError) -> SharedString {
    match error {
        BoardError::Count { size, found } => {
            words.invoke_wrong_count(text(size), size.cells() as i32, found as i32)
        }
        BoardError::NoGap => words.invoke_no_gap(),
        BoardError::Foreign { tile, size } => {
            words.invoke_foreign_tile(tile.into(), text(size), size.cells() as i32 - 1)
        }
        BoardError::TwoGaps { missing } => words.invoke_two_gaps(missing.into()),
        BoardError::Doubled { tile, missing } => words.invoke_doubled(tile.into(), missing.into()),
        BoardError::DoubledOverGap { tile } => words.invoke_doubled_over_gap(tile.into()),
    }
}

fn text(value: impl Display) -> SharedString {
    value.to_string().into()
}
