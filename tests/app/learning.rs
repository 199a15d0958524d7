//! The first steps, the goal and the lesson's reasons.

use std::collections::BTreeSet;

use huarong::harness::{Phase, Player};
use tempfile::TempDir;

use crate::support::*;

/// Drags the tile that the finger points at, the way that it points.
fn follow_the_finger(player: &Player) {
    player.settle();
    let said = player.texts().into_iter().find(|text| text.starts_with("Slide ")).unwrap();
    let [_, tile, way] = said.split(' ').collect::<Vec<_>>()[..] else { panic!("{said}") };
    let from = player.tile_at(tile.parse().unwrap());
    let way = way.to_uppercase().chars().next().unwrap();
    player.drag(&[from, towards(from, way, 40.0), towards(from, way, 110.0)]);
    player.wait(600);
}

#[test]
fn a_new_player_follows_a_finger_through_three_tiny_boards_to_the_first_level() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Play"]);
    let finger = |_| {
        player.wait(200);
        player.pixels().iter().position(|&pixel| pixel == 0xffc8_391d).map(|at| at % 411)
    };
    let places: BTreeSet<usize> = (0..8).filter_map(finger).collect();
    assert!(places.last().unwrap() - places.first().unwrap() > 100, "it crosses to the gap");
    for (swipes, moves, onward) in [(1, 1, "Next board"), (1, 2, "Next board"), (4, 4, "Next: 2×2")]
    {
        (0..swipes).for_each(|_| follow_the_finger(&player));
        assert_eq!(player.moves(), moves);
        click(&player, &[onward]);
    }
    assert!(player.sees("Full shuffle") && !player.sees("Skip") && !player.sees("Slide "));
    click(&player, &["Back", "Progress"]);
    assert!(player.sees("Nothing solved yet"));
    click(&player, &["Past games"]);
    assert!(player.sees("Finish a game"));
    player.flush();
    assert_eq!(crate::cli::stats(folder.path(), "csv").lines().count(), 1);
    assert!(crate::cli::stats(folder.path(), "text").starts_with("No solved games"));
}

#[test]
fn the_finger_fades_out_without_turning_black() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Play"]);
    for step in 0..40 {
        player.wait(48);
        assert!(!player.pixels().contains(&0xff00_0000), "after {step} steps");
    }
}

#[test]
fn the_first_steps_wait_through_a_relaunch_and_another_game_until_they_are_skipped() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Play"]);
    follow_the_finger(&player);
    click(&player, &["Back", "Seek", "Level 1", "Back", "Back"]);
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    click(&player, &["Sliding puzzle", "First steps"]);
    assert!(player.sees("First steps · 2 of 3"));
    click(&player, &["Skip", "Back"]);
    assert!(player.sees("Play 2×2"));
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    click(&player, &["Sliding puzzle"]);
    assert!(!player.sees("First steps"));
}

#[test]
fn a_player_with_saves_or_a_backup_never_meets_the_first_steps() {
    let folder = fixture("v1");
    std::fs::remove_file(folder.path().join("place.json")).unwrap();
    assert!(!Player::launch(folder.path()).sees("First steps"));

    let folder = TempDir::new().unwrap();
    let player = Player::launch(folder.path());
    assert!(player.sees("First steps"));
    player.will_pick(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1-backup.zip").as_ref());
    click(&player, &["Settings", "Import a backup", "Back"]);
    assert!(player.sees("Sliding puzzle") && !player.sees("First steps"));
}

#[test]
fn the_goal_of_a_board_of_numbers_is_shown_while_it_is_held() {
    let (player, _folder) = playing_board("8 6 7/2 5 4/3 0 1");
    let places = |player: &Player| [1, 8].map(|tile| player.tile_at(tile));
    let ([last, first], goal) = (places(&player), player.control_at("Goal").unwrap());
    player.mouse(Phase::Down, goal);
    player.wait(16);
    assert!(
        (player.tile_at(1).0 - first.0).abs() < 1.0 && (player.tile_at(1).1 - first.1).abs() < 1.0
    );
    player.mouse(Phase::Up, goal);
    player.wait(16);
    assert_eq!((places(&player), player.moves()), ([last, first], 0));
    player.key("g");
    assert_ne!(places(&player), [last, first]);
    arrows(&player, "L");
    assert_eq!(player.board(), "8 6 7/2 5 4/3 1 0");
}

#[test]
fn a_lesson_gives_its_reasons_counts_its_steps_and_announces_the_columns() {
    let (player, _folder) = playing_board("3 14 7 12/2 1 9 13/6 11 10 0/8 4 15 5");
    click(&player, &["Hint", "Solve", "Stop playing"]);
    let mut steps: Vec<Vec<String>> = Vec::new();
    while player.sees("Next move") {
        let texts = player.texts().into_iter().skip_while(|text| !text.starts_with("Step "));
        steps.push(texts.take(3).collect());
        player.click("Next move");
    }
    steps.dedup();
    let mut stages = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let (count, stage) = step[0].split_once(" · ").unwrap();
        assert_eq!(count, format!("Step {} of {}", index + 1, steps.len()));
        assert!(step[2].ends_with('.'), "{step:?} has a reason");
        stages.push(stage);
    }
    stages.dedup();
    assert_eq!(stages[..4], ["Row 1", "Row 2", "Last two rows: go by columns", "Column 2"]);
}

#[test]
fn a_tile_that_has_to_leave_home_says_why_and_a_detour_keeps_the_count() {
    let (player, _folder) = playing_board("1 2 3 4/5 6 7 8/9 10 12 14/13 11 0 15");
    let green = || {
        player.wait(200);
        let [red, green, _] = colour_at(&player, 411, towards(player.tile_at(10), 'D', 28.0));
        green > red
    };
    assert!(green());
    click(&player, &["Hint", "Solve", "Stop playing"]);
    assert!(player.sees("Park 10 where 14 belongs") && player.sees("14 could not get in"));
    assert!(!green());
    while !player.sees("Step 2 of") {
        player.click("Next move");
    }
    let way = "UDLR".chars().find(|&way| Grid::parse(&player.board()).push(way) == Some(10));
    arrows(&player, &way.unwrap().to_string());
    player.settle();
    assert!(player.sees("Step 2 of") && player.sees("Park 10"));
}
