//! The shelf: an unfinished game for each picture and count.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::*;

fn names(folder: &Path, game: &str) -> Vec<String> {
    let all = files(&folder.join("games")).into_iter().map(|(name, _)| name);
    all.filter(|name| name.starts_with(game)).collect()
}

fn relaunch(player: Player, folder: &TempDir) -> Player {
    player.flush();
    drop(player);
    let player = Player::launch_at(folder.path(), PHONE.0, PHONE.1, 1.0);
    player.settle();
    player
}

/// Koi pond with 3 of 16 joined, Coral reef with 2, and then Peacock with 1.
fn three_puzzles() -> (Player, TempDir) {
    let (player, folder) = cut(&[]);
    for (picture, placed) in [("", 3), ("Coral reef", 2), ("Peacock", 1)] {
        if !picture.is_empty() {
            click(&player, &["More", "Pictures", picture, "Play"]);
        }
        player.set_date(&format!("2026-03-0{}T12:00:00+00:00", 4 - placed));
        (0..placed).for_each(|_| place_next(&player));
    }
    (player, folder)
}

fn cards(player: &Player) -> Vec<String> {
    let all = player.controls().into_iter().map(|(name, _)| name);
    all.filter_map(|name| Some(name.strip_prefix("Discard ")?.to_owned())).collect()
}

#[test]
fn every_picture_keeps_its_game_and_the_shelf_resumes_it_in_one_tap() {
    let (player, folder) = three_puzzles();
    click(&player, &["More", "Pictures", "Mountain dawn", "Play"]);
    go_home(&player);
    let player = relaunch(player, &folder);
    assert!(player.sees("3 on the shelf"), "a picture that was only looked at is not on it");
    click(&player, &["Jigsaw"]);
    assert_eq!(cards(&player), ["Peacock, 1 of 16", "Coral reef, 2 of 16", "Koi pond, 3 of 16"]);
    check_controls(&player, PHONE, true);
    click(&player, &["Koi pond, 3 of 16"]);
    place_next(&player);
    assert!(player.sees("Koi pond") && player.sees("4 of 16"));
    player.flush();
    assert_eq!(names(folder.path(), "jigsaw").len(), 3);
    assert!(!folder.path().join("history.jsonl").exists() || history(folder.path()).is_empty());
}

#[test]
fn a_card_shows_the_table_as_it_lies() {
    let (player, _folder) = cut(&[]);
    let placed = tray(&player)[0].0;
    place_next(&player);
    let mut seen = Vec::new();
    for _ in 0..2 {
        click(&player, &["More", "Shelf"]);
        rest(&player);
        let [x, y, side, _] =
            player.controls().into_iter().find(|it| it.0.starts_with("Koi")).unwrap().1;
        let along = |at: u32| side * (0.05 + (at as f32 - 0.5) / 4.0) / 1.1;
        let cells = (1..=4).flat_map(|row| (1..=4).map(move |column| (row, column)));
        let pixels = player.pixels();
        let colour =
            |(row, column)| pixels[(y + along(row)) as usize * 360 + (x + along(column)) as usize];
        seen.push(cells.map(|cell| (cell, colour(cell))).collect::<Vec<_>>());
        player.click_at((x + side / 2.0, y + side / 2.0));
        player.settle();
        player.key("z");
    }
    let changed = seen[0].iter().zip(&seen[1]).filter(|(a, b)| a != b).map(|(a, _)| a.0);
    assert_eq!(changed.collect::<Vec<_>>(), [placed]);
}

#[test]
fn a_puzzle_is_discarded_only_after_asking_and_can_be_taken_up_again() {
    let (player, folder) = three_puzzles();
    click(&player, &["More", "Shelf", "Discard Coral reef, 2 of 16"]);
    assert!(player.sees("Discard this puzzle?"));
    click(&player, &["Keep"]);
    assert_eq!(cards(&player).len(), 3);
    click(
        &player,
        &["Discard Coral reef, 2 of 16", "Discard", "Discard Peacock, 1 of 16", "Discard"],
    );
    assert_eq!(cards(&player), ["Koi pond, 3 of 16"]);
    click(&player, &["Back", "Continue"]);
    assert!(player.sees("3 of 16") && player.sees("Undo"), "it took the current one's place");
    let player = relaunch(player, &folder);
    click(&player, &["More", "Shelf", "Discard Koi pond, 3 of 16", "Discard"]);
    assert!(player.sees("Every picture that you start waits here"));
    player.flush();
    let outcomes: Vec<_> = history(folder.path()).iter().map(|it| it["outcome"].clone()).collect();
    assert_eq!(outcomes, ["given_up"; 3]);
    go_home(&player);
    click(&player, &["Progress", "Past games", "Take up again"]);
    place_next(&player);
    assert!(player.sees("Koi pond") && player.sees("4 of 16"));
}

/// A player who is asked about deleting a photo, on which they have placed a piece.
fn about_to_delete_a_photo() -> (Player, TempDir) {
    let (player, folder) = cut(&[]);
    let photo = folder.path().join("photo.png");
    image::RgbImage::from_fn(400, 400, |x, y| image::Rgb([x as u8, y as u8, 90]))
        .save(&photo)
        .unwrap();
    player.will_pick(&photo);
    click(&player, &["More", "Pictures", "My photos", "Add a photo", "16 pieces", "Play"]);
    place_next(&player);
    click(&player, &["More", "Pictures", "photo", "Delete photo"]);
    assert!(
        player.sees("These unfinished puzzles use it") && player.sees("• Jigsaw · About 16 pieces")
    );
    (player, folder)
}

fn has_photo(folder: &TempDir) -> bool {
    names_in(folder, "pictures").iter().any(|name| !name.contains('/'))
}

fn names_in(folder: &TempDir, inner: &str) -> Vec<String> {
    files(&folder.path().join(inner)).into_iter().map(|(name, _)| name).collect()
}

#[test]
fn a_deleted_photo_stays_for_the_puzzles_that_are_kept_until_the_last_has_ended() {
    let (player, folder) = about_to_delete_a_photo();
    click(&player, &["Cancel", "Delete photo", "Delete, but keep the puzzles"]);
    assert!(player.sees("Any photo makes a puzzle"));
    let player = relaunch(player, &folder);
    player.flush();
    go_home(&player);
    click(&player, &["Continue"]);
    assert!(has_photo(&folder) && player.sees("1 of 16") && player.sees("photo"));
    click(&player, &["More", "Shelf", "Discard photo, 1 of 16", "Discard"]);
    relaunch(player, &folder).flush();
    assert!(!has_photo(&folder));
}

#[test]
fn a_photo_is_deleted_with_its_puzzles() {
    let (player, folder) = about_to_delete_a_photo();
    click(&player, &["Delete all"]);
    player.flush();
    assert!(
        !has_photo(&folder)
            && names(folder.path(), "jigsaw").iter().all(|name| !name.contains(".png"))
    );
    go_home(&player);
    click(&player, &["Progress", "Past games"]);
    assert!(player.sees("not solved") && !player.sees("Take up again"));
}

#[test]
fn starting_again_asks_and_the_shelf_shows_the_old_puzzle_until_the_new_one_is_begun() {
    let (player, _folder) = cut(&[]);
    place_next(&player);
    for key in "nbn ".chars() {
        player.key(key);
        player.settle();
    }
    assert!(player.sees("1 of 16") && player.moves() == 1, "stray keys lose nothing");
    click(&player, &["More", "Start again"]);
    assert!(player.sees("Start this puzzle again?"));
    click(&player, &["Start again"]);
    assert!(player.sees("0 of 16"));
    click(&player, &["More", "Shelf", "Koi pond, 1 of 16"]);
    assert!(player.sees("1 of 16"));
}

#[test]
fn sliding_pictures_have_a_shelf_too() {
    let (player, folder) = playing();
    let mut boards = Vec::new();
    for picture in ["Coral reef", "Koi pond", "Peacock"] {
        click(&player, &["More", "Pictures", picture, "Narrower", "Shorter", "Play"]);
        any_move(&player);
        boards.push(player.board());
    }
    let player = relaunch(player, &folder);
    click(&player, &["More", "Pictures", "Shelf (3)"]);
    let tiles = boards[0].split([' ', '/']).zip(1..).filter(|(tile, at)| *tile == at.to_string());
    click(&player, &[&format!("Coral reef, {} of 8", tiles.count())]);
    assert_eq!(player.board(), boards[0]);
    click(&player, &["More", "Pictures", "Koi pond", "Continue"]);
    assert_eq!(player.board(), boards[1]);
}

/// The first format's jigsaw, as it was saved once another picture had taken its place.
fn replaced_in_an_old_save() -> TempDir {
    let folder = fixture("v1-games");
    edit(&folder.path().join("games/jigsaw-4-classic.json"), |text| {
        let mut slot: Value = serde_json::from_str(&text).unwrap();
        let ended = json!({"utc": "2026-01-01T10:00:00Z", "offset_seconds": 0});
        slot["replaced"] = json!({"ended": ended, "play": slot["play"]});
        slot["play"]["id"] = "1".repeat(32).into();
        slot["play"]["picture"]["id"] = "reef".into();
        slot.to_string()
    });
    edit(&folder.path().join("place.json"), |_| {
        json!({"version": 1, "game": "jigsaw", "size": "4", "variant": "classic", "in_game": true})
            .to_string()
    });
    folder
}

#[test]
fn an_old_save_is_carried_over_with_the_picture_that_it_had_replaced() {
    let folder = replaced_in_an_old_save();
    let old = fs::read(folder.path().join("games/jigsaw-4-classic.json")).unwrap();
    let mut player = Player::launch(folder.path());
    for crashed in [false, true, false] {
        player.settle();
        assert!(player.sees("Coral reef") && player.sees("1 of 4"));
        click(&player, &["More", "Shelf"]);
        assert_eq!(cards(&player), ["Coral reef, 1 of 4", "Koi pond, 1 of 4"]);
        player.flush();
        let expected = ["jigsaw-4-classic@koi-pond.json", "jigsaw-4-classic@reef.json"];
        assert_eq!(names(folder.path(), "jigsaw"), expected);
        player.flush();
        drop(player);
        if !crashed {
            fs::write(folder.path().join("games/jigsaw-4-classic.json"), &old).unwrap();
        }
        player = Player::launch(folder.path());
    }
}

#[test]
fn an_old_save_stays_until_its_new_file_is_written() {
    let folder = replaced_in_an_old_save();
    let obstacle = folder.path().join("games/jigsaw-4-classic@koi-pond.json");
    fs::create_dir(&obstacle).unwrap();
    let player = Player::launch(folder.path());
    player.settle();
    player.flush();
    drop(player);
    fs::remove_dir(&obstacle).unwrap();
    let player = Player::launch(folder.path());
    player.settle();
    click(&player, &["More", "Shelf"]);
    assert_eq!(cards(&player).len(), 2);
}

#[test]
fn a_launch_reads_only_the_current_puzzle_and_a_damaged_one_costs_no_other() {
    let (player, folder) = three_puzzles();
    player.flush();
    drop(player);
    let file = |name: &str| folder.path().join(format!("games/jigsaw-16-classic@{name}.json"));
    edit(&file("reef"), |text| text[..100].to_owned());
    let player = Player::launch_at(folder.path(), PHONE.0, PHONE.1, 1.0);
    assert!(player.sees("1 of 16"));
    player.settle();
    assert!(player.sees("damaged") && !file("reef").exists(), "{:?}", player.texts());
    click(&player, &["Dismiss warning", "More", "Shelf"]);
    assert_eq!(cards(&player), ["Peacock, 1 of 16", "Koi pond, 3 of 16"]);
}

#[test]
fn a_backup_brings_its_puzzles_onto_the_shelf_beside_others_of_their_count() {
    let (player, theirs) = three_puzzles();
    let backup = theirs.path().join("backup.zip");
    player.will_pick(&backup);
    click(&player, &["More", "Settings", "Export a backup"]);
    player.flush();
    drop(player);
    let (player, _folder) = cut(&[]);
    click(&player, &["More", "Pictures", "Harbour", "Play"]);
    place_next(&player);
    player.will_pick(&backup);
    click(&player, &["More", "Settings", "Import a backup"]);
    assert!(player.sees("unfinished games: 3"), "{:?}", player.texts());
    click(&player, &["Back", "More", "Shelf"]);
    assert!(player.sees("Shelf (4)") && player.sees("Koi pond, 3 of 16"));
}

#[test]
fn format_2_with_a_shelf_opens_whole() {
    let folder = fixture("v2-shelf");
    let player = Player::launch_at(folder.path(), DESKTOP.0, DESKTOP.1, 1.0);
    rest(&player);
    assert!(player.sees("The whole picture") && !player.sees("Dismiss"));
    assert_eq!((held(&player), player.moves()), ([0, 3, 0, 0], 4));
    assert_eq!(player.bounds_of("Box").unwrap()[0].round(), 1280.0 - 500.0);
    click(&player, &["More", "Shelf"]);
    assert_eq!(cards(&player), ["Peacock, 1 of 12", "Koi pond, 1 of 12"]);
    go_home(&player);
    click(&player, &["Sliding puzzle", "Pictures", "Shelf (1)"]);
    assert!(cards(&player)[0].starts_with("Harbour"));
}
