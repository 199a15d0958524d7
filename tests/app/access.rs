//! Screen readers, the tab order, large text and sound.

use huarong::harness::Player;
use slint::platform::Key;

use crate::support::*;

#[test]
fn a_screen_reader_reads_the_board_plays_it_and_hears_each_move() {
    let (player, _folder) = playing_board("1 2 3/4 0 6/7 5 8");
    assert_eq!(
        player.description_of("The board, row by row").unwrap(),
        "1, 2, 3; 4, gap, 6; 7, 5, 8"
    );
    assert_eq!(player.description_of("Tile 5").unwrap(), "row 3, column 2");
    player.activate("Tile 5");
    assert!(player.sees("5 went up; gap in row 3, column 2"));
    assert_eq!(player.description_of("Tile 5").unwrap(), "row 2, column 2, home");
    player.activate("Tile 8");
    player.wait(600);
    assert!(player.sees("Solved!"));
}

#[test]
fn the_board_is_read_as_it_is_now() {
    let (player, _folder) = playing_board("1 2 3/4 0 6/7 5 8");
    let reading = || player.description_of("The board, row by row").unwrap();
    assert_eq!(reading(), "1, 2, 3; 4, gap, 6; 7, 5, 8");
    player.activate("Tile 5");
    assert_eq!(reading(), "1, 2, 3; 4, 5, 6; 7, gap, 8");
    player.control("z");
    assert_eq!(reading(), "1, 2, 3; 4, gap, 6; 7, 5, 8");
    player.paste("0 2 3/1 5 6/4 7 8");
    assert_eq!(reading(), "gap, 2, 3; 1, 5, 6; 4, 7, 8");
    player.paste("1 2 3/0 4 5");
    assert_eq!(reading(), "1, 2, 3; gap, 4, 5");
}

#[test]
fn a_screen_reader_assembles_a_jigsaw() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Jigsaw", "Koi pond", "Turned pieces", "Play"]);
    let piece = player.texts().into_iter().find(|text| text.starts_with("Piece for ")).unwrap();
    player.activate(&piece);
    player.settle();
    player.activate(piece.strip_prefix("Piece for ").unwrap());
    assert!(player.sees("1 of 25"));
}

#[test]
fn tab_reaches_a_control_below_the_fold_with_a_visible_ring() {
    let (player, _folder) = with_settings(&[]);
    player.resize(320, 568, 1.0);
    for _ in 0..10 {
        let before = player.pixels();
        player.key(Key::Tab);
        player.wait(300);
        assert!(player.pixels() != before);
    }
    player.key(Key::Return);
    player.settle();
    assert!(player.sees("Your games"), "{:?}", player.texts());
}

#[test]
fn controls_stay_apart_and_on_the_screen_at_twice_the_text_size() {
    let folder = fixture("v1");
    let player = Player::launch_at(folder.path(), 320, 568, 1.0);
    player.set_text_scale(2.0);
    for way in [
        &["Progress", "3×3 · usual time after 2 more solves"][..],
        &["Daily puzzle"],
        &["Settings", "Change keys"],
        &["Seek", "Level 1", "Start"],
        &["Jigsaw", "Koi pond", "Play"],
    ] {
        (0..4).for_each(|_| player.key(Key::Escape));
        for control in way {
            click(&player, &[control]);
            check_controls(&player, (320, 568), true);
        }
    }
}

#[test]
fn moves_and_the_win_are_heard_unless_sounds_are_off() {
    for (settings, heard) in [(&[][..], &["Slide", "Win"][..]), (&["Sounds"], &[])] {
        let (player, _folder) = with_settings(settings);
        player.paste("1 2 3/4 0 6/7 5 8");
        arrows(&player, "UUL");
        assert_eq!(player.heard(), heard);
    }
}
