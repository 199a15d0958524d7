//! Picture games, the gallery and the crop.

use std::path::{Path, PathBuf};

use huarong::harness::{Phase, Player};
use image::{Rgb, RgbImage};
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

/// Every pixel tells where it is, and neighbours differ, so any shift or resampling shows.
fn chart(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([(x * 255 / width) as u8, (y * 255 / height) as u8, ((x + y) % 2 * 255) as u8])
    })
}

fn save(folder: &TempDir, picture: &RgbImage) -> PathBuf {
    let path = folder.path().join("我的 照片.png");
    picture.save(&path).unwrap();
    path
}

/// A new player who has dropped `picture` on the window, and is choosing its crop.
fn cropping(picture: &RgbImage) -> (Player, TempDir) {
    let (player, folder) = playing();
    let path = save(&folder, picture);
    player.drop_file(&path);
    player.settle();
    std::fs::remove_file(path).unwrap();
    (player, folder)
}

fn pixel(player: &Player, (x, y): (f32, f32)) -> [u8; 3] {
    let [_, red, green, blue] = player.pixels()[y as usize * 411 + x as usize].to_be_bytes();
    [red, green, blue]
}

fn bounds(player: &Player, label: &str) -> [f32; 4] {
    player.labels().into_iter().find(|(name, _)| name == label).expect(label).1
}

fn saved_crop(player: &Player, folder: &Path) -> [f64; 3] {
    player.flush();
    let mut games = files(&folder.join("games")).into_iter();
    let (_, text) = games.find(|(name, _)| name.starts_with("sliding-4x4-picture@")).unwrap();
    let game: serde_json::Value = serde_json::from_slice(&text).unwrap();
    ["x", "y", "zoom"].map(|part| {
        (game["play"]["picture"]["crop"][part].as_f64().unwrap() * 100.0).round() / 100.0
    })
}

#[test]
fn a_built_in_picture_is_solved_revealed_and_marked_in_the_gallery() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Sliding puzzle", "Pictures", "Koi pond", "Narrower", "Shorter", "Play"]);
    assert!(player.board().ends_with(" 0") && player.sees("Goal"));
    Grid::parse(&player.board())
        .solution()
        .iter()
        .for_each(|(way, _)| arrows(&player, &way.to_string()));
    player.wait(100);
    let gap = || (player.tile_at(6).0, player.tile_at(8).1);
    let mut shades = vec![pixel(&player, gap())];
    for _ in 0..3 {
        player.wait(420);
        shades.push(pixel(&player, gap()));
    }
    assert!(
        shades[0] != shades[1] && shades[1] != shades[2] && shades[2] == shades[3],
        "{shades:?}"
    );
    assert!(player.sees("Best time") && player.sees("Level 3×3 passed!"));
    click(&player, &["Next size"]);
    assert!(player.sees("4×4") && player.sees("Goal"));
    drop(player);

    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Back", "Sliding puzzle", "Pictures"]);
    assert!(
        player.texts().windows(2).any(|pair| pair == ["Koi pond", "3×3"]),
        "{:?}",
        player.texts()
    );
}

#[test]
fn tiles_are_the_pictures_own_pixels_on_any_board_and_density() {
    for (width, height, scale) in [(411, 914, 1.0), (720, 1500, 1.75)] {
        // The board's size in pixels is measured first, so that the photo can match it exactly.
        let (player, folder) = cropping(&chart(8, 8));
        player.resize(width, height, scale);
        click(&player, &["Wider", "Shorter", "Play"]);
        player.key("g");
        player.wait(16);
        let [_, _, across, down] =
            bounds(&player, "The whole picture").map(|it| (it * scale).round() as u32);
        assert_eq!(across * 3, down * 5);
        let photo = chart(across, down);
        player.drop_file(&save(&folder, &photo));
        player.settle();
        click(&player, &["Play"]);
        player.wait(200);

        let (screen, pitch) = (player.pixels(), across / 5);
        for number in 1..15 {
            let [left, top, side, _] =
                bounds(&player, &format!("Tile {number}")).map(|it| (it * scale).round() as u32);
            let home =
                [(number - 1) % 5, (number - 1) / 5].map(|cell| cell * pitch + (pitch - side) / 2);
            for (x, y) in (0..side).flat_map(|x| (side / 2..side * 3 / 4).map(move |y| (x, y))) {
                let shown = screen[((top + y) * width + left + x) as usize].to_be_bytes();
                assert_eq!(
                    shown[1..],
                    photo[(home[0] + x, home[1] + y)].0,
                    "tile {number} at {x},{y}"
                );
            }
        }
    }
}

#[test]
fn numbers_are_on_from_five_by_five_or_when_tiles_look_alike_and_can_be_switched() {
    let numbered = |player: &Player| {
        player.settle();
        player.click("More");
        let numbered = player.sees("Hide numbers");
        player.key(Key::Escape);
        numbered
    };
    let (player, folder) = cropping(&chart(96, 96));
    click(&player, &["Play"]);
    assert!(!numbered(&player));
    player.wait(200);
    let bare = player.pixels();
    click(&player, &["More", "Show numbers"]);
    assert!(numbered(&player) && player.pixels() != bare);
    player.key("+");
    assert!(numbered(&player));
    player.key("t");
    assert!(!numbered(&player));

    player.drop_file(&save(&folder, &RgbImage::from_pixel(50, 50, Rgb([40, 90, 200]))));
    player.settle();
    click(&player, &["Narrower", "Shorter", "Play"]);
    assert!(numbered(&player));
}

#[test]
fn holding_the_goal_shows_it_large() {
    let (player, _folder) = cropping(&chart(96, 96));
    click(&player, &["Play"]);
    let goal = player.control_at("Goal").unwrap();
    for (phase, large) in [(Phase::Down, true), (Phase::Up, false)] {
        player.finger(0, phase, goal);
        player.wait(600);
        assert_eq!(player.sees("The whole picture"), large);
    }
}

#[test]
fn the_crop_is_dragged_and_pinched_and_belongs_to_the_game() {
    let (player, folder) = cropping(&chart(200, 100));
    let [left, top, side, _] = bounds(&player, "Crop");
    let at = |x: f32| (left + x * side, top + side * 0.4);
    assert!(pixel(&player, at(0.02))[0].abs_diff(66) < 3, "centred at first");
    player.drag(&[at(0.1), at(0.9)]);
    player.finger(0, Phase::Down, at(0.4));
    player.finger(1, Phase::Down, at(0.6));
    for step in 1..=20 {
        player.finger(0, Phase::Move, at(0.4 - step as f32 / 200.0));
        player.finger(1, Phase::Move, at(0.6 + step as f32 / 200.0));
    }
    player.finger(0, Phase::Up, at(0.3));
    player.finger(1, Phase::Up, at(0.7));
    click(&player, &["Play"]);
    any_move(&player);
    assert_eq!(saved_crop(&player, folder.path()), [0.25, 0.45, 2.0]);
    player.wait(200);
    let (board, shown) = (player.board(), pixel(&player, player.tile_at(7)));
    drop(player);

    let player = Player::launch(folder.path());
    player.settle();
    assert_eq!((player.board(), pixel(&player, player.tile_at(7))), (board.clone(), shown));
    click(&player, &["More", "Pictures", "My photos", "我的 照片", "Continue"]);
    assert_eq!((player.board(), saved_crop(&player, folder.path())), (board, [0.25, 0.45, 2.0]));
}

#[test]
fn a_picture_never_replaces_the_number_game() {
    let (player, _folder) = playing();
    any_move(&player);
    let numbers = player.board();
    click(&player, &["More", "Pictures", "Coral reef", "Narrower", "Shorter", "Play"]);
    any_move(&player);
    click(&player, &["More", "Other sizes", "3×3"]);
    assert!(player.board() == numbers && player.sees("Full shuffle"));
}

#[test]
fn a_game_whose_photo_has_vanished_goes_on_with_numbers() {
    let (player, folder) = cropping(&chart(96, 96));
    click(&player, &["Play"]);
    any_move(&player);
    let board = player.board();
    player.flush();
    drop(player);
    std::fs::remove_dir_all(folder.path().join("pictures")).unwrap();
    let player = Player::launch(folder.path());
    player.settle();
    assert!(player.sees("show numbers instead"));
    click(&player, &["More"]);
    assert!(!player.sees("Show numbers") && !player.sees("Hide numbers"));
    player.key(slint::platform::Key::Escape);
    assert_eq!((player.board(), player.moves()), (board, 1));
    any_move(&player);
    assert_eq!(player.moves(), 2);
}

#[test]
fn an_import_shows_progress_and_a_bad_file_leaves_the_game_as_it_is() {
    let (player, folder) = playing_board(MIDDLE);
    let path = folder.path().join("notes.jpg");
    std::fs::write(&path, "shopping list: rice, tea, ink").unwrap();
    player.drop_file(&path);
    assert!(player.sees("Importing"));
    arrows(&player, "U");
    player.settle();
    assert!(player.sees("not a picture") && !player.sees("Importing"), "{:?}", player.texts());
    assert_eq!(player.board(), after(MIDDLE, "U"));
}

#[test]
fn a_photo_is_added_through_the_dialog() {
    let (player, folder) = playing();
    click(&player, &["More", "Pictures", "My photos", "Add a photo"]);
    assert!(player.sees("No file dialog"));
    player.will_pick(&save(&folder, &chart(30, 20)));
    click(&player, &["Add a photo", "Back"]);
    assert!(pixel(&player, player.control_at("我的 照片").unwrap())[0].abs_diff(124) < 12);
}

#[test]
fn a_long_gallery_draws_only_what_is_near() {
    let (player, folder) = playing();
    let pictures = folder.path().join("pictures");
    std::fs::create_dir(&pictures).unwrap();
    (0..60).for_each(|count| chart(4, 4).save(pictures.join(format!("{count:032x}.png"))).unwrap());
    player.resize(320, 400, 1.0);
    click(&player, &["Back", "Sliding puzzle", "Pictures", "My photos"]);
    assert!((2..20).contains(&files(&pictures.join("thumbnails")).len()));
    for _ in 0..40 {
        player.key(Key::PageDown);
        player.wait(16);
    }
    let is_numbered = |text: &String| text.ends_with(')');
    let last = player.texts().pop().unwrap();
    assert!(player.texts().iter().any(is_numbered) && !is_numbered(&last), "the first of its day");
}

#[test]
fn format_1_with_pictures_opens_whole() {
    let folder = fixture("v1-pictures");
    let player = Player::launch(folder.path());
    player.settle();
    assert!(player.sees("Goal") && !player.sees("Dismiss"));
    assert_eq!((player.moves(), saved_crop(&player, folder.path())), (2, [0.5, 0.5, 1.25]));
    click(&player, &["More", "Pictures"]);
    assert!(player.texts().windows(2).any(|pair| pair == ["Koi pond", "3×3"]));
}

#[test]
fn a_photo_that_no_game_needs_is_deleted_after_asking() {
    let (player, folder) = cropping(&chart(96, 96));
    click(&player, &["Play", "More", "Pictures", "我的 照片", "Delete photo"]);
    assert!(!player.sees("unfinished puzzles"));
    click(&player, &["Keep", "Delete photo", "Delete"]);
    assert!(player.sees("Any photo makes a puzzle"));
    let left = files(&folder.path().join("pictures"));
    assert!(
        matches!(&left[..], [(name, bytes)] if name.starts_with("deleted/") && bytes.is_empty())
    );
    click(&player, &["Back"]);
    assert!(!player.sees("show numbers instead"));
}

#[test]
fn a_finished_sliding_picture_hangs_on_the_wall_and_opens_its_replay() {
    let folder = fixture("v1-pictures");
    let player = Player::launch(folder.path());
    click(&player, &["More", "Pictures", "Wall"]);
    assert!(player.description_of("Koi pond").unwrap().starts_with("9 pieces"));
    click(&player, &["Koi pond"]);
    assert!(player.sees("You: 0 of"));
}
