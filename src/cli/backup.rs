//! `huarong export` and `huarong import-backup`.

use std::io::Write;
use std::path::Path;

use chrono::Local;
use huarong_core::console::{Failure, Status, complain};
use huarong_core::store::backup::{self, Backup, Stakes};
use huarong_core::store::{Added, Counts, Directory, Edit, Import, News, Omissions, Store};
use huarong_games::kinds;

pub fn export(folder: &Path, file: &Path, status: &mut Status) -> Result<(), Failure> {
    // Writing replaces whatever has this name, so it must not be a device or a pipe.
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
    let omissions = backup::export(
        kinds(),
        Directory::shared(folder),
        file,
        Stakes { replaces, unsaved: false },
    )
    .map_err(|cause| format!("{} was not written: {cause}", file.display()))?;
    if !omissions.is_empty() {
        *status = Status::Failed;
    }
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

/// Opens the store, and prints its problems to standard error.
fn open(folder: &Path) -> Store {
    let watcher = |news| {
        if let News::Problem(problem) = news {
            complain(&problem);
        }
    };
    let (store, _, problems) = Store::open(kinds(), Directory::shared(folder), Box::new(watcher));
    problems.iter().for_each(|problem| complain(problem));
    store
}

pub fn import(
    folder: &Path,
    file: &Path,
    brings_back: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let backup = Backup::read(kinds(), file)
        .map_err(|cause| format!("nothing was imported from {}: {cause}", file.display()))?;
    let store = open(folder);
    let import = Import { backup, brings_back, now: Local::now().fixed_offset() };
    let outcome =
        store.archive().edit(Edit::Merge(Box::new(import))).and_then(|edited| edited.outcome);
    store.archive().flush().ok();
    let Added { new, set_aside, left_out } =
        outcome.map_err(|cause| format!("the import stopped: {cause}"))?;
    if set_aside > 0 {
        complain(&format!(
            "unfinished games put under Past games, since others were played later: {set_aside}"
        ));
    }
    if left_out != Counts::default() {
        complain(&format!(
            "left out because they were deleted here, {}. --restore-deleted brings them back",
            listed(left_out)
        ));
    }
    Ok(writeln!(out, "Added {}", listed(new))?)
}

fn listed(Counts { results, games, photos }: Counts) -> String {
    format!("results: {results}, unfinished games: {games}, photos: {photos}")
}
