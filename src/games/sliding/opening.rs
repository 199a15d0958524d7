//! Making a particular board current. Each says whether that replaced another game.

use chrono::NaiveDate;

use super::rules::{
    Course, Drill, GivenBoard, Size, SlidingKey, Variant, campaign, daily, exact_puzzle, limits,
};
use crate::picture::Framing;
use crate::play::{Address, Game, Key, Limit, Slot};
use crate::session::{Now, Session};

pub fn given(session: &mut Session, board: GivenBoard, picture: Option<Framing>, now: Now) -> bool {
    let start = Course::from(board.into_board());
    let (key, game) = (Variant::Given.at(start.size()), Game::new(session.new_id(), start));
    let replaced = session.open_unless(key, game.clone(), |other| other.has_start_of(&game), now);
    session.amend(|terms| terms.picture = picture.or(terms.picture.take()));
    replaced
}

pub fn challenge(session: &mut Session, size: Size, limit: Limit, now: Now) -> bool {
    let key =
        if limit.duration().is_some() { Variant::TimeLimit } else { Variant::MoveLimit }.at(size);
    let mut game = session.deal(&key);
    game.terms.limit = Some(limit);
    let same = |Game { terms, .. }: &Game| {
        terms
            .limit
            .is_some_and(|it| it == limit.raised(terms.par) || limits::chosen(it, size) == limit)
    };
    session.open_unless(key, game, same, now)
}

pub fn exact(session: &mut Session, number: u16, now: Now) -> bool {
    exact_puzzle(number, session.new_id())
        .is_some_and(|(key, game)| session.open_puzzle(key, game, now))
}

/// A launch after a solved exact puzzle goes on with them, where the session has dealt a shuffle.
pub fn resume_exact(session: &mut Session, now: Now) {
    let is_exact =
        |key: &&Key| key.get().is_some_and(|it: &SlidingKey| it.variant == Variant::Exact);
    if session.given_way().filter(is_exact).is_none() {
        return;
    }
    let unfinished = session.unfinished().map(|(key, _)| key).find(is_exact).cloned();
    let open = (1..=campaign::COUNT).find(|number| !session.summary().puzzles.contains(number));
    match unfinished {
        Some(key) => session.open(key, now),
        None => _ = exact(session, open.unwrap_or(1), now),
    }
}

/// A second try is practice, and help that was had on the first is not forgotten.
pub fn daily(session: &mut Session, day: NaiveDate, now: Now) -> bool {
    let start = Course::from(daily::board(day));
    let same = |game: &Game| game.terms.day == Some(day);
    let usual = Variant::Daily.at(start.size());
    let begun = session.find(&Address::on(usual.clone(), day)).is_some_and(Slot::holds_progress);
    let past = day < now.date.date_naive() && !begun;
    let key = if past { Variant::PastDaily.at(start.size()) } else { usual };
    let (mut game, summary) = (Game::new(session.new_id(), start), session.summary());
    game.terms.day = Some(day);
    game.practice = summary.days_played.contains(&day);
    game.assisted = !past && summary.days_helped.contains(&day) && !summary.days.contains(&day);
    session.open_unless(key, game, same, now)
}

/// The first step that the player has still to take, unless they have skipped or finished them.
pub fn first_step(session: &Session) -> Option<Drill> {
    let waits =
        |drill: &Drill| session.slot_at(&drill.key().into()).is_some_and(|it| !it.game.is_over());
    Drill::FIRST_STEPS.into_iter().find(waits)
}

pub fn skip_first_steps(session: &mut Session, now: Now) {
    if Drill::FIRST_STEPS.iter().any(|drill| drill.key() == *session.key()) {
        session.open(Variant::Classic.at(Size::STARTER), now);
    }
    Drill::FIRST_STEPS.iter().for_each(|drill| session.discard(&drill.key()));
}
