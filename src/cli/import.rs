//! `huarong import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::Local;
use huarong_core::console::{Status, complain};
use huarong_core::picture::PictureId;
use huarong_core::picture::decode::decode;
use huarong_core::store::{Directory, Label, Library};

/// Imports every file that it can, even after standard output has been closed.
pub fn run(folder: &Path, files: &[PathBuf], status: &mut Status) -> io::Result<()> {
    let library = Library::new(Directory::shared(folder));
    let mut printed = Ok(());
    for file in files {
        match one(&library, file) {
            Ok(id) => {
                let copy = Library::file(&id)
                    .unwrap_or_default()
                    .split('/')
                    .fold(folder.to_owned(), |path, part| path.join(part));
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
    let label = Label::new(Some(file), Local::now().fixed_offset());
    library
        .import(|| decode(file, None), &label, |_| ())
        .map_err(|reason| format!("{}: {reason}", file.display()))
}
