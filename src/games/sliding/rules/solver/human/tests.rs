use huarong_core::dice::Dice;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::{Aim, Lesson, lessons};
use crate::sliding::rules::testing::{any_board, any_board_and_goal};
use crate::sliding::rules::{Board, GapStart, Goal, Size, Slide, shuffle, shuffle_for};

fn deals(width: usize, height: usize, count: usize) -> impl Iterator<Item = Board> {
    let (size, mut dice) = (Size::new(width, height).unwrap(), Dice::seeded(1));
    (0..count).map(move |_| shuffle(size, GapStart::Anywhere, &mut dice))
}

/// The order in which the method finishes the cell at `index`.
fn turn(size: Size, index: usize) -> (usize, usize) {
    let cell = size.cell(index);
    (cell.row.min(size.height() - 2), cell.column.min(size.width() - 2))
}

/// Replays the lessons, none of which may touch a cell whose turn came before its own.
fn assert_taught(start: &Board) {
    let (mut board, size) = (start.clone(), start.size());
    for lesson in lessons(start) {
        let now = turn(size, usize::from(lesson.tile) - 1);
        let is_whole =
            |column| (column..size.cells()).step_by(size.width()).all(|at| board.is_home(at));
        let columns = (0..size.width() - 2).take_while(|&column| is_whole(column)).count();
        assert!((0..size.cells()).all(|index| turn(size, index) >= now || board.is_home(index)));
        assert!(!lesson.moves.is_empty());
        assert_eq!(lesson.partner == 0, matches!(lesson.aim, Aim::Home | Aim::Finish));
        for &direction in &lesson.moves {
            assert!(board.slide(Slide::one(direction)), "{start}");
            assert!(turn(size, size.index(board.gap().cell)) >= now, "{start}");
            assert!(board.gap().cell.column >= columns, "{start}");
        }
        assert_eq!(board.tile(lesson.target), lesson.tile, "{start}");
        let target = size.index(lesson.target);
        match lesson.aim {
            Aim::Home | Aim::TurnIn | Aim::Finish => assert!(board.is_home(target), "{start}"),
            Aim::Park => assert_eq!(target + 1, usize::from(lesson.partner), "{start}"),
            Aim::LineUp | Aim::Free => assert!(!board.is_home(target), "{start}"),
        }
    }
    assert!(board.is_solved(), "{start}");
}

#[test]
fn cramped_boards_are_solved() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (3, 3), (2, 5), (5, 2), (4, 4)] {
        deals(width, height, 2000).for_each(|board| assert_taught(&board));
    }
}

#[test]
fn a_column_that_was_finished_before_the_rows_stays_finished() {
    for inner in deals(3, 4, 500) {
        let widened = |&tile: &u16| if tile == 0 { 0 } else { tile + (tile - 1) / 3 + 1 };
        let rows = inner.tiles().chunks(3).zip([1, 5, 9, 13]);
        let tiles =
            rows.flat_map(|(row, first)| [first].into_iter().chain(row.iter().map(widened)));
        assert_taught(&Board::new(Size::FIFTEEN, tiles.collect()).unwrap());
    }
}

#[test]
fn a_solved_board_needs_no_lesson() {
    assert_eq!(lessons(&Board::solved(Size::new(5, 4).unwrap())), []);
}

#[test]
fn asking_again_after_any_lesson_gives_the_rest_of_the_plan() {
    for mut board in deals(4, 4, 200).chain(deals(2, 4, 200)) {
        let plan = lessons(&board);
        for (done, lesson) in plan.iter().enumerate() {
            assert_eq!(lessons(&board), plan[done..], "{board}");
            assert!(lesson.moves.iter().all(|&direction| board.slide(Slide::one(direction))));
        }
    }
}

#[test]
fn asking_again_after_every_move_never_goes_in_circles() {
    for mut board in deals(4, 4, 40).chain(deals(3, 3, 200)).chain(deals(2, 4, 200)) {
        for _ in 0..400 {
            let Some(lesson) = lessons(&board).into_iter().next() else { break };
            assert!(board.slide(Slide::one(lesson.moves[0])));
        }
        assert!(board.is_solved(), "{board}");
    }
}

#[test]
fn hints_for_a_winding_goal_never_go_in_circles() {
    let mut dice = Dice::seeded(2);
    for (width, height) in [(2, 2), (3, 2), (2, 3), (3, 3), (4, 4), (3, 4), (5, 3)] {
        for goal in [Goal::Snake, Goal::Spiral].repeat(40) {
            let mut board =
                shuffle_for(Size::new(width, height).unwrap(), goal, GapStart::Anywhere, &mut dice);
            for _ in 0..400 {
                let Some(lesson) = lessons(&board).into_iter().next() else { break };
                assert!(board.slide(Slide::one(lesson.moves[0])));
            }
            assert!(board.is_solved(), "{board}");
        }
    }
}

#[test]
fn solutions_are_reasonably_short() {
    let moves = |lesson: Lesson| lesson.moves.len();
    let total: usize = deals(5, 5, 100).flat_map(|board| lessons(&board)).map(moves).sum();
    assert!(total < 100 * 260, "{total}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_board_is_solved_without_disturbing_finished_cells(board in any_board()) {
        assert_taught(&board);
    }

    #[test]
    fn with_any_goal_a_finished_line_stays_finished(start in any_board_and_goal()) {
        let (mut board, mut finished) = (start.clone(), Vec::new());
        for stage in lessons(&start).chunk_by(|one, next| one.stage == next.stage) {
            for &way in stage.iter().flat_map(|lesson| &lesson.moves) {
                prop_assert!(board.slide(Slide::one(way)) && !finished.contains(&board.gap().cell));
            }
            finished.extend(stage.iter().map(|lesson| board.home(lesson.tile)));
        }
        prop_assert!(board.is_solved());
    }
}
