//! Making a particular layout current, or keeping it among the player's own.

use huarong_core::play::{Address, Game};
use huarong_core::session::{Now, Session};

use super::rules::{KlotskiMode, Layout, new_game};

/// Plays `start`, which takes `fewest` steps, resuming its unfinished game. A level's layout is that
/// level. Says whether this replaced another game.
pub fn layout(session: &mut Session, start: &Layout, fewest: u32, now: Now) -> bool {
    let game = game_on(session, start, fewest);
    session.open_board(KlotskiMode::of(start).into(), game, now)
}

/// Adds `start` to the player's own layouts, unless it is a level. Says whether it is now among them.
pub fn keep(session: &mut Session, start: &Layout, fewest: u32, now: Now) -> bool {
    let is_own = KlotskiMode::of(start) == KlotskiMode::Given;
    if is_own {
        own_place(session, start, fewest, now);
    }
    is_own
}

/// Takes `start` off the player's own layouts. Its game goes to the past games.
pub fn delete(session: &mut Session, start: &Layout, fewest: u32, now: Now) {
    // A layout that only the history has needs a game, whose giving up says that it was deleted.
    let address = own_place(session, start, fewest, now);
    if session.address() == address && session.game().is_over() {
        session.new_game(now);
    }
    session.give_up_at(&[address], now);
}

/// The place of `start` among the player's own layouts, which it is given if it has none.
fn own_place(session: &mut Session, start: &Layout, fewest: u32, now: Now) -> Address {
    let game = game_on(session, start, fewest);
    session.keep_board(&KlotskiMode::Given.into(), game, now)
}

fn game_on(session: &mut Session, start: &Layout, fewest: u32) -> Game {
    new_game(session.new_id(), start.relettered(), fewest)
}
