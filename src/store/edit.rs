//! Changes to the past: deleting results, and merging a backup's in.

use std::io;

use super::backup::Backup;
use super::folder::Folder;
use super::format::{self, DELETED, Deleted};
use super::{Saved, history, merge};
use crate::play::GameId;
use crate::progress::Summary;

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
    /// Unfinished games that were left out, since others are under way here.
    pub passed_over: usize,
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("the saved files are in use by another Huarong, unreadable, or from a newer version")]
    Barred,
    #[error("the list of deleted results was damaged, so importing again may bring them back")]
    Forgotten,
}

pub fn apply(folder: &mut Folder, edit: Edit, summary: Summary) -> io::Result<Added> {
    let listed = folder.path(DELETED).exists();
    let deleted: Option<Deleted> = folder.read(DELETED, format::decode);
    if ![history::FILE, format::SUMMARY, DELETED].iter().all(|file| folder.may_write(file)) {
        return Err(io::Error::other(Refusal::Barred));
    }
    match edit {
        Edit::Merge(_) if listed && deleted.is_none() => Err(io::Error::other(Refusal::Forgotten)),
        Edit::Merge(backup) => merge::merge(folder, deleted.unwrap_or_default(), *backup, summary),
        Edit::Delete(id) => delete(folder, deleted.unwrap_or_default(), Some(id), summary),
        Edit::Reset => delete(folder, deleted.unwrap_or_default(), None, Summary::default()),
    }
}

/// Deletes one result, or all. What `old` knows of results that the history has lost is kept.
fn delete(
    folder: &mut Folder,
    mut deleted: Deleted,
    only: Option<GameId>,
    old: Summary,
) -> io::Result<Added> {
    let mut lines = history::lines(folder)?;
    let lost = only.map(|_| old.beyond(&history::summarise(&lines)));
    lines.retain(|line| {
        let id = format::decode_label(line).map(|label| label.id);
        let doomed = only.is_none() || id == only;
        deleted.results.extend(id.filter(|_| doomed));
        !doomed
    });
    let mut summary = history::summarise(&lines);
    summary.absorb(lost.unwrap_or_default());
    folder.write(DELETED, Some(&format::encode(&deleted)))?;
    history::replace(folder, &lines, &summary)?;
    Ok(Added::default())
}
