//! Choosing the count and the crop, and going on from the finish.

use huarong::harness::Phase;
use slint::platform::Key;

use super::*;

/// A player who is setting up a jigsaw of a grey 3:2 photo.
fn with_photo() -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let (player, path) =
        (Player::launch_at(folder.path(), 360, 720, 1.0), folder.path().join("a.png"));
    image::RgbImage::from_pixel(300, 200, image::Rgb([90; 3])).save(&path).unwrap();
    click(&player, &["Jigsaw"]);
    player.drop_file(&path);
    player.settle();
    (player, folder)
}

fn aspect(player: &Player, label: &str) -> f32 {
    let [.., width, height] = player.bounds_of(label).unwrap();
    width / height
}

#[test]
fn every_count_fits_the_photo_and_the_square_cuts_come_with_a_square_crop() {
    let (player, _folder) = with_photo();
    for count in [12, 24, 48, 99, 198, 300, 504, 1000] {
        click(&player, &[&format!("{count} pieces")]);
        assert!((aspect(&player, "Crop") - 1.5).abs() < 0.01, "{count}");
    }
    assert!(!player.sees("16 pieces"));
    click(&player, &["Square crop"]);
    for (count, grid) in [(16, "4×4"), (36, "6×6"), (100, "10×10")] {
        let label = format!("{count} pieces");
        click(&player, &[&label]);
        assert_eq!(
            (player.description_of(&label).unwrap().starts_with(grid), aspect(&player, "Crop")),
            (true, 1.0)
        );
    }
    click(&player, &["16 pieces", "Square crop", "Play"]);
    assert!(player.sees("0 of 12"), "the nearest count on offer");
    click(&player, &["More", "Pictures", "a", "1000 pieces", "Play"]);
    assert!(player.sees("0 of 1000") && (aspect(&player, "Frame") - 1.5).abs() < 0.01);
}

#[test]
fn the_lines_on_the_crop_are_the_cut_that_is_played() {
    let (player, folder) = with_photo();
    click(&player, &["24 pieces"]);
    rest(&player);
    let ([left, top, width, _], pixels) = (player.bounds_of("Crop").unwrap(), player.pixels());
    click(&player, &["Play"]);
    player.flush();
    let games = files(&folder.path().join("games"));
    let game: serde_json::Value = serde_json::from_slice(&games[0].1).unwrap();
    let (cell, cut) = (width / 6.0, game["play"]["table"]["cut"].as_str().unwrap());
    // The top row's right edges: a tab's crown lies about a quarter of a piece to one side.
    for column in 0..5 {
        let has_line = |side: f32| {
            let (x, y) = (left + cell * (column as f32 + 1.0 + side * 0.25), top + cell / 2.0);
            (-3..=3).any(|step| pixels[y as usize * 360 + (x as i32 + step) as usize] as u8 > 105)
        };
        let points_right = cut[8 * column..].starts_with('+');
        assert_eq!([has_line(1.0), has_line(-1.0)], [points_right, !points_right], "{column}");
    }
}

#[test]
fn a_started_puzzles_crop_is_fixed_and_another_counts_is_not() {
    let (player, _folder) = cut(&["Zoom in"]);
    place_next(&player);
    rest(&player);
    let table = || player.pixels()[360 * 60..360 * 620].to_vec();
    let before = table();
    click(&player, &["More", "Pictures", "Koi pond"]);
    assert!(player.sees("1 of 16 done, so the crop cannot change"));
    let at = middle(player.bounds_of("Crop").unwrap());
    let crop = || {
        rest(&player);
        player.pixels()[360 * 100..360 * 300].to_vec()
    };
    let tamper = || {
        let shown = crop();
        player.drag(&[at, towards(at, 'L', 60.0)]);
        player.wheel(at, 200.0);
        player.key("+");
        player.finger(0, Phase::Down, at);
        player.finger(0, Phase::Move, towards(at, 'U', 40.0));
        player.finger(0, Phase::Up, at);
        crop() != shown
    };
    assert!(!tamper());
    click(&player, &["49 pieces"]);
    assert!(tamper() && player.sees("Play"));
    click(&player, &["16 pieces", "Continue"]);
    rest(&player);
    assert!(player.sees("1 of 16") && table() == before);
}

#[test]
fn the_finish_gives_whole_seconds_and_leads_to_the_next_picture_in_its_own_shape() {
    let (player, _folder) = with_photo();
    click(&player, &["Square crop", "16 pieces", "Play"]);
    assert!(player.texts().contains(&"a".into()));
    for (next, by_key) in [("Koi pond", false), ("Lantern street", true)] {
        for _ in 0..16 {
            place_next(&player);
            player.frame(std::time::Duration::from_millis(1010));
        }
        player.wait(1600);
        assert!(player.texts().contains(&"0:15".into()), "{:?}", player.texts());
        if by_key {
            player.key(Key::Return)
        } else {
            player.click("Next picture")
        }
        player.settle();
        assert!(player.sees(next) && player.sees("0 of 16"), "{:?}", player.texts());
    }
}

#[test]
fn a_photo_in_progress_says_how_far_in_a_badge_that_fits() {
    let (player, _folder) = with_photo();
    click(&player, &["Square crop", "16 pieces", "Play"]);
    (0..4).for_each(|_| place_next(&player));
    click(&player, &["More", "Pictures"]);
    let (badge, card) = (player.bounds_of("25%").unwrap(), player.bounds_of("a").unwrap());
    assert!(badge[0] + badge[2] < card[0] + card[2] * 0.7);
    assert_eq!(player.description_of("a").unwrap(), "In progress");
}

#[test]
fn a_button_gives_the_count_that_is_cut_and_a_small_photo_says_that_it_will_blur() {
    let (player, _folder) = cut(&["25 pieces"]);
    assert!(player.sees("0 of 25"));
    click(&player, &["More", "Pictures", "Peacock", "992 pieces"]);
    assert!(!player.sees("too small"));

    let (player, _folder) = {
        drop(player);
        with_photo()
    };
    click(&player, &["48 pieces"]);
    assert!(
        !player.sees("too small")
            && player.description_of("99 pieces").unwrap().ends_with("Blurred")
    );
    click(&player, &["Zoom in"]);
    assert!(player.sees("The picture is too small for 48 pieces"));
}

#[test]
fn photos_go_by_their_names_or_their_day_and_a_backup_carries_those() {
    let (player, folder) = with_photo();
    let (other, backup) = (TempDir::new().unwrap(), folder.path().join("backup.zip"));
    player.set_date("2026-03-05T10:00:00+00:00");
    for (name, shade) in [
        ("Grandma\t2019.png", 1),
        ("Grandma 2019.jpeg.png", 2),
        ("Grandma 2019.png", 3),
        (" .png", 4),
    ] {
        let path = other.path().join(name);
        image::RgbImage::from_pixel(30, 20, image::Rgb([shade; 3])).save(&path).unwrap();
        player.drop_file(&path);
        player.settle();
    }
    click(&player, &["Play"]);
    place_next(&player);
    go_home(&player);
    assert!(player.sees("5 Mar 2026"));
    player.flush();
    drop(player);
    for (folder, command) in [(folder.path(), "export"), (other.path(), "import-backup")] {
        let arguments = ["--data-dir", folder.to_str().unwrap(), command, backup.to_str().unwrap()];
        assert_eq!(crate::cli::run(&arguments, "").0, 0);
    }

    let player = Player::launch(other.path());
    player.settle();
    click(&player, &["Jigsaw", "My photos"]);
    for name in ["a", "Grandma 2019", "Grandma 2019.jpeg", "Grandma 2019 (2)", "5 Mar 2026"] {
        assert!(player.control_at(name).is_some(), "{name} among {:?}", player.texts());
    }
}
