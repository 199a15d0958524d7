//! Making a particular layout current.

use super::rules::{KlotskiKey, Layout, new_game};
use crate::session::{Now, Session};

/// Plays `start`, which takes `fewest` steps, resuming its unfinished game. A level's layout is that
/// level. Says whether this replaced another game.
pub fn layout(session: &mut Session, start: &Layout, fewest: u32, now: Now) -> bool {
    let game = new_game(session.new_id(), start.relettered(), fewest);
    session.open_unless(
        KlotskiKey::of(start).into(),
        game.clone(),
        |it| it.has_start_of(&game),
        now,
    )
}
