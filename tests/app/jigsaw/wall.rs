//! Progress, the wall of finished puzzles, and the time-lapse.

use std::collections::HashSet;
use std::time::Duration;

use super::*;

fn finish(player: &Player, count: usize) {
    for _ in 0..count {
        place_next(player);
        player.frame(Duration::from_secs(2));
    }
    player.wait(1600);
}

/// How many colours the middle of whatever is called `label` shows.
fn colours(player: &Player, label: &str) -> usize {
    let ((x, y), pixels) = (middle(player.bounds_of(label).unwrap()), player.pixels());
    let rows = (y as usize - 40..y as usize).map(|y| &pixels[y * 360 + x as usize - 40..][..80]);
    rows.flatten().collect::<HashSet<_>>().len()
}

#[test]
fn pieces_that_are_joined_beside_their_place_count_everywhere() {
    let (player, _folder) = cut(&[]);
    for cell in [(1, 1), (1, 2), (2, 1)] {
        carry(&player, fetch(&player, cell), towards(home(&player, cell), 'D', 120.0));
    }
    assert!(player.sees("3 of 16"));
    go_home(&player);
    assert!(player.sees("3 of 16 joined"));
    click(&player, &["Jigsaw"]);
    assert!(player.sees("Koi pond, 3 of 16"));
}

#[test]
fn a_finished_puzzle_hangs_with_its_count_time_and_date_and_plays_back() {
    let (player, folder) = cut(&[]);
    player.set_date("2026-03-05T10:00:00+00:00");
    finish(&player, 16);
    click(&player, &["Next picture"]);
    place_next(&player);
    player.flush();
    drop(player);

    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    click(&player, &["More", "Pictures", "Wall"]);
    assert_eq!(player.description_of("Koi pond").unwrap(), "16 pieces · 0:30 · 5 Mar 2026");
    assert!(colours(&player, "Koi pond") > 200 && !player.sees("Lantern street"));
    check_controls(&player, PHONE, true);
    click(&player, &["Koi pond"]);
    player.frame(Duration::ZERO);
    player.settle();
    assert!(player.sees("16 pieces · 0:00") && colours(&player, "Time-lapse") < 30);
    player.wait(1850);
    assert!(player.sees("16 pieces · 0:14"), "{:?}", player.texts());
    player.wait(2500);
    player.settle();
    assert!(player.sees("16 pieces · 0:30") && colours(&player, "Time-lapse") > 200);
    check_controls(&player, PHONE, false);
    (0..16).for_each(|_| player.adjust("Move", false));
    player.settle();
    assert!(colours(&player, "Time-lapse") < 30);
    click(&player, &["Back"]);
    assert!(colours(&player, "Koi pond") > 200);
}

#[test]
fn the_result_leads_to_the_time_lapse_and_a_deleted_photo_leaves_an_empty_frame() {
    let folder = TempDir::new().unwrap();
    let (player, path) =
        (Player::launch_at(folder.path(), 360, 720, 1.0), folder.path().join("cat.png"));
    image::RgbImage::from_fn(200, 200, |x, y| image::Rgb([x as u8, y as u8, 0]))
        .save(&path)
        .unwrap();
    click(&player, &["Jigsaw"]);
    assert!(!player.sees("Wall"));
    player.drop_file(&path);
    player.settle();
    click(&player, &["16 pieces", "Play"]);
    finish(&player, 16);
    click(&player, &["Time-lapse", "Back", "Pictures", "Wall"]);
    assert!(colours(&player, "cat") > 200);
    click(&player, &["My photos", "cat", "Delete photo", "Delete", "Wall"]);
    assert_eq!(colours(&player, "My photo"), 1);
    click(&player, &["My photo"]);
    assert!(player.sees("16 pieces"));
}
