//! Reading a data folder at launch, and mending what a crash left half done.

use std::collections::{BTreeMap, BTreeSet};

use super::folder::Folder;
use super::history::Records;
use super::{Saved, format};
use crate::play::{Address, Game, GameId, Slot};

/// When to read the named games, of which there may be hundreds. The current game is always read at once.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Now,
    Later,
}

pub struct Loaded {
    pub saved: Saved,
    /// The slots whose file is out of date, because the history says that its game has ended, or the
    /// game has a new address.
    pub outdated: Vec<Address>,
    pub records: Records,
}

pub fn load(folder: &mut Folder, shelf: Shelf) -> Loaded {
    let records = Records::read(folder);
    let mut saved = Saved {
        settings: folder
            .read_with_games(format::SETTINGS, format::decode_settings)
            .unwrap_or_default(),
        drafts: folder.read(format::DRAFTS, format::decode).unwrap_or_default(),
        place: folder.read_with_games(format::PLACE, format::decode_place),
        ..Saved::default()
    };
    let current = saved.place.as_ref().map(|place| format::slot_file(&place.address()));
    // After a crash any game may have ended, so then none is left for later.
    let waits = |file: &&String| {
        shelf == Shelf::Later
            && !records.has_tail()
            && file.contains(format::NAMED)
            && current.as_ref() != Some(file)
    };
    let (files, mut outdated) = (folder.slot_files(), Vec::new());
    saved.unread = files.iter().filter(waits).cloned().collect();
    let slots: Vec<_> =
        files.difference(&saved.unread).filter_map(|file| folder.slot(file)).collect();
    let games: BTreeMap<GameId, &Game> =
        slots.iter().flat_map(|(_, slot)| slot.games()).map(|game| (game.id, game)).collect();
    let mut ended = BTreeSet::new();
    saved.summary = records.catch_up(folder, |result| {
        // Only results in the tail are sure to have been played here. Any other may be a copy that
        // another device gave up.
        let ends =
            |game: &&Game| records.has_tail() || (result.game.is_won() && result.game.holds(game));
        ended.extend(games.get(&result.game.id).copied().filter(ends).map(|game| game.id));
    });
    for (address, slot) in slots {
        if slot.games().any(|game| ended.contains(&game.id)) {
            outdated.push(address.clone());
        }
        saved
            .slots
            .extend(slot.sifted(|game| !ended.contains(&game.id)).map(|left| (address, left)));
    }
    rehouse_old_games(folder, &files, &mut saved, &mut outdated);
    Loaded { saved, outdated, records }
}

/// Moves each game that an older release filed under its mode alone to its own address.
fn rehouse_old_games(
    folder: &mut Folder,
    files: &BTreeSet<String>,
    saved: &mut Saved,
    outdated: &mut Vec<Address>,
) {
    let is_old = |at: &Address, slot: &mut Slot| *at != Address::of(&at.mode, &slot.game);
    for (old, slot) in saved.slots.extract_if(.., is_old).collect::<Vec<_>>() {
        let mut place = saved.place.as_mut().filter(|place| place.address() == old);
        let mut moved = true;
        for (new, part) in slot.split_v1_slot(&old.mode) {
            let file = format::slot_file(&new);
            let is_current = place.take().map(|place| place.name.clone_from(&new.name)).is_some();
            if files.contains(&file) {
                // A crash came between writing the new file and removing the old, or an older release
                // has begun another game.
                let there = folder.slot(&file);
                moved &= there.as_ref().is_some_and(|(_, there)| there.game.id == part.game.id)
                    || !part.holds_progress();
                if saved.unread.remove(&file) {
                    saved.slots.extend(there);
                }
            } else if is_current || part.is_worth_a_place(&new.mode) {
                outdated.push(new.clone());
                saved.slots.insert(new, part);
            }
        }
        outdated.retain(|address| *address != old);
        outdated.extend(moved.then_some(old));
    }
}
