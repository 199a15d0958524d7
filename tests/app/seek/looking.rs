//! Picture cards, and looking closer.

use huarong::harness::{Phase, Player};

use super::hands::*;
use crate::support::*;

fn pinch(player: &Player, from: f32, to: f32) {
    for (phase, reach) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        player.finger(0, phase, (180.0 - reach, 300.0));
        player.finger(1, phase, (180.0 + reach, 300.0));
    }
    rest(player);
}

/// The side of a cell.
fn cell(player: &Player) -> f32 {
    let sides = player.parts().into_iter().map(|(_, [.., width, height])| width.min(height));
    sides.fold(f32::MAX, f32::min)
}

#[test]
fn every_chapter_is_won_with_picture_cards_which_keep_their_own_records() {
    for level in [6, 12, 18, 36] {
        let (player, folder) = begun_at(level, &["Picture cards"]);
        rest(&player);
        let pixels = player.pixels();
        for (label, [x, y, width, _]) in
            player.labels().into_iter().filter(|it| it.0.starts_with("Find "))
        {
            let rows = (y as usize + 10..y as usize + 44)
                .map(|y| &pixels[y * 360 + (x + width / 2.0) as usize - 16..][..32]);
            let colours: std::collections::HashSet<_> = rows.flatten().collect();
            assert!(colours.len() > 12 && !label.contains("clue"), "{label}");
        }
        assert!(!player.sees("Peek"));
        if level != 12 {
            listen_to_the_end(&player);
            player.flush();
            assert!(
                crate::cli::stats(folder.path(), "csv")
                    .contains(&format!(",seek,{level},pictures,"))
            );
        }
    }
}

#[test]
fn picture_cards_are_still_chosen_the_next_day() {
    let (player, folder) = begun_at(20, &["Picture cards"]);
    go_home(&player);
    player.flush();
    drop(player);
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    click(&player, &["Seek", "Continue · Level 20", "Back", "Level 21", "Back", "Back"]);
    assert!(player.sees("Seek, picture cards"));
}

#[test]
fn a_pinch_or_a_key_looks_closer_and_a_tap_still_finds_its_thing() {
    let (player, _folder) = begun(&["Untimed"]);
    let usual = cell(&player);
    pinch(&player, 40.0, 80.0);
    assert_eq!((cell(&player), player.moves()), (2.0 * usual, 0));
    let is_clear = |(_, bounds): &(String, [f32; 4])| (120.0..450.0).contains(&middle(*bounds).1);
    let (name, bounds) = things(&player).into_iter().find(is_clear).unwrap();
    let is_wanted = wanted(&player).contains(&name);
    tap(&player, bounds);
    assert_eq!(score(&player) > 0, is_wanted);
    assert!(is_wanted || player.texts().iter().filter(|text| text.contains(&name)).count() > 1);
    pinch(&player, 100.0, 10.0);
    assert_eq!(cell(&player), usual);
    player.key("+");
    assert!(cell(&player) > 1.5 * usual);
    click(&player, &["More", "Zoom out"]);
    assert_eq!(cell(&player), usual);
}
