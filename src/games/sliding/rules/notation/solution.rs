//! A board with the moves that solve it, as people post them.

use std::time::Duration;

use huarong_core::play::text::{content_lines, is_seam, is_solution, number, plain, words};
use huarong_core::tr;

use super::moves::{spelt, write_slides};
use super::scramble::{listed, read_board};
use super::{ParseError, read_one};
use crate::sliding::rules::review::Solve;
use crate::sliding::rules::{Board, Size, Slide};

/// The most bytes that a solve may take. A 20×20 by the method, with a time for each move, fits.
const MAX_SOLVE: usize = 256 << 10;

/// Why some moves are no solution of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("{}", tr!("slide {} of these moves, {}, is illegal: the gap has too few tiles on that side", place, slide))]
    Illegal { place: usize, slide: String },
    #[error("{}", tr!("these moves do not solve the board: they end on {}", .0))]
    Short(Board),
}

impl Solve {
    /// `slides` with no times, if they solve `start`.
    pub fn checked(start: Board, slides: Vec<Slide>) -> Result<Self, Unsolved> {
        let mut board = start.clone();
        if let Some(index) = slides.iter().position(|&slide| !board.slide(slide)) {
            return Err(Unsolved::Illegal {
                place: index + 1,
                slide: write_slides([slides[index]]),
            });
        }
        let slides = slides.into_iter().map(|slide| (slide, Duration::ZERO)).collect();
        if board.is_solved() {
            Ok(Self { start: start.into(), slides })
        } else {
            Err(Unsolved::Short(board))
        }
    }

    /// With what the clock showed at each single move, if `times` can begin with that.
    fn timed(mut self, times: &[Duration]) -> Self {
        let moves = self.slides.iter().flat_map(|(slide, _)| slide.singly()).map(Slide::one);
        if times.get(..moves.clone().count()).is_some_and(|times| times.is_sorted()) {
            self.slides = moves.zip(times.iter().copied()).collect();
        }
        self
    }
}

/// Moves, spaced or not, in letters of either case or in arrows, perhaps as `huarong solve` prints them.
pub fn read_moves(text: &str) -> Result<Vec<Slide>, ParseError> {
    let text = plain(text);
    listed(&text).map_or_else(|| spelt([text.as_str()]), Ok)
}

/// A board, and what to make of any moves that came with it.
pub struct Pasted {
    pub board: Board,
    pub solve: Option<Result<Solve, Unsolved>>,
}

/// The only board in `text`, with its solution if it has one. A board that is given as moves has this `size`.
pub fn read_pasted(text: &str, size: Size) -> Result<Pasted, ParseError> {
    let alone = read_board(text, size);
    let text = plain(if text.len() <= MAX_SOLVE { text } else { "" });
    let lines = content_lines(&text);
    let has_both = |line: &&&str| split(line).is_some_and(|(lead, ..)| is_board_line(lead));
    match (lines.iter().filter(has_both).count(), alone) {
        (_, Err(ParseError::Several(count))) | (count @ 2.., _) => Err(ParseError::Several(count)),
        (_, alone) => {
            // A letter of the board itself may look like a move.
            let agrees =
                |found: &Pasted| alone.as_ref().ok().is_none_or(|board| *board == found.board);
            let found = with_moves(&lines, alone.as_ref().ok(), size).filter(agrees);
            found.map_or_else(|| Ok(Pasted { board: alone?, solve: None }), Ok)
        }
    }
}

/// The board that stands before the moves in `lines`, or else the one that the text gives when read `alone`.
fn with_moves(lines: &[&str], alone: Option<&Board>, size: Size) -> Option<Pasted> {
    let captioned = lines.iter().position(|line| is_solution(line));
    let first = captioned.or_else(|| lines.iter().position(|line| split(line).is_some()))?;
    let (lead, mut slides, mut after) = split(lines[first]).unwrap_or_default();
    // Long solutions are wrapped.
    for line in &lines[first + 1..] {
        let goes_on = |(lead, ..): &(&str, _, _)| lead.trim().is_empty() && after.trim().is_empty();
        let Some((_, more, rest)) = split(line).filter(goes_on) else { break };
        slides.extend(more);
        after = rest;
    }
    (!slides.is_empty()).then_some(())?;
    let before = [&lines[..first], &[if captioned.is_some() { "" } else { lead }]].concat();
    let among_figures = || match Vec::from_iter(before.iter().filter(|line| is_board_line(line)))[..]
    {
        [line] => read_one(line).ok(),
        _ => None,
    };
    let Some(board) = read_board(&before.join("\n"), size).ok().or_else(among_figures) else {
        // A solution alone stands for the board that it solves, and a scramble alone is no solution.
        let solve = Solve::checked(alone?.clone(), slides).ok()?;
        return Some(Pasted { board: alone?.clone(), solve: Some(Ok(solve)) });
    };
    // Some programs name the way that the gap goes.
    let by_gap = slides.iter().map(|slide| slide.reversed()).collect();
    let solve = Solve::checked(board.clone(), slides)
        .or_else(|error| Solve::checked(board.clone(), by_gap).or(Err(error)));
    let times: Vec<_> = words(after).map_while(number).map(Duration::from_millis).collect();
    Some(Pasted { board, solve: Some(solve.map(|solve| solve.timed(&times))) })
}

/// Among lines of other figures, a board is the one with rows.
fn is_board_line(line: &str) -> bool {
    line.contains('/') && read_one(line).is_ok()
}

/// The first run of words in `line` that are moves, with what stands before and after it.
fn split(line: &str) -> Option<(&str, Vec<Slide>, &str)> {
    let (mut slides, mut span, mut at) = (Vec::new(), None, 0);
    for word in line.split_inclusive(|sign| is_seam(sign) || sign == ':') {
        match spelt([word]) {
            Ok(more) if more.is_empty() => {}
            Ok(more) => {
                slides.extend(more);
                span = Some((span.map_or(at, |(start, _)| start), at + word.len()));
            }
            Err(_) if span.is_some() => break,
            Err(_) => {}
        }
        at += word.len();
    }
    span.map(|(start, end)| (&line[..start], slides, &line[end..]))
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    const BOARD: &str = "1 2 3/0 5 6/4 7 8";

    /// The slides, and the time of the last one.
    type Written = Result<(String, u128), Unsolved>;

    fn read(text: &str) -> Option<(String, Written)> {
        let Pasted { board, solve } = read_pasted(text, Size::STARTER).ok()?;
        let written = |Solve { slides, .. }| {
            (
                write_slides(slides.iter().map(|&(slide, _)| slide)),
                slides[slides.len() - 1].1.as_millis(),
            )
        };
        Some((board.to_string(), solve?.map(written)))
    }

    #[test]
    fn a_solve_is_read_in_each_form_that_people_post() {
        for text in [
            "Scramble: 1 2 3/0 5 6/4 7 8\nSolution: UL2",
            "\u{feff}Scramble：1 2 3/0 5 6/4 7 8\r\n\r\nsolution：u l2\r\n",
            "打乱：1 2 3/0 5 6/4 7 8\n解法：↑ ←2",
            "Time: 1.204\nMoves: 3\nScramble: 1 2 3/0 5 6/4 7 8\nSolution: UL2\nTPS: 2.49",
            "Scramble: 1 2 3/0 5 6/4 7 8\nSolution:\nU\nL2",
            "Scramble: R2 D\nSolution: U L2",
            "Huarong 3x3: 3 moves in 0:01.20, par 3\n1 2 3/0 5 6/4 7 8\nUL2",
            "```\n1 2 3\n0 5 6\n4 7 8\nU\nL2\n```",
            "1 2 3/0 5 6/4 7 8 UL2",
            "1 2 3/0 5 6/4 7 8\n3\toptimal\tUL2",
            "1 2 3/0 5 6/4 7 8\nDR2",
            "2027-01-02T10:00:00+08:00,sliding,3x3,classic,3,900,false,ab12,3,,1 2 3/0 5 6/4 7 8,UL2",
            "Solution: UL2",
        ] {
            assert_eq!(read(text), Some((BOARD.into(), Ok(("UL2".into(), 0)))), "{text}");
        }
        let timed = read("1 2 3/0 5 6/4 7 8\tUL2\t0,250,310\t9 a second\n");
        assert_eq!(timed, Some((BOARD.into(), Ok(("ULL".into(), 310)))));
    }

    #[test]
    fn a_board_or_a_scramble_alone_is_no_solve_and_bad_moves_are_named() {
        for text in
            [BOARD, "R2 D", "Scramble: R2 D", "hello", "", "Solution:", "UL2\n1 2 3/0 5 6/4 7 8"]
        {
            assert_eq!(read(text), None, "{text}");
        }
        let refusal = |moves| read(&format!("{BOARD}\n{moves}")).unwrap().1.unwrap_err();
        assert_eq!(refusal("U L3"), Unsolved::Illegal { place: 2, slide: "L3".into() });
        assert_eq!(refusal("UL"), Unsolved::Short("1 2 3/4 5 6/7 0 8".parse().unwrap()));
        assert_eq!(read(&format!("{BOARD}\n{}UL2", "UD".repeat(MAX_SOLVE / 2))), None);
    }

    #[test]
    fn several_solves_are_refused_by_their_count() {
        let relay = format!("Huarong 3x3: 4 moves in 0:01.20\n{BOARD}\n1 2/0 3\nUL2L");
        for text in [relay, format!("{BOARD}\tUL2\t0,1,2\n").repeat(2)] {
            assert_eq!(
                read_pasted(&text, Size::STARTER).err(),
                Some(ParseError::Several(2)),
                "{text}"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_text_panics(text in "(Solution:|[UDLRud→0-9 ,:/\t\n]|é|1 2/0 3){0,24}") {
            if let Ok(Pasted { board, solve: Some(Ok(solve)) }) = read_pasted(&text, Size::STARTER) {
                prop_assert_eq!(solve.start.board(), &board);
            }
        }
    }
}
