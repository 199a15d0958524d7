//! Seek.

use std::time::Duration;

use huarong::harness::{Phase, Player};
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

fn begun(choices: &[&str]) -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    click(&player, &["Seek"]);
    click(&player, choices);
    click(&player, &["Level 1", "Start"]);
    (player, folder)
}

fn wanted(player: &Player) -> Vec<String> {
    let name = |text: String| Some(text.strip_prefix("Find ")?.split_once(' ')?.1.to_owned());
    player.texts().into_iter().filter_map(name).collect()
}

/// The things whose middle is in view. Their names alone are in lower case.
fn things(player: &Player) -> Vec<(String, [f32; 4])> {
    let thing = |(name, bounds): &(String, [f32; 4])| {
        name.starts_with(char::is_lowercase) && (8.0..352.0).contains(&middle(*bounds).0)
    };
    player.labels().into_iter().filter(thing).collect()
}

/// Clicks outwards from the middle until that counts, since some things have a hole there.
fn tap(player: &Player, bounds: [f32; 4]) {
    let before = player.moves();
    for distance in [0.0, 8.0, 16.0, 24.0] {
        if player.moves() == before {
            player.click_at(towards(middle(bounds), 'U', distance));
        }
    }
    player.settle();
    assert_eq!(player.moves(), before + 1);
}

fn scroll(player: &Player, way: char) {
    let (from, to) = ((180.0, 300.0), towards((180.0, 300.0), way, 170.0));
    player.drag(&[from, to]);
    player.settle();
}

fn tap_wrong(player: &Player) {
    let wanted = wanted(player);
    tap(player, things(player).into_iter().find(|(name, _)| !wanted.contains(name)).unwrap().1);
}

/// Sweeps the scene until one wanted thing has been tapped.
fn find_one(player: &Player) {
    let wanted = wanted(player);
    for way in "LLLLLLLRRRRRRR".chars() {
        if let Some((_, bounds)) =
            things(player).into_iter().find(|(name, _)| wanted.contains(name))
        {
            return tap(player, bounds);
        }
        scroll(player, way);
    }
    panic!("none of {wanted:?} is in the scene");
}

fn seconds(player: &Player) -> u64 {
    let clock = player.clock();
    let (minutes, seconds) = clock.split_once(':').unwrap();
    minutes.parse::<u64>().unwrap() * 60 + seconds.parse::<u64>().unwrap()
}

#[test]
fn a_round_is_won_by_drags_and_taps() {
    let (player, folder) = begun(&[]);
    while !wanted(&player).is_empty() {
        find_one(&player);
        player.frame(Duration::from_secs(1));
    }
    player.wait(1600);
    assert!(player.sees("All found!") && player.sees("3 stars") && player.sees("Best score"));
    assert_eq!(stale_pixels(&player), [0; 0]);
    click(&player, &["Next level"]);
    assert!(player.sees("Level 2") && things(&player).is_empty());
    player.flush();
    let result = &history(folder.path())[0];
    assert_eq!([&result["game"], &result["size"], &result["outcome"]], ["seek", "1", "solved"]);
}

#[test]
fn a_round_is_lost_by_wrong_taps() {
    let (player, folder) = begun(&[]);
    let start = seconds(&player);
    tap_wrong(&player);
    assert!(seconds(&player) == start - 3 && player.sees("−3 s"));
    while seconds(&player) > 0 {
        tap_wrong(&player);
    }
    player.wait(1600);
    assert!(player.sees("Out of time"));
    click(&player, &["Retry"]);
    player.flush();
    assert!(player.sees("Start") && history(folder.path())[0]["outcome"] == "lost");
}

#[test]
fn time_runs_out_unless_the_round_is_untimed() {
    for (choices, lost) in [(&[][..], true), (&["Untimed"], false)] {
        let (player, _folder) = begun(choices);
        player.frame(Duration::from_secs(1000));
        player.wait(1600);
        assert_eq!(player.sees("Out of time"), lost);
    }
}

#[test]
fn a_lost_round_shows_what_was_missed_and_can_be_scrolled_but_not_played() {
    let (player, _folder) = begun(&[]);
    let mut wanted = wanted(&player);
    let rings = || {
        let ring = |(text, at): (String, _)| Some((text.strip_prefix("Missed: ")?.to_owned(), at));
        player.labels().into_iter().filter_map(ring).collect::<Vec<_>>()
    };
    assert!(rings().is_empty());
    player.frame(Duration::from_secs(1000));
    player.wait(1600);
    let whole = |(_, [x, _, width, _]): &(String, [f32; 4])| *x > -1.0 && x + width < 361.0;
    let (_, ring) = rings().into_iter().find(whole).expect("one is brought into view");
    player.click_at(middle(ring));
    let mut seen = Vec::new();
    for way in "RRRRRRRLLLLLLL".chars() {
        scroll(&player, way);
        seen.extend(rings().into_iter().map(|(name, _)| name));
    }
    seen.sort();
    seen.dedup();
    wanted.sort();
    assert_eq!((seen, player.moves()), (wanted, 0));
    click(&player, &["Retry", "Start"]);
    assert!(rings().is_empty());
}

#[test]
fn a_scroll_a_second_finger_and_catching_a_glide_are_never_taps() {
    let (player, _folder) = begun(&[]);
    let (name, bounds) = things(&player).swap_remove(0);
    let at = middle(bounds);
    player.drag(&[at, towards(at, 'R', 30.0), at]);
    (0..2).for_each(|finger| player.finger(finger, Phase::Down, at));
    (0..2).for_each(|finger| player.finger(finger, Phase::Up, at));

    player.wheel(at, 500.0);
    rest(&player);
    player.finger(0, Phase::Down, (300.0, 300.0));
    player.frame(Duration::from_millis(20));
    player.finger(0, Phase::Move, (260.0, 300.0));
    player.finger(0, Phase::Up, (260.0, 300.0));
    player.wait(300);
    player.click_at((180.0, 300.0));
    assert_eq!(player.moves(), 0);
    assert!(!things(&player).contains(&(name, bounds)), "the scene glided on");
}

#[test]
fn a_kill_keeps_the_round_and_a_pause_hides_it() {
    let (player, folder) = begun(&[]);
    find_one(&player);
    tap_wrong(&player);
    player.wait(2100);
    let before = (wanted(&player), player.clock(), player.moves());
    drop(player);

    let player = Player::launch_at(folder.path(), 640, 320, 1.0);
    player.wait(3000);
    assert_eq!((wanted(&player), player.clock(), player.moves()), before);
    assert!(things(&player).is_empty());
    click(&player, &["Resume"]);
    assert!(things(&player).iter().all(|(_, [.., width, height])| width.min(*height) >= 40.0));
    assert!(!things(&player).is_empty());
}

#[test]
fn hints_lead_the_keyboard_to_things_until_they_run_out() {
    let (player, _folder) = begun(&[]);
    let start = seconds(&player);
    player.key(Key::RightArrow);
    for left in [2, 1, 0] {
        player.key("h");
        rest(&player);
        assert!(things(&player).iter().any(|(name, _)| wanted(&player).contains(name)));
        player.key(Key::Return);
        assert!(player.sees(&format!("Hint ({left})")));
    }
    assert!(player.sees("Score 600") && player.sees("combo ×3") && seconds(&player) >= start - 3);
    player.wait(6100);
    assert!(!player.sees("combo"));
}

#[test]
fn paging_down_brings_every_thing_of_a_tall_scene_into_view() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), 320, 400, 1.0);
    click(&player, &["Seek", "Level 1", "Start"]);
    let (mut seen, wanted) = (Vec::new(), wanted(&player));
    for _ in 0..10 {
        rest(&player);
        seen.extend(player.texts());
        player.key(Key::PageDown);
    }
    assert!(wanted.iter().all(|name| seen.contains(name)) && player.moves() == 0);
}

#[test]
fn a_screen_reader_has_the_things_again_however_a_scroll_ends() {
    let (player, _folder) = begun(&[]);
    for (fingers, end) in [(1, Phase::Up), (1, Phase::Cancel), (2, Phase::Up), (2, Phase::Cancel)] {
        (0..fingers).for_each(|finger| player.finger(finger, Phase::Down, (200.0, 300.0)));
        player.finger(0, Phase::Move, (160.0, 300.0));
        player.wait(200);
        (0..fingers).for_each(|finger| player.finger(finger, end, (160.0, 300.0)));
        player.wait(16);
        assert!(!things(&player).is_empty(), "{fingers} {end:?}");
    }
}
