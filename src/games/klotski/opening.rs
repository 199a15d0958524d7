//! Making a particular layout current.

use huarong_core::session::{Now, Session};

use super::rules::{KlotskiMode, Layout, new_game};

/// Plays `start`, which takes `fewest` steps, resuming its unfinished game. A level's layout is that
/// level. Says whether this replaced another game.
pub fn layout(session: &mut Session, start: &Layout, fewest: u32, now: Now) -> bool {
    let game = new_game(session.new_id(), start.relettered(), fewest);
    session.open_board(KlotskiMode::of(start).into(), game, now)
}
