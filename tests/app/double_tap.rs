//! The second half of a double tap presses no control but the one that took the first half.

use std::time::Duration;

use huarong::harness::{Phase, Player};

use crate::support::*;

type Tap = fn(&Player, (f32, f32));

fn finger(player: &Player, at: (f32, f32)) {
    player.finger(0, Phase::Down, at);
    player.wait(40);
    player.finger(0, Phase::Up, at);
}

fn mouse(player: &Player, at: (f32, f32)) {
    player.click_at(at);
}

/// Taps twice, 180 ms and a few pixels apart.
fn twice(player: &Player, tap: Tap, (x, y): (f32, f32)) {
    player.wait(500);
    tap(player, (x, y));
    player.wait(180);
    tap(player, (x + 5.0, y - 4.0));
    rest(player);
}

/// A point of the control called `label` where the next screen has its Hint.
fn over_hint(player: &Player, label: &str, (x, y): (f32, f32)) -> (f32, f32) {
    let [left, top, width, height] =
        player.controls().into_iter().find(|(name, _)| name == label).unwrap().1;
    (x.clamp(left + 4.0, left + width - 4.0), y.clamp(top + 4.0, top + height - 4.0))
}

#[test]
fn a_double_tap_on_play_or_new_board_takes_no_hint_but_a_later_tap_does() {
    for tap in [finger, mouse] {
        let (player, _folder) = playing();
        let hint = player.control_at("Hint").unwrap();
        click(&player, &["Back", "Sliding puzzle", "Pictures", "Koi pond"]);
        let at = over_hint(&player, "Play", hint);
        twice(&player, tap, at);
        assert!(player.has_picture() && !player.has_hint() && !player.sees("With help"));
        tap(&player, at);
        rest(&player);
        assert!(player.has_hint() && player.sees("With help"));

        go_home(&player);
        click(&player, &["Sliding puzzle", "3×3"]);
        solve(&player, 0);
        (0..3).for_each(|_| rest(&player));
        click(&player, &["New"]);
        solve(&player, 0);
        (0..3).for_each(|_| rest(&player));
        twice(&player, tap, over_hint(&player, "New board", hint));
        assert!(player.sees("Undo") && !player.has_hint() && !player.sees("With help"));
    }
}

#[test]
fn a_frame_that_takes_long_does_not_part_the_two_halves() {
    let (player, _folder) = after_clicks(&["Sliding puzzle", "Pictures"]);
    let back = player.control_at("Back").unwrap();
    player.wait(500);
    finger(&player, back);
    player.frame(Duration::from_millis(900));
    for phase in [Phase::Down, Phase::Up] {
        player.late_finger(0, phase, back, Duration::from_millis(750));
    }
    assert!(player.sees("More ways to play"));
}

#[test]
fn a_double_tap_neither_closes_nor_answers_what_it_opens() {
    for tap in [finger, mouse] {
        let (player, _folder) = playing();
        solve(&player, 0);
        rest(&player);
        twice(&player, tap, player.control_at("More").unwrap());
        assert!(player.sees("Paste board"));

        go_home(&player);
        click(&player, &["Settings", "Reset all results", "Keep"]);
        twice(&player, tap, player.control_at("Reset all results").unwrap());
        assert!(player.sees("Reset all results?"));
    }
}

#[test]
fn quick_taps_on_one_control_on_its_neighbour_or_on_a_board_all_count() {
    for tap in [finger, mouse] {
        let (player, _folder) = playing_board(MIDDLE);
        arrows(&player, "UULL");
        twice(&player, tap, player.control_at("Undo").unwrap());
        assert_eq!(player.board(), after(MIDDLE, "UU"));
        for label in ["Undo", "Redo", "Redo"] {
            tap(&player, player.control_at(label).unwrap());
        }
        assert_eq!(player.board(), after(MIDDLE, "UUL"));

        // The board takes the second half, though it has only just appeared.
        rest(&player);
        let tile = player.tile_at(23);
        click(&player, &["Pause"]);
        twice(&player, tap, tile);
        assert_eq!(player.board(), after(MIDDLE, "UULL"));
    }
}

#[test]
fn a_control_that_changes_its_name_is_a_new_control() {
    let (player, _folder) = playing_board(MIDDLE);
    arrows(&player, "LL");
    player.key("r");
    arrows(&player, "U");
    twice(&player, finger, player.control_at("Undo").unwrap());
    assert!(player.board() == MIDDLE && player.sees("Revert"));
}
