//! Making a particular layout current, or keeping it among the player's own.

use huarong_core::session::{Now, Session};

use super::rules::{KlotskiMode, Layout, new_game};

/// Plays `start`, which takes `fewest` steps, resuming its unfinished game. A level's layout is that
/// level. Says whether this replaced another game.
pub fn layout(session: &mut Session, start: &Layout, fewest: u32, now: Now) -> bool {
    let game = new_game(session.new_id(), start.relettered(), fewest);
    session.open_board(KlotskiMode::of(start).into(), game, now)
}

/// Adds `start` to the player's own layouts, unless it is a level. Says whether it is now among them.
pub fn keep(session: &mut Session, start: &Layout, fewest: u32, now: Now) -> bool {
    let is_own = KlotskiMode::of(start) == KlotskiMode::Given;
    if is_own {
        let game = new_game(session.new_id(), start.relettered(), fewest);
        session.keep_board(&KlotskiMode::Given.into(), game, now);
    }
    is_own
}

/// Takes `start` off the player's own layouts. Its game goes to the past games.
pub fn delete(session: &mut Session, start: &Layout, fewest: u32, now: Now) {
    let game = new_game(session.new_id(), start.relettered(), fewest);
    // A layout that only the history has needs a game, whose giving up says that it was deleted.
    let address = session.keep_board(&KlotskiMode::Given.into(), game, now);
    if session.address() == address && session.game().is_over() {
        session.new_game(now);
    }
    session.give_up_at(&[address], now);
}
