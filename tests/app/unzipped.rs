//! Backups that a browser or a zip tool has changed on the way.

use std::fs;
use std::path::{Path, PathBuf};

use huarong::harness::Player;
use tempfile::TempDir;

use crate::backup::{added, exported, run};
use crate::support::*;

const MANIFEST: &str = "huarong-backup.json";

/// A backup of a result, a game and a photo, unzipped into the folder `name` of `scratch`.
fn unzipped(scratch: &TempDir, name: &str) -> PathBuf {
    let zip = fs::File::open(exported(fixture("v1-pictures").path(), scratch)).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(scratch.path().join(name)).unwrap();
    scratch.path().join(name)
}

fn import(path: &Path) -> (i32, String) {
    run(TempDir::new().unwrap().path(), "import-backup", &[path])
}

#[test]
fn an_unzipped_backup_is_imported_by_its_folder_or_its_manifest() {
    let scratch = TempDir::new().unwrap();
    let folder = unzipped(&scratch, "huarong 备份");
    fs::write(folder.join(".DS_Store"), "").unwrap();
    for path in [&folder, &folder.join(MANIFEST), scratch.path()] {
        assert_eq!(import(path), added(1, 1, 1), "{path:?}");
        let data = TempDir::new().unwrap();
        let player = Player::launch(data.path());
        player.drop_file(path);
        player.settle();
        assert_eq!(history(data.path()).len(), 1, "{:?}", player.texts());
    }
}

#[test]
fn an_unzipped_backup_that_is_not_whole_or_not_alone_says_so() {
    let scratch = TempDir::new().unwrap();
    let (one, other) = (unzipped(&scratch, "one"), unzipped(&scratch, "other"));
    let lone = scratch.path().join("draft.tmp");
    fs::copy(one.join(MANIFEST), &lone).unwrap();
    edit(&other.join(MANIFEST), |text| {
        text.replace("settings.json", "../one/settings.json").replace("games/", "../one/games/")
    });
    fs::remove_file(one.join("history.jsonl")).unwrap();
    for (path, cause) in [
        (scratch.path(), "several backups"),
        (&lone, "only one file of an unzipped backup"),
        (&one, "damaged in history.jsonl"),
        (&other, "damaged in ../one/"),
        (&one.join("games"), "not a Huarong backup"),
    ] {
        let (code, said) = import(path);
        assert!(code == 2 && said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn a_zip_file_that_cannot_be_unpacked_is_not_called_damaged() {
    let scratch = TempDir::new().unwrap();
    let file = exported(fixture("v1").path(), &scratch);
    let good = fs::read(&file).unwrap();
    // An entry of the central directory has its flags at 8, and its method at 10.
    for (offset, value, cause) in [
        (10, 9, "compressed with Deflate64"),
        (10, 12, "compressed with BZip2"),
        (10, 14, "compressed with LZMA"),
        (8, 1, "has a password"),
    ] {
        let mut bytes = good.clone();
        for entry in (0..good.len()).filter(|&at| good[at..].starts_with(b"PK\x01\x02")) {
            bytes[entry + offset] = value;
        }
        fs::write(&file, bytes).unwrap();
        let (code, said) = import(&file);
        assert!(code == 2 && said.contains(cause), "{cause}: {said}");
    }
}
