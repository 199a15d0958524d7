//! Pages under a finger. android/tests has the same under a phone's batches and refreshes.

use std::time::Duration;

use huarong::harness::{Phase, Player};
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

const START: (f32, f32) = (200.0, 700.0);

fn long_page() -> (Player, TempDir) {
    let (player, folder) = after_clicks(&["About", "Licences"]);
    player.wait(600);
    (player, folder)
}

/// Drags upwards at `speed` for a tenth of a second, and returns where the finger is.
fn drag(player: &Player, speed: f32) -> (f32, f32) {
    let at = |step: u8| (START.0, START.1 - speed * f32::from(step) / 100.0);
    for step in 1..=10 {
        player.frame(Duration::from_millis(10));
        player.finger(0, Phase::Move, at(step));
    }
    at(10)
}

fn flick(player: &Player, speed: f32) {
    player.finger(0, Phase::Down, START);
    player.finger(0, Phase::Up, drag(player, speed));
}

fn is_still(player: &Player) -> bool {
    let before = player.scrolled();
    player.wait(200);
    player.scrolled() == before
}

#[test]
fn a_page_follows_the_finger_runs_on_at_its_speed_and_comes_to_rest() {
    let (player, _folder) = long_page();
    flick(&player, 2000.0);
    assert_eq!(player.scrolled(), 200.0);
    player.wait(16);
    assert!((player.scrolled() - 232.0).abs() <= 2.0, "{}", player.scrolled());
    player.wait(1000);
    assert!((player.scrolled() - 847.0).abs() <= 5.0, "{}", player.scrolled());
    assert_eq!(player.wait(1000), 0);
}

#[test]
fn a_finger_that_catches_a_page_stops_it_and_opens_nothing() {
    let (player, _folder) = long_page();
    flick(&player, 3000.0);
    player.wait(200);
    let rows = player.texts();
    player.finger(0, Phase::Down, START);
    assert!(is_still(&player));
    player.finger(0, Phase::Up, START);
    assert!(is_still(&player) && player.texts() == rows);

    player.wait(500);
    let (_, row) = player.controls().swap_remove(5);
    [Phase::Down, Phase::Up].into_iter().for_each(|phase| player.finger(0, phase, middle(row)));
    player.wait(300);
    assert!(!player.sees("Licences"), "a tap on a page at rest opens its row");
}

#[test]
fn a_caught_page_is_flung_again_and_back_still_works_while_it_moves() {
    let (player, _folder) = long_page();
    flick(&player, 2000.0);
    player.wait(100);
    flick(&player, -1000.0);
    let released = player.scrolled();
    player.wait(50);
    assert!(player.scrolled() < released - 30.0);
    let back = player.control_at("Back").unwrap();
    [Phase::Down, Phase::Up].into_iter().for_each(|phase| player.finger(0, phase, back));
    player.wait(300);
    assert!(player.sees("About"));
}

#[test]
fn a_finger_that_rests_or_is_cancelled_flings_nothing() {
    let (player, _folder) = long_page();
    for (pause, end) in [(60, Phase::Up), (0, Phase::Cancel)] {
        player.finger(0, Phase::Down, START);
        let at = drag(&player, 2000.0);
        player.wait(pause);
        player.finger(0, end, at);
        assert!(is_still(&player), "{end:?}");
    }
    assert_eq!(player.scrolled(), 400.0);
}

#[test]
fn a_finger_that_has_lain_on_a_row_can_still_scroll() {
    let (player, _folder) = long_page();
    player.finger(0, Phase::Down, START);
    player.wait(1500);
    drag(&player, 1000.0);
    assert_eq!(player.scrolled(), 100.0);
}

#[test]
fn a_fling_ends_at_the_pages_edge_or_at_a_key() {
    let (player, _folder) = long_page();
    flick(&player, 4000.0);
    player.wait(100);
    player.key(Key::UpArrow);
    player.wait(32);
    assert!(is_still(&player));
    flick(&player, -2000.0);
    player.wait(600);
    assert_eq!((player.scrolled(), player.wait(100)), (0.0, 0));
}

#[test]
fn a_finger_on_a_replays_slider_stays_there_while_the_list_of_moves_scrolls() {
    let (player, _folder) = playing_board("1 2 3/4 5 6/0 7 8");
    arrows(&player, &("DU".repeat(60) + "LL"));
    rest(&player);
    rest(&player);
    click(&player, &["Review", "Watch the whole solve"]);
    let [x, y, width, height] = player.bounds_of("Move").unwrap();
    let at = |share: f32| (x + width * share, y + height / 2.0 + 3.0 * share);
    player.finger(0, Phase::Down, at(0.02));
    for step in 1..=20 {
        player.wait(16);
        player.finger(0, Phase::Move, at(step as f32 / 20.0));
    }
    player.wait(300);
    assert!(player.scrolled() > 0.0 && player.sees("122 of 122"), "{:?}", player.texts());
}
