//! Making a particular board current. Each says whether that replaced another game.

use super::rules::{Course, GivenBoard, Size, Variant, daily, exact_puzzle, limits};
use crate::picture::Framing;
use crate::play::{Game, Limit};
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

pub fn today(session: &mut Session, now: Now) -> bool {
    let day = now.date.date_naive();
    let start = Course::from(daily::board(day));
    let (key, mut game) = (Variant::Daily.at(start.size()), Game::new(session.new_id(), start));
    game.terms.day = Some(day);
    game.practice = session.summary().days_played.contains(&day);
    session.open_unless(key, game, |game| game.terms.day == Some(day), now)
}
