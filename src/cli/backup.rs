//! `huarong export` and `huarong import-backup`.

use std::io::Write;
use std::path::Path;

use crate::console::{Failure, complain};
use crate::games::GAMES;
use crate::store::backup::{self, Backup};
use crate::store::{Added, Edit, News, Omissions, Store};

pub fn export(folder: &Path, file: &Path) -> Result<(), Failure> {
    // Writing replaces whatever has the name, which must not be a device or a pipe.
    if file.exists() && !file.is_file() {
        return Err(format!("{} is a folder or a device: name a file", file.display()).into());
    }
    let replaces = file.metadata().is_ok_and(|facts| facts.len() > 0);
    if replaces && !folder.exists() {
        let (folder, file) = (folder.display(), file.display());
        return Err(
            format!("there is no data folder at {folder}, so {file} is left as it is").into()
        );
    }
    if replaces && backup::is_foreign(file) {
        return Err(
            format!("{} exists and is no backup, so it is left as it is", file.display()).into()
        );
    }
    let omissions = backup::export(GAMES, folder, file)
        .map_err(|cause| format!("{} was not written: {cause}", file.display()))?;
    let Omissions { results, damaged_history, files, photos } = omissions;
    if results > 0 {
        complain(&format!(
            "the backup lacks past games that are damaged, lost or from a newer Huarong: at least {results}"
        ));
    }
    for file in files {
        complain(&format!(
            "the backup lacks {file}, which is damaged, unreadable or from a newer Huarong"
        ));
    }
    if photos {
        complain(&"there was no room for the photos, so the backup has everything but them");
    }
    if damaged_history {
        open(folder).archive().mend();
    }
    Ok(())
}

/// The store, with its problems going to standard error.
fn open(folder: &Path) -> Store {
    let watcher = |news| {
        if let News::Problem(problem) = news {
            complain(&problem);
        }
    };
    let (store, _, problems) = Store::open(GAMES, folder, Box::new(watcher));
    problems.iter().for_each(|problem| complain(problem));
    store
}

pub fn import(folder: &Path, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let backup = Backup::read(GAMES, file)
        .map_err(|cause| format!("nothing was imported from {}: {cause}", file.display()))?;
    let store = open(folder);
    let edited = store.archive().edit(Edit::Merge(Box::new(backup)));
    store.archive().flush().ok();
    let Added { results, games, photos, passed_over } =
        edited.map_err(|cause| format!("the import stopped: {cause}"))?.added;
    if passed_over > 0 {
        complain(&format!(
            "unfinished games left out, since others of their size are under way here: {passed_over}"
        ));
    }
    Ok(writeln!(out, "Added results: {results}, unfinished games: {games}, photos: {photos}")?)
}
