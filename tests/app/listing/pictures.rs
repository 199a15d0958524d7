//! Plays each game, and takes the pictures of the stores, the README and the guide.
//! They go under `target/tmp/pictures`, or with `HUARONG_PICTURES=.` into the repository.

use std::path::{Path, PathBuf};
use std::time::Duration;

use huarong::harness::Player;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use resvg::{tiny_skia, usvg};

use super::{listing, locales};
use crate::jigsaw::assemble;
use crate::support::*;

const ENGLISH: &str = "en-US";
const PHONE: (u32, u32, f32) = (1080, 2160, 2.625);

#[test]
#[ignore = "needs Debian's fonts-noto-cjk"]
fn every_game_is_played_for_its_picture() {
    let folder = tempfile::tempdir().unwrap();
    let player = Player::launch_at(folder.path(), 411, 823, 1.0);
    player.set_date("2026-12-14T12:00:00+08:00");
    click(&player, &["Play", "Skip"]);
    for (size, ms) in [("2×2", 400), ("3×3", 4200), ("4×4", 380), ("5×5", 420)] {
        open(&player, &["Sliding puzzle", size]);
        solve_large(&player, ms);
    }
    let won = shoot(&player, "6-painting", "Level 5×5 passed!");
    click(&player, &["Review"]);
    let review = english(&player, "Stage by stage");
    open(&player, &["Sliding puzzle"]);
    let levels = shoot(&player, "7-levels", "4 of 9 paintings");
    click(&player, &["Learn"]);
    let drills = english(&player, "One tile");

    let (seek, klotski, jigsaw) = (seek(&player), klotski(&player), jigsaw(&player));
    progress(&player);

    open(&player, &["Sliding puzzle", "4×4"]);
    let solution = crate::solve::moves_for(&player.board());
    for way in solution.chars().take(solution.len() * 2 / 5) {
        arrows(&player, &way.to_string());
        player.frame(Duration::from_millis(600));
    }
    illustrate("sliding", &[&levels, &english(&player, "Tile 15"), &won]);
    click(&player, &["Hint"]);
    let sliding = shoot(&player, "2-sliding", "Tile 15");
    illustrate("learning", &[&drills, &sliding, &review]);
    // Home hides the board of a game that has begun.
    click(&player, &["New"]);
    go_home(&player);
    let home = shoot(&player, "1-home", "Daily puzzle");
    for locale in locales() {
        let images = listing(&locale).join("images");
        save(&picture(&player, &locale, (1024, 500, 1.0)), &images.join("featureGraphic.jpg"));
        icon().save_png(place(&images.join("icon.png"))).unwrap();
    }
    save(&abreast(&[&sliding, &won, &klotski, &jigsaw, &seek]), Path::new("docs/images/phone.jpg"));

    click(&player, &["Settings"]);
    illustrate("home", &[&home, &english(&player, "Deutsch")]);
    player.wheel((200.0, 500.0), -5000.0);
    illustrate("backup", &[&english(&player, "Import a backup")]);
    open(&player, &["Settings", "Dark", "Back"]);
    save(&picture(&player, ENGLISH, (1600, 1000, 1.25)), Path::new("docs/images/desktop.jpg"));
}

fn seek(player: &Player) -> RgbImage {
    open(player, &["Seek", "Seaside"]);
    let map = english(player, "Level 8");
    click(player, &["Level 8", "Start"]);
    player.frame(Duration::from_secs(4));
    let round = shoot(player, "5-seek", "Find ");
    illustrate("seek", &[&map, &round]);
    round
}

fn klotski(player: &Player) -> RgbImage {
    open(player, &["Klotski"]);
    let levels = english(player, "First Outing");
    crate::klotski::open_level(player, "Blade at the Ready");
    click(player, &["Hint"]);
    let level = shoot(player, "3-klotski", "Cao Cao");
    click(player, &["More", "Open in the editor"]);
    illustrate("klotski", &[&levels, &level, &english(player, "Solvable in")]);
    level
}

fn jigsaw(player: &Player) -> RgbImage {
    open(player, &["Jigsaw"]);
    let pictures = english(player, "Koi pond");
    click(player, &["Mountain dawn", "49 pieces"]);
    let pieces = english(player, "Turned pieces");
    click(player, &["Play"]);
    assemble(player, |row, column| row + column <= 8 || row == 7 || column == 7 && row < 3);
    let table = shoot(player, "4-jigsaw", " of 49");
    illustrate("jigsaw", &[&pictures, &pieces, &table]);
    table
}

/// A fortnight in which the player gets faster.
fn progress(player: &Player) {
    open(player, &["Sliding puzzle", "3×3"]);
    for (day, seconds) in (15..).zip([96, 81, 88, 70, 74, 59, 66, 52, 47, 55, 41, 44, 36, 39, 31]) {
        player.set_date(&format!("2026-12-{day}T12:00:00+08:00"));
        player.key("n");
        player.settle();
        solve_in(player, seconds);
    }
    open(player, &["Progress"]);
    let all = english(player, "Puzzles solved");
    open_size(player, "3×3");
    illustrate("progress", &[&all, &english(player, "Usually")]);
}

fn open(player: &Player, way: &[&str]) {
    go_home(player);
    click(player, way);
    rest(player);
}

/// The screen, which must show `text`.
fn english(player: &Player, text: &str) -> RgbImage {
    (0..3).for_each(|_| rest(player));
    assert!(player.sees(text), "{text}: {:?}", player.texts());
    picture(player, ENGLISH, PHONE)
}

/// Saves the screen for the stores in each language, and returns it in English.
fn shoot(player: &Player, name: &str, text: &str) -> RgbImage {
    let english = english(player, text);
    for locale in locales() {
        let shot = picture(player, &locale, PHONE);
        assert!(locale == ENGLISH || shot != english, "{name} in {locale}");
        save(&shot, &listing(&locale).join(format!("images/phoneScreenshots/{name}.jpg")));
    }
    english
}

fn illustrate(page: &str, shots: &[&RgbImage]) {
    save(&abreast(shots), Path::new(&format!("docs/images/guide/{page}.jpg")));
}

/// The screen at this size and in this language, which are then put back.
fn picture(player: &Player, locale: &str, (width, height, scale): (u32, u32, f32)) -> RgbImage {
    player.set_system_language(locale);
    player.resize(width, height, scale);
    (0..2).for_each(|_| rest(player));
    let picture = player.picture();
    player.set_system_language(ENGLISH);
    player.resize(411, 823, 1.0);
    player.settle();
    picture
}

fn abreast(shots: &[&RgbImage]) -> RgbImage {
    let (width, height, gap) = (PHONE.0 * 2 / 5, PHONE.1 * 2 / 5, 12);
    let across = shots.len() as u32 * (width + gap) - gap;
    let mut sheet = RgbImage::from_pixel(across, height, Rgb([0xd8, 0xcb, 0xb0]));
    for (shot, x) in shots.iter().zip((0..).step_by((width + gap) as usize)) {
        let small = imageops::resize(*shot, width, height, FilterType::Lanczos3);
        imageops::replace(&mut sheet, &small, x, 0);
    }
    sheet
}

/// The desktop's icon out to its corners, since a store rounds them itself.
fn icon() -> tiny_skia::Pixmap {
    let svg = std::fs::read("src/host/desktop/share/app.huarong.Huarong.svg").unwrap();
    let tree = usvg::Tree::from_data(&svg, &usvg::Options::default()).unwrap();
    let mut pixels = tiny_skia::Pixmap::new(512, 512).unwrap();
    pixels.fill(tiny_skia::Color::from_rgba8(0x53, 0x38, 0x26, 0xff));
    let scale = 512.0 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels
}

fn save(picture: &RgbImage, path: &Path) {
    let encoder = jpeg_encoder::Encoder::new_file(place(path), 90).unwrap();
    let (width, height) = (picture.width() as u16, picture.height() as u16);
    encoder.encode(picture, width, height, jpeg_encoder::ColorType::Rgb).unwrap();
}

fn place(path: &Path) -> PathBuf {
    let usual = || Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
    let path = std::env::var_os("HUARONG_PICTURES").map_or_else(usual, PathBuf::from).join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    path
}
