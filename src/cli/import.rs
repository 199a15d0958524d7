//! `huarong import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::console::{Status, complain};
use crate::picture::PictureId;
use crate::store::Library;

/// Imports every file that it can, even once nobody reads the output.
pub fn run(folder: &Path, files: &[PathBuf], status: &mut Status) -> io::Result<()> {
    let library = Library::in_folder(folder);
    let mut printed = Ok(());
    for file in files {
        match one(&library, file) {
            Ok(id) => {
                let copy = library.path(&id).unwrap_or_default();
                printed = printed.and_then(|()| writeln!(io::stdout(), "{}", copy.display()));
            }
            Err(reason) => {
                complain(&reason);
                *status = Status::Failed;
            }
        }
    }
    printed
}

pub fn one(library: &Library, file: &Path) -> Result<PictureId, String> {
    library.import(file, None, |_| ()).map_err(|reason| format!("{}: {reason}", file.display()))
}
