//! Relaunching on real files, whole and harmed.

use std::fs;

use huarong::harness::Player;
use serde_json::json;
use slint::platform::Key;

use crate::support::*;

/// What the fixtures hold, as the screens show it.
fn assert_whole(player: &Player) {
    assert_eq!(
        (player.board().as_str(), player.moves(), player.clock().as_str()),
        ("3 14 7 12/2 1 10 9/6 11 0 13/8 4 15 5", 3, "0:04")
    );
    assert_records(player);
}

fn assert_records(player: &Player) {
    open_size(player, "3×3");
    assert_eq!(row(player, "Solves", 5), ["2", "Best time", "0:04.04", "Fewest moves", "21"]);
    player.key(Key::Escape);
}

#[test]
fn a_kill_a_second_after_a_move_loses_only_that_second() {
    let (player, folder) = playing();
    player.key("+");
    (0..3).for_each(|_| any_move(&player));
    player.wait(2500);
    let redone = player.board();
    player.key("z");
    player.wait(1000);
    let shown = (player.board(), player.moves(), "0:02".into());
    drop(player);

    let player = Player::launch(folder.path());
    assert_eq!((player.board(), player.moves(), player.clock()), shown);
    assert!(player.sees("Tile 15"));
    player.key("y");
    player.wait(1010);
    assert_eq!((player.board(), player.moves(), player.clock()), (redone, 3, "0:03".into()));
}

#[test]
fn format_1_opens_whole() {
    let folder = fixture("v1");
    let player = Player::launch(folder.path());
    assert!(!player.sees("Dismiss warning"));
    assert_eq!(player.pixels()[0], 0xff0e_1420, "the dark theme");
    assert_whole(&player);
    player.key(Key::Escape);
    player.click("Sliding puzzle");
    player.click("5×5");
    player.click("Revert");
    assert_eq!(player.moves(), 1);
    player.key(Key::Escape);
    player.click("Shared board 3×2");
    assert_eq!(player.board(), "1 2 3/0 4 5");
}

#[test]
fn format_2_opens_whole() {
    for rebuilt in [false, true] {
        let folder = fixture("v2");
        if rebuilt {
            fs::remove_file(folder.path().join("summary.json")).unwrap();
        }
        let player = Player::launch(folder.path());
        player.set_date("2026-12-29T20:00:00+08:00");
        assert!(player.board() == "1 5 4/7 2 3/6 8 0" && player.sees("The end of a row"));
        assert!(!player.sees("Dismiss warning"));
        click(&player, &["Back", "Daily puzzle"]);
        assert!(
            player.sees("27 December, solved")
                && player.sees("30 December, solved, but not counted in the streak")
        );
        assert!(player.sees("only the other can count today"));
        player.resize(1440, 900, 1.0);
        click(&player, &["Back", "Sliding puzzle"]);
        assert!(player.sees("3 of 9 paintings") && player.sees("1 of 6 drills done"));
        click(&player, &["4×4"]);
        player.wait(300);
        let [.., width, _] = player.bounds_of("The board, row by row").unwrap();
        let tiles =
            (1..16).map(|tile| colour_at(&player, 1440, towards(player.tile_at(tile), 'L', 50.0)));
        assert!(tiles.into_iter().all(|[red, _, blue]| red > blue.saturating_add(60)), "boxwood");
        assert!(width < 700.0 && !player.sees("0 moves"), "{width}");
    }
}

#[test]
fn format_1_with_the_other_games_opens_whole() {
    let folder = fixture("v1-games");
    let player = Player::launch(folder.path());
    assert!(player.board() == "4 1 8/6 0 7/5 2 3" && player.sees("board 1 of 2"));
    click(&player, &["Back", "Seek", "Level 2"]);
    assert!(player.sees("Score 100") && player.sees("Hint (2)") && player.sees("Find 1 abacus"));
    click(&player, &["Back", "Back", "Jigsaw", "Koi pond, 1 of 4"]);
    assert!(player.sees("1 of 4") && player.sees("Piece for row 2, column 1"));
    click(&player, &["More", "Settings", "Reset all results", "Reset"]);
    assert!(fs::read_to_string(folder.path().join("deleted.json")).unwrap().contains("62ce990a"));
}

#[test]
fn a_launch_does_not_wait_for_the_history() {
    let folder = fixture("v1");
    // The first launch reads it once, for the time played that this summary lacks.
    Player::launch(folder.path()).flush();
    edit(&folder.path().join("history.jsonl"), |text| "?".repeat(text.len()));
    let player = Player::launch(folder.path());
    assert!(!player.sees("damaged"));
    assert_whole(&player);
}

#[test]
fn a_lost_summary_is_rebuilt_from_the_history() {
    let folder = fixture("v1");
    let summary = folder.path().join("summary.json");
    let launch = || {
        let player = Player::launch(folder.path());
        assert_records(&player);
        player.settle();
        player.flush();
        fs::read(&summary).unwrap()
    };
    let before = launch();
    fs::remove_file(&summary).unwrap();
    assert_eq!(launch(), before);
}

#[test]
fn a_crash_right_after_the_result_was_written_counts_it_once() {
    let (player, folder) = playing();
    any_move(&player);
    player.flush();
    let (stale, unfinished) = (files(folder.path()), player.board());
    solve(&player, 10);
    drop(player);
    fs::remove_file(folder.path().join("summary.json")).unwrap();
    stale.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());

    for _ in 0..2 {
        let player = Player::launch(folder.path());
        assert!(player.board() != unfinished && player.moves() == 0);
        player.flush();
    }
    let summary = fs::read_to_string(folder.path().join("summary.json")).unwrap();
    assert!(summary.contains(r#""solves":1,"#), "{summary}");
}

#[test]
fn a_damaged_file_is_set_aside_and_the_rest_loads() {
    for file in ["settings.json", "summary.json", "games/sliding-5x5-classic.json"] {
        let folder = fixture("v1");
        let name = file.rsplit('/').next().unwrap();
        let harms = [
            &b""[..],
            b"{\"version\":1,\"theme\":\"da",
            b"\xff\xfe\0",
            b"{\"version\":1,\"theme\":7}",
        ];
        for (count, harm) in (1..).zip(harms) {
            fs::write(folder.path().join(file), harm).unwrap();
            let player = Player::launch(folder.path());
            assert!(player.sees(&format!("{file} was damaged")), "{:?}", player.texts());
            assert_eq!(
                fs::read(folder.path().join(format!("damaged/{name}.{count}"))).unwrap(),
                harm
            );
            if count == harms.len() {
                assert_whole(&player);
            }
        }
    }
}

#[test]
fn a_game_with_an_impossible_move_is_damaged() {
    let folder = fixture("v1");
    edit(&folder.path().join("games/sliding-4x4-classic.json"), |text| {
        text.replace(r#""redo":""#, r#""redo":"U9"#)
    });
    let player = Player::launch(folder.path());
    assert!(player.sees("was damaged"));
    assert_records(&player);
}

#[test]
fn a_torn_history_line_is_set_aside_and_the_others_stay() {
    let folder = fixture("v1");
    let ids =
        || history(folder.path()).iter().map(|it| it["play"]["id"].clone()).collect::<Vec<_>>();
    let before = ids();
    edit(&folder.path().join("history.jsonl"), |text| text + r#"{"version":1,"ga"#);
    let player = Player::launch(folder.path());
    player.flush();
    assert!(player.sees("history.jsonl was damaged"));
    assert_whole(&player);
    assert_eq!(ids(), before);
    assert!(
        fs::read_to_string(folder.path().join("damaged/history.jsonl.1"))
            .unwrap()
            .ends_with("\"ga")
    );
}

#[test]
fn records_outlive_a_lost_history() {
    let folder = fixture("v1");
    fs::remove_file(folder.path().join("history.jsonl")).unwrap();
    let player = Player::launch(folder.path());
    assert!(player.sees("missing from the history"));
    assert_whole(&player);
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let folder = fixture("v1");
    for (name, _) in files(folder.path()) {
        edit(&folder.path().join(name), |text| text.replace(r#""version":1"#, r#""version":900"#));
    }
    let before = files(folder.path());
    let player = Player::launch(folder.path());
    assert!(player.sees("from a newer version of Huarong"));
    player.click("Settings");
    player.click("Light");
    player.key(Key::Escape);
    player.click("Play");
    solve(&player, 10);
    player.key("+");
    any_move(&player);
    player.flush();
    let now = files(folder.path());
    assert!(before.iter().all(|file| now.contains(file)));
}

#[test]
fn an_unwritable_folder_warns_and_is_caught_up_once_it_works() {
    let outer = tempfile::tempdir().unwrap();
    let (obstacle, folder) = (outer.path().join("disk"), outer.path().join("disk/data"));
    fs::write(&obstacle, "").unwrap();
    let player = Player::launch(&folder);
    click(&player, &["Play", "Skip"]);
    solve(&player, 10);
    player.flush();
    assert!(player.sees("Progress is not being saved") && player.sees("Best time"));
    fs::remove_file(&obstacle).unwrap();
    player.flush();
    assert!(!player.sees("Progress is not being saved"));
    assert_eq!(history(&folder).len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_warns_and_keeps_the_game() {
    let (player, folder) = playing();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("history.jsonl")).unwrap();
    player.flush();
    solve(&player, 10);
    player.flush();
    assert!(player.sees("not being saved: No space left on device."), "{:?}", player.texts());
    assert!(folder.path().join("games/sliding-3x3-classic.json").exists());
}

#[test]
fn a_second_window_waits_and_takes_over_when_the_first_closes() {
    let (first, folder) = playing();
    any_move(&first);
    first.settle();
    first.flush();
    let (path, (waiting, has_waited)) = (folder.path().to_owned(), std::sync::mpsc::channel());
    let second = std::thread::spawn(move || {
        let (before, second) = (files(&path), Player::launch(&path));
        ["n", "h", "\u{1b}"].into_iter().for_each(|key| second.key(key));
        second.paste("1 2/0 3");
        second.drop_file(
            &std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1-backup.zip"),
        );
        second.settle();
        second.flush();
        assert!(
            second.sees("open elsewhere") && second.controls().is_empty() && files(&path) == before
        );
        waiting.send(()).unwrap();
        eventually(&second, || !second.sees("open elsewhere"));
        let found = (second.board(), second.moves());
        solve(&second, 10);
        second.flush();
        found
    });
    has_waited.recv().unwrap();
    any_move(&first);
    first.flush();
    let left = (first.board(), first.moves());
    drop(first);
    assert_eq!((second.join().unwrap(), history(folder.path()).len()), (left, 1));
}

#[test]
fn format_3_opens_whole() {
    let folder = fixture("v3");
    let player = Player::launch_at(folder.path(), 420, 2400, 1.0);
    player.set_date("2026-12-04T12:00:00+08:00");
    player.settle();
    assert!(
        !player.sees("Dismiss warning") && player.moves() == 3,
        "the third is a line of its own"
    );
    go_home(&player);
    click(&player, &["Daily puzzle"]);
    for day in ["2 December", "3 December"] {
        assert_eq!(player.description_of(day).as_deref(), Some("In progress"));
    }
    click(&player, &["Back", "Klotski", "My layouts"]);
    assert!(player.sees("Layout of"));
    click(&player, &["Editor"]);
    assert!(player.sees("Solvable in 2 steps"));
    go_home(&player);
    click(&player, &["Progress", "Past games"]);
    assert!(player.sees("set aside") && player.sees("not solved"));
    assert_eq!(
        crate::cli::stats(folder.path(), "json").matches(r#""solves": 2"#).count(),
        1,
        "one has lost its moves"
    );
}

#[test]
fn format_3_keeps_its_ranks_sessions_goals_and_gentle_days() {
    for lost in [&[][..], &["summary.json"], &["summary.json", "tally.jsonl"]] {
        let folder = fixture("v3-progress");
        lost.iter().for_each(|file| fs::remove_file(folder.path().join(file)).unwrap());
        let player = Player::launch_at(folder.path(), 1440, 900, 1.0);
        player.set_date("2027-01-02T11:00:00+00:00");
        player.settle();
        assert!(player.sees("Snake") && player.moves() == 1 && !player.sees("Dismiss warning"));
        go_home(&player);
        assert!(player.sees("3×3 · usually 0:02.79") && player.sees("Done today · streak 1"));
        open_size(&player, "3×3");
        assert!(player.sees("Master"), "{:?}", player.texts());
        assert_eq!(row(&player, "Session 2", 2)[1], "1 of 1 solved");
    }
}

/// Files hold these IDs, so every release must work them out alike.
#[test]
fn a_result_keeps_the_id_that_format_3_gave_it() {
    let folder = fixture("v3");
    let tally = folder.path().join("tally.jsonl");
    let before = fs::read_to_string(&tally).unwrap();
    ["tally.jsonl", "summary.json"]
        .iter()
        .for_each(|file| fs::remove_file(folder.path().join(file)).unwrap());
    Player::launch(folder.path()).flush();
    assert_eq!(fs::read_to_string(tally).unwrap(), before);
}

#[test]
fn the_dailies_and_layouts_that_format_2_kept_in_one_place_each_get_their_own() {
    let folder = fixture("v3");
    let games = folder.path().join("games");
    let take = |name: &str| {
        let slot: serde_json::Value =
            serde_json::from_slice(&fs::read(games.join(name)).unwrap()).unwrap();
        fs::remove_file(games.join(name)).map(|()| slot).unwrap()
    };
    let names = || files(&games).into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let before = names();
    let [mut layout, earlier, mut daily] = [0, 2, 3].map(|index| take(&before[index]));
    daily["replaced"] = json!({"ended": earlier["played"], "play": earlier["play"]});
    for path in ["/play", "/replaced/play"] {
        let play = daily.pointer_mut(path).unwrap().as_object_mut().unwrap();
        let options = play.remove("options").unwrap();
        play.insert("day".into(), options["day"].clone());
    }
    for (name, slot) in
        [("sliding-4x4-daily.json", &mut daily), ("klotski-4x5-given.json", &mut layout)]
    {
        slot["version"] = 2.into();
        slot.as_object_mut().unwrap().remove("played");
        fs::write(games.join(name), slot.to_string()).unwrap();
    }
    Player::launch(folder.path()).flush();
    assert_eq!(names(), before);
    assert_eq!(take(&before[2])["play"], earlier["play"]);
}

#[test]
fn format_3_keeps_a_fresh_layout_a_jigsaws_view_a_photos_name_and_picture_cards() {
    let folder = fixture("v3-games");
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    player.settle();
    assert!(
        player.sees("Sunset") && player.bounds_of("Frame").unwrap()[2] > 600.0,
        "{:?}",
        player.labels()
    );
    go_home(&player);
    click(&player, &["Klotski", "Fresh layout: Hard"]);
    assert_eq!(player.moves(), 1);
    go_home(&player);
    click(&player, &["Seek", "Picture cards", "Continue · Level 1"]);
    assert!(player.sees("Find 1") && !folder.path().join("damaged").exists());
}
