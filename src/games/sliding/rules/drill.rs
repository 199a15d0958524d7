//! Boards that teach: a new player's first steps, and the parts of the method.

use huarong_core::dice::Dice;

use super::solver::{self, Aim, Lesson};
use super::{Board, BoardSequence, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Drill {
    FirstMove,
    FirstRun,
    FirstTurn,
    OneTile,
    RowEnd,
    StuckTile,
    ColumnPair,
    LastSquare,
    LastRows,
}

impl Drill {
    pub const FIRST_STEPS: [Self; 3] = [Self::FirstMove, Self::FirstRun, Self::FirstTurn];
    pub const METHOD: [Self; 6] = [
        Self::OneTile,
        Self::RowEnd,
        Self::StuckTile,
        Self::ColumnPair,
        Self::LastSquare,
        Self::LastRows,
    ];
    /// How many cases the player has to solve unaided.
    pub const CASES: u32 = 3;

    /// As saved files and the markup have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstMove => "first_move",
            Self::FirstRun => "first_run",
            Self::FirstTurn => "first_turn",
            Self::OneTile => "one_tile",
            Self::RowEnd => "row_end",
            Self::StuckTile => "stuck_tile",
            Self::ColumnPair => "column_pair",
            Self::LastSquare => "last_square",
            Self::LastRows => "last_rows",
        }
    }

    /// The set board, the tiles to be brought home, and those that are home and have to end there.
    fn parts(self) -> (&'static str, &'static [u16], &'static [u16]) {
        match self {
            Self::FirstMove => ("1 2/0 3", &[1, 2, 3], &[]),
            Self::FirstRun => ("1 2 3/0 4 5", &[1, 2, 3, 4, 5], &[]),
            Self::FirstTurn => ("3 1/2 0", &[1, 2, 3], &[]),
            Self::OneTile => ("3 4 5/2 0 8/6 7 1", &[1], &[]),
            Self::RowEnd => ("1 5 4/7 2 0/6 8 3", &[2, 3], &[1]),
            Self::StuckTile => ("1 3 2/5 0 4/8 6 7", &[2, 3], &[1]),
            Self::ColumnPair => ("1 2 3/5 8 4/6 0 7", &[4, 7], &[1, 2, 3]),
            Self::LastSquare => ("1 2 3/4 0 8/7 6 5", &[5, 6, 8], &[1, 2, 3, 4, 7]),
            Self::LastRows => (
                "1 2 3 4/5 6 7 8/11 9 14 12/15 10 0 13",
                &[9, 10, 11, 12, 13, 14, 15],
                &[1, 2, 3, 4, 5, 6, 7, 8],
            ),
        }
    }

    /// Whether the method's `steps` on a board are those that the drill is about, and long enough to learn from.
    fn is_met_by(self, steps: &[Lesson]) -> bool {
        use Aim::{Free, LineUp, Park, TurnIn};
        let aims: Vec<_> = steps.iter().map(|step| step.aim).collect();
        let moves: usize = steps.iter().map(|step| step.moves.len()).sum();
        match self {
            Self::RowEnd | Self::ColumnPair => aims == [Park, LineUp, TurnIn] && moves >= 8,
            Self::StuckTile => aims == [Free, Park, LineUp, TurnIn],
            Self::OneTile => moves >= 7,
            Self::LastRows => moves >= 24,
            _ => moves >= 3,
        }
    }

    /// Asked for on every move, so it does not parse the board.
    pub fn size(self) -> Size {
        let (board, ..) = self.parts();
        let (cells, height) = (board.split([' ', '/']).count(), board.split('/').count());
        Size::new(cells / height, height).expect("a drill's board is well written")
    }

    pub fn board(self) -> Board {
        self.parts().0.parse().expect("a drill's board is well written")
    }

    /// The set board, with the drill's goal.
    pub fn sequence(self) -> BoardSequence {
        self.aimed(self.board())
    }

    /// Another board on which the same steps are needed. Only for a drill of the method.
    pub fn case(self, dice: &mut Dice) -> BoardSequence {
        let ((.., kept), set) = (self.parts(), self.board());
        let cells = 0..set.tiles().len();
        let loose: Vec<_> =
            cells.filter(|&cell| !kept.contains(&set.owner(set.size().cell(cell)))).collect();
        let mut board = set.clone();
        loop {
            for (count, &cell) in loose.iter().enumerate() {
                board.swap(cell, loose[dice.below(count + 1)]);
            }
            if board.is_solvable() && board != set {
                let case = self.aimed(board.clone());
                if self.is_met_by(&solver::lessons_for(&case)) {
                    return case;
                }
            }
        }
    }

    fn aimed(self, board: Board) -> BoardSequence {
        let (_, subjects, kept) = self.parts();
        BoardSequence::aimed(board, [kept, subjects].concat()).expect("its tiles are on its board")
    }

    /// Whether `tile` is none of the player's concern for now.
    pub fn dims(self, tile: u16, home: bool) -> bool {
        let (_, subjects, kept) = self.parts();
        !subjects.contains(&tile) && (home || !kept.contains(&tile))
    }

    pub fn is_first_step(self) -> bool {
        Self::FIRST_STEPS.contains(&self)
    }

    /// The drills that it is one of, and its place among them.
    pub fn place(self) -> (&'static [Self], usize) {
        let series: &[Self] = if self.is_first_step() { &Self::FIRST_STEPS } else { &Self::METHOD };
        (series, series.partition_point(|&other| other < self))
    }

    pub fn next(self) -> Option<Self> {
        let (series, place) = self.place();
        series.get(place + 1).copied()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::sliding::rules::Slide;

    /// Follows the method to the goal, and returns its steps.
    fn aims(mut sequence: BoardSequence, drill: Drill) -> Vec<Aim> {
        let board = sequence.board();
        assert!(board.is_solvable() && !sequence.is_done(), "{board}");
        assert!(board.are_home(drill.parts().2));
        let steps = solver::lessons_for(&sequence);
        let mut moves = steps.iter().flat_map(|step| &step.moves);
        assert!(moves.all(|&way| sequence.slide(Slide::one(way))) && sequence.is_done());
        steps.iter().map(|step| step.aim).collect()
    }

    #[test]
    fn the_method_meets_each_drill_and_its_fresh_cases_with_the_steps_that_it_is_about() {
        use Aim::*;
        let expected: [&[Aim]; 6] = [
            &[Home],
            &[Park, LineUp, TurnIn],
            &[Free, Park, LineUp, TurnIn],
            &[Park, LineUp, TurnIn],
            &[Finish],
            &[Park, LineUp, TurnIn, Park, LineUp, TurnIn, Finish],
        ];
        let mut dice = Dice::seeded(5);
        for (drill, expected) in Drill::METHOD.into_iter().zip(expected) {
            assert_eq!(aims(drill.sequence(), drill), expected, "{drill:?}");
            let mut boards = HashSet::new();
            for case in (0..60).map(|_| drill.case(&mut dice)) {
                boards.insert(case.board().clone());
                assert!(aims(case, drill) == expected || drill == Drill::LastRows, "{drill:?}");
            }
            assert!(
                boards.len() >= 6 && !boards.contains(&drill.board()),
                "{drill:?}: {}",
                boards.len()
            );
        }
    }
}
