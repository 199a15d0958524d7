//! Export and import, from the menu and the command line.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use huarong::harness::Player;
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

/// The exit code, and all that was printed.
pub fn run(folder: &Path, command: &str, rest: &[&Path]) -> (i32, String) {
    let mut huarong = Command::new(env!("CARGO_BIN_EXE_huarong"));
    let output = huarong.arg("--data-dir").arg(folder).arg(command).args(rest).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

pub fn exported(folder: &Path, scratch: &TempDir) -> PathBuf {
    let file = scratch.path().join("my 备份.zip");
    assert_eq!(run(folder, "export", &[&file]), (0, String::new()));
    file
}

pub fn added(results: usize, games: usize, photos: usize) -> (i32, String) {
    (0, format!("Added results: {results}, unfinished games: {games}, photos: {photos}\n"))
}

/// `backup` with the entry `name` changed, or left out.
fn rewritten(backup: &[u8], name: &str, change: impl Fn(Vec<u8>) -> Option<Vec<u8>>) -> Vec<u8> {
    let (mut from, mut to) = (
        zip::ZipArchive::new(Cursor::new(backup)).unwrap(),
        zip::ZipWriter::new(Cursor::new(Vec::new())),
    );
    for index in 0..from.len() {
        let (mut entry, mut bytes) = (from.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        let own = String::from_utf8(entry.name_raw().to_vec()).unwrap();
        if let Some(bytes) = if own.starts_with(name) { change(bytes) } else { Some(bytes) } {
            to.start_file(own, zip::write::SimpleFileOptions::default()).unwrap();
            to.write_all(&bytes).unwrap();
        }
    }
    to.finish().unwrap().into_inner()
}

#[test]
fn everything_moves_to_an_empty_folder_and_a_second_import_changes_nothing() {
    let versions =
        [("v1", added(4, 3, 0)), ("v1-pictures", added(1, 1, 1)), ("v2", added(6, 1, 0))];
    for (version, counts) in versions {
        let (old, new, scratch) =
            (fixture(version), TempDir::new().unwrap(), TempDir::new().unwrap());
        let before = files(old.path());
        let file = exported(old.path(), &scratch);
        assert_eq!(run(new.path(), "import-backup", &[&file]), counts);
        assert_eq!(run(new.path(), "stats", &[]), run(old.path(), "stats", &[]));
        let imported = files(new.path());
        assert_eq!(run(new.path(), "import-backup", &[&file]), added(0, 0, 0));
        assert!(files(new.path()) == imported && files(old.path()) == before);
    }
}

#[test]
fn a_backup_that_an_earlier_release_wrote_is_imported() {
    let folder = TempDir::new().unwrap();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1-backup.zip");
    assert_eq!(run(folder.path(), "import-backup", &[&file]), added(1, 1, 1));
}

#[test]
fn a_backup_that_was_unzipped_and_zipped_again_is_imported() {
    let scratch = TempDir::new().unwrap();
    let backup = std::fs::read(exported(fixture("v1-pictures").path(), &scratch)).unwrap();
    let file = scratch.path().join("again.zip");
    let zip_again = |tops: &[&str], slash: &str| {
        let mut from = zip::ZipArchive::new(Cursor::new(&backup)).unwrap();
        let mut to = zip::ZipWriter::new(std::fs::File::create(&file).unwrap());
        let options = zip::write::SimpleFileOptions::default();
        to.add_directory("__MACOSX", options).unwrap();
        for (top, index) in tops
            .iter()
            .flat_map(|top| (0..).take(from.len()).map(move |it| (top, it)))
            .collect::<Vec<_>>()
        {
            let mut entry = from.by_index(index).unwrap();
            let name = String::from_utf8(entry.name_raw().to_vec()).unwrap();
            to.start_file(format!("__MACOSX/{top}._{name}"), options).unwrap();
            to.write_all(b"\0\x05\x16\x07").unwrap();
            to.start_file(format!("{top}{name}").replace('/', slash), options).unwrap();
            std::io::copy(&mut entry, &mut to).unwrap();
        }
        to.finish().unwrap();
        run(TempDir::new().unwrap().path(), "import-backup", &[&file])
    };
    assert!(zip_again(&["one/", "two/"], "/").1.contains("several backups"));
    for (top, slash) in [("", "/"), ("Downloads/huarong/", "\\"), ("my 备份/", "/")] {
        assert_eq!(zip_again(&[top], slash), added(1, 1, 1), "{top}");
    }
    assert!(run(scratch.path(), "export", &[&file]).1.contains("left as it is"));
}

#[test]
fn a_bad_file_changes_nothing_and_is_told_apart() {
    let (folder, scratch) = (fixture("v1"), TempDir::new().unwrap());
    let file = exported(fixture("v1-pictures").path(), &scratch);
    let (good, before) = (std::fs::read(&file).unwrap(), files(folder.path()));
    let replace = |from: &'static str, to: &'static str| {
        move |bytes| Some(String::from_utf8(bytes).unwrap().replace(from, to).into_bytes())
    };
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    for (bytes, reason) in [
        (Vec::new(), "not a Huarong backup"),
        (b"date,game".to_vec(), "not a Huarong backup"),
        (rewritten(&good, "huarong-backup", |_| None), "not a Huarong backup"),
        (good[..good.len() - 30].to_vec(), "cut short"),
        (flipped, "damaged in"),
        (rewritten(&good, "pictures/", |_| None), "damaged in pictures/"),
        (rewritten(&good, "pictures/", |_| Some(vec![1])), "damaged in pictures/"),
        (rewritten(&good, "history", replace("solved", "lost")), "damaged in history.jsonl"),
        (rewritten(&good, "huarong-backup", replace(":3,", ":4,")), "newer Huarong"),
        (rewritten(&good, "pictures/", |_| Some(vec![0; 33_000_000])), "past a limit"),
        (rewritten(&good, "history", |_| Some(vec![b'7'; 17_000_000])), "past a limit"),
        (rewritten(&good, "games/", |_| Some(vec![b'7'; 33_000_000])), "past a limit"),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let (code, message) = run(folder.path(), "import-backup", &[&file]);
        assert!(code == 2 && message.contains(reason), "{reason}: {message}");
    }
    for (data, bytes, reason) in [
        ("", &b"a letter"[..], "is no backup"),
        ("", &good[..good.len() / 2], "is no backup"),
        ("mistyped", &good, "no data folder"),
    ] {
        std::fs::write(&file, bytes).unwrap();
        assert!(run(&folder.path().join(data), "export", &[&file]).1.contains(reason));
        assert!(std::fs::read(&file).unwrap() == bytes);
    }
    assert!(files(folder.path()) == before);
}

#[test]
fn a_deletion_holds_only_where_it_was_made_and_an_import_offers_to_undo_it() {
    let (folder, scratch) = (fixture("v1-pictures"), TempDir::new().unwrap());
    let old = scratch.path().join("old.zip");
    let player = Player::launch(folder.path());
    player.key(Key::Escape);
    player.will_pick(&old);
    click(&player, &["Settings", "Export a backup"]);
    assert!(player.sees("The file is saved."));
    click(
        &player,
        &["Dismiss", "Reset all results", "Reset", "Back", "Sliding puzzle", "Pictures"],
    );
    click(&player, &["My photos"]);
    click(&player, &[&row(&player, "Add a photo", 1)[0], "Delete photo", "Delete all"]);
    player.will_pick(&old);
    click(&player, &["Back", "Back", "Settings", "Import a backup"]);
    assert!(player.sees("deleted them here. Results: 1, unfinished games: 0, photos: 1"));
    click(&player, &["Leave out"]);
    assert!(
        run(folder.path(), "import-backup", &[&old])
            .1
            .contains("in use by another copy of Huarong")
    );

    let next = TempDir::new().unwrap();
    assert_eq!(
        run(next.path(), "import-backup", &[&exported(folder.path(), &scratch)]),
        added(1, 0, 0)
    );
    assert_eq!(run(next.path(), "import-backup", &[&old]), added(1, 0, 1));

    player.will_pick(&old);
    click(&player, &["Import a backup", "Bring back"]);
    assert!(player.sees("Added results: 1, unfinished games: 0, photos: 1"));
    player.will_pick(&old);
    click(&player, &["Dismiss", "Import a backup"]);
    assert!(player.sees("holds no new games or photos"));
}

#[test]
fn the_command_line_says_what_was_deleted_here_and_can_bring_it_back() {
    let (folder, scratch) = (fixture("v1"), TempDir::new().unwrap());
    let (file, records) = (exported(folder.path(), &scratch), run(folder.path(), "stats", &[]));
    play(&folder, |player| {
        go_home(player);
        click(player, &["Settings", "Reset all results", "Reset"]);
    });
    let (code, message) = run(folder.path(), "import-backup", &[&file]);
    assert!(
        code == 0
            && message.contains("deleted here, results: 4,")
            && history(folder.path()).is_empty()
    );
    assert_eq!(
        run(folder.path(), "import-backup", &[&file, Path::new("--restore-deleted")]),
        added(4, 0, 0)
    );
    assert_eq!(run(folder.path(), "stats", &[]), records);
}

#[test]
fn the_deletions_in_a_backup_of_format_2_bar_nothing() {
    let (reset, third, scratch) =
        (TempDir::new().unwrap(), TempDir::new().unwrap(), TempDir::new().unwrap());
    let good = fixture("v1-pictures");
    let (result, photo) =
        (&history(good.path())[0]["play"]["id"], &files(&good.path().join("pictures"))[0].0);
    let manifest =
        serde_json::json!({"version": 2, "files": ["deleted.json"], "deleted_photos": [photo]});
    std::fs::write(reset.path().join("huarong-backup.json"), manifest.to_string()).unwrap();
    std::fs::write(
        reset.path().join("deleted.json"),
        format!(r#"{{"version":2,"results":[{result}]}}"#),
    )
    .unwrap();
    assert_eq!(run(third.path(), "import-backup", &[reset.path()]), added(0, 0, 0));
    assert_eq!(
        run(third.path(), "import-backup", &[&exported(good.path(), &scratch)]),
        added(1, 1, 1)
    );
}

#[test]
fn a_game_goes_from_phone_to_desktop_and_comes_back_finished() {
    let (scratch, desktop) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (player, phone) = playing();
    any_move(&player);
    player.flush();
    let board = player.board();
    drop(player);

    let player = Player::launch(desktop.path());
    player.will_pick(&exported(phone.path(), &scratch));
    click(&player, &["Settings", "Import a backup", "Back", "Continue"]);
    assert_eq!(player.board(), board);
    solve(&player, 50);
    player.settle();
    player.flush();
    drop(player);

    let player = Player::launch(phone.path());
    player.will_pick(&exported(desktop.path(), &scratch));
    click(&player, &["More", "Settings", "Import a backup"]);
    assert!(player.sees("Added results: 1") && player.moves() == 0);
    let csv = scratch.path().join("results.csv");
    player.will_pick(&csv);
    click(&player, &["Dismiss", "Export results as CSV"]);
    let printed = run(desktop.path(), "stats", &["--format=csv", "--all"].map(Path::new)).1;
    assert!(printed.lines().count() == 2 && std::fs::read_to_string(csv).unwrap() == printed);
}

/// Two folders with the same unfinished 3×3 game, one move in.
fn twins(scratch: &TempDir) -> [TempDir; 2] {
    let ((player, first), second) = (playing(), TempDir::new().unwrap());
    any_move(&player);
    player.flush();
    assert_eq!(
        run(second.path(), "import-backup", &[&exported(first.path(), scratch)]),
        added(0, 1, 0)
    );
    [first, second]
}

fn play(folder: &TempDir, act: impl Fn(&Player)) -> usize {
    let player = Player::launch(folder.path());
    if player.sees("Continue") {
        click(&player, &["Continue"]);
    }
    act(&player);
    player.settle();
    player.flush();
    player.moves()
}

fn send(from: &TempDir, to: &TempDir) -> (i32, String) {
    run(to.path(), "import-backup", &[&exported(from.path(), &TempDir::new().unwrap())])
}

#[test]
fn an_undo_or_a_stray_new_is_no_conflict() {
    for keys in ["zy", "z", "n", "nn", "r"] {
        let [here, there] = twins(&TempDir::new().unwrap());
        play(&here, |player| (0..3).for_each(|_| any_move(player)));
        play(&there, |player| keys.chars().for_each(|key| player.key(key)));
        assert_eq!((send(&there, &here), play(&here, |_| ())), (added(0, 0, 0), 4), "{keys}");
        assert_eq!((send(&here, &there), play(&there, |_| ())), (added(0, 1, 0), 4), "{keys}");
    }
}

#[test]
fn a_game_that_was_given_up_there_goes_on_here() {
    let [here, there] = twins(&TempDir::new().unwrap());
    play(&there, |player| {
        player.key("n");
        solve(player, 10);
    });
    assert_eq!((send(&there, &here), play(&here, |_| ())), (added(2, 0, 0), 1));
}

#[test]
fn of_two_games_in_one_place_the_last_played_is_current_and_the_other_can_be_taken_up() {
    let [here, there] = twins(&TempDir::new().unwrap());
    play(&here, |player| (0..3).for_each(|_| any_move(player)));
    play(&there, |player| {
        player.set_date("2030-01-01T12:00:00+00:00");
        player.key("n");
        (0..2).for_each(|_| any_move(player));
    });
    assert!(send(&there, &here).1.contains("under Past games, since others were played later: 1"));
    send(&here, &there);
    for folder in [here, there] {
        let taken_up = play(&folder, |player| {
            assert_eq!(player.moves(), 2);
            go_home(player);
            click(player, &["Progress", "Past games"]);
            assert!(player.sees("set aside"));
            let oldest = player.controls().into_iter().rfind(|(name, _)| name == "Take up again");
            player.click_at(middle(oldest.unwrap().1));
        });
        assert_eq!(taken_up, 4);
    }
}

#[test]
fn two_endings_of_one_game_are_two_results() {
    let [here, there] = twins(&TempDir::new().unwrap());
    play(&there, |player| _ = solve(player, 10));
    play(&here, |player| {
        click(player, &["Hint"]);
        solve(player, 20);
    });
    assert_eq!([send(&there, &here), send(&here, &there)], [added(1, 0, 0), added(1, 0, 0)]);
    let stats = |folder: &TempDir| crate::cli::stats(folder.path(), "csv");
    let ids: Vec<_> =
        stats(&here).lines().map(|row| row.split(',').nth(7).unwrap().to_owned()).collect();
    assert!(ids.len() == 3 && ids[1] != ids[2], "{ids:?}");
    assert_eq!(run(here.path(), "stats", &[]), run(there.path(), "stats", &[]));
    assert!(run(here.path(), "stats", &[]).1.contains("3x3"));
}

#[test]
fn records_that_outlived_their_history_are_neither_doubled_nor_wiped() {
    let (folder, scratch) = (fixture("v1"), TempDir::new().unwrap());
    play(&folder, |_| ());
    let (file, records) = (exported(folder.path(), &scratch), run(folder.path(), "stats", &[]));
    let lose_history = || std::fs::remove_file(folder.path().join("history.jsonl")).unwrap();
    lose_history();
    assert!(run(folder.path(), "import-backup", &[&file]).1.contains("Added results: 4"));
    assert_eq!(run(folder.path(), "stats", &[]), records);

    lose_history();
    play(&folder, |player| {
        player.set_date("2030-01-01T12:00:00+00:00");
        player.paste("1 2/0 3");
        arrows(player, "L");
        player.key(Key::Escape);
        click(player, &["Progress", "Past games", "Delete result", "Delete"]);
    });
    assert_eq!(run(folder.path(), "stats", &[]), records);
}

#[test]
fn a_damaged_list_of_deleted_results_stops_the_import_once() {
    let (folder, scratch) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = exported(fixture("v1").path(), &scratch);
    std::fs::write(folder.path().join("deleted.json"), "{").unwrap();
    let (code, message) = run(folder.path(), "import-backup", &[&file]);
    assert!(
        code == 2 && message.contains("may bring them back") && history(folder.path()).is_empty()
    );
    assert_eq!(run(folder.path(), "import-backup", &[&file]), added(4, 3, 0));
}
