//! The painted pictures that one launch leaves for the next.

use std::path::Path;
use std::time::Duration;

use huarong::harness::Player;
use image::{Rgb, RgbImage};

use crate::support::*;

/// Ends a run on Home, and returns how that looked.
fn leave_on_home(player: Player) -> Vec<u32> {
    go_home(&player);
    player.mouse(huarong::harness::Phase::Cancel, (0.0, 0.0));
    rest(&player);
    player.flush();
    player.pixels()
}

fn cached(folder: &Path) -> Vec<String> {
    files(&folder.join("cache")).into_iter().map(|(name, _)| name).collect()
}

#[test]
fn a_second_launch_shows_home_whole_in_its_first_frame_whatever_the_game() {
    for way in [
        &[][..],
        &["Sliding puzzle", "Pictures", "Koi pond", "Play"],
        &["Jigsaw", "Koi pond", "Play"],
        &["Klotski", "Play · First Outing"],
        &["Seek", "Level 1"],
    ] {
        let (player, folder) = after_clicks(way);
        let home = leave_on_home(player);
        let player = Player::launch(folder.path());
        assert!(player.last_frame() == home, "{way:?}");
        assert!(!player.frame(Duration::ZERO), "{way:?}");
    }
}

#[test]
fn a_cache_that_is_lost_or_damaged_or_cannot_be_made_costs_only_time() {
    let (player, folder) = after_clicks(&["Seek", "Level 1"]);
    let (home, cache) = (leave_on_home(player), folder.path().join("cache"));
    let cut_short = || {
        for (name, bytes) in files(&cache) {
            std::fs::write(cache.join(name), &bytes[..bytes.len() / 2]).unwrap();
        }
    };
    let lose = || std::fs::remove_dir_all(&cache).unwrap();
    let block = || (lose(), std::fs::write(&cache, "in the way").unwrap()).1;
    for harm in [&cut_short as &dyn Fn(), &lose, &block] {
        harm();
        let player = Player::launch(folder.path());
        assert!(player.last_frame() != home);
        assert!(leave_on_home(player) == home);
    }
}

#[test]
fn a_deleted_photo_leaves_no_picture_in_the_cache() {
    let (player, folder) = after_clicks(&[]);
    let photo = folder.path().join("photo.png");
    RgbImage::from_fn(300, 300, |x, y| Rgb([x as u8, y as u8, 9])).save(&photo).unwrap();
    player.drop_file(&photo);
    player.settle();
    click(&player, &["Play"]);
    any_move(&player);
    go_home(&player);
    let has_current = || cached(folder.path()).iter().any(|name| name.starts_with("current"));
    assert!(has_current());
    click(&player, &["Sliding puzzle", "Pictures", "My photos", "photo", "Delete photo"]);
    click(&player, &["Delete, but keep the puzzles"]);
    assert!(!has_current());
    go_home(&player);
    assert!(player.has_picture() && !has_current());
}
