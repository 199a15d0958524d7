//! Making a particular board current. Each function that returns a bool says whether it replaced another game.

use chrono::NaiveDate;
use huarong_core::picture::Framing;
use huarong_core::play::{Address, Game, Limit, Slot};
use huarong_core::session::{Now, Session};

use super::rules::review::Reviewed;
use super::rules::{
    BoardSequence, Drill, Ghost, GivenBoard, Options, Round, Size, SlidingMode, SlidingPuzzle,
    Variant, campaign, daily, exact_puzzle, limits, path,
};

pub fn given(session: &mut Session, board: GivenBoard, picture: Option<Framing>, now: Now) -> bool {
    let start = BoardSequence::from(board.into_board());
    let (mode, game) = (Variant::Given.at(start.size()), Game::new(session.new_id(), start));
    let replaced = session.open_board(mode.into(), game, now);
    session.amend(|options| options.picture = picture.or(options.picture.take()));
    replaced
}

/// A race against `ghost`, which solves `board`.
pub fn race(session: &mut Session, board: GivenBoard, ghost: &Ghost, now: Now) -> bool {
    let start = BoardSequence::from(board.into_board());
    let mode = Variant::Given.at(start.size());
    let options = Options { ghost: Some(ghost.write()), ..Options::default() };
    let game = Game::with_options::<SlidingPuzzle>(session.new_id(), start, options);
    let ghost_of = |game: &Game| game.own_options::<SlidingPuzzle>().ghost.clone();
    let is_same = |there: &Game| there.has_start_of(&game) && ghost_of(there) == ghost_of(&game);
    session.open_unless(mode.into(), game.clone(), is_same, now)
}

pub fn challenge(session: &mut Session, size: Size, limit: Limit, now: Now) -> bool {
    let variant = if limit.duration().is_some() { Variant::TimeLimit } else { Variant::MoveLimit };
    let mode = variant.at(size).into();
    let mut game = session.deal(&mode);
    game.options.limit = Some(limit);
    let same = |Game { options, .. }: &Game| {
        let is_meant = |set| set == limit.raised(options.par) || limits::chosen(set, size) == limit;
        options.limit.is_some_and(is_meant)
    };
    session.open_unless(mode, game, same, now)
}

pub fn exact(session: &mut Session, number: u16, now: Now) -> bool {
    exact_puzzle(number, session.new_id())
        .is_some_and(|(mode, game)| session.open_board(mode.into(), game, now))
}

/// If the last run ended on a solved exact puzzle, the session has dealt a shuffle. This goes on with the
/// exact puzzles instead.
pub fn resume_exact(session: &mut Session, now: Now) {
    let ours = session.of::<SlidingPuzzle>();
    if ours.given_way().is_none_or(|mode| mode.variant != Variant::Exact) {
        return;
    }
    let unfinished =
        ours.unfinished().map(|(mode, _)| mode).find(|it| it.variant == Variant::Exact);
    let open = (1..=campaign::COUNT).find(|number| !ours.progress().puzzles.contains(number));
    match unfinished {
        Some(mode) => session.open(mode.into(), now),
        None => _ = exact(session, open.unwrap_or(1), now),
    }
}

/// Where the game of a day is kept, as the daily puzzle or as a past one.
pub fn daily_address(variant: Variant, day: NaiveDate, gentle: bool) -> Address {
    Address { mode: variant.at(daily::size(gentle)).into(), name: Some(day.to_string()) }
}

/// A second try is practice, and help that was had on the first is not forgotten.
pub fn daily(session: &mut Session, day: NaiveDate, gentle: bool, now: Now) -> bool {
    let begun =
        session.find(&daily_address(Variant::Daily, day, gentle)).is_some_and(Slot::holds_progress);
    let past = day < now.date.date_naive() && !begun;
    let address =
        daily_address(if past { Variant::PastDaily } else { Variant::Daily }, day, gentle);
    let options = Options { day: Some(day), gentle, ..Options::default() };
    let mut game = Game::with_options::<SlidingPuzzle>(
        session.new_id(),
        daily::board(day, gentle).into(),
        options,
    );
    let done = session.of::<SlidingPuzzle>().progress();
    game.practice = done.was_played(day, gentle);
    game.assisted = !past && done.was_helped(day, gentle) && !done.days.contains(&day);
    session.open_board(address.mode, game, now)
}

/// One stage of a solve, from where it began.
pub fn stage(session: &mut Session, Reviewed { played, best }: &Reviewed, now: Now) {
    let options = Options { before: Some(played.moves.len() as u32), ..Options::default() };
    let mut game =
        Game::with_options::<SlidingPuzzle>(session.new_id(), played.sequence(), options);
    game.options.par = Some(best.moves.len() as u32);
    let is_same = |there: &Game| !there.is_started() && there.has_start_of(&game);
    session.open_unless(Variant::Stage.at(played.start.size()).into(), game.clone(), is_same, now);
}

/// Where to go on, if a learner has been dealt another board of a drill or a level that they have just passed.
pub fn next_on_path(session: &Session) -> Option<SlidingMode> {
    let (mode, play) = session.of::<SlidingPuzzle>().current()?;
    (!play.is_started() && session.slot().replaced.is_none()).then_some(())?;
    path::resumed(mode, session.summary())
}

/// The first step that the player has still to take, unless they have skipped or finished them.
pub fn first_step(session: &Session) -> Option<Drill> {
    let ours = session.of::<SlidingPuzzle>();
    let waits = |drill: &Drill| {
        ours.slots_at(drill.mode(Round::Guided)).iter().any(|(_, slot, _)| !slot.game.is_over())
    };
    Drill::FIRST_STEPS.into_iter().find(waits)
}

pub fn skip_first_steps(session: &mut Session, now: Now) {
    let modes = Drill::FIRST_STEPS.map(|drill| drill.mode(Round::Guided).into());
    if modes.contains(session.mode()) {
        session.open(Variant::Classic.at(Size::STARTER).into(), now);
    }
    modes.iter().for_each(|mode| session.discard(mode));
}
