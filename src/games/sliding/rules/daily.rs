//! The daily puzzle. Every release must deal the same board on a date, as the test below holds.

use chrono::{Datelike, NaiveDate};
use huarong_core::dice::Dice;

use super::{Board, GapStart, Size, shuffle};

pub fn board(day: NaiveDate) -> Board {
    let seed = i64::from(day.year()) * 10_000 + i64::from(day.month() * 100 + day.day());
    shuffle(Size::FIFTEEN, GapStart::Anywhere, &mut Dice::seeded(seed as u64))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generator_is_frozen() {
        for (day, board) in [
            ("2026-12-25", "9 2 12 11/13 3 0 8/6 4 5 1/10 7 14 15"),
            ("2028-02-29", "2 13 9 8/11 4 14 10/1 7 5 15/6 3 12 0"),
            ("2040-01-01", "3 9 1 4/6 11 8 13/15 2 5 0/10 14 12 7"),
        ] {
            assert_eq!(super::board(day.parse().unwrap()).to_string(), board);
        }
    }
}
