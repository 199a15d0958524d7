//! Reading a data folder at launch, and mending what a crash left half done.

use std::collections::{BTreeMap, HashSet};

use super::folder::Folder;
use super::{Place, Problem, format, history};
use crate::play::{GameId, Key, Settings, Slot};
use crate::progress::Summary;

/// Everything that a launch needs.
#[derive(Default)]
pub struct Saved {
    pub settings: Settings,
    pub place: Option<Place>,
    pub summary: Summary,
    pub slots: BTreeMap<Key, Slot>,
}

pub struct Loaded {
    pub saved: Saved,
    /// Slots whose file still holds a game that the history says has ended.
    pub outdated: Vec<Key>,
    pub summary_outdated: bool,
}

pub struct Records {
    pub summary: Summary,
    /// Results that the summary file did not cover.
    late: HashSet<GameId>,
    outdated: bool,
}

pub fn load(folder: &mut Folder) -> Loaded {
    let Records { summary, late, outdated: summary_outdated } = records(folder);
    let mut saved = Saved {
        settings: folder.read(format::SETTINGS, format::decode).unwrap_or_default(),
        place: folder.read_with_games(format::PLACE, format::decode_place),
        summary,
        ..Saved::default()
    };
    let mut outdated = Vec::new();
    for (key, mut slot) in folder.slots() {
        let ended = late.contains(&slot.game.id);
        if slot.replaced.take_if(|held| late.contains(&held.game.id)).is_some() || ended {
            outdated.push(key.clone());
        }
        if !ended {
            saved.slots.insert(key, slot);
        }
    }
    Loaded { saved, outdated, summary_outdated }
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
