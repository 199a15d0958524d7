use std::collections::HashSet;

use huarong_core::dice::Dice;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::conflicts::Conflicts;
use super::search::search;
use super::{covers, lower_bound, solve};
use crate::sliding::rules::testing::any_size;
use crate::sliding::rules::{Board, Direction, GapStart, Goal, Size, Slide, shuffle, shuffle_for};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn deal(size: Size, seed: u64) -> Board {
    shuffle(size, GapStart::Anywhere, &mut Dice::seeded(seed))
}

/// The length of `solution`, once replay has shown that it is one.
fn replayed(start: &Board, solution: Option<Vec<Direction>>) -> usize {
    let (mut board, solution) = (start.clone(), solution.unwrap());
    assert!(solution.iter().all(|&direction| board.slide(Slide::one(direction))), "{start}");
    assert!(board.is_solved(), "{start}");
    solution.len()
}

fn shortest(board: &Board) -> usize {
    replayed(board, solve(board, u64::MAX, &mut |_| false))
}

fn shortest_without_tables(board: &Board) -> usize {
    replayed(board, search(board, &Conflicts::new(board), u64::MAX, &mut |_| false))
}

/// The boards at each distance from the goal, until there are none or more than `most` in all.
fn layers(size: Size, goal: Goal, most: usize) -> Vec<Vec<Board>> {
    let mut layer = vec![Board::at_goal(size, goal)];
    let mut seen: HashSet<Board> = layer.iter().cloned().collect();
    let mut layers = Vec::new();
    while !layer.is_empty() && seen.len() <= most {
        let moves = layer.iter().flat_map(|board| Direction::ALL.map(|way| (board.clone(), way)));
        let next =
            moves.filter_map(|(mut board, way)| board.slide(Slide::one(way)).then_some(board));
        let next = next.filter(|board| seen.insert(board.clone())).collect();
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers
}

fn assert_agrees_with_breadth_first_search(size: Size, most: usize) {
    for (distance, layer) in
        Goal::ALL.into_iter().flat_map(|goal| layers(size, goal, most).into_iter().enumerate())
    {
        assert!(layer.iter().all(|board| lower_bound(board) <= distance), "{size}");
        for board in layer.iter().step_by(layer.len().div_ceil(12)) {
            assert_eq!(shortest(board), distance, "{board}");
            assert_eq!(shortest_without_tables(board), distance, "{board}");
        }
    }
}

#[test]
fn small_boards_are_solved_optimally_at_every_distance() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        assert_agrees_with_breadth_first_search(size(width, height), usize::MAX);
    }
}

#[test]
fn larger_boards_are_solved_optimally_near_the_goal() {
    for (width, height) in [(2, 6), (4, 3), (4, 4), (8, 2), (5, 5), (3, 7), (20, 20)] {
        assert_agrees_with_breadth_first_search(size(width, height), 10_000);
    }
}

#[test]
fn both_heuristics_find_the_same_length_for_random_boards() {
    for (width, height) in [(2, 5), (5, 2), (3, 4), (4, 3)] {
        for board in (0..10).map(|seed| deal(size(width, height), seed)) {
            assert_eq!(shortest(&board), shortest_without_tables(&board), "{board}");
        }
    }
}

#[test]
fn the_hardest_covered_sizes_take_few_nodes() {
    for size in [size(2, 6), size(6, 2), size(4, 4)] {
        assert!(covers(size));
        for goal in Goal::ALL {
            for seed in 0..5 {
                let board = shuffle_for(size, goal, GapStart::Anywhere, &mut Dice::seeded(seed));
                replayed(&board, solve(&board, 2_000_000, &mut |_| false));
            }
        }
    }
    assert!(!covers(size(2, 7)) && !covers(size(8, 2)) && !covers(size(3, 5)));
}

#[test]
fn the_lower_bound_counts_conflicts() {
    let board = Board::new(size(3, 3), vec![3, 2, 1, 4, 5, 6, 8, 7, 0]).unwrap();
    assert_eq!(lower_bound(&board), 6 + 4 + 2);
}

#[test]
fn an_unsolvable_board_has_no_solution() {
    let board = Board::new(size(2, 2), vec![2, 1, 3, 0]).unwrap();
    assert_eq!(solve(&board, u64::MAX, &mut |_| false), None);
}

#[test]
fn the_search_gives_up_when_the_nodes_are_spent() {
    assert_eq!(solve(&deal(size(3, 3), 1), 3, &mut |_| false), None);
    assert_eq!(solve(&deal(size(20, 20), 1), 10_000, &mut |_| false), None);
    assert_eq!(solve(&Board::solved(size(3, 3)), 0, &mut |_| true), Some(Vec::new()));
}

#[test]
fn the_search_reports_a_rising_bound_and_stops_when_told() {
    let board = deal(size(6, 6), 1);
    let mut bounds = Vec::new();
    let mut stop = |bound| {
        bounds.push(bound);
        bounds.len() == 200
    };
    assert_eq!(solve(&board, u64::MAX, &mut stop), None);
    assert_eq!((bounds.len(), bounds[0]), (200, lower_bound(&board)));
    assert!(bounds.is_sorted() && bounds[0] < bounds[199]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_short_scramble_of_any_size_is_undone_in_no_more_moves(
        size in any_size(), ways in prop::collection::vec(0..4_usize, 0..40),
    ) {
        let mut board = Board::solved(size);
        let made = ways.iter().filter(|&&way| board.slide(Slide::one(Direction::ALL[way]))).count();
        prop_assert!((lower_bound(&board)..=made).contains(&shortest(&board)));
    }
}
