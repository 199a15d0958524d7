//! Text, whatever fonts the system has.

use huarong::harness::ChineseScript::{Simplified, Traditional};
use huarong::harness::{Player, name_chinese_fonts};

use crate::support::*;

#[test]
fn the_first_frame_is_in_the_built_in_font() {
    // Fonts stay registered on a thread, so the second launch is right however late the first was.
    let folder = tempfile::tempdir().unwrap();
    // With no cache, neither first frame has its pictures.
    std::fs::write(folder.path().join("cache"), "").unwrap();
    let first_frame = || {
        let player = Player::launch(folder.path());
        let pixels = player.pixels();
        player.flush();
        pixels
    };
    assert!(first_frame() == first_frame());
}

#[test]
#[cfg(target_os = "linux")]
fn without_system_fonts_it_plays_in_english_and_says_why() {
    const NAME: &str = "fonts::without_system_fonts_it_plays_in_english_and_says_why";
    if std::env::var_os("HUARONG_WITHOUT_FONTS").is_some() {
        huarong::harness::use_real_fonts();
        let (player, _folder) = with_settings(&["Chinese (Traditional)"]);
        assert!(player.sees("No Chinese font is installed") && player.sees("Sliding puzzle"));
        assert!(player.bounds_of("Huarong").unwrap()[2] > 100.0, "its letters have a width");
        click(&player, &["Settings", "English"]);
        return assert!(!player.sees("No Chinese font"));
    }
    // A process reads its fonts once, so the rest of this test runs in others.
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("fonts.conf");
    let text = format!("<fontconfig><dir>{}/none</dir></fontconfig>", folder.path().display());
    std::fs::write(&config, text).unwrap();
    std::fs::write(folder.path().join("libfontconfig.so.1"), "").unwrap();
    for (variable, value) in [("FONTCONFIG_FILE", &*config), ("LD_LIBRARY_PATH", folder.path())] {
        let mut test = std::process::Command::new(std::env::current_exe().unwrap());
        test.args(["--exact", NAME]).env("HUARONG_WITHOUT_FONTS", "1").env(variable, value);
        let output = test.env("XDG_CACHE_HOME", folder.path()).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(printed.contains("1 passed"), "{variable}: {printed}");
    }
}

#[test]
#[ignore = "needs Debian's fonts-noto-cjk"]
fn chinese_is_in_the_font_that_the_system_names_whatever_it_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let wide = |name: &str| name.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let (known, unknown) = (wide("Noto Sans CJK"), wide("Acme Text CJK"));
    let files = ["Regular", "Bold"].map(|weight| {
        let name = format!("NotoSansCJK-{weight}.ttc");
        let mut bytes = std::fs::read(format!("/usr/share/fonts/opentype/noto/{name}")).unwrap();
        for at in 0..bytes.len() {
            if bytes[at..].starts_with(&known) {
                bytes[at..][..unknown.len()].copy_from_slice(&unknown);
            }
        }
        std::fs::write(folder.path().join(&name), bytes).unwrap();
        folder.path().join(name)
    });
    // Fonts stay registered on a thread, so each launch has its own.
    let home = |files: &[std::path::PathBuf], index| {
        let launch = || {
            name_chinese_fonts(Simplified, files, index);
            let (player, _folder) = with_settings(&[]);
            player.set_system_language("zh-Hans-CN");
            player.settle();
            player.pixels()
        };
        std::thread::scope(|scope| scope.spawn(launch).join().unwrap())
    };
    let (japanese, simplified) = (0, 2);
    assert!(home(&files, simplified) == home(&[], 0));
    assert!(home(&files, japanese) != home(&[], 0));

    // Android 11 to 14 have only the regular font. The title has about as much ink as in the bold one.
    let ink = |home: Vec<u32>| {
        let title = (8..56).flat_map(|y| &home[y * 411 + 70..][..150]);
        title.map(|pixel| (home[0] >> 8 & 255).saturating_sub(pixel >> 8 & 255)).sum::<u32>() as f32
    };
    let share = ink(home(&files[..1], simplified)) / ink(home(&files, simplified));
    assert!((0.8..1.15).contains(&share), "{share}");
}

#[test]
#[ignore = "needs Debian's fonts-noto-cjk"]
fn traditional_chinese_has_taiwans_glyphs_even_after_simplified() {
    let files = ["Regular", "Bold"]
        .map(|it| format!("/usr/share/fonts/opentype/noto/NotoSansCJK-{it}.ttc").into());
    let settings = |index: Option<u32>, languages: &[&str]| {
        let launch = || {
            index.inspect(|&index| name_chinese_fonts(Traditional, &files, index));
            let (player, _folder) = after_clicks(&["Settings"]);
            for language in languages {
                player.set_system_language(language);
                rest(&player);
            }
            player.pixels()
        };
        std::thread::scope(|scope| scope.spawn(launch).join().unwrap())
    };
    let (mainland, taiwan) = (2, 3);
    let shown = settings(None, &["zh-CN", "zh-HK"]);
    assert!(shown == settings(Some(taiwan), &["zh-TW"]));
    assert!(shown != settings(Some(mainland), &["zh-TW"]));
}

/// From Android 15 Chinese is one variable font with CFF2 outlines, the third in its file. So is this one, in
/// which each character of the title is a bar 0.7 em tall. It is 0.1 em wide at weight 400, and 0.5 em at 900.
#[test]
fn a_variable_cff2_font_gives_chinese_its_own_bold() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/variable-bars.ttc");
    name_chinese_fonts(Simplified, &[file.into()], 2);
    let (player, _folder) = with_settings(&[]);
    player.set_system_language("zh-Hans-CN");
    player.settle();
    let (pixels, [x, y, _, height]) = (player.pixels(), player.bounds_of("华容道").unwrap());
    let row = &pixels[(y + height / 2.0) as usize * 411 + x as usize..][..28];
    // The title is 28 px at weight 800.
    assert_eq!(row.iter().filter(|&pixel| pixel >> 8 & 255 < 128).count(), 12);
}
