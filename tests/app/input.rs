//! Swipes, taps and keys.

use huarong::harness::{Phase, Player};
use slint::platform::Key;

use crate::support::*;

fn assert_won(player: &Player, moves: usize) {
    player.wait(600);
    assert_eq!((player.board().as_str(), player.moves()), ("1 2 3/4 5 6/7 8 0", moves));
    assert!(player.sees("Level 3×3 passed!"), "{:?}", player.texts());
}

#[test]
fn solves_by_dragging_tiles() {
    let (player, _folder) = playing();
    let solution = Grid::parse(&player.board()).solution();
    for &(way, tile) in &solution {
        let from = player.tile_at(tile);
        player.drag(&[from, towards(from, way, 20.0), towards(from, way, 70.0)]);
        player.wait(130);
    }
    assert_won(&player, solution.len());
}

#[test]
fn solves_by_swiping_the_empty_space() {
    let (player, _folder) = playing();
    let solution = Grid::parse(&player.board()).solution();
    for &(way, _) in &solution {
        player.drag(&[(200.0, 760.0), towards((200.0, 760.0), way, 45.0)]);
    }
    assert_won(&player, solution.len());
}

#[test]
fn solves_by_taps() {
    let (player, _folder) = playing();
    let solution = Grid::parse(&player.board()).solution();
    for &(_, tile) in &solution {
        let at = player.tile_at(tile);
        player.finger(3, Phase::Down, at);
        player.finger(3, Phase::Up, at);
        player.wait(130);
    }
    assert_won(&player, solution.len());
}

#[test]
fn solves_by_arrows() {
    let (player, _folder) = playing();
    let moves = solve(&player, 0);
    assert_won(&player, moves);
}

#[test]
fn wasd_moves_in_either_case() {
    let (player, _folder) = playing_board(MIDDLE);
    "wAsD".chars().for_each(|key| player.key(key));
    assert_eq!(player.board(), after(MIDDLE, "ULDR"));
}

#[test]
fn two_hundred_mixed_inputs_with_no_time_between_them_all_apply_in_order() {
    let (player, _folder) = playing_board(MIDDLE);
    let (first, pitch) = (player.tile_at(2), player.tile_at(1).0 - player.tile_at(2).0);
    let mut grid = Grid::parse(MIDDLE);
    let (mut made, mut noise) = (0, 1_u32);
    while made < 200 {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let way = ['U', 'D', 'L', 'R'][(noise >> 30) as usize];
        if grid.push(way).is_none() {
            continue;
        }
        let gap = grid.text().split([' ', '/']).position(|tile| tile == "0").unwrap();
        let tile = (first.0 + (gap % 5) as f32 * pitch, first.1 + (gap / 5) as f32 * pitch);
        match made % 3 {
            0 => arrows(&player, &way.to_string()),
            1 => player.click_at(tile),
            _ => player.drag(&[tile, towards(tile, way, pitch * 0.6)]),
        }
        made += 1;
    }
    assert_eq!((player.board(), player.moves()), (grid.text(), 200));
}

#[test]
fn a_run_follows_the_finger_and_springs_back() {
    let (player, _folder) = playing_board(MIDDLE);
    let before = [11, 12, 13].map(|tile| player.tile_at(tile));
    player.mouse(Phase::Down, before[0]);
    player.mouse(Phase::Move, towards(before[0], 'R', 18.0));
    player.wait(16);
    let pushed = [towards(before[0], 'R', 18.0), towards(before[1], 'R', 18.0), before[2]];
    assert_eq!([11, 12, 13].map(|tile| player.tile_at(tile)), pushed);
    player.wait(300);
    player.mouse(Phase::Up, pushed[0]);
    player.wait(150);
    assert_eq!(([11, 12, 13].map(|tile| player.tile_at(tile)), player.moves()), (before, 0));
}

#[test]
fn the_model_moves_at_once_and_the_tile_glides_after_it() {
    let (player, _folder) = playing_board(MIDDLE);
    let (from, to) = (player.tile_at(11).0, player.tile_at(12).0);
    player.click_at(player.tile_at(11));
    assert_eq!((player.board(), player.moves()), (after(MIDDLE, "RR"), 2));
    player.wait(48);
    assert!(from < player.tile_at(11).0 && player.tile_at(11).0 < to);
    player.wait(70);
    assert_eq!(player.tile_at(11).0, to);
}

#[test]
fn one_stroke_turns_corners() {
    let (player, _folder) = playing_board(MIDDLE);
    let mut path = vec![player.tile_at(12)];
    "RDLURD".chars().for_each(|way| path.push(towards(path[path.len() - 1], way, 50.0)));
    player.drag(&path);
    assert_eq!(player.board(), after(MIDDLE, "RDLURD"));
}

#[test]
fn a_stuck_tile_nudges_and_stays() {
    let (player, _folder) = playing_board(MIDDLE);
    let at = player.tile_at(6);
    player.click_at(at);
    player.wait(60);
    assert!(player.tile_at(6).0 > at.0);
    player.wait(200);
    assert_eq!((player.tile_at(6), player.moves()), (at, 0));
}

#[test]
fn two_thumbs_in_overlap_both_count_on_tiles_and_on_buttons() {
    let (player, _folder) = playing_board(MIDDLE);
    let overlap = |first, second| {
        for phase in [Phase::Down, Phase::Up] {
            player.finger(0, phase, first);
            player.finger(1, phase, second);
        }
    };
    overlap(player.tile_at(12), player.tile_at(7));
    assert_eq!(player.board(), after(MIDDLE, "RD"));
    let undo = player.control_at("Undo").unwrap();
    overlap(undo, undo);
    assert_eq!(player.board(), MIDDLE);
}

#[test]
fn a_second_finger_and_a_cancelled_touch_make_no_move() {
    let (player, _folder) = playing_board(MIDDLE);
    let from = player.tile_at(12);
    player.finger(0, Phase::Down, from);
    player.finger(0, Phase::Move, towards(from, 'R', 120.0));
    for at in [player.tile_at(7), player.control_at("New").unwrap()] {
        player.finger(1, Phase::Down, at);
        player.finger(1, Phase::Up, at);
    }
    assert_eq!(player.board(), after(MIDDLE, "R"));
    player.finger(0, Phase::Cancel, from);
    assert_eq!((player.board().as_str(), player.moves()), (MIDDLE, 0));
}

#[test]
fn resizing_mid_game_changes_only_the_layout() {
    let (player, _folder) = playing_board(MIDDLE);
    for (made, (width, height, scale)) in
        (1..).zip([(1440, 900, 1.0), (640, 1136, 2.0), (914, 411, 1.0)])
    {
        player.resize(width, height, scale);
        player.wait(150);
        player.click_at(player.tile_at(12));
        assert_eq!((player.board(), player.moves()), (after(MIDDLE, &"RLR"[..made]), made));
    }
}

#[test]
fn keys_still_work_after_the_focused_control_has_gone() {
    let (player, _folder) = playing_board(MIDDLE);
    player.key(Key::Tab);
    player.key(Key::Return);
    player.wait(16);
    assert!(player.sees("Sliding puzzle"));
    player.key(Key::Return);
    arrows(&player, "U");
    assert_eq!(player.board(), after(MIDDLE, "U"));
}
