//! Merges two slots at one address. The slot played last becomes current, and any game that it does
//! not hold is set aside.

use chrono::{DateTime, FixedOffset};

use crate::play::{AnyMode, Game, Slot};
use crate::progress::{GameResult, Outcome};

/// Returns the slot that is to be current, and then the other slot.
pub fn choose(mode: &AnyMode, ours: Slot, theirs: Slot) -> (Slot, Slot) {
    let (one, other) = (ours.waiting(), theirs.waiting());
    let are_alike = ours.played == theirs.played
        && one.moves() == other.moves()
        && one.holds(other)
        && other.holds(one);
    // Every device must make the same choice, so no two different slots may tie.
    let order = |slot: &Slot| {
        let id = set_aside(mode, slot.waiting(), DateTime::default()).id();
        (slot.holds_progress(), slot.played, slot.waiting().time(), id)
    };
    let is_ours = are_alike || !theirs.holds_progress() || order(&ours) >= order(&theirs);
    let (mut first, mut second) = if is_ours { (ours, theirs) } else { (theirs, ours) };
    if is_behind(first.waiting(), &second) {
        second.played = second.played.max(first.played);
        std::mem::swap(&mut first, &mut second);
    }
    if first.game.is_started() {
        first.replaced.take_if(|held| is_behind(&held.game, &second));
    }
    (first, second)
}

/// If the other device's current game is an untouched deal, drops that deal, so that the game it
/// replaced becomes current.
pub fn uncovered(slot: Slot) -> Slot {
    if slot.game.is_started() || !slot.holds_progress() {
        return slot;
    }
    Slot { game: slot.waiting().clone(), replaced: None, ..slot }
}

/// Whether `slot` has a copy of `game` that was played further.
fn is_behind(game: &Game, slot: &Slot) -> bool {
    slot.games().any(|other| other.holds(game) && !game.holds(other))
}

/// The started games of `loser` that `current` does not hold. Those with no date get `now`.
pub fn leftovers(
    mode: &AnyMode,
    loser: &Slot,
    current: Option<&Slot>,
    now: DateTime<FixedOffset>,
) -> Vec<GameResult> {
    let is_held =
        |game: &Game| current.is_some_and(|slot| slot.games().any(|other| other.holds(game)));
    let dates = [loser.played.unwrap_or(now)]
        .into_iter()
        .chain(loser.replaced.as_ref().map(|held| held.on));
    let games = loser.games().zip(dates).filter(|(game, _)| game.is_started() && !is_held(game));
    games.map(|(game, ended)| set_aside(mode, game, ended)).collect()
}

fn set_aside(mode: &AnyMode, game: &Game, ended: DateTime<FixedOffset>) -> GameResult {
    GameResult { mode: mode.clone(), ended, outcome: Outcome::SetAside, game: game.clone() }
}
