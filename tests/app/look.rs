//! Each game's screen against its reference picture in `tests/look`.
//!
//! To renew the pictures: `HUARONG_RENEW=1 cargo test --test app -- --include-ignored look::`

use std::path::Path;

use huarong::harness::{ChineseScript, Phase, Player, name_chinese_fonts};
use image::{Rgb, RgbImage};

use crate::support::*;

/// How far a channel may differ, out of 255, since processors round in their own ways.
const ROUNDING: u8 = 4;
/// How many pixels may differ by more. A changed letter changes several times as many.
const STRAYS: usize = 4;

/// Which font of each Noto Sans CJK file is simplified Chinese.
const SIMPLIFIED: u32 = 2;

const PHONE: (u32, u32) = (360, 720);
const DESKTOP: (u32, u32) = (960, 600);

// Any two of theme, language and size come together in all four ways.
#[test]
fn on_a_light_phone_in_english() {
    play_each_game("Light", "en", PHONE);
}

#[test]
fn on_a_dark_desktop_in_english() {
    play_each_game("Dark", "en", DESKTOP);
}

#[test]
#[ignore = "needs Debian's fonts-noto-cjk"]
fn on_a_dark_phone_in_chinese() {
    play_each_game("Dark", "zh", PHONE);
}

#[test]
#[ignore = "needs Debian's fonts-noto-cjk"]
fn on_a_light_desktop_in_chinese() {
    play_each_game("Light", "zh", DESKTOP);
}

fn play_each_game(theme: &str, language: &str, (width, height): (u32, u32)) {
    if language == "zh" {
        // Named as Android names them, since under qemu there is no fontconfig to find them.
        let file =
            |weight| format!("/usr/share/fonts/opentype/noto/NotoSansCJK-{weight}.ttc").into();
        name_chinese_fonts(ChineseScript::Simplified, &["Regular", "Bold"].map(file), SIMPLIFIED);
    }
    let (player, _folder) = with_settings(&[theme]);
    let mut failures = Vec::new();
    let mut look = |game: &str| {
        player.mouse(Phase::Cancel, (0.0, 0.0));
        player.set_system_language(language);
        player.resize(width, height, 1.0);
        (0..3).for_each(|_| rest(&player));
        player.repaint();
        let name = format!("{game}-{}-{language}-{width}x{height}", theme.to_lowercase());
        failures.extend(compare(&name, &player.picture()));
        player.set_system_language("en");
        player.resize(411, 914, 1.0);
        go_home(&player);
    };

    click(&player, &["Sliding puzzle", "4×4"]);
    (0..3).for_each(|_| any_move(&player));
    look("sliding");
    click(&player, &["Klotski"]);
    crate::klotski::open_level(&player, "Blade at the Ready");
    click(&player, &["Hint"]);
    look("klotski");
    click(&player, &["Jigsaw", "Koi pond", "Play"]);
    place_pieces(&player, 5);
    look("jigsaw");
    click(&player, &["Seek", "Level 1", "Start"]);
    look("seek");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Puts the tray's first pieces where they belong, as a screen reader does.
fn place_pieces(player: &Player, count: usize) {
    for _ in 0..count {
        let piece = player.texts().into_iter().find(|text| text.starts_with("Piece for ")).unwrap();
        for label in [&piece, &piece["Piece for ".len()..]] {
            player.activate(label);
            rest(player);
        }
    }
}

/// Says how `seen` differs from the reference called `name`, and leaves pictures that show it.
fn compare(name: &str, seen: &RgbImage) -> Option<String> {
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/look/{name}.png"));
    let expected = image::open(&reference).map(|picture| picture.into_rgb8()).unwrap_or_default();
    let (wrong, marked) = difference(&expected, seen)?;
    if std::env::var_os("HUARONG_RENEW").is_some() {
        seen.save(reference).unwrap();
        return None;
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("look");
    let shown = folder.join(format!("{name}.difference.png"));
    std::fs::create_dir_all(&folder).unwrap();
    seen.save(folder.join(format!("{name}.png"))).unwrap();
    marked.save(&shown).unwrap();
    Some(format!("{name} differs in {wrong} pixels, which are red in {}", shown.display()))
}

/// How many pixels are wrong, and a pale copy of `seen` with those in red. `None` if it is right.
fn difference(expected: &RgbImage, seen: &RgbImage) -> Option<(usize, RgbImage)> {
    const RED: Rgb<u8> = Rgb([255, 0, 0]);
    let marked = RgbImage::from_fn(seen.width(), seen.height(), |x, y| {
        let Rgb(pixel) = seen[(x, y)];
        let is_near =
            |Rgb(other): &Rgb<u8>| (0..3).all(|at| pixel[at].abs_diff(other[at]) <= ROUNDING);
        let is_right = expected.get_pixel_checked(x, y).is_some_and(is_near);
        if is_right { Rgb([192 + pixel[1] / 4; 3]) } else { RED }
    });
    let wrong = marked.pixels().filter(|&&pixel| pixel == RED).count();
    (wrong > STRAYS).then_some((wrong, marked))
}

#[test]
fn one_changed_digit_is_a_difference() {
    let (player, _folder) = playing_board(MIDDLE);
    arrows(&player, "U");
    (0..8).for_each(|_| rest(&player));
    let before = player.picture();
    assert!(difference(&before, &before).is_none());
    rest(&player);
    let (wrong, _) = difference(&before, &player.picture()).expect("the clock has gone on");
    assert!(wrong < 500, "{wrong}");
}
