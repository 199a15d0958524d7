//! Endless.

use std::time::Duration;

use huarong::harness::Player;
use tempfile::TempDir;

use super::hands::*;
use crate::cli::run;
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
    listen_until(&player, || player.sees("Scene 1 cleared!"));
    assert!(player.sees("Seaside") && player.sees("Some things come twice"));
    let moves = player.moves();
    things(&player).into_iter().for_each(|(_, bounds)| player.click_at(middle(bounds)));
    click(&player, &["Pause"]);
    player.wait(3000);
    click(&player, &["Resume"]);
    assert!(player.sees("Endless, scene 1") && player.moves() == moves, "stray taps cost nothing");
    player.wait(1600);
    assert!(player.sees("Endless, scene 2") && player.sees("Find 1 matching pair"));
    assert!(!player.sees("Seaside") && seconds(&player) >= 59);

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
    click(&player, &["New run", "Start"]);
    run_out(&player);
    assert!(player.sees("Best 100") && !player.sees("Best score"));
    click(&player, &["Map"]);
    assert_eq!(player.description_of("Endless").unwrap(), "Best 100");
    player.flush();
    drop(player);

    let table = crate::cli::stats(folder.path(), "text");
    let last_words: Vec<_> = table.lines().map(|line| line.rsplit(' ').next().unwrap()).collect();
    assert_eq!(last_words, ["score", "100"], "{table}");

    // The record follows from the history alone.
    std::fs::remove_file(folder.path().join("summary.json")).unwrap();
    let player = Player::launch(folder.path());
    player.settle();
    click(&player, &["Progress"]);
    assert_eq!(player.description_of("Endless").unwrap(), "Score 100");
    click(&player, &["Endless"]);
    assert!(player.sees("Score 100") && !player.sees("not solved") && !player.sees("Play a few"));
}

#[test]
fn the_command_line_opens_it_but_takes_no_level_or_other_game_with_it() {
    for (options, cause) in [
        (&["--game", "seek", "--endless"][..], "display"),
        (&["--endless", "--level", "3"], "cannot be used with"),
        (&["--game", "jigsaw", "--endless"], "--endless does not go with the jigsaw game"),
        (&["--game", "seek", "--level", "0"], "the seek game has no level 0"),
    ] {
        let (code, _, message) = run(&[&["play"], options].concat(), "");
        assert!(code == 2 && message.contains(cause), "{options:?}: {message}");
    }
}
