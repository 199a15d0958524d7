//! Merging a backup in. It only ever adds: what was deleted there but is still here stays.

use std::collections::{HashMap, HashSet};
use std::io;

use super::backup::Backup;
use super::folder::Folder;
use super::format::{self, DELETED, Deleted, SETTINGS};
use super::{Library, history};
use crate::play::{Game, GameId, Key, Replaced, Settings, Slot};
use crate::progress::Summary;

/// What a merge brought in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Added {
    pub results: usize,
    pub games: usize,
    pub photos: usize,
    /// Unfinished games that were left out, since others are under way here.
    pub passed_over: usize,
}

pub fn merge(
    folder: &mut Folder,
    mut deleted: Deleted,
    mut backup: Backup,
    old: Summary,
) -> io::Result<Added> {
    let photos = backup.copy_photos(&Library::in_folder(&folder.path("")))?;
    let (games, mut lines) = (folder.games, history::lines(folder)?);
    // Each result's line, and whether it is a solve.
    let place = |(index, line): (usize, &Vec<u8>)| {
        format::decode_label(games, line).map(|label| (label.id, (index, label.solved)))
    };
    let mut places: HashMap<_, _> = lines.iter().enumerate().filter_map(place).collect();
    let known = deleted.results.len();
    deleted.results.extend(backup.deleted.results.iter().filter(|id| !places.contains_key(id)));
    if deleted.results.len() > known {
        folder.write(DELETED, Some(&format::encode(&deleted)))?;
    }

    let mut results = 0;
    for line in backup.results {
        let label = format::decode_label(games, &line);
        let Some(label) = label.filter(|it| !deleted.results.contains(&it.id)) else { continue };
        let index = match places.get(&label.id) {
            None => lines.len(),
            // It was given up here, but solved there.
            Some(&(index, false)) if label.solved => index,
            Some(_) => continue,
        };
        lines.resize(lines.len().max(index + 1), Vec::new());
        lines[index] = line;
        places.insert(label.id, (index, label.solved));
        results += 1;
    }
    let ended: HashSet<GameId> = places.keys().chain(&deleted.results).copied().collect();
    // Before the history, or a crash would leave a game here to be dropped as ended.
    settle_games(folder, &ended, |id| {
        Some(format::decode_result(games, &lines[places.get(&id)?.0]).ok()?.game)
    })?;
    if results > 0 {
        lines.sort_by_cached_key(|line| format::decode_label(games, line).map(|label| label.ended));
        let mut summary = Summary::of_nothing();
        let read = lines.iter().flat_map(|line| format::decode_result(games, line));
        read.for_each(|result| _ = summary.add(&result));
        summary.absorb(old);
        history::replace(folder, &lines, &summary)?;
    }
    let (games, passed_over) = take_games(folder, backup.slots, &ended)?;
    let settings: Settings = folder.read(SETTINGS, format::decode).unwrap_or_default();
    if settings == Settings::default() && backup.settings != settings {
        folder.write(SETTINGS, Some(&format::encode(&backup.settings)))?;
    }
    Ok(Added { results, games, photos, passed_over })
}

/// `slot` with each of its games changed or dropped.
fn sifted(slot: Slot, sift: impl Fn(Game) -> Option<Game>) -> Option<Slot> {
    let replaced =
        slot.replaced.and_then(|Replaced { game, on }| Some(Replaced { game: sift(game)?, on }));
    match sift(slot.game) {
        Some(game) => Some(Slot { game, replaced, played: slot.played }),
        None => replaced.map(|held| Slot::new(held.game)),
    }
}

/// Drops the games here that were played out elsewhere. One that was only given up or deleted
/// there goes on under another name.
fn settle_games(
    folder: &mut Folder,
    ended: &HashSet<GameId>,
    result: impl Fn(GameId) -> Option<Game>,
) -> io::Result<()> {
    let settle = |mut game: Game| {
        if ended.contains(&game.id) {
            if result(game.id).is_some_and(|there| there.is_won() || there.continues(&game)) {
                return None;
            }
            game.id = GameId(game.id.0.wrapping_add(1));
        }
        Some(game)
    };
    for (address, slot) in folder.slots() {
        let (file, left) = (format::slot_file(&address), sifted(slot.clone(), settle));
        if left.as_ref() != Some(&slot) {
            let bytes = left.map(|slot| format::encode_slot(&address.key, &slot));
            folder.write(&file, bytes.as_deref())?;
        }
    }
    Ok(())
}

/// Takes the games that displace no progress. Returns how many were taken, and how many not.
fn take_games(
    folder: &mut Folder,
    theirs: Vec<(Key, Slot)>,
    ended: &HashSet<GameId>,
) -> io::Result<(usize, usize)> {
    let (mut taken, mut passed_over) = (0, 0);
    for (address, slot) in theirs.into_iter().flat_map(|(key, slot)| slot.parted(&key)) {
        let unended = sifted(slot, |game| Some(game).filter(|game| !ended.contains(&game.id)));
        let Some(mut slot) = unended.filter(Slot::holds_progress) else { continue };
        let file = format::slot_file(&address);
        let ours = folder.read_with_games(&file, format::decode_slot).map(|(_, ours)| ours);
        if let Some(ours) = ours.filter(Slot::holds_progress) {
            if ours.game.continues(&slot.game) {
                continue;
            }
            if !slot.game.continues(&ours.game) {
                passed_over += 1;
                continue;
            }
            slot.game.assisted |= ours.game.assisted;
            slot.replaced = ours.replaced;
        }
        folder.write(&file, Some(&format::encode_slot(&address.key, &slot)))?;
        taken += 1;
    }
    Ok((taken, passed_over))
}
