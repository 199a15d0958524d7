//! Set boards that teach: a new player's first steps, and the parts of the method.

use serde::{Deserialize, Serialize};

use super::{Board, BoardSequence};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drill {
    FirstMove,
    FirstRun,
    FirstTurn,
    OneTile,
    RowEnd,
    StuckTile,
    ColumnPair,
    LastSquare,
}

impl Drill {
    pub const FIRST_STEPS: [Self; 3] = [Self::FirstMove, Self::FirstRun, Self::FirstTurn];
    pub const METHOD: [Self; 5] =
        [Self::OneTile, Self::RowEnd, Self::StuckTile, Self::ColumnPair, Self::LastSquare];

    /// The board, the tiles to be brought home, and those that are home and have to end there.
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
        }
    }

    pub fn board(self) -> Board {
        self.parts().0.parse().expect("a drill's board is well written")
    }

    pub fn sequence(self) -> BoardSequence {
        let (_, subjects, kept) = self.parts();
        BoardSequence::aimed(self.board(), [kept, subjects].concat())
            .expect("its tiles are on its board")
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
    use super::*;
    use crate::sliding::rules::Slide;
    use crate::sliding::rules::solver::{Aim, lessons};

    #[test]
    fn the_method_meets_each_drill_with_the_steps_that_it_is_about() {
        use Aim::*;
        let expected: [&[Aim]; 5] = [
            &[Home],
            &[Park, LineUp, TurnIn],
            &[Free, Park, LineUp, TurnIn],
            &[Park, LineUp, TurnIn],
            &[Finish],
        ];
        for (drill, expected) in Drill::METHOD.into_iter().zip(expected) {
            let (mut sequence, mut aims) = (drill.sequence(), Vec::new());
            assert!(sequence.board().is_solvable(), "{drill:?}");
            for lesson in lessons(sequence.board()) {
                if !sequence.is_done() {
                    assert!(lesson.moves.iter().all(|&way| sequence.slide(Slide::one(way))));
                    aims.push(lesson.aim);
                }
            }
            assert_eq!(aims, expected, "{drill:?}");
        }
    }
}
