//! Runs of days on which something was done.

use std::collections::BTreeSet;

use chrono::NaiveDate;

/// The length of the run that ends today, or that ends yesterday if today's puzzle is still to do.
pub fn current(days: &BTreeSet<NaiveDate>, today: NaiveDate) -> usize {
    let back = std::iter::successors(Some(today), NaiveDate::pred_opt)
        .skip(usize::from(!days.contains(&today)));
    back.take_while(|day| days.contains(day)).count()
}

pub fn longest(days: &BTreeSet<NaiveDate>) -> usize {
    let days: Vec<&NaiveDate> = days.iter().collect();
    days.chunk_by(|day, next| day.succ_opt() == Some(**next)).map(<[_]>::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_crosses_a_leap_day_and_ends_after_a_missed_day() {
        let day = |text: &str| text.parse::<NaiveDate>().unwrap();
        let days = ["2028-02-20", "2028-02-28", "2028-02-29", "2028-03-01"].map(day).into();
        let on = ["2028-02-21", "2028-03-01", "2028-03-02", "2028-03-03"]
            .map(|today| current(&days, day(today)));
        assert_eq!((on, longest(&days)), ([1, 3, 3, 0], 3));
    }
}
