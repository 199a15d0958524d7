//! Merging the photos and the settings.

use std::io;

use super::{Added, Import};
use crate::picture::PictureId;
use crate::play::{AllSettings, Drafts};
use crate::store::Library;
use crate::store::backup::Backup;
use crate::store::folder::Folder;
use crate::store::format::{self, DRAFTS, SETTINGS};

/// Copies the photos, and returns those that stay deleted and are no longer on the disk.
pub fn take_photos(
    library: &Library,
    import: &mut Import,
    added: &mut Added,
) -> io::Result<Vec<PictureId>> {
    let (stored, deleted) = (library.stored()?, library.deleted()?);
    for id in import.backup.photos.clone() {
        if deleted.contains(&id) && !import.brings_back {
            added.left_out.photos += 1;
        } else if deleted.contains(&id) || !stored.contains(&id) {
            // The label is written first, because a second try after a crash skips any photo that is already there.
            import.backup.labels.get(&id).inspect(|label| library.label(&id, label));
            library.add(&id, &import.backup.photo(&id)?)?;
            added.new.photos += 1;
        }
    }
    Ok(deleted.into_iter().filter(|id| !import.brings_back && !stored.contains(id)).collect())
}

/// Takes the backup's settings if ours are all defaults, and its draft for each game that has no draft here.
pub fn take_settings(folder: &mut Folder, backup: &Backup) -> io::Result<()> {
    let settings: AllSettings =
        folder.read_with_games(SETTINGS, format::decode_settings).unwrap_or_default();
    if settings == AllSettings::default() && backup.settings != settings {
        folder.write(SETTINGS, Some(&format::encode(&backup.settings)))?;
    }
    let (ours, mut all): (Drafts, _) =
        (folder.read(DRAFTS, format::decode).unwrap_or_default(), backup.drafts.clone());
    all.drafts.extend(ours.drafts.clone());
    if all != ours { folder.write(DRAFTS, Some(&format::encode(&all))) } else { Ok(()) }
}
