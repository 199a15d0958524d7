//! The challenges screen: limits, and the exact campaign.

use std::rc::Rc;

use slint::ComponentHandle;

use super::ui::{Challenges, ExactEntry};
use super::{App, bind, model, play};
use crate::play::{Limit, clock_text};
use crate::puzzle::sliding::{Size, campaign};

pub fn connect(app: &Rc<App>) {
    let challenges = app.ui.global::<Challenges>();
    challenges.on_describe(|columns, rows, timed, percent| {
        match limit(columns, rows, timed, percent) {
            Some((_, Limit::Moves(moves))) => moves.to_string().into(),
            other => other
                .and_then(|(_, limit)| limit.duration())
                .map(clock_text)
                .unwrap_or_default()
                .into(),
        }
    });
    challenges.on_play(bind!(app, |columns, rows, timed, percent| {
        if let Some((size, limit)) = limit(columns, rows, timed, percent) {
            play::enter(app, |session, now| session.open_challenge(size, limit, now));
        }
    }));
    challenges.on_open_exact(bind!(app, |number| {
        play::enter(app, |session, now| session.open_exact(number as u16, now));
    }));
}

pub fn show(app: &App) {
    let session = app.session.borrow();
    let solved = &session.summary().puzzles;
    let entry = |number: u16| {
        let (_, moves) = campaign::puzzle(number)?;
        Some(ExactEntry {
            number: number.into(),
            moves: moves as i32,
            solved: solved.contains(&number),
        })
    };
    let challenges = app.ui.global::<Challenges>();
    challenges.set_puzzles(model((1..=campaign::COUNT).filter_map(entry)));
    challenges.set_solved(solved.len() as i32);
}

fn limit(columns: i32, rows: i32, timed: bool, percent: i32) -> Option<(Size, Limit)> {
    let size = Size::new(columns as usize, rows as usize).ok()?;
    Some((
        size,
        if timed { Limit::time(size, percent as u32) } else { Limit::moves(size, percent as u32) },
    ))
}
