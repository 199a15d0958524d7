//! Usual times, their changes and sessions, from made-up results.

use std::time::Duration;

use chrono::{DateTime, FixedOffset, TimeDelta};
use proptest::prelude::*;

use super::Attempt::{Dnf, Done};
use super::*;
use crate::play::{Game, GameId};
use crate::session::tests::heap::{Heap, heap};

/// A game of 60 moves that ended so many `minutes` into the year. Without `seconds` it was given up.
fn game(minutes: i64, seconds: Option<u64>) -> PastGame {
    let start: DateTime<FixedOffset> = "2027-01-01T08:00:00+01:00".parse().unwrap();
    let (ended, outcome) = (
        start + TimeDelta::minutes(minutes),
        seconds.map_or(Outcome::GivenUp, |_| Outcome::Solved),
    );
    let result =
        GameResult { mode: heap(9, "sand"), ended, outcome, game: Game::new(GameId(1), Heap(9)) };
    PastGame { time: Duration::from_secs(seconds.unwrap_or(1)), moves: 60, ..PastGame::of(&result) }
}

fn form(games: impl IntoIterator<Item = PastGame>) -> Form {
    let mut summary = Summary::default();
    games.into_iter().for_each(|game| _ = summary.add(&game));
    summary.form(&heap(9, "sand")).into_owned()
}

/// Four solves a day, each in the `seconds` of its day.
fn days(count: i64, seconds: impl Fn(i64) -> i64) -> Form {
    form(
        (0..4 * count)
            .map(|index| game(index / 4 * 1440 + index % 4 * 9, Some(seconds(index / 4) as u64))),
    )
}

fn change(form: &Form) -> Option<(u64, u64, String)> {
    let Earlier { usual, day } = form.change()?;
    Some((form.usual()? / 1000, usual / 1000, day.map(|day| day.to_string()).unwrap_or_default()))
}

#[test]
fn a_good_month_a_bad_week_and_a_level_year_are_each_told_as_they_are() {
    assert_eq!(change(&days(28, |day| 270 - 5 * day)), Some((140, 265, String::new())));
    assert_eq!(change(&days(60, |day| 400 - 5 * day)), Some((110, 260, "2027-01-30".into())));
    let bad_week = days(28, |day| if day < 23 { 270 - 5 * day } else { 220 });
    assert_eq!(
        (change(&bad_week), bad_week.best_usual),
        (Some((220, 175, "2027-01-21".into())), Some(165_000))
    );
    assert_eq!(change(&days(365, |day| 100 + day % 3)), None);
}

#[test]
fn a_form_does_not_grow_with_its_games_and_its_trail_spans_the_calendar() {
    let (year, decade) = (days(365, |day| 4000 - day), days(3650, |day| 4000 - day));
    let bytes = |form: &Form| serde_json::to_vec(form).unwrap().len();
    assert!(bytes(&decade) < 2 * bytes(&year) && bytes(&decade) < 6000, "{}", bytes(&decade));
    let trail = year.trail(12);
    assert_eq!((trail.len(), trail[0], trail[11]), (12, 4_000_000, 3_637_000));
    assert!(trail.is_sorted_by(|one, next| one > next));
}

#[test]
fn a_session_begins_after_an_hour_or_on_request_and_trims_the_best_rate_and_a_dnf() {
    let mut games: Vec<_> = (0..)
        .zip([Some(10), Some(20), None, Some(30), Some(60)])
        .map(|(at, time)| game(at, time))
        .collect();
    games.extend([game(66, Some(30)), game(126, Some(30)), game(127, None)]);
    games[7].stamp.opens_session = true;
    let sessions = Trend::of(&games).sessions;
    assert_eq!(
        sessions.iter().map(|it| (it.attempts, it.solves)).collect::<Vec<_>>(),
        [(5, 4), (2, 2), (1, 0)]
    );
    assert_eq!(
        sessions[0].time[..4],
        [Some(Done(30_000)), Some(Done(10_000)), Some(Done(36_666)), None]
    );
    assert_eq!(sessions[0].rate[..3], [3000, 6000, 2000].map(|rate| Some(Done(rate))));
    assert_eq!((sessions[0].moves[2], sessions[2].time[0]), (Some(Done(600)), None));
    assert_eq!(form(games[..7].to_vec()).session_length(game(180, None).ended), 2);
    assert_eq!(form(games[..7].to_vec()).session_length(game(187, None).ended), 0);
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn the_form_agrees_with_the_whole_history(times in prop::collection::vec(prop::option::weighted(0.9, 1..500_u64), 0..130)) {
        let games: Vec<_> = (0..).zip(&times).map(|(at, &time)| game(at, time)).collect();
        let (form, trend) = (form(games.clone()), Trend::of(&games));
        let mut last: Vec<_> = times.iter().rev().flatten().take(12).collect();
        last.sort_unstable();
        let median = (last.len() > 2).then(|| (last[(last.len() - 1) / 2] + last[last.len() / 2]) * 500);
        prop_assert_eq!(form.usual(), median);
        prop_assert_eq!(form.best_usual, trend.time.usual.iter().map(|dot| dot.value).min());
        let laps: Vec<_> = form.laps.iter().map(|lap| lap.time()).collect();
        prop_assert_eq!(laps.last() == Some(&Dnf), times.last() == Some(&None));
        for &(count, latest, _) in &trend.averages[1..] {
            prop_assert_eq!(latest_average(&laps, count), latest);
        }
    }
}
