//! Reading a data folder at launch, and mending what a crash left half done.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::folder::Folder;
use super::{Place, Problem, format, history};
use crate::play::{Address, GameId, Settings, Slot};
use crate::progress::Summary;

/// Everything that a launch needs.
#[derive(Default)]
pub struct Saved {
    pub settings: Settings,
    pub place: Option<Place>,
    pub summary: Summary,
    pub slots: BTreeMap<Address, Slot>,
    /// The files on the shelf that were left for later.
    pub unread: BTreeSet<String>,
}

/// When the games on the shelf are read. The current one always is.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Now,
    Later,
}

pub struct Loaded {
    pub saved: Saved,
    /// Slots whose file holds a game that the history says has ended, or that has moved.
    pub outdated: Vec<Address>,
    pub summary_outdated: bool,
}

pub struct Records {
    pub summary: Summary,
    /// Results that the summary file did not cover.
    late: HashSet<GameId>,
    outdated: bool,
}

pub fn load(folder: &mut Folder, shelf: Shelf) -> Loaded {
    let Records { summary, late, outdated: summary_outdated } = records(folder);
    let mut saved = Saved {
        settings: folder.read(format::SETTINGS, format::decode).unwrap_or_default(),
        place: folder.read_with_games(format::PLACE, format::decode_place),
        summary,
        ..Saved::default()
    };
    let current = saved.place.as_ref().map(|place| format::slot_file(&place.address()));
    // After a crash, any game may have ended.
    let waits = |file: &String| {
        shelf == Shelf::Later
            && late.is_empty()
            && file.contains(format::SHELVED)
            && current.as_ref() != Some(file)
    };
    let (files, mut outdated) = (folder.slot_files(), Vec::new());
    saved.unread = files.iter().filter(|file| waits(file)).cloned().collect();
    for file in files.iter().filter(|file| !waits(file)) {
        let Some((address, mut slot)) = folder.slot(file) else { continue };
        let ended = late.contains(&slot.game.id);
        if slot.replaced.take_if(|held| late.contains(&held.game.id)).is_some() || ended {
            outdated.push(address.clone());
        }
        if !ended {
            saved.slots.insert(address, slot);
        }
    }
    shelve_old_games(folder, &files, &mut saved, &mut outdated);
    Loaded { saved, outdated, summary_outdated }
}

/// Moves each picture game that is filed under its key alone to its own address.
fn shelve_old_games(
    folder: &mut Folder,
    files: &BTreeSet<String>,
    saved: &mut Saved,
    outdated: &mut Vec<Address>,
) {
    let is_old = |at: &Address, slot: &mut Slot| *at != Address::of(&at.key, &slot.game);
    for (old, slot) in saved.slots.extract_if(.., is_old).collect::<Vec<_>>() {
        let is_current = saved.place.as_ref().is_some_and(|place| place.address() == old);
        let mut moved = true;
        for (index, (new, part)) in slot.parted(&old.key).into_iter().enumerate() {
            let file = format::slot_file(&new);
            if files.contains(&file) {
                // A crash came between the two steps, or an older release has begun another game.
                let there = folder.slot(&file).map(|(_, there)| there.game.id);
                moved &= there == Some(part.game.id) || !part.holds_progress();
            } else if part.holds_progress() || (is_current && index == 0) {
                outdated.push(new.clone());
                saved.slots.insert(new, part);
            }
        }
        outdated.retain(|it| *it != old);
        outdated.extend(moved.then_some(old));
    }
}

/// The summary file, plus whatever the history has gained since it was written: usually nothing.
pub fn records(folder: &mut Folder) -> Records {
    let saved = folder.read_with_games(format::SUMMARY, format::decode_summary);
    let (mut summary, covered) = saved.unwrap_or((Summary::of_nothing(), 0));
    let length = history::length(folder);
    let mut late = HashSet::new();
    // A summary may have no time played and no active days, which the history can supply.
    let partial = length == covered && length > 0 && summary.played_ms.is_empty();
    if partial {
        history::read(folder, 0, |result| summary.add_effort(&result));
    }
    if length > covered {
        history::read(folder, covered, |result| {
            if late.insert(result.game.id) {
                summary.add(&result);
            }
        });
    } else if length < covered {
        // The summary is now the only witness of the lost games, so it is not rebuilt.
        history::read(folder, 0, drop);
        folder.report(Problem::HistoryShort);
    }
    Records { summary, late, outdated: length != covered || partial }
}
