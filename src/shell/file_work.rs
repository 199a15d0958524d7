//! The slow half of a file job: writing an export, or editing the past.

use std::io::{self, Cursor};

use chrono::{DateTime, FixedOffset};
use huarong_core::progress::ResultId;
use huarong_core::store::backup::{self, Backup, Stakes};
use huarong_core::store::{Added, Counts, Edit, Edited, Import, Omissions, solves};
use huarong_view::platform::{Export, ExportTarget, ImportSource};
use serde::{Deserialize, Serialize};

/// An import that left out what was deleted here. It is kept for as long as the player may bring those things back.
pub type Offered = Option<Box<Import>>;
type Tools<'a> = huarong_view::Tools<'a, Offered>;

#[derive(Serialize, Deserialize)]
pub enum Wish {
    Delete(ResultId),
    Reset,
    Merge(ImportSource, DateTime<FixedOffset>),
    /// Imports the last backup again, this time including what was deleted here.
    BringBack,
}

/// How an edit ended. Each string is the cause of a failure.
#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Done,
    Merged(Added),
    /// The edit may have changed the folder before it failed.
    Failed(String),
    /// The edit could not begin.
    Refused(String),
    BadBackup(String),
}

pub fn edit(tools: &mut Tools, wish: Wish) -> Outcome {
    let edit = match (wish, tools.kept.take()) {
        (Wish::Delete(id), _) => Edit::Delete(id),
        (Wish::Reset, _) => Edit::Reset,
        (Wish::Merge(source, now), _) => match read(tools, source) {
            Ok(backup) => Edit::Merge(Box::new(Import { backup, brings_back: false, now })),
            Err(error) => return Outcome::BadBackup(tools.cause(&error)),
        },
        (Wish::BringBack, Some(import)) => {
            Edit::Merge(Box::new(Import { brings_back: true, ..*import }))
        }
        (Wish::BringBack, None) => {
            return Outcome::BadBackup(tools.cause(&io::ErrorKind::NotFound.into()));
        }
    };
    match tools.archive.edit(edit) {
        Ok(Edited { edit: Edit::Merge(import), outcome: Ok(added), .. }) => {
            *tools.kept = (added.left_out != Counts::default()).then_some(import);
            Outcome::Merged(added)
        }
        Ok(Edited { outcome: Ok(_), .. }) => Outcome::Done,
        Ok(Edited { outcome: Err(error), .. }) => Outcome::Failed(tools.cause(&error)),
        Err(error) => Outcome::Refused(tools.cause(&error)),
    }
}

fn read(tools: &Tools, source: ImportSource) -> io::Result<Backup> {
    let backup = match source {
        ImportSource::File(fetch) => Backup::read(tools.kinds, (*fetch()?).as_ref()),
        ImportSource::Lent(name) => Backup::read_opened(tools.kinds, tools.disk.read(&name)?),
        ImportSource::NoDialog => return Err(io::ErrorKind::NotFound.into()),
    };
    backup.map_err(io::Error::other)
}

/// Returns what the export lacks, and whether some progress had not reached the disk.
pub fn export(
    tools: &mut Tools,
    (what, target): (Export, ExportTarget),
) -> Result<(Omissions, bool), String> {
    let (unsaved, mut omissions) = (tools.archive.flush().is_err(), Omissions::default());
    let (games, disk) = (tools.kinds, &tools.disk);
    let delivered = match target {
        ExportTarget::File(deliver) => deliver(&mut |path, replaces| {
            omissions = match what {
                Export::Backup => {
                    backup::export(games, disk.clone(), path, Stakes { replaces, unsaved })?
                }
                Export::Csv => solves::export(games, disk.clone(), path)?,
            };
            Ok(())
        }),
        ExportTarget::Download(name) => download(tools, what, &name).map(|found| omissions = found),
        ExportTarget::NoDialog => Err(io::ErrorKind::NotFound.into()),
    };
    if omissions.damaged_history {
        tools.archive.mend();
    }
    delivered.map(|()| (omissions, unsaved)).map_err(|error| tools.cause(&error))
}

fn download(tools: &Tools, what: Export, name: &str) -> io::Result<Omissions> {
    let (games, disk, mut file) = (tools.kinds, tools.disk.clone(), Cursor::new(Vec::new()));
    let omissions = match what {
        Export::Backup => backup::pack(games, disk, &tools.library.stored()?, &mut file)?.omissions,
        Export::Csv => solves::write_all(games, disk, &mut file)?,
    };
    tools.disk.write(name, file.get_ref()).map(|()| omissions)
}
