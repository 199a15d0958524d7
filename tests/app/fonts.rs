//! Text, whatever fonts the system has.

use huarong::harness::Player;

use crate::support::*;

#[test]
fn the_first_frame_is_in_the_built_in_font() {
    // Fonts stay registered on a thread, so the second launch is right however late the first was.
    let folder = tempfile::tempdir().unwrap();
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
        let (player, _folder) = with_settings(&["Chinese"]);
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
