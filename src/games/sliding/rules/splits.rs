//! When the parts of a game were finished.

use std::time::Duration;

use huarong_core::play::Log;

use super::{BoardSequence, Size};

/// The size of each finished board of several, and how long it took.
pub fn of_boards(log: &Log<BoardSequence>) -> Vec<(Size, Duration)> {
    let (mut sequence, mut begun) = (log.start.clone(), Duration::ZERO);
    let split = |&(slide, at): &(_, Duration)| {
        let (leg, size) = (sequence.leg(), sequence.board().size());
        sequence.slide(slide);
        (sequence.leg() != leg || sequence.is_done())
            .then(|| (size, at.saturating_sub(std::mem::replace(&mut begun, at))))
    };
    log.steps.iter().filter(|_| log.start.starts().len() > 1).filter_map(split).collect()
}

/// What the clock showed when each row of a solved single board, and then each column, came right
/// for good. That is the last slide that changed it.
pub fn of_lines(log: &Log<BoardSequence>) -> Vec<Duration> {
    let mut gap = log.start.board().gap();
    let mut rows = vec![Duration::ZERO; gap.size.height()];
    let mut columns = vec![Duration::ZERO; gap.size.width()];
    for &(slide, at) in log.steps.iter() {
        let Some(next) = gap.after(slide) else { break };
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        rows[between(gap.cell.row, next.cell.row)].fill(at);
        columns[between(gap.cell.column, next.cell.column)].fill(at);
        gap = next;
    }
    [rows, columns].concat()
}

/// The median time of each line, over solves of one size.
pub fn usual(solves: &[Vec<Duration>]) -> Vec<Duration> {
    let median = |line: usize| {
        let mut times: Vec<Duration> = solves.iter().map(|times| times[line]).collect();
        times.sort_unstable();
        (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2
    };
    (0..solves.first().map_or(0, Vec::len)).map(median).collect()
}

#[cfg(test)]
mod tests {
    use huarong_core::play::{Game, GameId};
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::testing::{any_board, log, slide};
    use crate::sliding::rules::{Slide, solver};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

        #[test]
        fn a_line_is_finished_by_the_move_after_which_it_stays_right(start in any_board()) {
            let (size, mut game) = (start.size(), Game::new(GameId(1), BoardSequence::from(start.clone())));
            let mut expected = vec![Duration::ZERO; size.height() + size.width()];
            let moves = solver::lessons(&start).into_iter().flat_map(|lesson| lesson.moves);
            for (way, at) in moves.zip((0..).map(Duration::from_secs)) {
                let board = log(&game).position.board();
                for cell in (0..size.cells()).filter(|&it| !board.is_home(it)).map(|it| size.cell(it)) {
                    (expected[cell.row], expected[size.height() + cell.column]) = (at, at);
                }
                slide(&mut game, Slide::one(way), at).unwrap();
            }
            prop_assert_eq!(of_lines(log(&game)), expected);
        }
    }
}
