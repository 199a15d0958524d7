//! Room to work: selecting, panning, turning, the lid and the table's colour.

use huarong::harness::Phase;
use slint::platform::Key;

use super::*;

const LID: &str = "The whole picture";

fn frame(player: &Player) -> [f32; 4] {
    player.bounds_of("Frame").unwrap()
}

/// Where each piece of a written move goes, as its offset from its place.
fn offsets(made: &str) -> Vec<(i32, i32)> {
    let offset = |put: &str| {
        let (x, y) = put.split_once('@').unwrap().1.split_once(',').unwrap();
        (x.parse().unwrap(), y.parse().unwrap())
    };
    made.split('+').map(offset).collect()
}

#[test]
fn a_box_drawn_with_shift_or_after_a_hold_selects_pieces_that_move_as_one_undo() {
    for by_finger in [false, true] {
        let (player, folder) = cut(&["100 pieces"]);
        let spots = [(97.0, 199.0), (197.0, 199.0), (297.0, 399.0)];
        spots.iter().for_each(|&at| _ = lay_next(&player, at));
        let (before, from, to) = (frame(&player), (50.0, 150.0), (250.0, 250.0));
        if by_finger {
            player.finger(0, Phase::Down, from);
            player.wait(500);
            player.finger(0, Phase::Move, to);
            player.finger(0, Phase::Up, to);
        } else {
            player.shifted(|| player.drag(&[from, to]));
        }
        assert!(player.sees("2 selected") && frame(&player) == before);
        carry(&player, spots[0], towards(spots[0], 'D', before[3] / 5.0));
        let moves = saved_moves(&player, &folder);
        let (old, new) = (offsets(&moves[..2].join("+")), offsets(&moves[3]));
        let travel: Vec<_> = old.iter().zip(new).map(|(a, b)| (b.0 - a.0, b.1 - a.1)).collect();
        assert!(travel.len() == 2 && travel[0] == travel[1], "{moves:?}");
        assert!(travel[0].0.abs() < 3 && (travel[0].1 - 2000).abs() < 20, "{travel:?}");
        player.click_at((40.0, 400.0));
        assert!(!player.sees("selected") && stale_pixels(&player).is_empty());
        click(&player, &["Undo"]);
        assert_eq!(saved_moves(&player, &folder), moves[..3]);
    }
}

#[test]
fn a_piece_held_at_the_edge_pans_the_table_and_one_that_passes_does_not() {
    let (player, _folder) = cut(&["100 pieces"]);
    click(&player, &["Zoom in"; 3]);
    let (before, at) = (frame(&player), tray(&player)[0].1);
    let foot = player.bounds_of("Box").unwrap()[1] - 5.0;
    player.finger(0, Phase::Down, at);
    for to in [towards(at, 'U', 20.0), (100.0, foot), (180.0, 300.0)] {
        player.finger(0, Phase::Move, to);
        player.wait(150);
    }
    assert_eq!(frame(&player), before);
    player.finger(0, Phase::Move, (352.0, 300.0));
    player.wait(600);
    let panned = frame(&player);
    assert!(panned[0] < before[0] - 100.0 && panned[1] == before[1], "{panned:?}");
    player.finger(0, Phase::Up, (352.0, 300.0));
    player.settle();
    assert_eq!((player.wait(600), frame(&player), held(&player)[0]), (0, panned, 99));
}

#[test]
fn a_right_click_turns_a_piece_in_the_tray_on_the_table_and_in_the_hand() {
    let (player, folder) = cut_on(DESKTOP, &["Turned pieces"]);
    let at = tray(&player)[0].1;
    player.right_click(at);
    carry(&player, at, (60.0, 400.0));
    player.right_click((60.0, 400.0));
    player.mouse(Phase::Down, (60.0, 400.0));
    player.mouse(Phase::Move, (60.0, 300.0));
    player.right_click((60.0, 300.0));
    let tab = player.control_at("Tray 1").unwrap();
    player.mouse(Phase::Move, tab);
    player.mouse(Phase::Up, tab);
    click(&player, &["Tray 1"]);
    assert_eq!(order(&player).len(), 1, "the drag went on over the controls");
    let turn = |made: &String| made.split_once('r').map_or(0, |(_, turn)| turn.parse().unwrap());
    let turns: Vec<u8> = saved_moves(&player, &folder).iter().map(turn).collect();
    assert_eq!(turns, [0, 0, 1, 2].map(|more| (turns[0] + more) % 4));
}

#[test]
fn no_control_lies_over_the_table() {
    for size in [(320, 568), PHONE, (568, 320), (914, 411), DESKTOP] {
        let (player, _folder) = cut_on(size, &[]);
        for _ in 0..2 {
            check_controls(&player, size, false);
            let ([left, top, ..], back) =
                (player.bounds_of("Box").unwrap(), player.bounds_of("Back").unwrap());
            for (name, [x, y, _, height]) in player.controls() {
                let is_clear = if size.0 > size.1 {
                    x >= left
                } else {
                    y >= top || y + height <= back[1] + back[3]
                };
                assert!(is_clear, "{name} at {size:?}");
            }
            if player.sees("Larger tray") {
                click(&player, &["Larger tray"]);
            }
        }
    }
}

#[test]
fn the_lid_stays_in_view_while_working_and_is_moved_zoomed_and_enlarged() {
    let (player, folder) = cut(&[]);
    click(&player, &["Box lid"]);
    let lid = || player.bounds_of(LID).unwrap();
    let first = lid();
    assert!(first[1] + first[3] < frame(&player)[1], "the frame makes room for it");
    place_next(&player);
    assert!(player.sees("1 of 16") && lid() == first);
    player.drag(&[middle(first), towards(middle(first), 'L', 100.0)]);
    assert_eq!((lid()[0], lid()[1]), (first[0] - 100.0, first[1]));
    let (at, before) = (middle(lid()), frame(&player));
    player.finger(0, Phase::Down, towards(at, 'L', 20.0));
    player.finger(1, Phase::Down, towards(at, 'R', 20.0));
    player.finger(1, Phase::Move, towards(at, 'R', 40.0));
    (0..2).for_each(|finger| player.finger(finger, Phase::Up, at));
    assert!((lid()[2] - 1.5 * first[2]).abs() < 2.0 && frame(&player) == before);
    player.wheel(middle(lid()), -100.0);
    let small = lid();
    assert!(small[2] < 1.3 * first[2]);
    player.click_at(middle(small));
    assert!(lid()[2] > 340.0 && stale_pixels(&player).is_empty());
    player.key(Key::Escape);
    assert_eq!(lid(), small);
    click(&player, &["Pause"]);
    assert!(!player.sees(LID));
    player.flush();
    drop(player);
    let player = Player::launch(folder.path());
    player.settle();
    assert!(player.sees(LID));
}

#[test]
fn the_lid_lies_where_it_was_left_after_another_game() {
    let (player, _folder) = cut(&[]);
    place_next(&player);
    click(&player, &["Box lid"]);
    let at = middle(player.bounds_of(LID).unwrap());
    player.drag(&[at, towards(at, 'L', 100.0)]);
    let left = player.bounds_of(LID);
    go_home(&player);
    click(&player, &["Klotski"]);
    crate::klotski::open_level(&player, "First Outing");
    go_home(&player);
    click(&player, &["Jigsaw", "Koi pond, 1 of 16"]);
    assert_eq!(player.bounds_of(LID), left);
}

#[test]
fn the_lid_makes_way_for_a_piece_and_says_when_it_covers_any() {
    let (player, _folder) = cut_on(DESKTOP, &["100 pieces"]);
    player.key("g");
    player.settle();
    let first = player.bounds_of(LID).unwrap();
    lay_next(&player, middle(first));
    assert!(player.bounds_of(LID).unwrap() != first && !player.sees("Move the lid"));
    (0..3).for_each(|_| player.key("l"));
    assert_eq!(player.bounds_of(LID).unwrap(), first);
    click(&player, &["Move the lid off 1 piece", "Spread"]);
    assert!(!player.sees("Move the lid"), "a spread is fitted beside it");
    click(&player, &["Zoom in"; 2]);
    let badge = player.texts().into_iter().find(|it| it.starts_with("Move the lid")).unwrap();
    click(&player, &[&badge]);
    assert!(!player.sees("Move the lid"));
}

#[test]
fn dark_pieces_stand_out_in_the_dark_theme_and_the_tables_colour_is_chosen_and_kept() {
    let (player, folder) = cut(&[]);
    click(&player, &["More", "Settings", "Dark", "Back"]);
    rest(&player);
    let corner = towards(towards(tray(&player)[0].1, 'L', 37.0), 'U', 37.0);
    let grounds = |player: &Player| [(5.0, 300.0), corner].map(|at| colour_at(player, 360, at));
    assert!(grounds(&player).iter().flatten().all(|part| (96..160).contains(part)));
    click(&player, &["More", "Table colour", "Felt", "Done"]);
    let [table, tray] = grounds(&player);
    assert!(table == tray && table[1] > table[0] + 40);
    player.flush();
    drop(player);
    let player = Player::launch_at(folder.path(), PHONE.0, PHONE.1, 1.0);
    rest(&player);
    assert_eq!(grounds(&player), [table; 2]);
}

#[test]
fn undo_is_exact_however_long_the_game() {
    let (player, folder) = cut_on(DESKTOP, &[]);
    // Within the frame, so that a relaunch sees the table as it was seen.
    let spot = |step: usize| (280.0, 200.0 + (step * 37 % 400) as f32);
    lay_next(&player, spot(0));
    let mut seen = Vec::new();
    for step in 1..=260 {
        if [1, 128, 129, 256, 257].contains(&step) {
            player.settle();
            seen.push((step, player.pixels()));
        }
        player.drag(&[spot(step - 1), (200.0, 400.0), spot(step)]);
    }
    (261..520).for_each(|step| player.drag(&[spot(step - 1), (200.0, 400.0), spot(step)]));
    assert_eq!(saved_moves(&player, &folder).len(), 520);
    drop(player);
    let player = Player::launch_at(folder.path(), DESKTOP.0, DESKTOP.1, 1.0);
    player.settle();
    for (moves, pixels) in seen.into_iter().rev() {
        (moves..player.moves()).for_each(|_| player.key("z"));
        player.settle();
        let rows = pixels
            .chunks(1280)
            .zip(player.pixels().chunks(1280).map(<[u32]>::to_vec).collect::<Vec<_>>());
        assert!(rows.into_iter().all(|(then, now)| then[..900] == now[..900]), "after {moves}");
    }
}

#[test]
fn no_flurry_of_fingers_keys_and_sizes_panics_or_saves_what_cannot_be_read() {
    use rand::{RngExt, SeedableRng};
    let (player, folder) = cut(&["25 pieces", "Turned pieces"]);
    let (mut dice, mut size) = (rand_pcg::Pcg32::seed_from_u64(7), PHONE);
    let arrows = [Key::LeftArrow, Key::UpArrow, Key::RightArrow, Key::Return, Key::Delete];
    let keys: Vec<char> = "1234bcvxtglefhzy+-".chars().chain(arrows.map(char::from)).collect();
    for _ in 0..1500 {
        // Clear of the header and the actions, which would leave the game.
        let at = (dice.random_range(0..size.0) as f32, dice.random_range(60..size.1 - 90) as f32);
        let phase = [Phase::Down, Phase::Move, Phase::Move, Phase::Up][dice.random_range(0..4)];
        let key = keys[dice.random_range(0..keys.len())];
        match dice.random_range(0..40) {
            0..10 => player.finger(0, phase, at),
            10..12 => player.finger(1, phase, at),
            12..18 => player.mouse(phase, at),
            18 => player.right_click(at),
            19 => player.wheel(at, dice.random_range(-400.0..400.0)),
            20 => player.shifted(|| player.drag(&[at, (100.0, 100.0)])),
            21 => player.shifted(|| player.key(key)),
            22 => {
                size = [PHONE, (320, 320), (568, 320), (900, 600)][dice.random_range(0..4)];
                player.resize(size.0, size.1, 1.0);
            }
            23..26 => _ = player.frame(std::time::Duration::from_millis(300)),
            _ => player.key(key),
        }
    }
    player.settle();
    let (moves, saved) = (player.moves(), saved_moves(&player, &folder));
    assert!(moves > 20 && saved.len() == moves, "{moves}");
    drop(player);
    let player = Player::launch(folder.path());
    assert!(player.moves() == moves && !player.sees("Dismiss"));
}
