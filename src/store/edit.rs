//! Changes to the past: deleting results, and merging a backup's in.

use std::collections::HashSet;
use std::io;

use super::backup::Backup;
use super::folder::Folder;
use super::format::{self, DELETED, Deleted, SETTINGS};
use super::{Library, Saved, Settings, history};
use crate::play::{GameId, Slot};
use crate::progress::{Key, Summary};

pub enum Edit {
    Delete(GameId),
    /// Deletes every result. Unfinished games, photos and settings stay.
    Reset,
    Merge(Box<Backup>),
}

/// The folder as an edit left it.
pub struct Edited {
    pub saved: Saved,
    pub added: Added,
}

/// What a merge brought in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Added {
    pub results: usize,
    pub games: usize,
    pub photos: usize,
}

/// Why no edit can be made.
#[derive(Debug, thiserror::Error)]
#[error("the saved files are in use by another Huarong, unreadable, or from a newer version")]
struct Barred;

pub fn apply(folder: &mut Folder, edit: Edit, summary: Summary) -> io::Result<Added> {
    let deleted: Deleted = folder.read(DELETED, format::decode).unwrap_or_default();
    if ![history::FILE, format::SUMMARY, DELETED].iter().all(|file| folder.may_write(file)) {
        return Err(io::Error::other(Barred));
    }
    match edit {
        Edit::Delete(id) => delete(folder, deleted, |it| it == Some(id)),
        Edit::Reset => delete(folder, deleted, |_| true),
        Edit::Merge(backup) => merge(folder, deleted, *backup, summary),
    }
}

fn id_of(line: &[u8]) -> Option<GameId> {
    format::decode_label(line).map(|label| label.id)
}

fn delete(
    folder: &Folder,
    mut deleted: Deleted,
    doomed: impl Fn(Option<GameId>) -> bool,
) -> io::Result<Added> {
    let mut lines = history::lines(folder)?;
    lines.retain(|line| {
        let id = id_of(line);
        deleted.results.extend(id.filter(|_| doomed(id)));
        !doomed(id)
    });
    let mut summary = Summary { all_rated: true, ..Summary::default() };
    lines.iter().flat_map(|line| format::decode_result(line)).for_each(|it| _ = summary.add(&it));
    folder.write(DELETED, Some(&format::encode(&deleted)))?;
    history::replace(folder, &lines, &summary)?;
    Ok(Added::default())
}

/// Only ever adds: what was deleted there but is still here stays.
fn merge(
    folder: &mut Folder,
    mut deleted: Deleted,
    mut backup: Backup,
    mut summary: Summary,
) -> io::Result<Added> {
    let mut added = Added {
        photos: backup.copy_photos(&Library::in_folder(&folder.path("")))?,
        ..Added::default()
    };
    let mut lines = history::lines(folder)?;
    let mut ended: HashSet<GameId> = lines.iter().filter_map(|line| id_of(line)).collect();
    let known = deleted.results.len();
    deleted.results.extend(backup.deleted.results.iter().filter(|id| !ended.contains(id)));
    if deleted.results.len() > known {
        folder.write(DELETED, Some(&format::encode(&deleted)))?;
    }
    ended.extend(&deleted.results);
    for line in backup.results {
        if id_of(&line).is_some_and(|id| ended.insert(id)) {
            format::decode_result(&line).iter().for_each(|result| _ = summary.add(result));
            lines.push(line);
            added.results += 1;
        }
    }
    if added.results > 0 {
        lines.sort_by_cached_key(|line| format::decode_label(line).map(|label| label.ended));
        history::replace(folder, &lines, &summary)?;
    }
    added.games = merge_games(folder, backup.slots, &ended)?;
    let settings: Settings = folder.read(SETTINGS, format::decode).unwrap_or_default();
    if settings == Settings::default() && backup.settings != settings {
        folder.write(SETTINGS, Some(&format::encode(&backup.settings)))?;
    }
    Ok(added)
}

/// Drops the games here that have ended elsewhere, and takes those that displace no progress.
fn merge_games(
    folder: &mut Folder,
    theirs: Vec<(Key, Slot)>,
    ended: &HashSet<GameId>,
) -> io::Result<usize> {
    let unended = |slot: Slot| {
        let replaced = slot.replaced.filter(|held| !ended.contains(&held.game.id));
        match ended.contains(&slot.game.id) {
            true => replaced.map(|held| Slot::new(held.game)),
            false => Some(Slot { replaced, ..slot }),
        }
    };
    for file in folder.list(format::GAMES) {
        let Some((key, slot)) = folder.read(&file, format::decode_slot) else { continue };
        let left = unended(slot.clone());
        if left.as_ref() != Some(&slot) {
            folder.write(&file, left.map(|slot| format::encode_slot(key, &slot)).as_deref())?;
        }
    }
    let mut taken = 0;
    for (key, slot) in theirs {
        let Some(slot) = unended(slot).filter(Slot::holds_progress) else { continue };
        let file = format::slot_file(key);
        let ours = folder
            .read(&file, format::decode_slot)
            .map(|(_, ours)| ours)
            .filter(Slot::holds_progress);
        let merged = match ours {
            None => slot,
            Some(ours) if slot.game.continues(&ours.game) => Slot { game: slot.game, ..ours },
            Some(_) => continue,
        };
        folder.write(&file, Some(&format::encode_slot(key, &merged)))?;
        taken += 1;
    }
    Ok(taken)
}
