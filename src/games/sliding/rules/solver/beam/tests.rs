use std::cell::Cell;

use huarong_core::dice::Dice;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::sliding::rules::testing::any_board;
use crate::sliding::rules::{GapStart, Slide, shuffle};

fn deal(width: usize, height: usize, seed: u64) -> Board {
    shuffle(Size::new(width, height).unwrap(), GapStart::Anywhere, &mut Dice::seeded(seed))
}

fn assert_solves(board: &Board, moves: &[Direction]) {
    let mut played = board.clone();
    assert!(moves.iter().all(|&way| played.slide(Slide::one(way))), "illegal move on {board}");
    assert!(played.is_solved(), "{board} is left unsolved");
}

/// A solution that has been checked by replay.
fn solve(board: &Board, effort: Effort) -> Vec<Direction> {
    let moves = search(board, effort, &|| false).unwrap_or_else(|| panic!("gave up on {board}"));
    assert_solves(board, &moves);
    moves
}

/// The lengths that `improve` reports when each poll takes a millisecond, and the polls it makes.
fn improvements(board: &Board, milliseconds: u64) -> (Vec<usize>, u64) {
    let polls = Cell::new(0);
    let remaining =
        || Duration::from_millis(milliseconds.saturating_sub(polls.replace(polls.get() + 1)));
    let mut lengths = Vec::new();
    improve(board, &remaining, &mut |moves| {
        assert_solves(board, &moves);
        lengths.push(moves.len());
    });
    (lengths, polls.get())
}

#[test]
fn small_and_thin_and_huge_boards_are_solved() {
    let sides = [2, 3, 4, 7, 20];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        for seed in 0..2 {
            solve(&deal(width, height, seed), Effort::Glance);
        }
    }
}

#[test]
fn a_board_at_or_next_to_the_goal_takes_no_detour() {
    for (width, height) in [(2, 2), (4, 4), (2, 20), (20, 3), (20, 20)] {
        let mut board = Board::solved(Size::new(width, height).unwrap());
        assert_eq!(solve(&board, Effort::Glance), []);
        assert_eq!(improvements(&board, 1000).0, [0]);
        assert!(board.slide(Slide::one(Direction::Down)));
        assert_eq!(solve(&board, Effort::Glance), [Direction::Up]);
    }
}

#[test]
fn the_same_effort_gives_the_same_solution() {
    let board = deal(9, 7, 1);
    assert_eq!(solve(&board, Effort::Glance), solve(&board, Effort::Glance));
}

#[test]
fn solutions_are_short() {
    for (side, effort, boards, bound) in [
        (4, Effort::Par, 8, 57),
        (6, Effort::Glance, 8, 220),
        (10, Effort::Par, 4, 1180),
        (20, Effort::Glance, 2, 13_000),
    ] {
        let total: usize =
            (0..boards).map(|seed| solve(&deal(side, side, seed), effort).len()).sum();
        let mean = total / boards as usize;
        assert!(mean <= bound, "{mean} moves at side {side}");
    }
}

#[test]
fn a_search_ends_at_the_poll_that_says_stop() {
    for last in [1, 2, 30] {
        let polls = Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) + 1 >= last;
        assert_eq!(search(&deal(12, 12, 1), Effort::Par, &stop), None);
        assert_eq!(polls.get(), last);
    }
}

#[test]
fn an_unsolvable_board_is_given_up() {
    let board = Board::new(Size::STARTER, vec![2, 1, 3, 4, 5, 6, 7, 8, 0]).unwrap();
    assert_eq!(search(&board, Effort::Glance, &|| false), None);
}

#[test]
fn time_is_spent_on_ever_shorter_solutions() {
    for (width, height) in [(6, 6), (10, 10), (4, 16)] {
        let (lengths, polls) = improvements(&deal(width, height, 3), 600);
        assert!(lengths.len() > 1 && lengths.is_sorted_by(|a, b| a > b), "{lengths:?}");
        assert!((400..=602).contains(&polls), "{polls} polls");
    }
}

#[test]
fn improving_stops_when_the_time_is_up() {
    for milliseconds in [0, 1, 5] {
        let (lengths, polls) = improvements(&deal(20, 20, 1), milliseconds);
        assert!(lengths.is_empty());
        assert!(polls <= milliseconds + 3, "{polls} polls");
    }
}

#[test]
fn improving_returns_even_if_the_time_never_runs_out() {
    let mut shortest = 0;
    let hardest = Board::new(Size::STARTER, vec![8, 6, 7, 2, 5, 4, 3, 0, 1]).unwrap();
    improve(&hardest, &|| Duration::MAX, &mut |moves| shortest = moves.len());
    assert_eq!(shortest, 31);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn any_board_is_solved(board in any_board()) {
        solve(&board, Effort::Glance);
    }
}
