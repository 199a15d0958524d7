//! Endless.

use std::time::Duration;

use huarong::harness::Player;
use tempfile::TempDir;

use super::hands::*;
use crate::support::*;

fn running() -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    click(&player, &["Seek", "Endless", "Start"]);
    (player, folder)
}

fn run_out(player: &Player) {
    player.frame(Duration::from_secs(100));
    player.wait(1600);
}

#[test]
fn a_find_refills_the_clock_and_a_cleared_scene_gives_way_to_the_next() {
    let (player, folder) = running();
    player.frame(Duration::from_secs(30));
    find_one(&player);
    assert!(seconds(&player) == 42 && player.sees("+12 s"), "{:?}", player.texts());
    listen_until(&player, || player.sees("Endless, scene 2"));
    assert!(player.sees("Seaside · Some things come") && player.sees("Find 1 matching pair"));
    player.wait(3100);
    assert!(!player.sees("Seaside"));

    player.flush();
    let before = (wanted(&player), score(&player), things(&player));
    drop(player);
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    click(&player, &["Resume"]);
    assert_eq!((wanted(&player), score(&player), things(&player)), before);
}

#[test]
fn the_best_score_is_kept_and_only_a_better_one_replaces_it() {
    let (player, folder) = running();
    find_one(&player);
    run_out(&player);
    assert!(
        player.sees("Out of time") && player.sees("Best score") && player.sees("Scenes cleared")
    );
    click(&player, &["Again", "Start"]);
    run_out(&player);
    assert!(player.sees("Best 100") && !player.sees("Best score"));
    click(&player, &["Map"]);
    assert_eq!(player.description_of("Endless").unwrap(), "Best 100");
    player.flush();
    drop(player);

    // The record follows from the history alone.
    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    player.settle();
    click(&player, &["Records"]);
    assert_eq!(row(&player, "∞", 3), ["–", "–", "100"]);
    click(&player, &["Seek, on one clock Endless"]);
    assert!(player.sees("Score 100") && !player.sees("not solved") && !player.sees("Solve a few"));
}
