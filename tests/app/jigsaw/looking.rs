//! Finding one's way about a large table.

use std::collections::HashSet;

use super::*;

fn zoomed_in() -> (Player, TempDir) {
    let (player, folder) = cut(&["506 pieces"]);
    (0..5).for_each(|_| player.key("+"));
    rest(&player);
    (player, folder)
}

fn frame(player: &Player) -> [f32; 4] {
    player.bounds_of("Frame").unwrap()
}

fn is_near(one: [f32; 4], other: [f32; 4]) -> bool {
    one.iter().zip(other).all(|(one, other)| (one - other).abs() < 2.0)
}

#[test]
fn bare_table_is_seen_to_move_and_the_middle_button_pans_it() {
    let (player, _folder) = zoomed_in();
    let floor = || player.pixels()[360 * 200..360 * 300].to_vec();
    let (before, [x, y, width, height]) = (floor(), frame(&player));
    player.middle_drag((100.0, 200.0), (113.0, 207.0));
    player.mouse(huarong::harness::Phase::Move, (200.0, 300.0));
    rest(&player);
    assert!(is_near(frame(&player), [x + 13.0, y + 7.0, width, height]));
    assert!(floor().iter().zip(before).filter(|(now, then)| *now != then).count() > 300);
}

#[test]
fn the_lid_marks_the_part_in_view_and_a_tap_on_it_goes_there() {
    let (player, _folder) = zoomed_in();
    click(&player, &["Box lid"]);
    let [left, top, width, height] = player.bounds_of("The whole picture").unwrap();
    let (aim, mark) =
        ((left + width * 0.25, top + height * 0.75), || player.bounds_of("The part in view"));
    assert!(mark().unwrap()[2] < width / 3.0);
    player.click_at(aim);
    rest(&player);
    let (x, y) = middle(mark().unwrap());
    assert!((x - aim.0).abs() < 2.0 && (y - aim.1).abs() < 2.0);
    assert!((frame(&player)[0] + frame(&player)[2] * 0.25 - 180.0).abs() < 2.0);
    click(&player, &["Fit all"]);
    assert_eq!(mark(), None);
}

#[test]
fn the_view_comes_back_after_a_kill_and_after_another_puzzle() {
    let (player, folder) = zoomed_in();
    lay_next(&player, (100.0, 200.0));
    player.middle_drag((100.0, 300.0), (250.0, 380.0));
    player.wait(1000);
    let left = frame(&player);
    player.await_disk();
    drop(player);

    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    player.settle();
    assert!(is_near(frame(&player), left));
    player.middle_drag((100.0, 300.0), (60.0, 300.0));
    let left = frame(&player);
    click(&player, &["More", "Pictures", "Peacock", "Play"]);
    assert!(frame(&player)[2] < 360.0);
    click(&player, &["More", "Pictures", "Koi pond", "Continue"]);
    assert!(is_near(frame(&player), left));
}

#[test]
fn spreading_the_edges_leaves_the_other_pieces_in_view() {
    let (player, _folder) = cut(&["506 pieces"]);
    click(&player, &["Larger tray", "Edges", "Spread"]);
    assert!(held(&player)[0] == 420 && !tray(&player).is_empty());
    click(&player, &["Larger tray", "Edges"]);
    assert!(player.sees("No edge pieces are left") && !tray(&player).is_empty());
}

#[test]
fn a_screen_reader_scrolls_through_every_piece_of_the_tray() {
    for size in [PHONE, DESKTOP] {
        let (player, _folder) = cut_on(size, &["100 pieces"]);
        let (first, mut heard) = (order(&player), HashSet::new());
        for _ in 0..40 {
            heard.extend(order(&player));
            player.adjust("Scroll the tray", true);
        }
        (0..40).for_each(|_| player.adjust("Scroll the tray", false));
        assert_eq!((heard.len(), order(&player)), (100, first));
    }
}

#[test]
fn help_names_no_button_of_another_game() {
    let (player, _folder) = cut_on((1280, 2400), &[]);
    click(&player, &["More", "Help"]);
    assert!(player.sees("Start again") && !player.sees("New") && !player.sees("Restart"));
}
