//! The jigsaw.

use huarong::harness::{Phase, Player};
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

/// A new player with 16 pieces of a built-in picture.
fn cut(choices: &[&str]) -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    click(&player, &["Jigsaw", "Koi pond", "4×4"]);
    click(&player, choices);
    click(&player, &["Play"]);
    (player, folder)
}

/// Row and column from 1, and where it is, for each piece in view in the tray.
fn tray(player: &Player) -> Vec<((u32, u32), (f32, f32))> {
    let piece = |(label, bounds): (String, [f32; 4])| {
        let (row, column) = label.strip_prefix("Piece for row ")?.split_once(", column ")?;
        Some(((row.parse().ok()?, column.parse().ok()?), middle(bounds)))
    };
    player.labels().into_iter().filter_map(piece).filter(|(_, (x, _))| *x > 0.0).collect()
}

fn home(player: &Player, (row, column): (u32, u32)) -> (f32, f32) {
    let [x, y, width, height] = player.bounds_of("Frame").unwrap();
    (x + (column as f32 - 0.5) * width / 4.0, y + (row as f32 - 0.5) * height / 4.0)
}

fn carry(player: &Player, from: (f32, f32), to: (f32, f32)) {
    player.drag(&[from, towards(from, 'U', 20.0), to]);
    player.settle();
}

fn place_next(player: &Player) {
    let (cell, at) = tray(player)[0];
    carry(player, at, towards(home(player, cell), 'R', 9.0));
}

/// Scrolls the tray to the piece for `cell`.
fn fetch(player: &Player, cell: (u32, u32)) -> (f32, f32) {
    let at = tray(player)[0].1;
    player.wheel(at, 5000.0);
    for _ in 0..12 {
        rest(player);
        if let Some(&(_, at)) = tray(player).iter().find(|(it, (x, _))| *it == cell && *x < 350.0) {
            return at;
        }
        player.wheel(at, -120.0);
    }
    panic!("{cell:?} is not in the tray");
}

#[test]
fn a_whole_puzzle_is_assembled_by_drags_and_recorded() {
    let (player, folder) = cut(&[]);
    for placed in 0..16 {
        assert!(player.sees(&format!("{placed} of 16")));
        place_next(&player);
        player.frame(std::time::Duration::from_secs(1));
    }
    player.wait(1600);
    assert!(player.sees("Solved!") && player.sees("Best time") && player.sees("The whole picture"));
    assert_eq!(stale_pixels(&player), [0; 0]);
    player.flush();
    let result = &history(folder.path())[0];
    assert_eq!([&result["game"], &result["size"], &result["outcome"]], ["jigsaw", "16", "solved"]);
    assert_eq!(result["play"]["time_ms"], 15_000);
    click(&player, &["Pictures"]);
    assert!(player.sees("16 pieces"));
}

#[test]
fn neighbours_join_away_from_home_and_then_move_as_one() {
    let (player, _folder) = cut(&[]);
    let astray = |cell| towards(home(&player, cell), 'D', 120.0);
    carry(&player, fetch(&player, (1, 1)), astray((1, 1)));
    carry(&player, fetch(&player, (1, 2)), towards(astray((1, 2)), 'R', 12.0));
    assert!(player.sees("0 of 16"));
    carry(&player, astray((1, 2)), home(&player, (1, 2)));
    assert!(player.sees("2 of 16"));

    let before = player.moves();
    carry(&player, home(&player, (1, 1)), home(&player, (3, 3)));
    assert_eq!(player.moves(), before, "placed pieces are locked");
    click(&player, &["Undo"]);
    assert!(player.sees("0 of 16"));
    click(&player, &["Redo"]);
    assert!(player.sees("2 of 16"));
}

#[test]
fn a_piece_goes_back_to_the_tray() {
    let (player, _folder) = cut(&[]);
    let (cell, at) = tray(&player)[0];
    let astray = towards(home(&player, cell), 'D', 40.0);
    carry(&player, at, astray);
    assert_ne!(tray(&player)[0].0, cell);
    carry(&player, astray, at);
    assert_eq!((tray(&player)[0].0, player.moves()), (cell, 2));
}

#[test]
fn a_second_finger_cancels_the_drag_and_pinches() {
    let (player, _folder) = cut(&[]);
    let (cell, at) = tray(&player)[0];
    let (home, width) = (home(&player, cell), player.bounds_of("Frame").unwrap()[2]);
    player.finger(0, Phase::Down, at);
    player.finger(0, Phase::Move, towards(at, 'U', 20.0));
    player.finger(0, Phase::Move, home);
    player.finger(1, Phase::Down, towards(home, 'D', 40.0));
    player.finger(1, Phase::Move, towards(home, 'D', 80.0));
    player.finger(0, Phase::Up, home);
    player.finger(1, Phase::Up, home);
    player.settle();
    assert_eq!((player.moves(), tray(&player)[0].0), (0, cell));
    assert!((player.bounds_of("Frame").unwrap()[2] - 2.0 * width).abs() < 2.0);
    click(&player, &["Fit all"]);
    assert_eq!(player.bounds_of("Frame").unwrap()[2], width);
}

#[test]
fn it_resumes_exactly_after_a_kill_and_a_rotation() {
    let (player, folder) = cut(&["Rotate"]);
    for to in [(100.0, 200.0), (250.0, 400.0)] {
        carry(&player, tray(&player)[0].1, to);
    }
    player.click_at((100.0, 200.0));
    player.wait(300);
    player.settle();
    let (moves, before) = (player.moves(), player.pixels());
    drop(player);

    let player = Player::launch_at(folder.path(), 720, 360, 1.0);
    player.settle();
    player.resize(360, 720, 1.0);
    player.settle();
    let table = 360 * 100..360 * 500;
    assert_eq!((moves, player.moves()), (3, 3));
    assert!(before[table.clone()] == player.pixels()[table]);
}

#[test]
fn a_turned_puzzle_is_solved_by_keyboard() {
    let (player, _folder) = cut(&["Rotate"]);
    for placed in 1..=16 {
        let (row, column) = tray(&player)[0].0;
        if placed == 1 {
            player.key(Key::RightArrow);
        }
        player.key(Key::Return);
        arrows(
            &player,
            &["LLLLLLLLUUUUUUUU", &"R".repeat(column as usize + 1), &"D".repeat(row as usize + 1)]
                .concat(),
        );
        player.key(Key::Return);
        for _ in 0..3 {
            if !player.sees(&format!("{placed} of 16")) {
                player.key("t");
            }
        }
        rest(&player);
        assert!(player.sees(&format!("{placed} of 16")), "{:?}", player.texts());
    }
}

#[test]
fn the_aids_help_and_only_a_hint_marks_the_game() {
    let (player, _folder) = cut(&[]);
    click(&player, &["Edges"]);
    for _ in 0..12 {
        let (row, column) = tray(&player)[0].0;
        assert!([row, column].iter().any(|it| [1, 4].contains(it)));
        place_next(&player);
    }
    assert!(player.sees("No edge pieces"));
    click(&player, &["Preview"]);
    assert!(player.sees("The whole picture"));
    player.key(Key::Escape);
    player.settle();
    let (x, y) = home(&player, (2, 2));
    let floor = || player.pixels()[y as usize * 360 + x as usize];
    let bare = floor();
    click(&player, &["More", "Show ghost picture"]);
    assert!(floor() != bare && !player.sees("with help"));
    click(&player, &["Hint"]);
    assert!(player.sees("with help") && tray(&player).len() == 4);
    click(&player, &["Pause"]);
    assert!(tray(&player).is_empty() && !player.sees("Frame"));
}

#[test]
fn a_new_crop_reaches_the_tray_of_a_resumed_puzzle() {
    let (player, _folder) = cut(&[]);
    place_next(&player);
    let strip = || player.pixels()[360 * 560..360 * 620].to_vec();
    let before = strip();
    click(&player, &["More", "Pictures", "Koi pond", "Zoom in", "Continue"]);
    assert!(player.sees("1 of 16") && strip() != before);
}

#[test]
fn a_draft_of_the_picture_is_shown_first_and_then_sharpened() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), 1080, 2160, 3.0);
    click(&player, &["Settings", "Motion", "Back"]);
    click(&player, &["Jigsaw", "Koi pond", "10×10", "More pieces", "More pieces", "More pieces"]);
    player.key(' ');
    while player.frame(std::time::Duration::ZERO) || !player.has_pieces() {}
    let (draft, row) = (player.last_frame(), 3 * tray(&player)[0].1.1 as usize);
    player.settle();
    // The steps from pixel to pixel through the middle of the tray, squared.
    let edges = |pixels: &[u32]| -> u64 {
        let step = |pair: &[u32]| u64::from((pair[0] as u8).abs_diff(pair[1] as u8)).pow(2);
        pixels[(row - 40) * 1080..(row + 40) * 1080].windows(2).map(step).sum()
    };
    assert!(edges(&player.pixels()) > edges(&draft));
}
