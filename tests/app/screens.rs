//! Menus, settings and layout.

use huarong::harness::Player;
use slint::platform::Key;

use crate::support::*;

#[test]
fn back_goes_up_one_screen() {
    let (player, _folder) = playing();
    player.click("More");
    player.click("Help");
    assert!(player.sees("The goal"));
    player.click("Back");
    player.click("More");
    player.key(Key::Escape);
    assert!(!player.sees("Copy board") && player.sees("Undo"));
    player.key(Key::Escape);
    player.click("About");
    assert!(player.sees("#MadeWithSlint"));
}

#[test]
fn help_opens_on_the_game_in_play_and_offers_the_others() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Seek", "Level 1", "More", "Help"]);
    assert!(player.sees("four screens wide") && !player.sees("reading order"));
    click(&player, &["Jigsaw"]);
    assert!(player.sees("out of the tray") && !player.sees("four screens wide"));
}

#[test]
fn home_needs_no_scrolling_on_a_phone_either_way_up() {
    let (player, _folder) = with_settings(&[]);
    for (width, height) in [(411, 840), (914, 387), (360, 640), (320, 568)] {
        player.resize(width, height, 1.0);
        assert!(player.sees("About"));
        check_controls(&player, (width, height), false);
    }
}

#[test]
fn a_custom_size_is_played_and_sizes_stop_at_their_limits() {
    let (player, _folder) = playing();
    player.key(Key::Escape);
    player.click("Sliding puzzle");
    (0..4).for_each(|_| player.click("Narrower"));
    (0..17).for_each(|_| player.click("Taller"));
    player.click("Play 2×20");
    player.key("+");
    player.key("-");
    assert_eq!(
        (player.board().split('/').count(), player.board().split([' ', '/']).count()),
        (20, 40)
    );
}

#[test]
fn settings_take_effect_and_last() {
    let (player, folder) = playing();
    assert!(player.pixels()[0] == 0xfff6_efe2 && player.sees("Time"));
    player.key(Key::Escape);
    for control in
        ["Settings", "Dark", "Motion", "Show the clock", "Gap in its corner", "Back", "Play"]
    {
        player.click(control);
    }
    player.wait(300);
    drop(player);

    let player = Player::launch(folder.path());
    assert!(player.pixels()[0] == 0xff0e_1420 && !player.sees("Time"));
    for _ in 0..5 {
        assert!(player.board().ends_with(" 0"));
        player.key("n");
    }
    player.settle();
    arrows(&player, "R");
    assert!(player.wait(300) <= 2, "a move without motion is not animated");
}

#[test]
fn a_screen_fades_in_and_takes_input_meanwhile() {
    for (settings, fades) in [(&[][..], true), (&["Motion"], false)] {
        let (player, _folder) = with_settings(settings);
        player.wait(300);
        player.key(Key::Return);
        player.frame(std::time::Duration::ZERO);
        any_move(&player);
        assert_eq!(player.moves(), 1);
        let at = (205.0, player.bounds_of("The board, row by row").unwrap()[1] + 7.0);
        let frame = [20, 80, 120, 100].map(|ms| {
            player.wait(ms);
            player.last_frame()[at.1 as usize * 411 + at.0 as usize] as u8
        });
        assert_eq!(frame[0] > frame[1] && frame[1] > frame[2], fades, "{frame:?}");
        assert_eq!(frame[2], frame[3]);
    }
}

#[test]
fn a_wide_window_has_back_in_its_corner_and_uses_its_width() {
    let (player, _folder) = speed_solving();
    solve_in(&player, 9);
    player.resize(1440, 900, 1.0);
    let span = |player: &Player| {
        let labels = player.labels().into_iter().filter(|(_, [_, y, ..])| *y > 56.0);
        let (lefts, rights): (Vec<_>, Vec<_>) = labels.map(|(_, [x, _, w, _])| (x, x + w)).unzip();
        rights.into_iter().fold(0.0, f32::max) - lefts.into_iter().fold(1440.0, f32::min)
    };
    for way in [
        &["Play"][..],
        &["Sliding puzzle"],
        &["Progress", "3×3 · usual time after 2 more solves"],
        &["Settings"],
    ] {
        go_home(&player);
        assert!(span(&player) > 1200.0);
        click(&player, way);
        let (x, y) = player.control_at("Back").unwrap();
        assert!(x < 48.0 && y < 48.0 && span(&player) > 1200.0, "{way:?}");
    }
}

#[test]
fn nothing_covers_or_crushes_the_board_in_a_small_window() {
    let apart = |player: &Player, one: &str, other: &str| {
        let [[_, top, _, height], [_, y, _, tall]] =
            [one, other].map(|it| player.bounds_of(it).unwrap());
        assert!(top + height <= y || y + tall <= top, "{one} lies over {other}");
    };
    let (player, _folder) = after_clicks(&["Sliding puzzle", "Speed modes", "Marathon"]);
    click(&player, &["Narrower", "Narrower", "Shorter", "Shorter", "Play 2×2"]);
    player.resize(320, 568, 1.0);
    click(&player, &["More", "Copy board"]);
    ["Time", "0:00", "The board, row by row"]
        .iter()
        .for_each(|it| apart(&player, "Board copied", it));
    (0..5).for_each(|_| _ = solve(&player, 10));
    rest(&player);
    for text in ["Level 2×2 passed!", "Moves", "New board"] {
        apart(&player, text, "The board, row by row");
    }
    assert!(player.bounds_of("The board, row by row").unwrap()[3] > 150.0);

    player.resize(320, 320, 1.0);
    player.paste(MIDDLE);
    for (help, least) in [("Hint", 110.0), ("Shortest way", 150.0)] {
        click(&player, &[help]);
        assert!(player.bounds_of("The board, row by row").unwrap()[3] > least, "{help}");
        assert!(player.control_at("Goal").is_some());
        check_controls(&player, (320, 320), false);
    }
}

#[test]
fn nothing_is_drawn_while_nothing_changes() {
    let (player, _folder) = playing_board(MIDDLE);
    assert_eq!(player.wait(3000), 0);
    arrows(&player, "U");
    player.wait(500);
    assert_eq!(player.wait(3000), 3, "one frame for each second of the clock");
    for key in ["p".into(), char::from(Key::Escape).to_string()] {
        player.key(key);
        player.wait(300);
        assert_eq!(player.wait(3000), 0);
    }
}

#[test]
fn partial_repaints_leave_the_same_pixels_as_a_full_one() {
    let (player, _folder) = playing();
    player.resize(720, 1440, 1.75);
    solve(&player, 40);
    player.wait(1500);
    assert_eq!(stale_pixels(&player), [0; 0]);
}

#[test]
fn text_still_repaints_after_slint_has_swept_its_text_cache() {
    let (player, _folder) = playing();
    for key in "+++++++++++++-----".chars() {
        player.key(key);
        player.wait(16);
    }
    any_move(&player);
    player.wait(1200);
    assert_eq!(stale_pixels(&player), [0; 0]);
}

#[test]
fn controls_are_large_apart_and_on_the_screen_at_every_size() {
    for (width, height) in
        [(320, 568), (568, 320), (411, 914), (914, 411), (700, 680), (2560, 1440)]
    {
        let (player, _folder) = playing_board("1 2/0 3");
        player.resize(width, height, 1.0);
        let check = |scrolls: bool| check_controls(&player, (width, height), scrolls);
        for mode in ["Hint", "Shortest way"] {
            click(&player, &[mode]);
            check(false);
        }
        arrows(&player, "L");
        player.frame(std::time::Duration::ZERO);
        player.frame(std::time::Duration::from_secs(2));
        check(false);
        click(&player, &["Review"]);
        check(true);
        player.click("Watch the whole solve");
        check(false);
        player.key(Key::Escape);
        for way in [
            &["Sliding puzzle", "Pictures"][..],
            &["Sliding puzzle", "Learn", "One tile"],
            &["Sliding puzzle", "Learn", "First steps"],
            &["Sliding puzzle", "Exact puzzles"],
            &["Sliding puzzle", "Limits"],
            &["Sliding puzzle", "Speed modes"],
            &["Sliding puzzle", "Snake and spiral"],
            &["Daily puzzle"],
            &["Seek"],
            &["Progress"],
            &["Settings"],
        ] {
            go_home(&player);
            check(true);
            for screen in way {
                player.click(screen);
                check(true);
            }
        }
        for way in [
            &["Jigsaw"][..],
            &["Koi pond"],
            &["Play"],
            &["Back", "Back", "Seek", "Level 1", "Start"],
            &["Map", "Workshop", "Level 30", "Start"],
        ] {
            if way == ["Jigsaw"] {
                player.key(Key::Escape);
            }
            click(&player, way);
            check(way == ["Jigsaw"]);
        }
    }
}
