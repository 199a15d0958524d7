//! Fingers on a tray of 100 px cells.

use std::time::Duration;

use huarong_core::input::{Phase, Point, Sample};
use huarong_core::testing::seeded;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::klotski::rules::tests::{BLADE, any_layout, layout};
use crate::klotski::rules::{Cell, Layout, Piece};

fn sample(ms: u64, x: f32, y: f32) -> Sample {
    Sample { finger: 0, phase: Phase::Move, at: Point { x, y }, time: Duration::from_millis(ms) }
}

fn take(layout: &Layout, piece: Piece) -> Hold {
    Hold::new(layout, piece, sample(0, 0.0, 0.0), 100.0)
}

/// Piece `letter` after a finger has been at each time and distance from its press.
fn drag(letter: char, path: &[(u64, f32, f32)]) -> Hold {
    let mut hold = take(&layout(BLADE), layout(BLADE).piece(letter).unwrap());
    path.iter().for_each(|&(ms, x, y)| hold.follow(sample(ms, x, y)));
    hold
}

fn end(letter: char, path: &[(u64, f32, f32)], ms: u64) -> (i8, i8) {
    let Release::At(cell) = drag(letter, path).release(Duration::from_millis(ms)) else {
        panic!("a tap")
    };
    (cell.column, cell.row)
}

#[test]
fn a_piece_follows_as_far_as_it_is_free_and_round_corners() {
    let at = |x, y| drag('g', &[(500, x, y)]).at;
    assert_eq!(at(10.0, 25.0), Point { x: 1.0, y: 3.25 });
    assert_eq!(at(-300.0, 900.0), Point { x: 1.0, y: 4.0 });
    assert_eq!(at(50.0, 90.0), Point { x: 1.5, y: 4.0 });
    assert_eq!(at(20.0, -90.0), Point { x: 1.0, y: 3.0 });
}

#[test]
fn a_finger_that_trembles_on_a_corner_does_not_throw_the_piece_about() {
    let mut hold = drag('g', &[(100, 0.0, 50.0)]);
    for turn in 0..9 {
        hold.follow(sample(200, 50.0 + (turn % 2 * 6 - 3) as f32, 50.0));
        assert_eq!(hold.at, Point { x: 1.0, y: 3.5 });
    }
}

#[test]
fn a_slow_drag_settles_in_the_nearest_cell() {
    let ends =
        [45.0, 55.0, 145.0, 155.0].map(|x| end('i', &[(900, x - 5.0, 0.0), (950, x, 0.0)], 950));
    assert_eq!(ends, [(0, 4), (1, 4), (1, 4), (2, 4)]);
}

#[test]
fn a_flick_sends_a_piece_on_unless_it_rests_or_is_put_on_a_cell() {
    let flick = [(20, 10.0, 0.0), (40, 30.0, 2.0)];
    assert_eq!(end('i', &flick, 45), (2, 4));
    assert_eq!(end('i', &flick, 300), (0, 4));
    assert_eq!(end('i', &[(20, 50.0, 0.0), (40, 103.0, 2.0)], 45), (1, 4));
    assert_eq!(end('g', &[(300, 0.0, 100.0), (330, 30.0, 100.0)], 335), (2, 4));
    assert_eq!(end('i', &[(20, 0.0, -20.0), (40, 0.0, -60.0)], 45), (0, 4));
    assert_eq!(drag('i', &[(5, 6.0, 0.0)]).release(Duration::from_millis(6)), Release::Tap);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_held_piece_never_overlaps_another(
        start in any_layout(),
        piece: Index,
        path in prop::collection::vec((-450.0..450.0_f32, -550.0..550.0_f32), 1..20),
    ) {
        let piece = *piece.get(start.pieces());
        let mut hold = take(&start, piece);
        for (ms, (x, y)) in (1..).zip(path) {
            hold.follow(sample(ms * 16, x, y));
            for (across, down) in [(false, false), (false, true), (true, false), (true, true)] {
                let round = |it: f32, up| if up { it.ceil() } else { it.floor() } as i8;
                let corner = Cell { column: round(hold.at.x, across), row: round(hold.at.y, down) };
                prop_assert!(start.has_room(piece, corner));
            }
        }
        if let Release::At(corner) = hold.release(Duration::ZERO) {
            prop_assert!(corner == piece.corner || start.step_to(piece, corner).is_some());
        }
    }

    #[test]
    fn one_sample_takes_a_piece_to_any_cell_in_its_reach(start in any_layout(), piece: Index) {
        let piece = *piece.get(start.pieces());
        for (corner, _) in start.reach(piece).split_off(1) {
            let (mut hold, to) = (take(&start, piece), (spot(corner) - spot(piece.corner)) * 100.0);
            hold.follow(sample(10, to.x, to.y));
            prop_assert_eq!(hold.release(Duration::from_millis(11)), Release::At(corner));
        }
    }
}
