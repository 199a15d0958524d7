//! Carrying, joining and placing pieces.

use huarong::harness::Phase;
use slint::platform::Key;

use super::*;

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
    assert_eq!(row(&player, "Koi pond", 1), ["16"]);
}

#[test]
fn a_puzzle_finished_with_a_hint_is_marked_in_the_gallery_but_sets_no_time() {
    let (player, _folder) = cut(&[]);
    click(&player, &["Hint"]);
    for _ in 0..16 {
        place_next(&player);
        player.frame(std::time::Duration::from_secs(1));
    }
    player.wait(1600);
    assert!(player.sees("Solved with help") && !player.sees("Best"));
    click(&player, &["Pictures"]);
    assert_eq!(row(&player, "Koi pond", 1), ["16"]);
}

#[test]
fn neighbours_join_away_from_home_and_then_move_as_one() {
    let (player, _folder) = cut(&[]);
    let astray = |cell| towards(home(&player, cell), 'D', 120.0);
    carry(&player, fetch(&player, (1, 1)), astray((1, 1)));
    carry(&player, fetch(&player, (1, 2)), towards(astray((1, 2)), 'R', 12.0));
    assert!(player.sees("2 of 16"));
    carry(&player, astray((1, 2)), home(&player, (1, 2)));

    let before = player.moves();
    carry(&player, home(&player, (1, 1)), home(&player, (3, 3)));
    assert_eq!(player.moves(), before, "placed pieces are locked");
    click(&player, &["Undo", "Undo"]);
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
    let (player, folder) = cut(&["Turned pieces"]);
    for to in [(100.0, 200.0), (250.0, 340.0)] {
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
    let table = 360 * 100..360 * 480;
    assert_eq!((moves, player.moves()), (3, 3));
    assert!(before[table.clone()] == player.pixels()[table]);
}

#[test]
fn a_turned_puzzle_is_solved_by_keyboard() {
    let (player, _folder) = cut(&["Turned pieces"]);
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
    click(&player, &["Larger tray", "Edges", "Smaller tray"]);
    for _ in 0..12 {
        let (row, column) = tray(&player)[0].0;
        assert!([row, column].iter().any(|it| [1, 4].contains(it)));
        place_next(&player);
    }
    assert_eq!(tray(&player).len(), 4, "with no edge piece left, the tray shows the rest");
    click(&player, &["Box lid"]);
    assert!(player.sees("The whole picture"));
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
fn a_draft_of_the_picture_is_shown_first_and_then_sharpened() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), 1080, 2160, 3.0);
    click(&player, &["Settings", "Motion", "Back"]);
    click(&player, &["Jigsaw", "Koi pond", "506 pieces"]);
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
