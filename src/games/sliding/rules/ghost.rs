//! A friend's solve, as a link carries it and as it is raced.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use huarong_core::tr;

use super::{Board, Direction, Slide};

/// No solve in a link takes longer.
const LONGEST: Duration = Duration::from_secs(1000 * 60 * 60);

/// Each move, with what the clock showed.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost(Vec<(Direction, Duration)>);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!("its moves do not solve its board; it may have been cut short"))]
pub struct BadGhost;

impl Ghost {
    pub fn of(slides: impl Iterator<Item = (Slide, Duration)>) -> Self {
        Self(slides.flat_map(|(slide, at)| slide.singly().map(move |way| (way, at))).collect())
    }

    /// Base64 of a LEB128 number for each move: four times the milliseconds since the last, plus its direction.
    pub fn write(&self) -> String {
        let mut last = 0;
        let pack = |&(way, at): &(Direction, Duration)| {
            let at = at.as_millis() as u64;
            let number = at.saturating_sub(std::mem::replace(&mut last, at)) << 2 | way as u64;
            postcard::to_stdvec(&number).expect("a number")
        };
        URL_SAFE_NO_PAD.encode(self.0.iter().flat_map(pack).collect::<Vec<u8>>())
    }

    /// The moves of `text`, if their last is the first to solve `start`.
    pub fn read(text: &str, start: &Board) -> Result<Self, BadGhost> {
        let bytes = URL_SAFE_NO_PAD.decode(text).or(Err(BadGhost))?;
        let (mut rest, mut board, mut at) = (&bytes[..], start.clone(), Duration::ZERO);
        let mut moves = Vec::new();
        while !board.is_solved() {
            let number: u64;
            (number, rest) = postcard::take_from_bytes(rest).or(Err(BadGhost))?;
            let way = Direction::ALL[(number & 3) as usize];
            at += Duration::from_millis(number >> 2);
            if at > LONGEST || !board.slide(Slide::one(way)) {
                return Err(BadGhost);
            }
            moves.push((way, at));
        }
        rest.is_empty().then_some(Self(moves)).ok_or(BadGhost)
    }

    pub fn moves(&self) -> &[(Direction, Duration)] {
        &self.0
    }

    pub fn time(&self) -> Duration {
        self.0.last().map(|&(_, at)| at).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use huarong_core::dice::Dice;
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::{GapStart, Size, shuffle, solver};

    #[test]
    fn the_written_form_is_frozen() {
        let ghost = Ghost::read("AOoH", &"1 2 3/0 5 6/4 7 8".parse().unwrap());
        assert_eq!(ghost, Err(BadGhost));
        let ghost = Ghost::read("AOoHog8", &"1 2 3/0 5 6/4 7 8".parse().unwrap()).unwrap();
        let moves = [(Direction::Up, 0), (Direction::Left, 250), (Direction::Left, 738)];
        assert_eq!(ghost.moves(), moves.map(|(way, ms)| (way, Duration::from_millis(ms))));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_solve_comes_back_whole_and_no_part_of_it_passes(seed: u64, pace in 0..100_000_u64, cut: prop::sample::Index) {
            let board = shuffle(Size::STARTER, GapStart::Anywhere, &mut Dice::seeded(seed));
            let times = (0..).map(|count| Duration::from_millis(count * pace));
            let ghost = Ghost(solver::first(&board).moves.into_iter().zip(times).collect());
            let text = ghost.write();
            prop_assert_eq!(Ghost::read(&text, &board), Ok(ghost));
            prop_assert_eq!(Ghost::read(&text[..cut.index(text.len())], &board), Err(BadGhost));
            prop_assert_eq!(Ghost::read(&(text + "AAAA"), &board), Err(BadGhost));
        }

        #[test]
        fn any_bytes_are_refused_or_solve_the_board(bytes: Vec<u8>) {
            let mut board: Board = "1 2/0 3".parse().unwrap();
            if let Ok(ghost) = Ghost::read(&URL_SAFE_NO_PAD.encode(bytes), &board) {
                prop_assert!(ghost.moves().iter().all(|&(way, _)| board.slide(Slide::one(way))));
                prop_assert!(board.is_solved() && ghost.time() <= LONGEST);
            }
        }
    }
}
