//! Changes to the past: deleting results, and merging a backup's in.

use std::io;

use super::backup::Backup;
use super::folder::Folder;
use super::format::{self, DELETED, Deleted};
use super::{Added, Saved, history, merge};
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

#[derive(Debug, thiserror::Error)]
pub enum EditRefusal {
    #[error("the saved files are in use by another Huarong, unreadable, or from a newer version")]
    Barred,
    #[error("the list of deleted results was damaged, so importing again may bring them back")]
    Forgotten,
}

pub fn apply(folder: &mut Folder, edit: Edit, summary: Summary) -> io::Result<Added> {
    let listed = folder.path(DELETED).exists();
    let deleted: Option<Deleted> = folder.read(DELETED, format::decode);
    if ![format::HISTORY, format::SUMMARY, DELETED].iter().all(|file| folder.may_write(file)) {
        return Err(io::Error::other(EditRefusal::Barred));
    }
    match edit {
        Edit::Merge(_) if listed && deleted.is_none() => {
            Err(io::Error::other(EditRefusal::Forgotten))
        }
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
    let (mut before, mut summary) = (Summary::of_nothing(), Summary::of_nothing());
    lines.retain(|line| {
        let id = format::decode_label(folder.games, line).map(|label| label.id);
        let doomed = only.is_none() || id == only;
        deleted.results.extend(id.filter(|_| doomed));
        if only.is_some()
            && let Ok(result) = format::decode_result(folder.games, line)
        {
            before.add(&result);
            if !doomed {
                summary.add(&result);
            }
        }
        !doomed
    });
    summary.absorb(old.beyond(&before));
    folder.write(DELETED, Some(&format::encode(&deleted)))?;
    history::replace(folder, &lines, &summary)?;
    Ok(Added::default())
}
