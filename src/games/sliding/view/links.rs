//! Links to a board, to a race on it, and to a daily puzzle.

use chrono::NaiveDate;
use huarong_core::play::Link;
use huarong_core::tr;
use huarong_view::{Context, actions, links};

use super::pages::{open_day, playable};
use crate::sliding::opening;
use crate::sliding::rules::{Board, Ghost};

const BOARD: &str = "board";
const DAILY: &str = "daily";
const SOLVE: &str = "solve";
pub const NAMES: &[&str] = &[BOARD, DAILY];

/// With `ghost`, the link is a challenge.
pub fn to_board(cx: &Context, board: &Board, ghost: Option<&Ghost>) -> Option<String> {
    let (board, solve) =
        (board.to_string().replace(": ", ":").replace(' ', ","), ghost.map(Ghost::write));
    let fields = [Some((BOARD, board.as_str())), solve.as_deref().map(|solve| (SOLVE, solve))];
    links::write(cx, &Vec::from_iter(fields.into_iter().flatten()))
}

pub fn to_day(cx: &Context, day: NaiveDate) -> Option<String> {
    links::write(cx, &[(DAILY, &day.to_string())])
}

pub fn follow(cx: &mut Context, link: &Link) {
    match link.subject() {
        (DAILY, day) => follow_daily(cx, day),
        (_, board) => follow_board(cx, board, link.get(SOLVE)),
    }
}

fn follow_board(cx: &mut Context, text: &str, solve: Option<&str>) {
    let board: Board = match text.parse() {
        Ok(board) => board,
        Err(cause) => return links::refuse(cx, cause),
    };
    match (playable(cx, board.clone()), solve) {
        (Err(refusal), _) => cx.toast(refusal),
        (Ok(given), None) => {
            actions::enter(cx, |session, now| opening::given(session, given, None, now))
        }
        (Ok(given), Some(solve)) => match Ghost::read(solve, &board) {
            Ok(ghost) => {
                actions::enter(cx, |session, now| opening::race(session, given, &ghost, now))
            }
            Err(cause) => links::refuse(cx, cause),
        },
    }
}

fn follow_daily(cx: &mut Context, text: &str) {
    let today = cx.now().date.date_naive();
    let day = if text == "today" { Ok(today) } else { text.parse::<NaiveDate>() };
    match day {
        Ok(day) if day > today => links::refuse(cx, tr!("its day has not begun here yet")),
        Ok(day) if day >= NaiveDate::default() => open_day(cx, day),
        _ => links::refuse(cx, tr!("it names no day that has a puzzle")),
    }
}
