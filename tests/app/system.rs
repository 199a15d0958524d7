//! What a phone's system tells the app, and the privacy statement that its store requires.

use huarong::harness::{Player, Shortcut};
use slint::platform::Key;

use crate::support::*;

#[test]
fn removing_animations_stills_the_tiles_and_leaves_the_players_own_choice() {
    let (player, _folder) = playing_board(MIDDLE);
    let glides = |way| {
        arrows(&player, way);
        player.wait(16);
        let early = player.tile_at(12);
        player.wait(300);
        early != player.tile_at(12)
    };
    player.set_system(|system| system.removes_animations = true);
    assert!(!glides("R"));
    click(&player, &["More", "Settings", "Motion"]);
    assert!(player.description_of("Motion").unwrap().contains("remove animations"));
    click(&player, &["Back"]);
    player.set_system(|_| ());
    assert!(glides("L"));
}

#[test]
fn bold_text_darkens_plain_text_and_headings() {
    let (player, _folder) = after_clicks(&["About"]);
    let ink = |label: &str| {
        let (pixels, [x, y, width, height]) = (player.pixels(), player.bounds_of(label).unwrap());
        let row = |y: usize| &pixels[y * 411 + x as usize..][..width as usize];
        let area = (y as usize..(y + height) as usize).flat_map(row);
        area.map(|pixel| 255 - (pixel >> 8 & 255)).filter(|&dark| dark > 40).sum::<u32>() as f32
    };
    let labels = ["About", "Lucide, by the Lucide contributors. ISC licence."];
    let before = labels.map(ink);
    player.set_system(|system| system.added_weight = 300);
    player.wait(100);
    for (label, before) in labels.into_iter().zip(before) {
        assert!(ink(label) > 1.1 * before, "{label}");
    }
}

#[test]
fn the_shortcuts_lead_to_the_current_game_and_to_todays_puzzle() {
    let (player, _folder) = playing_board(MIDDLE);
    arrows(&player, "R");
    click(&player, &["More", "Settings"]);
    player.take_shortcut(Shortcut::Continue);
    player.wait(300);
    assert!(player.sees("Tile 12") && player.board() == after(MIDDLE, "R"));

    player.take_shortcut(Shortcut::Today);
    any_move(&player);
    let begun = player.board();
    go_home(&player);
    player.take_shortcut(Shortcut::Today);
    player.wait(300);
    assert!(player.sees("Daily") && (player.board(), player.moves()) == (begun, 1));

    solve_large(&player, 0);
    player.take_shortcut(Shortcut::Today);
    player.wait(300);
    assert_eq!(row(&player, "Streak", 1), ["1"]);
}

#[test]
fn every_screen_comes_back_as_it_was_after_being_hidden() {
    for way in [
        &[][..],
        &["Sliding puzzle", "Pictures"],
        &["Sliding puzzle", "Pictures", "Koi pond"],
        &["Sliding puzzle", "Pictures", "Koi pond", "Play"],
        &["Jigsaw", "Koi pond", "Play", "Box lid"],
        &["Jigsaw", "Koi pond", "Play", "Back", "Back"],
        &["Klotski", "Play · First Outing"],
        &["Seek", "Untimed", "Level 1", "Start"],
    ] {
        let (player, _folder) = after_clicks(way);
        player.mouse(huarong::harness::Phase::Cancel, (0.0, 0.0));
        player.frame(std::time::Duration::from_millis(300));
        player.settle();
        let before = player.pixels();
        player.hidden(|| assert!(!player.has_stage(), "{way:?} keeps its patches"));
        if player.sees("Resume") {
            player.activate("Resume");
        }
        player.settle();
        assert!(player.pixels() == before, "{way:?}");
    }
}

fn statement(player: &Player) -> String {
    let mut seen = player.texts();
    for _ in 0..20 {
        player.key(Key::PageDown);
        player.wait(16);
        seen.extend(player.texts());
    }
    seen.concat().split_whitespace().collect()
}

#[test]
fn about_shows_the_whole_privacy_statement_in_the_players_language() {
    let english = include_str!("../../docs/privacy.md");
    let chinese = include_str!("../../ui/lang/zh_CN/privacy.md");
    let (player, _folder) = after_clicks(&["About", "Privacy statement"]);
    for (locale, source, other) in [("en-GB", english, "照片"), ("zh-CN", chinese, "Photos")] {
        player.set_system_language(locale);
        (0..20).for_each(|_| player.key(Key::PageUp));
        player.wait(16);
        let shown = statement(&player);
        let lines = source.lines().skip_while(|line| !line.starts_with("## "));
        for line in lines.map(|line| line.trim_start_matches("## ").replace(' ', "")) {
            assert!(shown.contains(&line), "{line}");
        }
        assert!(
            shown.len() > 1000 && !shown.contains(other) && !shown.contains(['#', '|', '*', '`'])
        );
    }
}
