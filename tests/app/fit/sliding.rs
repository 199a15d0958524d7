//! The sliding puzzle's screens.

use huarong::harness::Player;

use super::Inspector;
use crate::support::*;

pub fn tour(inspector: &mut Inspector) {
    for part in [learning, levels, the_daily_puzzle, other_ways_to_play, speed_solving_and_racing] {
        part(inspector);
    }
}

fn open(player: &Player, way: &[&str]) {
    go_home(player);
    click(player, way);
}

/// Checks each different hint on the way to the end of the game, and then the result.
fn take_hints(inspector: &mut Inspector, player: &Player) {
    let mut seen = Vec::new();
    while player.has_hint() {
        let words: String =
            player.texts().concat().chars().filter(|sign| sign.is_alphabetic()).collect();
        let words = words.replace("home", "");
        if !seen.contains(&words.len()) {
            inspector.check(player, "hint");
            seen.push(words.len());
        }
        follow_hint(player);
    }
    rest(player);
    inspector.check(player, "won with hints");
}

fn learning(inspector: &mut Inspector) {
    let folder = tempfile::tempdir().unwrap();
    let player = Player::launch(folder.path());
    inspector.check(&player, "first launch");
    inspector.follow(&player, &["Play"]);
    for onward in ["Next board", "Next board", "Back"] {
        solve(&player, 300);
        inspector.check(&player, "first steps");
        inspector.follow(&player, &[onward]);
    }
    for drill in [
        "One tile",
        "The end of a row",
        "The stuck tile",
        "A column pair",
        "The last two rows",
        "The last 2×2",
    ] {
        open(&player, &["Sliding puzzle"]);
        inspector.follow(&player, &["Learn", drill]);
    }
    eventually(&player, || player.wait(500) > 0 && player.control_at("Your turn").is_some());
    inspector.check(&player, "watched");
    inspector.follow(&player, &["Your turn"]);
    take_hints(inspector, &player);
    inspector.follow(&player, &["Now on your own"]);
}

fn levels(inspector: &mut Inspector) {
    let (player, _folder) = after_clicks(&[]);
    inspector.follow(&player, &["Sliding puzzle", "Easy", "Medium", "Full", "4×4", "More"]);
    player.key(slint::platform::Key::Escape);
    any_move(&player);
    inspector.follow(&player, &["Pause", "Resume", "Restart", "New"]);
    // Wasted moves give the review a shorter way to show.
    (0..8).for_each(|_| any_move(&player));
    solve_large(&player, 900);
    inspector.check(&player, "level passed");
    inspector.follow(
        &player,
        &["Details", "Review", "Watch both ways", "Back", "Watch the whole solve", "Back"],
    );
    inspector.follow(&player, &["Try this part again"]);

    open(&player, &["Sliding puzzle", "4×4", "New"]);
    inspector.follow(&player, &["Hint", "Shortest way", "Row by row"]);
    take_hints(inspector, &player);

    open(&player, &["Sliding puzzle", "3×3"]);
    for seconds in [90, 80, 70, 75, 30, 25, 20, 22, 21, 19, 18, 17, 16, 15] {
        player.key("n");
        player.settle();
        solve_in(&player, seconds);
        inspector.check(&player, "solved again");
    }
    inspector.follow(&player, &["Review"]);
    go_home(&player);
    inspector.follow(&player, &["Sliding puzzle", "Back", "Progress"]);
    open_size(&player, "3×3");
    inspector.check(&player, "3×3");
    open(&player, &["Sliding puzzle", "3×3", "New"]);
    any_move(&player);
    think(&player, 100);
    inspector.check(&player, "stuck");
    go_home(&player);
    inspector.check(&player, "continue");
}

fn the_daily_puzzle(inspector: &mut Inspector) {
    let (player, _folder) = after_clicks(&[]);
    player.set_date("2026-09-30T12:00:00+00:00");
    inspector.follow(&player, &["Daily puzzle", "Gentle 3×3", "Hint", "Keep trying"]);
    solve_in(&player, 40);
    inspector.check(&player, "daily won");
    inspector.follow(&player, &["Calendar"]);
    player.activate("29 September");
    inspector.check(&player, "missed day");
    inspector.follow(&player, &["Play"]);
    go_home(&player);
    inspector.check(&player, "daily done");
    inspector.follow(&player, &["Daily puzzle", "Today's result"]);
}

fn other_ways_to_play(inspector: &mut Inspector) {
    let (player, _folder) = after_clicks(&[]);
    for way in [
        &["Exact puzzles", "Puzzle 1"][..],
        &["Limits", "Play 4×4"],
        &["Limits", "Move limit", "Play 4×4"],
        &["Snake and spiral", "Spiral", "Play 4×4"],
        &["Speed modes", "Relay", "Play 4×4"],
        &["Speed modes", "Marathon", "Play 4×4"],
        &["Speed modes", "Blind", "Play 4×4"],
        &["Pictures", "Stained glass", "Play"],
    ] {
        open(&player, &["Sliding puzzle"]);
        inspector.follow(&player, way);
    }
    solve_large(&player, 300);
    inspector.check(&player, "picture won");
    open(&player, &["Sliding puzzle", "Exact puzzles", "Puzzle 1"]);
    solve_in(&player, 9);
    inspector.check(&player, "exact won");
    open(&player, &["Sliding puzzle", "Limits", "Time limit", "Play 4×4"]);
    any_move(&player);
    think(&player, 600);
    inspector.check(&player, "out of time");
    go_home(&player);
    inspector.follow(&player, &["Sliding puzzle", "Back", "Progress", "Past games"]);
}

fn speed_solving_and_racing(inspector: &mut Inspector) {
    let (player, _folder) = speed_solving();
    inspector.check(&player, "speed");
    for seconds in 0..13 {
        player.key("n");
        player.settle();
        solve_in(&player, 75 - seconds);
    }
    inspector.check(&player, "averages");
    click(&player, &["Challenge a friend"]);
    open_size(&player, "3×3");
    inspector.check(&player, "sessions");

    player.paste(&player.clipboard());
    player.settle();
    inspector.check(&player, "race");
    solve_in(&player, 20);
    inspector.check(&player, "race won");
}
