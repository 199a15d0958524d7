//! `huarong export` and `huarong import-backup`.

use std::io::Write;
use std::path::Path;

use super::{Failure, complain};
use crate::store::backup::{self, Backup};
use crate::store::{Added, Edit, Store};

pub fn export(folder: &Path, file: &Path) -> Result<(), Failure> {
    // Writing replaces whatever has the name, which must not be a device or a pipe.
    if file.exists() && !file.is_file() {
        return Err(format!("{} is a folder or a device: name a file", file.display()).into());
    }
    if file.metadata().is_ok_and(|facts| facts.len() > 0) && backup::is_foreign(file) {
        return Err(
            format!("{} exists and is no backup, so it is left as it is", file.display()).into()
        );
    }
    Ok(backup::export(folder, file)
        .map_err(|cause| format!("{} was not written: {cause}", file.display()))?)
}

pub fn import(folder: &Path, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let backup = Backup::read(file)
        .map_err(|cause| format!("nothing was imported from {}: {cause}", file.display()))?;
    let (store, _, problems) = Store::open(folder, Box::new(drop));
    problems.iter().for_each(|problem| complain(problem));
    let edited = store.archive().edit(Edit::Merge(Box::new(backup)));
    let Added { results, games, photos, passed_over } =
        edited.map_err(|cause| format!("the import stopped: {cause}"))?.added;
    if passed_over > 0 {
        complain(&format!(
            "unfinished games left out, since others of their size are under way here: {passed_over}"
        ));
    }
    Ok(writeln!(out, "Added results: {results}, unfinished games: {games}, photos: {photos}")?)
}
