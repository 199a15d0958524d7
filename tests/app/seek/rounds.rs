//! A plain round.

use std::time::Duration;

use huarong::harness::{Phase, Player};
use slint::platform::Key;
use tempfile::TempDir;

use super::hands::*;
use crate::support::*;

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
    let name = tap_wrong(&player);
    assert!(seconds(&player) == start - 3 && player.sees(&format!("{name}, −3 s")));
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
    player.wait(2100);
    tap_wrong(&player);
    player.wait(300);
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
    for _ in 0..16 {
        rest(&player);
        seen.extend(player.texts());
        player.key(Key::PageDown);
    }
    assert!(wanted.iter().all(|name| seen.contains(name)) && player.moves() == 0);
    rest(&player);
    let end = player.parts();
    player.key(Key::PageDown);
    rest(&player);
    assert_eq!(player.parts(), end, "the last page is the end");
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

#[test]
fn a_found_thing_lands_on_its_own_card_before_the_next_takes_its_place() {
    let (player, _folder) = begun(&[]);
    let before = wanted(&player);
    find_one(&player);
    player.wait(300);
    let during = wanted(&player);
    assert!(during.len() == 2 && during.iter().all(|name| before.contains(name)));
    player.wait(200);
    assert_eq!(wanted(&player).len(), 3);
}

#[test]
fn a_combo_is_heard_to_climb_and_the_last_seconds_to_tick() {
    let (player, _folder) = begun(&[]);
    player.key(Key::RightArrow);
    for _ in 0..3 {
        player.key("h");
        rest(&player);
        player.key(Key::Return);
    }
    assert_eq!(player.heard(), ["Find(1)", "Find(2)", "Find(3)"]);
    player.frame(Duration::from_secs(seconds(&player) - 13));
    player.wait(15_000);
    assert_eq!(player.heard(), ["Tick"; 10]);
}

#[test]
fn the_bar_drains_and_turns_from_jade_to_vermilion() {
    let (player, _folder) = begun(&[]);
    let y = player.bounds_of(&format!("Find 1 {}", wanted(&player)[0])).unwrap()[1] - 13.0;
    let bar = || {
        player.wait(300);
        let pixels: Vec<_> = (40_u8..230).map(|x| colour_at(&player, 360, (x.into(), y))).collect();
        (pixels[0], pixels.iter().filter(|&&it| it == pixels[0]).count())
    };
    let (jade, full) = bar();
    player.frame(Duration::from_secs(seconds(&player) / 2));
    let (still_jade, half) = bar();
    player.frame(Duration::from_secs(seconds(&player) - 9));
    let (urgent, last) = bar();
    assert!(jade == still_jade && jade[1] > jade[0] && urgent[0] > 2 * urgent[1]);
    assert!(full > 180 && (85..110).contains(&half) && last < 20, "{full} {half} {last}");
}

#[test]
fn a_tap_on_a_card_shows_an_outline_for_a_few_seconds() {
    let (player, _folder) = begun_at(13, &[]);
    let (start, card) =
        (seconds(&player), player.bounds_of("Peek at card 1, at a cost of 4 s").unwrap());
    let paper = || {
        let [left, top, width, height] = card.map(|it| it as usize);
        let pixels = player.pixels();
        let rows = pixels.chunks(360).skip(top).take(height);
        rows.flat_map(|row| &row[left..left + width])
            .filter(|&&it| it & 0xff_ffff == 0xb2_2415)
            .count()
    };
    assert_eq!(paper(), 0);
    player.click_at(middle(card));
    player.wait(16);
    player.settle();
    assert!(paper() > 40 && player.sees("−4 s") && !player.sees("Peek at card 1"));
    player.key("1");
    assert_eq!(seconds(&player), start - 4, "a card is paid for once");
    player.key("2");
    assert_eq!(seconds(&player), start - 8);
}

#[test]
fn the_last_hint_can_be_shown_again() {
    let (player, _folder) = begun(&[]);
    player.key(Key::RightArrow);
    for key in "h\nh\nh".chars() {
        player.key(key);
        rest(&player);
    }
    let shown = things(&player);
    "LLLRRRRRRL".chars().for_each(|way| scroll(&player, way));
    assert_ne!(things(&player), shown);
    click(&player, &["Hint (0)"]);
    (0..2).for_each(|_| rest(&player));
    let names = |things: Vec<(String, _)>| things.into_iter().map(|it| it.0).collect::<Vec<_>>();
    assert_eq!(names(things(&player)), names(shown));
}

#[test]
fn english_names_follow_the_region() {
    let folder = fixture("v1-games");
    let player = Player::launch_at(folder.path(), 1400, 400, 1.0);
    click(&player, &["Back", "Seek", "Level 2"]);
    for (tag, said, unsaid) in [
        ("en-GB", "drawing pin", "pushpin"),
        ("en-US", "pushpin", "drawing pin"),
        ("en_AU", "drawing pin", "pushpin"),
        ("fr-FR", "pushpin", "drawing pin"),
    ] {
        player.set_system_language(tag);
        assert!(player.sees(said) && !player.sees(unsaid), "{tag}");
    }
}

#[test]
fn a_round_that_was_given_up_is_taken_up_with_its_finds_and_its_time() {
    let (player, _folder) = begun(&[]);
    find_one(&player);
    player.wait(2000);
    let left = (wanted(&player), score(&player), seconds(&player));
    player.key("n");
    go_home(&player);
    click(&player, &["Progress", "Past games", "Take up again"]);
    rest(&player);
    assert_eq!((wanted(&player), score(&player)), (left.0, left.1));
    assert!(seconds(&player).abs_diff(left.2) <= 2);
    find_one(&player);
    assert!(score(&player) > left.1);
}
