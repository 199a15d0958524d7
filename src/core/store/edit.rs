//! Changes to the past: deleting results, and merging in the results of a backup.

use std::io;

use super::folder::Folder;
use super::format::{self, DAMAGED, DELETED, Deleted, HISTORY, SUMMARY, TALLY};
use super::history::{Ledger, each_entry, edit_lines};
use super::merge::{self, Added, Import};
use super::{EditRefusal, Saved};
use crate::progress::ResultId;

pub enum Edit {
    Delete(ResultId),
    /// Deletes every result. Unfinished games, photos and settings stay.
    Reset,
    Merge(Box<Import>),
}

/// The folder as an edit left it, whether or not the edit ran to its end.
pub struct Edited {
    pub saved: Saved,
    pub edit: Edit,
    pub outcome: io::Result<Added>,
}

pub fn apply(folder: &mut Folder, ledger: &mut Ledger, edit: &mut Edit) -> io::Result<Added> {
    let listed = folder.disk.find(DELETED)?.is_some();
    let deleted: Option<Deleted> = folder.read(DELETED, format::decode);
    let mended = ledger.mend(folder);
    if ![HISTORY, SUMMARY, DELETED].iter().all(|file| folder.may_write(file)) {
        return Err(io::Error::other(EditRefusal::Barred));
    }
    let (recount, is_forgotten) = (mended?, listed && deleted.is_none());
    let deleted = deleted.unwrap_or_default();
    match edit {
        Edit::Merge(_) if is_forgotten => return Err(io::Error::other(EditRefusal::Forgotten)),
        Edit::Merge(import) => return merge::merge(folder, ledger, deleted, import),
        Edit::Reset => reset(folder, ledger, deleted)?,
        // Needless remnants are deleted too, because they would keep the deleted result's records alive.
        Edit::Delete(id) => {
            delete(folder, ledger, deleted, &recount.needless().chain([*id]).collect::<Vec<_>>())?
        }
    }
    Ok(Added::default())
}

fn delete(
    folder: &mut Folder,
    ledger: &mut Ledger,
    mut deleted: Deleted,
    doomed: &[ResultId],
) -> io::Result<()> {
    let (games, disk) = (folder.games, folder.disk.clone());
    doomed.iter().for_each(|&id| deleted.add(id));
    folder.write(DELETED, Some(&format::encode(&deleted)))?;
    for copy in disk.list(DAMAGED)?.iter().filter(|file| file.name.starts_with(HISTORY)) {
        edit_lines(&*disk, &format!("{DAMAGED}/{}", copy.name), |line| {
            doomed.contains(&format::decode_entry(games, line).ok()?.counted.id()).then(Vec::new)
        })?;
    }
    ledger.forget(folder)?;
    let kept = ledger.rewrite(folder, |out| {
        let read = each_entry(games, &*disk, HISTORY, 0, |entry, line| {
            if doomed.contains(&entry.counted.id()) {
                Ok(())
            } else {
                out.put(&entry.counted, line)
            }
        });
        read.map(drop)
    });
    kept.map(drop)
}

fn reset(folder: &mut Folder, ledger: &mut Ledger, mut deleted: Deleted) -> io::Result<()> {
    each_entry(folder.games, &*folder.disk, HISTORY, 0, |entry, _| {
        deleted.add(entry.counted.id());
        Ok(())
    })?;
    folder.write(DELETED, Some(&format::encode(&deleted)))?;
    folder.disk.clear(DAMAGED, |file| {
        [HISTORY, TALLY, SUMMARY].iter().any(|of| file.name.starts_with(of))
    })?;
    ledger.forget(folder)?;
    ledger.rewrite(folder, |_| Ok(())).map(drop)
}
