//! The daily puzzles. Every release must deal the same boards on a date, as the test below holds.

use chrono::{Datelike, NaiveDate};
use huarong_core::dice::Dice;
use huarong_core::lang::Language;
use huarong_core::picture::{PictureId, art};
use huarong_core::tr;

use super::{Board, GapStart, Size, gentle, shuffle};

/// Few enough moves for a newcomer to find, and enough for a year to have few repeats.
const GENTLE_MOVES: usize = 12;

pub fn size(is_gentle: bool) -> Size {
    if is_gentle { Size::STARTER } else { Size::FIFTEEN }
}

pub fn board(day: NaiveDate, is_gentle: bool) -> Board {
    let seed = i64::from(day.year()) * 10_000 + i64::from(day.month() * 100 + day.day());
    let (size, dice) = (size(is_gentle), &mut Dice::seeded(seed as u64));
    match is_gentle {
        true => gentle::walk(size, GENTLE_MOVES, GapStart::Anywhere, dice),
        false => shuffle(size, GapStart::Anywhere, dice),
    }
}

/// The first line of a shared result.
pub fn title(day: NaiveDate) -> String {
    format!("{}{day}", tr!("Huarong daily, "))
}

/// Whether `text` is a shared result, in any language.
pub fn starts_with_title(text: &str) -> bool {
    Language::offered().any(|language| {
        let title = language.speak(|| title(NaiveDate::default()));
        text.trim_start().starts_with(title.trim_end_matches(|sign: char| !sign.is_alphabetic()))
    })
}

/// The painting that the days of this month uncover.
pub fn painting(day: NaiveDate) -> PictureId {
    art::ids().nth(day.month0() as usize).expect("there are twelve paintings")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generator_is_frozen() {
        for (day, boards) in [
            ("2026-12-25", ["9 2 12 11/13 3 0 8/6 4 5 1/10 7 14 15", "0 1 2/7 6 3/5 4 8"]),
            ("2028-02-29", ["2 13 9 8/11 4 14 10/1 7 5 15/6 3 12 0", "1 3 0/5 7 6/4 8 2"]),
            ("2040-01-01", ["3 9 1 4/6 11 8 13/15 2 5 0/10 14 12 7", "2 3 6/1 0 5/7 8 4"]),
        ] {
            let dealt = [false, true]
                .map(|is_gentle| super::board(day.parse().unwrap(), is_gentle).to_string());
            assert_eq!(dealt, boards);
        }
    }
}
