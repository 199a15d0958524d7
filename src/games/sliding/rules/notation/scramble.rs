//! The board that a posted list of moves stands for.
//!
//! A scramble starts on the solved board and a solution ends there. Most programs name the way
//! that the tile travels, and some the way of the gap.

use huarong_core::play::text::{Excerpt, after_time, content_lines, is_solution, plain};

use super::decoration::is_caption;
use super::moves::{spelt, write_slides};
use super::{ParseError, read_one};
use crate::sliding::rules::{Board, Size, Slide};

/// The moves of a list, spaced or not, in letters of either case or in arrows. A caption, a time or
/// the figures of `huarong solve` may come first, and a scramble's solution may follow it.
pub(super) fn listed(text: &str) -> Option<Vec<Slide>> {
    let lines = content_lines(text);
    let (first, rest) = lines.split_first()?;
    let rest = rest.iter().take_while(|line| !is_solution(line));
    let first = match first.split_once(':') {
        Some((name, moves)) if is_caption(name) => moves,
        _ if is_solution(first) => first.split_whitespace().last()?,
        _ => first,
    };
    let lines = std::iter::once(&first).chain(rest).map(|line| after_time(line).unwrap_or(line));
    spelt(lines).ok().filter(|slides| !slides.is_empty())
}

/// The only board in `text`. If that is given as a list of moves, it has this `size`.
pub(super) fn read_board(text: &str, size: Size) -> Result<Board, ParseError> {
    match read_one(text) {
        Err(ParseError::MoveList) => scrambled(text, size),
        board => board,
    }
}

/// The board of `size` that the moves in `text` make, or else solve.
pub(super) fn scrambled(text: &str, size: Size) -> Result<Board, ParseError> {
    let text = plain(text);
    let timed = text.lines().filter_map(after_time).count();
    if timed > 1 {
        return Err(ParseError::Several(timed));
    }
    let slides = listed(&text).ok_or_else(|| ParseError::NotAMove(Excerpt::of(&text)))?;
    let first = content_lines(&text)[0].trim_start().to_lowercase();
    let says_scramble =
        timed == 1 || ["scramble", "打乱", "打亂"].iter().any(|word| first.starts_with(word));
    let says_solution = is_solution(&first);

    let by_gap = || slides.iter().map(|slide| slide.reversed());
    let usual = from_solved(size, slides.iter().copied()).filter(|_| !says_solution);
    let of_gap = from_solved(size, by_gap()).filter(|_| !says_solution);
    let solved = from_solved(size, by_gap().rev()).filter(|_| !says_scramble);
    match (usual, of_gap, solved) {
        (None, Some(_), Some(_)) => Err(ParseError::TwoWays),
        (usual, of_gap, solved) => usual.or(of_gap).or(solved).ok_or_else(|| misfit(&slides, size)),
    }
}

fn from_solved(size: Size, mut slides: impl Iterator<Item = Slide>) -> Option<Board> {
    let mut board = Board::solved(size);
    slides.all(|slide| board.slide(slide)).then_some(board)
}

/// The size is to blame only if the gap's path is too wide or too high for it, wherever it starts.
fn misfit(slides: &[Slide], size: Size) -> ParseError {
    let (mut at, mut least, mut most) = ([0; 2], [0; 2], [0; 2]);
    for (place, &slide) in (1..).zip(slides) {
        let step: [isize; 2] = slide.direction.step().into();
        for (axis, side) in [size.width(), size.height()].into_iter().enumerate() {
            at[axis] += step[axis] * isize::from(slide.tiles);
            (least[axis], most[axis]) = (at[axis].min(least[axis]), at[axis].max(most[axis]));
            if most[axis].abs_diff(least[axis]) >= side {
                return ParseError::Misfit { place, slide: write_slides([slide]), size };
            }
        }
    }
    ParseError::LeavesBoard
}
