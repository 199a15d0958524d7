use huarong_core::dice::Dice;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::jigsaw::rules::testing::any_table;
use crate::jigsaw::rules::{Landing, Move, Put, Refusal, Side};

/// 4×4 square cells.
fn sixteen(turning: bool) -> Table {
    Table::deal(Grid::fit(16, 1.0), turning, &mut Dice::seeded(7))
}

fn lay(table: &mut Table, piece: u16, x: i32, y: i32) -> Landing {
    table.play(Put { piece, to: Spot::Table(Pose { x, y, turn: 0 }) }).unwrap()
}

#[test]
fn a_piece_snaps_home_from_a_quarter_of_its_size_and_locks() {
    let mut table = sixteen(false);
    assert_eq!(lay(&mut table, 5, 151, -200), Landing::Loose);
    assert_eq!(lay(&mut table, 5, 150, -200), Landing::Placed);
    assert_eq!((table.placed, table.tray(0).len()), (1, 15));
    assert_eq!(table.play(Put { piece: 5, to: Spot::Table(Pose::HOME) }), Err(Refusal::Locked));
}

#[test]
fn only_true_neighbours_join_and_then_they_move_as_one() {
    let mut table = sixteen(false);
    lay(&mut table, 3, 900, 900);
    assert_eq!(lay(&mut table, 4, 900, 900), Landing::Loose);
    assert_eq!(lay(&mut table, 2, 1000, 800), Landing::Joined);
    assert_eq!(table.pose(2), Some(Pose::HOME.moved(900, 900)));
    assert_eq!(lay(&mut table, 3, 950, 900), Landing::Loose);
    assert_eq!(table.pose(2), Some(Pose::HOME.moved(950, 900)));
    assert_eq!(table.stack(), [vec![2, 3], vec![4]]);
}

#[test]
fn home_comes_before_a_neighbour_and_a_bridge_draws_both_sides_in() {
    let mut table = sixteen(false);
    lay(&mut table, 0, 300, 0);
    assert_eq!(lay(&mut table, 1, 240, 0), Landing::Placed);
    assert!(!table.is_placed(0));
    lay(&mut table, 8, 1000, 0);
    lay(&mut table, 10, 1200, 0);
    assert_eq!(lay(&mut table, 9, 1050, 0), Landing::Joined);
    assert_eq!(
        (table.group(10), table.pose(10)),
        (vec![8, 9, 10], Some(Pose::HOME.moved(1000, 0)))
    );
}

#[test]
fn a_picture_finished_beside_the_frame_is_solved() {
    let mut table = sixteen(false);
    let last = (0..16).map(|piece| lay(&mut table, piece, 900, 900)).last();
    assert!(last == Some(Landing::Placed) && table.is_solved());
}

#[test]
fn only_single_pieces_go_back_to_the_tray() {
    let mut table = sixteen(false);
    let back = |piece, index| Put { piece, to: Spot::Tray { tray: 0, index, turn: 0 } };
    for piece in [0, 1, 9] {
        lay(&mut table, piece, 900, 900);
    }
    assert_eq!(table.play(back(0, 0)), Err(Refusal::Joined));
    assert_eq!(table.play(back(9, 3)), Ok(Landing::Loose));
    assert_eq!((table.spot(9), table.stack().len()), (back(9, 3).to, 1));
    assert_eq!(table.play(back(9, 999)), Ok(Landing::Loose));
    assert_eq!(table.tray(0).last(), Some(&9));
}

#[test]
fn pieces_turn_only_if_dealt_so_and_snap_only_when_turned_alike() {
    let turned = |piece, turn| Put { piece, to: Spot::Table(Pose { x: 0, y: 0, turn }) };
    assert_eq!(sixteen(false).play(turned(0, 1)), Err(Refusal::Turned));
    let mut table = sixteen(true);
    assert_eq!(table.play(turned(0, 4)), Err(Refusal::Turned));
    assert_eq!(table.play(turned(0, 1)), Ok(Landing::Loose));
    assert_eq!(table.play(turned(1, 3)), Ok(Landing::Loose));
    assert_eq!(table.play(turned(1, 1)), Ok(Landing::Joined));
}

#[test]
fn pieces_are_picked_by_their_shape_from_the_top() {
    let mut table = sixteen(true);
    // Just across the edge between 5 and 6 lies the head of a tab that belongs to one of them.
    let tab_is_fives = table.cut.outline(5, 4).iter().any(|point| point[0] > 2200.0);
    let (owner, other, x) = if tab_is_fives { (5, 6, 2150) } else { (6, 5, 1850) };
    let pose = table.pose_at(5, 1, [0, 0]);
    let head = pose.to_table([x, 1500]);
    table.play(Put { piece: other, to: Spot::Table(pose) }).unwrap();
    assert_eq!((table.pick(head, 0), table.pick(head, 200)), (None, Some(other)));
    table.play(Put { piece: owner, to: Spot::Table(pose) }).unwrap();
    assert_eq!(table.pick(head, 200), Some(owner));
    for piece in [0, 15, 0] {
        table.play(Put { piece, to: Spot::Table(table.pose_at(piece, 2, head)) }).unwrap();
        assert_eq!(table.pick(head, 0), Some(piece));
    }
    lay(&mut table, 15, 0, 0);
    assert_eq!(table.pick([3500, 3500], 200), None);
}

#[test]
fn hints_start_at_a_corner_and_build_on_what_is_placed() {
    let mut table = sixteen(false);
    assert_eq!((table.hint(), table.is_edge(0), table.is_edge(10)), (Some(0), true, false));
    lay(&mut table, 10, 0, 0);
    assert_eq!(table.hint(), Some(11));
}

fn any_put() -> impl Strategy<Value = Put> {
    let at =
        || prop_oneof![6 => 200..900, 2 => any::<i32>(), 1 => Just(i32::MIN), 1 => Just(i32::MAX)];
    let turn = || prop_oneof![4 => Just(0), 1 => 0..5_u8];
    let to = prop_oneof![
        6 => (at(), at(), turn()).prop_map(|(x, y, turn)| Spot::Table(Pose { x, y, turn })),
        1 => (0..5_u8, 0..50_u16, turn()).prop_map(|(tray, index, turn)| Spot::Tray { tray, index, turn }),
    ];
    (0..24_u16, to).prop_map(|(piece, to)| Put { piece, to })
}

fn any_move() -> impl Strategy<Value = Move> {
    let puts = |count| prop::collection::vec(any_put(), count);
    prop_oneof![3 => puts(1..2), 1 => puts(0..5)].prop_map(Move::from_iter)
}

#[test]
fn pieces_that_move_together_never_snap_to_where_another_of_them_was() {
    let mut table = sixteen(false);
    let at = |piece, x| Put { piece, to: Spot::Table(Pose { x, y: 900, turn: 0 }) };
    table.play(Move::from_iter([at(0, 400), at(1, 900)])).unwrap();
    assert_eq!(table.play(Move::from_iter([at(0, 900), at(1, 1400)])), Ok(Landing::Loose));
    assert_eq!(table.play(Move::from_iter([at(0, 400), at(0, 900)])), Err(Refusal::Muddled));
    assert_eq!(table.play(at(0, 1400)), Ok(Landing::Joined));
    assert_eq!(table.play(Move::from_iter([at(0, 400), at(1, 900)])), Err(Refusal::Muddled));
}

#[test]
fn a_sweep_takes_single_pieces_and_leaves_joined_and_placed_ones() {
    let mut table = sixteen(false);
    for (piece, x) in [(0, 900), (1, 900), (9, 900), (12, -900), (15, 0)] {
        lay(&mut table, piece, x, 0);
    }
    table.play(table.sweeping(2)).unwrap();
    assert_eq!((table.tray(2), table.stack()), (&[9, 12][..], vec![vec![15], vec![0, 1]]));
}

#[test]
fn colours_are_sorted_round_the_wheel_with_the_greys_last() {
    let mut table = sixteen(false);
    let [red, yellow, blue, grey] = [[200, 20, 30], [230, 220, 20], [20, 40, 210], [120, 125, 130]];
    let colours = [grey, blue, red, yellow].repeat(4);
    table.play(table.sorting_by_colour(0, &colours)).unwrap();
    let sorted: Vec<_> = table.tray(0).iter().map(|&it| colours[usize::from(it)]).collect();
    assert_eq!(sorted, [red, yellow, blue, grey].map(|it| [it; 4]).concat());
    assert!(table.sorting_by_colour(0, &colours).0.is_empty(), "it is sorted already");
}

#[test]
fn there_is_room_to_spread_a_whole_box() {
    for count in [12, 16, 24, 36, 48, 100, 200, 300, 500, 1000] {
        for aspect in [0.5625, 0.75, 1.0, 1.5, 2.2] {
            for turning in [false, true] {
                let table = Table::deal(Grid::fit(count, aspect), turning, &mut Dice::seeded(1));
                let spread = table.spreading(table.tray(0)).0.len();
                assert_eq!(spread, table.tray(0).len(), "{count} at {aspect}, turning: {turning}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn shapes_are_sorted_corners_first_and_then_by_tabs(mut table in any_table()) {
        table.play(table.sorting_by_shape(0)).ok();
        let count = |piece, side| table.cut.sides(piece).iter().filter(|&&it| it == side).count();
        let key = |&piece: &u16| (4 - count(piece, Side::Flat), count(piece, Side::Tab));
        prop_assert!(table.tray(0).is_sorted_by_key(key));
        prop_assert!(table.tray(0)[..4].iter().all(|&piece| count(piece, Side::Flat) == 2));
    }

    #[test]
    fn a_spread_joins_nothing_covers_nothing_and_is_swept_back(
        mut table in any_table(), first in 0..9_usize,
    ) {
        let (all, [width, height]) = (table.tray(0).to_vec(), table.grid().extent());
        let (some, rest) = all.split_at(first.min(all.len()));
        for pieces in [some, rest] {
            prop_assert!(matches!(table.play(table.spreading(pieces)), Ok(Landing::Loose) | Err(Refusal::Muddled)));
        }
        let centre = |&piece: &u16| Some(table.centre(piece, table.pose(piece)?));
        let centres: Vec<_> = all.iter().filter_map(centre).collect();
        prop_assert!(centres.len() >= 4);
        for (index, &[x, y]) in centres.iter().enumerate() {
            prop_assert!(x < 0 || y < 0 || x > width || y > height);
            prop_assert!(centres[..index].iter().all(|it| (it[0] - x).abs().max((it[1] - y).abs()) >= 1000));
        }
        table.play(table.sweeping(0)).unwrap();
        prop_assert_eq!(table.tray(0).len(), all.len());
    }

    #[test]
    fn no_moves_lose_a_piece_or_push_one_off_the_table(
        mut table in any_table(), moves in prop::collection::vec(any_move(), 0..80),
    ) {
        let bounds = table.bounds();
        for step in moves {
            let before = table.clone();
            if table.play(step.clone()).is_err() {
                prop_assert_eq!(&table, &before);
            }
            let mut all = table.stack().concat();
            for &piece in &all {
                let lies = table.pose(piece).unwrap().carry(table.cut.reach(piece));
                prop_assert!((0..2).all(|at| bounds[at] <= lies[at] && lies[at + 2] <= bounds[at + 2]));
                prop_assert!(table.is_placed(piece) || !before.is_placed(piece));
            }
            let placed = all.iter().filter(|&&piece| table.is_placed(piece)).count();
            prop_assert_eq!(placed, usize::from(table.placed));
            all.extend(table.trays.concat());
            all.sort_unstable();
            prop_assert!(all.into_iter().eq(0..table.grid().count()));
            if let Some(Spot::Table(pose)) = step.0.first().map(|put| put.to) {
                let far = table.centre(0, pose.turned_about([pose.y, pose.x]).moved(pose.x, pose.y));
                table.pick(far, pose.x);
            }
        }
    }
}
