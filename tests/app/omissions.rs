//! An export says what it lacks, and an import takes whatever it wrote.

use std::fs;

use huarong::harness::Player;
use slint::platform::Key;
use tempfile::TempDir;

use crate::backup::{added, exported, run};
use crate::support::*;

type Harm = fn(String) -> Vec<u8>;

const PHOTO: &str = "pictures/5c39d7c4cd16ff6b91477634418a7894.png";

/// What the incomplete export of `folder` says, and what its import into an empty folder says.
fn round_trip(folder: &TempDir) -> (String, (i32, String)) {
    let scratch = TempDir::new().unwrap();
    let file = scratch.path().join("backup.zip");
    let (data, name) = (folder.path().to_str().unwrap(), file.to_str().unwrap());
    let (code, printed, said) = crate::cli::run(&["--data-dir", data, "export", name], "");
    assert_eq!((code, printed.as_str()), (2, ""), "{said}");
    (said, run(&scratch.path().join("new"), "import-backup", &[&file]))
}

#[test]
fn a_blanked_history_is_set_aside_and_every_later_export_says_what_it_lacks() {
    let folder = used_folder();
    let (records, length) = (run(folder.path(), "stats", &[]), blank_history(folder.path()));
    let (said, imported) = round_trip(&folder);
    assert!(said.contains("lacks past games") && said.contains("at least 4"), "{said}");
    assert!(said.contains("is kept as damaged/history.jsonl.1") && imported == added(4, 3, 0));
    assert_eq!(fs::read(folder.path().join("damaged/history.jsonl.1")).unwrap(), vec![0; length]);
    assert!(round_trip(&folder).0.contains("at least 4"));
    assert_eq!(run(folder.path(), "stats", &[]), records);
}

#[test]
fn what_is_damaged_or_newer_is_named_and_the_rest_is_imported() {
    let newer = |text: String| text.replace(r#""version":1"#, r#""version":9"#).into_bytes();
    let harms: [(&str, Harm, &str, _); 5] = [
        (PHOTO, |text| text.as_bytes()[..99].to_vec(), PHOTO, added(1, 1, 0)),
        ("games/sliding-4x4-picture.json", |_| b"{".to_vec(), "lacks games/sl", added(1, 0, 1)),
        ("games/sliding-4x4-picture.json", newer, "lacks games/sl", added(1, 0, 1)),
        ("settings.json", |_| b"[".to_vec(), "lacks settings.json", added(1, 1, 1)),
        ("history.jsonl", newer, "at least 1", added(1, 1, 1)),
    ];
    for (file, harm, named, counts) in harms {
        let folder = fixture("v1-pictures");
        let path = folder.path().join(file);
        let harmed = harm(String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into());
        fs::write(&path, &harmed).unwrap();
        let (said, imported) = round_trip(&folder);
        assert!(said.contains(named), "{file}: {said}");
        assert_eq!((imported, fs::read(path).unwrap()), (counts, harmed), "{file}");
    }
}

#[test]
fn the_app_says_what_its_exports_lack() {
    let (folder, scratch) = (fixture("v1-pictures"), TempDir::new().unwrap());
    let player = Player::launch(folder.path());
    player.key(Key::Escape);
    click(&player, &["Settings"]);
    fs::write(folder.path().join(PHOTO), "cut short").unwrap();
    player.will_pick(&scratch.path().join("backup.zip"));
    click(&player, &["Export a backup"]);
    assert!(player.sees("missing from the backup") && player.sees(PHOTO));

    click(&player, &["Dismiss warning", "Dismiss"]);
    blank_history(folder.path());
    player.will_pick(&scratch.path().join("results.csv"));
    click(&player, &["Export results as CSV"]);
    assert!(player.sees("history.jsonl was damaged"));
    click(&player, &["Dismiss warning"]);
    assert!(player.sees("missing from the export"));
}

#[test]
fn more_than_a_gigabyte_of_photos_travels() {
    let (old, new, scratch) = (fixture("v1"), TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::create_dir(old.path().join("pictures")).unwrap();
    let mut bytes = vec![0; 30_000_000];
    for index in 0..34 {
        bytes[0] = index;
        let hash = siphasher::sip128::SipHasher24::new().hash(&bytes).as_u128();
        // Sparse, to spare the disk.
        let path = old.path().join(format!("pictures/{hash:032x}.jpg"));
        fs::write(&path, [index]).unwrap();
        fs::File::options().write(true).open(path).unwrap().set_len(30_000_000).unwrap();
    }
    let file = exported(old.path(), &scratch);
    assert_eq!(run(new.path(), "import-backup", &[&file]), added(4, 3, 34));
}

#[test]
fn a_backup_is_never_replaced_by_one_that_is_incomplete_or_empty() {
    let (folder, empty, scratch) =
        (fixture("v1-pictures"), TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = exported(folder.path(), &scratch);
    let whole = files(scratch.path());
    fs::write(folder.path().join(PHOTO), "cut short").unwrap();
    for (data, reason) in
        [(&folder, "would be incomplete"), (&empty, "no games or photos to back up")]
    {
        let (code, said) = run(data.path(), "export", &[&file]);
        assert!(code == 2 && said.contains(reason), "{said}");
        let player = Player::launch(data.path());
        go_home(&player);
        player.will_pick(&file);
        click(&player, &["Settings", "Export a backup"]);
        assert!(player.sees(reason) && files(scratch.path()) == whole);
    }
}

#[test]
fn an_export_clears_the_drafts_that_killed_ones_left_and_nothing_else() {
    let (folder, scratch) = (fixture("v1"), TempDir::new().unwrap());
    let backup = fs::read(exported(folder.path(), &scratch)).unwrap();
    let leave = |name: &'static str, bytes: &[u8]| {
        fs::write(scratch.path().join(name), bytes).unwrap();
        let file = fs::File::options().write(true).open(scratch.path().join(name)).unwrap();
        name.ends_with("OLD").then(|| file.set_modified(std::time::UNIX_EPOCH).unwrap());
        name.starts_with(".my 备份.zip.live").then(|| file.lock().unwrap());
        (name, file)
    };
    let drafts = [
        leave(".my 备份.zip.newNEW", b""),
        leave(".huarong-2026-01-01.zip.oldOLD", b""),
        leave(".mine.oldOLD", &backup[..99]),
    ];
    let others = [
        leave(".my 备份.zip.liveAB", b""),
        leave(".letter.zip.oldOLD", b"PK"),
        leave(".copy.zip.newNEW", &backup[..99]),
    ];
    exported(folder.path(), &scratch);
    let exists = |(name, _)| scratch.path().join::<&str>(name).exists();
    assert_eq!((drafts.map(exists), others.map(exists)), ([false; 3], [true; 3]));
}
