//! The map, a chapter's end and the ending.

use huarong::harness::Player;
use slint::platform::Key;

use super::hands::*;
use crate::support::*;

#[test]
fn the_map_opens_each_chapter_and_keeps_released_stars_and_rounds() {
    let folder = fixture("v2-seek");
    let player = Player::launch_at(folder.path(), 1000, 700, 1.0);
    go_home(&player);
    click(&player, &["Seek"]);
    assert_eq!(player.description_of("Kitchen").unwrap(), "1 of 6 levels won, with 3 of 18 stars");
    for (index, place) in PLACES.iter().enumerate() {
        player.activate(place);
        assert!(player.sees(&format!("Chapter {}: {place}", index + 1)));
        let levels = (1..=36).filter(|it| player.control_at(&format!("Level {it}")).is_some());
        assert!(levels.eq(6 * index + 1..=6 * index + 6));
        check_controls(&player, (1000, 700), false);
    }
}

#[test]
fn a_round_that_was_dealt_before_there_were_twists_is_played_without_one() {
    let folder = fixture("v2-seek");
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    go_home(&player);
    click(&player, &["Seek", "Untimed", "Town"]);
    assert!(player.description_of("Town").unwrap().ends_with("In progress"));
    click(&player, &["Level 20"]);
    assert!(player.sees("Score 100") && player.sees("Hint (2)"));
    assert!(colour_at(&player, 360, (5.0, 70.0)).iter().any(|&part| part > 70), "it is not dark");
    listen_to_the_end(&player);
    assert!(player.sees("All found!"));
}

#[test]
fn saved_twists_and_a_saved_run_of_endless_open_as_they_were() {
    let folder = fixture("v2-seek");
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    go_home(&player);
    click(&player, &["Seek", "Untimed"]);
    for (level, sign) in [(7, "matching pair"), (13, "leaves"), (25, "Stop belt"), (31, "Find ")] {
        click(&player, &[PLACES[level / 6], &format!("Level {level}")]);
        assert!(player.sees("Score 100") && player.sees(sign), "{:?}", player.texts());
        click(&player, &["Map"]);
    }
    click(&player, &["Endless"]);
    assert!(player.sees("Endless, scene 2") && score(&player) > 0);
}

#[test]
fn a_chapter_ends_and_leads_to_the_next() {
    let (player, _folder) = begun_at(6, &["Untimed"]);
    listen_to_the_end(&player);
    assert!(
        player.sees("End of chapter 1") && player.sees("1 of 6 levels won, with 2 of 18 stars")
    );
    assert_eq!(stale_pixels(&player), [0; 0]);
    click(&player, &["Next chapter"]);
    assert!(player.sees("Level 7") && player.sees("Chapter 2: Seaside"));
    click(&player, &["Map"]);
    assert!(player.control_at("Play · Level 7").is_some());
}

#[test]
fn the_map_offers_the_level_after_a_win_and_stays_untimed_after_a_relaunch() {
    let (player, folder) = begun_at(2, &["Untimed"]);
    listen_to_the_end(&player);
    click(&player, &["Back"]);
    assert!(player.control_at("Play · Level 3").is_some());
    player.flush();
    drop(player);
    let player = huarong::harness::Player::launch(folder.path());
    click(&player, &["Seek"]);
    assert!(player.description_of("Kitchen").unwrap().starts_with("1 of 6 levels won"));
}

#[test]
fn play_offers_a_level_of_the_chapter_in_view() {
    let (player, _folder) = begun_at(7, &["Untimed"]);
    listen_to_the_end(&player);
    click(&player, &["Back"]);
    for (place, level) in [(2, 13), (0, 1), (1, 8)] {
        click(&player, &[PLACES[place]]);
        assert!(player.sees(&format!("Play · Level {level}")), "{:?}", player.texts());
    }
}

#[test]
fn a_key_that_comes_as_time_runs_out_does_not_skip_the_result() {
    let (player, _folder) = begun(&[]);
    player.frame(std::time::Duration::from_secs(115));
    assert!((0..60).any(|_| (player.wait(100), player.sees("0:00")).1));
    player.key(slint::platform::Key::Return);
    player.wait(1600);
    assert!(player.sees("Out of time"), "{:?}", player.texts());
    player.key(slint::platform::Key::Return);
    assert!(player.control_at("Start").is_some());
}

#[test]
fn the_last_level_has_an_ending_that_leads_to_endless() {
    let (player, _folder) = begun_at(36, &["Untimed"]);
    listen_to_the_end(&player);
    assert!(
        player.sees("The end") && player.sees("1 of 36 levels won") && player.sees("Play Endless")
    );
    for (width, height) in [(320, 568), (568, 320), (1440, 900)] {
        player.resize(width, height, 1.0);
        rest(&player);
        check_controls(&player, (width, height), false);
    }
    player.key(Key::Return);
    assert!(player.sees("Endless, scene 1"));
}
