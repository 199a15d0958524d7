//! What goes wrong while the app is open: damage, a full disk, a deleted folder, a bug in a job.

use std::fs;
use std::path::Path;

use huarong::harness::Player;
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

fn win(player: &Player) {
    player.paste("1 2/0 3");
    player.settle();
    arrows(player, "L");
    player.settle();
    player.flush();
}

/// Makes the first result impossible, in a way that only replaying it shows.
fn forge(folder: &Path) {
    edit(&folder.join("history.jsonl"), |text| {
        text.replacen(r#""outcome":"solved""#, r#""outcome":  "lost""#, 1)
    });
}

#[test]
fn a_blanked_history_is_set_aside_after_the_launch_and_the_records_stay() {
    let folder = used_folder();
    let length = blank_history(folder.path());
    let player = Player::launch(folder.path());
    player.wait(250);
    eventually(&player, || player.sees("history.jsonl was damaged"));
    assert_eq!(fs::read(folder.path().join("damaged/history.jsonl.1")).unwrap(), vec![0; length]);
    win(&player);
    drop(player);

    let player = Player::launch(folder.path());
    player.flush();
    assert!(!player.sees("Dismiss warning") && history(folder.path()).len() == 1);
    open_size(&player, "3×3");
    assert!(player.sees("0:04.04"));
}

#[test]
fn every_reader_of_the_history_sets_damage_aside() {
    for way in [
        &["Progress", "Past games"][..],
        &["Progress", "2×2 · usual time after 2 more solves"],
        &["Settings", "Reset all results", "Reset"],
    ] {
        let folder = used_folder();
        forge(folder.path());
        let player = Player::launch(folder.path());
        player.key(Key::Escape);
        click(&player, way);
        assert!(player.sees("history.jsonl was damaged"), "{way:?}");
        assert_eq!(folder.path().join("damaged/history.jsonl.1").exists(), !way.contains(&"Reset"));
    }
}

#[test]
fn a_newer_history_that_the_summary_covers_is_not_appended_to() {
    let folder = used_folder();
    let path = folder.path().join("history.jsonl");
    edit(&path, |text| text.replacen(r#""version":1"#, r#""version":9"#, 1));
    let before = fs::read(&path).unwrap();
    let player = Player::launch(folder.path());
    win(&player);
    assert!(player.sees("history.jsonl is from a newer") && fs::read(&path).unwrap() == before);
    player.close();
    assert!(player.is_open() && player.sees("Close without saving?"));
}

#[test]
fn a_win_does_not_read_the_history_even_if_the_launch_had_no_summary() {
    let folder = fixture("v1");
    fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    player.settle();
    player.flush();
    // Any reading would find this.
    edit(&folder.path().join("history.jsonl"), |text| text.replacen('{', "?", 1));
    win(&player);
    assert!(!player.sees("damaged") && player.moves() == 1);
    assert_eq!(fs::read_to_string(folder.path().join("history.jsonl")).unwrap().lines().count(), 5);
}

/// A player who has just won on a full disk, and a way to free it.
#[cfg(target_os = "linux")]
fn unsaved_win() -> (Player, TempDir, impl Fn()) {
    let (player, folder) = playing();
    let path = folder.path().join("history.jsonl");
    std::os::unix::fs::symlink("/dev/full", &path).unwrap();
    win(&player);
    assert!(player.sees("not being saved"));
    (player, folder, move || fs::remove_file(&path).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_save_is_tried_again_with_no_further_change() {
    let (player, folder, free) = unsaved_win();
    free();
    eventually(&player, || !player.sees("not being saved"));
    assert_eq!(history(folder.path()).len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn closing_asks_only_while_progress_cannot_be_saved() {
    let (player, folder, free) = unsaved_win();
    player.close();
    assert!(
        player.sees("could not be saved: No space left on device.") && !player.sees("Paste board")
    );
    click(&player, &["Stay"]);
    assert!(player.is_open() && !player.sees("Close without saving?"));
    free();
    player.close();
    assert!(!player.is_open() && history(folder.path()).len() == 1);
    drop(player);

    let (player, _folder, _) = unsaved_win();
    player.close();
    player.click("Close");
    assert!(!player.is_open());
}

#[test]
#[cfg(unix)]
fn whatever_is_deleted_in_mid_run_is_written_again_and_locked() {
    for doomed in ["", "games", "history.jsonl"] {
        let folder = used_folder();
        let player = Player::launch(folder.path());
        player.key("p");
        player.settle();
        player.flush();
        let (before, away) = (files(folder.path()), TempDir::new().unwrap());
        // Moved first, so that the writer cannot come in halfway.
        fs::rename(folder.path().join(doomed), away.path().join("gone")).unwrap();
        drop(away);
        eventually(&player, || player.sees("Saved files were deleted"));
        player.flush();
        assert!(files(folder.path()) == before, "{doomed}");
        assert!(fs::File::open(folder.path().join("lock")).unwrap().try_lock().is_err());
    }
}

#[test]
fn a_history_that_is_cut_in_mid_run_is_reported_and_the_records_stay() {
    let folder = used_folder();
    let player = Player::launch(folder.path());
    player.flush();
    fs::write(folder.path().join("history.jsonl"), "").unwrap();
    win(&player);
    assert!(player.sees("missing from the history"));
    assert!(crate::backup::run(folder.path(), "stats", &[]).1.contains("0:04.04"));
}

/// A player whose export is under way, and the file that it goes to.
fn exporting() -> (Player, TempDir, std::path::PathBuf) {
    let (player, folder) = after_clicks(&["Settings"]);
    player.resize(1440, 900, 1.0);
    let backup = folder.path().join("backup.zip");
    player.will_pick(&backup);
    player.activate("Export a backup");
    // Reads the dialog's answer, but not yet that of the job.
    player.control("");
    (player, folder, backup)
}

#[test]
fn the_window_stays_until_an_export_is_done() {
    let (player, _folder, backup) = exporting();
    player.close();
    assert!(player.is_open());
    player.settle();
    player.close();
    assert!(!player.is_open() && backup.exists());
}

#[test]
fn a_program_that_is_told_to_end_sees_an_export_through() {
    let (player, _folder, backup) = exporting();
    assert!(player.sees("One moment"));
    player.end();
    assert!(player.sees("The file is saved") && backup.exists());
}

#[test]
fn drafts_that_kills_left_are_cleared_and_nothing_else() {
    let folder = fixture("v1-pictures");
    let photo = |suffix| format!("pictures/.{}.jpg.{suffix}", "5".repeat(32));
    let drafts = [
        ".summary.json.aB3xYz".into(),
        "games/.seek-1-classic.json.000000".into(),
        photo("oldOLD"),
    ];
    let others = [".notes.json.aB3xYz".into(), ".summary.json.bak".into(), photo("newNEW")];
    for name in drafts.iter().chain(&others) {
        let file = fs::File::create(folder.path().join::<&String>(name)).unwrap();
        if name.ends_with("OLD") {
            file.set_modified(std::time::UNIX_EPOCH).unwrap();
        }
    }
    Player::launch(folder.path()).flush();
    let exists = |name: String| folder.path().join(name).exists();
    assert_eq!((drafts.map(exists), others.map(exists)), ([false; 3], [true; 3]));
}

#[test]
fn a_panic_in_a_job_is_reported_and_the_app_goes_on() {
    for way in [
        &["Settings", "Import a backup"][..],
        &["Sliding puzzle", "Pictures", "My photos", "Add a photo"],
    ] {
        let (player, folder) = with_settings(&[]);
        let (last, way) = way.split_last().unwrap();
        click(&player, way);
        for _ in 0..2 {
            player.will_pick_a_bug();
            let settled =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| click(&player, &[last])));
            assert!(settled.is_err(), "a test must not pass over a panic");
            assert!(player.sees("Something went wrong") && player.sees("a bug"));
            assert!(!player.sees("One moment") && !player.sees("Importing"));
            click(&player, &["Dismiss warning"]);
        }
        win(&player);
        assert_eq!(history(folder.path()).len(), 1);
    }
}
