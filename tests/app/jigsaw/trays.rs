//! The trays: their size, their order, and moving many pieces at once.

use huarong::harness::Phase;
use slint::platform::Key;

use super::*;

#[test]
fn a_phones_tray_is_pulled_up_into_a_grid_and_pushed_down_again() {
    let (player, _folder) = cut(&["100 pieces"]);
    let few = tray(&player).len();
    for (way, expected) in [('U', 24..100), ('D', few..few + 1)] {
        let tab = player.control_at("Tray 2").unwrap();
        player.finger(0, Phase::Down, tab);
        for step in 1..=6 {
            player.wait(16);
            player.finger(0, Phase::Move, towards(tab, way, 15.0 * step as f32));
        }
        player.finger(0, Phase::Up, towards(tab, way, 90.0));
        player.settle();
        assert!(expected.contains(&tray(&player).len()), "{}", tray(&player).len());
        assert_eq!(player.sees("Spread"), way == 'U');
        check_controls(&player, PHONE, false);
    }
    click(&player, &["Larger tray"]);
    let (cell, at) = *tray(&player).get(13).unwrap();
    carry(&player, at, home_in(&player, 10.0, cell));
    assert!(player.sees("1 of 100"));
}

#[test]
fn a_desktops_tray_is_widened_and_its_pieces_made_smaller_and_both_are_kept() {
    let (player, folder) = cut_on(DESKTOP, &["506 pieces"]);
    let mut counts = vec![tray(&player).len()];
    let edge = (player.bounds_of("Box").unwrap()[0] + 8.0, 400.0);
    player.drag(&[edge, towards(edge, 'L', 100.0), towards(edge, 'L', 300.0)]);
    player.settle();
    assert!((player.bounds_of("Box").unwrap()[0] + 308.0 - edge.0).abs() < 2.0);
    counts.push(tray(&player).len());
    click(&player, &["Size"]);
    counts.push(tray(&player).len());
    assert!(counts[0] >= 45 && counts[1] >= 2 * counts[0] && counts[2] > counts[1], "{counts:?}");
    player.flush();
    drop(player);
    let player = Player::launch_at(folder.path(), DESKTOP.0, DESKTOP.1, 1.0);
    player.settle();
    assert_eq!(tray(&player).len(), counts[2]);
}

#[test]
fn the_scrollbar_is_dragged_to_the_last_piece_and_back() {
    for size in [PHONE, DESKTOP] {
        let (player, _folder) = cut_on(size, &["506 pieces"]);
        click(&player, &["Larger tray", "Shape"]);
        let (first, tools) = (order(&player), player.bounds_of("Edges").unwrap()[1]);
        let top = player.bounds_of("Box").unwrap()[1] + 60.0;
        let ends = match size {
            PHONE => [(15.0, tools - 9.0), (359.0, tools - 9.0)],
            _ => [(1271.0, top), (1271.0, tools)],
        };
        player.drag(&ends);
        player.settle();
        let is_inner = |(row, column): &Cell| [row, column].iter().all(|it| (2..22).contains(*it));
        assert!(order(&player).iter().all(|it| !first.contains(it)) && player.has_pieces());
        assert!(order(&player).iter().any(is_inner) && !first.iter().take(20).any(is_inner));
        player.drag(&[towards(towards(ends[1], 'L', 1.0), 'U', 1.0), ends[0], (0.0, 0.0)]);
        player.settle();
        assert_eq!((order(&player), player.moves()), (first, 1));
    }
}

#[test]
fn each_way_of_arranging_is_one_undo() {
    let (player, _folder) = cut_on(DESKTOP, &[]);
    let dealt = order(&player);
    for tool in ["Colour", "Shape", "Spread"] {
        click(&player, &[tool]);
        assert!(order(&player) != dealt && player.moves() == 1, "{tool}");
        click(&player, &["Undo"]);
        assert_eq!(order(&player), dealt, "{tool}");
    }
    click(&player, &["Shape", "Shape"]);
    assert_eq!(player.moves(), 1, "a sorted tray is left as it is");
    assert!(order(&player)[..4].iter().all(|(row, column)| row % 3 == 1 && column % 3 == 1));
    click(&player, &["Edges", "Spread"]);
    assert_eq!(held(&player), [4, 0, 0, 0], "only the edge pieces were spread");
    click(&player, &["Tray 2", "Sweep"]);
    assert_eq!((held(&player), player.moves()), ([4, 0, 12, 0], 3));
    click(&player, &["Undo"]);
    assert_eq!(held(&player), [4, 0, 0, 0]);
}

#[test]
fn a_sort_by_colour_brings_each_half_of_a_picture_together() {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), DESKTOP.0, DESKTOP.1, 1.0);
    let half = |x, _| image::Rgb(if x < 200 { [220, 30, 30] } else { [30, 60, 220] });
    let path = folder.path().join("flag.png");
    image::RgbImage::from_fn(400, 400, half).save(&path).unwrap();
    click(&player, &["Jigsaw"]);
    player.drop_file(&path);
    player.settle();
    click(&player, &["16 pieces", "Play", "Colour"]);
    let is_blue: Vec<bool> = order(&player).iter().map(|&(_, column)| column > 2).collect();
    assert_eq!(is_blue, [[false; 8], [true; 8]].concat());
}

#[test]
fn a_piece_dropped_on_a_tab_waits_in_that_tray_through_a_relaunch_until_a_hint_finds_it() {
    let (player, folder) = cut(&[]);
    carry(&player, fetch(&player, (1, 1)), player.control_at("Tray 3").unwrap());
    assert_eq!(held(&player), [15, 0, 0, 1]);
    click(&player, &["Tray 1"]);
    assert!(player.sees("This tray is empty") && order(&player).is_empty());
    player.flush();
    drop(player);
    let player = Player::launch_at(folder.path(), PHONE.0, PHONE.1, 1.0);
    player.settle();
    click(&player, &["Hint"]);
    assert_eq!(order(&player), [(1, 1)]);
    place_next(&player);
    assert!(player.sees("1 of 16"));
}

#[test]
fn a_box_in_the_tray_selects_a_run_that_a_tab_or_the_table_takes_in_one_move() {
    let (player, _folder) = cut_on(DESKTOP, &[]);
    let select = |first: usize, last: usize| {
        let all = tray(&player);
        player.shifted(|| player.drag(&[all[first].1, all[last].1]));
        player.settle();
    };
    let dealt = order(&player);
    select(0, 4);
    assert!(player.sees("4 selected"));
    click(&player, &["Tray 1"]);
    assert_eq!((held(&player), player.moves()), ([12, 4, 0, 0], 1));
    click(&player, &["Tray 1"]);
    assert_eq!(order(&player), [0, 1, 3, 4].map(|index| dealt[index]));
    select(0, 2);
    carry(&player, tray(&player)[1].1, (300.0, 500.0));
    click(&player, &["Tray 2"]);
    assert_eq!((held(&player), player.moves()), ([12, 1, 0, 0], 2));
}

#[test]
fn a_finger_that_rests_on_a_piece_in_the_tray_still_carries_it() {
    let (player, _folder) = cut(&[]);
    let (cell, at) = tray(&player)[0];
    player.finger(0, Phase::Down, at);
    player.wait(1000);
    for to in [towards(at, 'U', 20.0), (180.0, 300.0), home(&player, cell)] {
        player.finger(0, Phase::Move, to);
    }
    player.finger(0, Phase::Up, home(&player, cell));
    assert!(player.sees("1 of 16"));
}

#[test]
fn the_keyboard_and_a_screen_reader_select_sort_and_use_the_trays() {
    let (player, _folder) = cut_on(DESKTOP, &[]);
    let press = |keys: &str| {
        for key in keys.chars() {
            player.key(if key == '>' { Key::RightArrow.into() } else { key });
            player.settle();
        }
    };
    press(">x>x>>x");
    assert!(player.sees("3 selected"));
    press("3");
    assert_eq!(held(&player), [13, 0, 3, 0]);
    press("3b1cv");
    assert_eq!((held(&player), player.moves()), ([13, 0, 0, 0], 4));
    player.shifted(|| player.key("B"));
    assert_eq!(held(&player), [16, 0, 0, 0]);
    player.settle();
    let (row, column) = order(&player)[2];
    player.activate(&format!("Piece for row {row}, column {column}"));
    player.activate("Tray 3");
    assert_eq!(held(&player), [15, 0, 0, 1]);
}
