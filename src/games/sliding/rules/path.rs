//! Where the big button leads a learner: the first steps, a 2×2, five drills, a 3×3, the last two rows and a 4×4.
//!
//! It all follows from the records, so a backup carries it and nothing has to remember a skip.

use huarong_core::progress::{Record, Summary};

use super::{Drill, Exercise, Level, Round, Size, SlidingMode, Variant};

impl Drill {
    /// The level that it prepares for.
    pub fn level(self) -> SlidingMode {
        Variant::Classic.at(if self.is_first_step() { Size::SMALLEST } else { self.size() })
    }

    /// Versions 1 and 2 gave the tick for the set board, which now always counts as helped.
    pub fn is_done(self, summary: &Summary) -> bool {
        self.record(Round::Guided, summary).solves > 0
            || self.record(Round::Alone, summary).solves >= Self::CASES
    }

    /// How many of its cases have been solved. A drill that is done again starts at none.
    pub fn cases_solved(self, summary: &Summary) -> u32 {
        self.record(Round::Alone, summary).solves % Self::CASES
    }

    /// Where it begins, or goes on.
    pub fn start(self, summary: &Summary) -> SlidingMode {
        let was_guided = self.record(Round::Guided, summary).finished() > 0;
        let goes_on = self.cases_solved(summary) > 0 || (was_guided && !self.is_done(summary));
        self.mode(if goes_on { Round::Alone } else { Round::Shown })
    }

    fn record(self, round: Round, summary: &Summary) -> Record {
        summary.record(&self.mode(round).into())
    }
}

/// The first drill that the player lacks for `level`, unless they have passed that. Otherwise the level itself.
pub fn towards(level: SlidingMode, summary: &Summary) -> SlidingMode {
    let is_open = Level::offering(level).is_some_and(|it| it.finishes(level.variant, summary) == 0);
    if is_open { first_lacking(level, summary) } else { level }
}

/// The first drill for the size of `level` that is not done, or else `level`.
fn first_lacking(level: SlidingMode, summary: &Summary) -> SlidingMode {
    let lacks = |drill: &Drill| drill.size() == level.size && !drill.is_done(summary);
    Drill::METHOD.into_iter().find(lacks).map_or(level, |drill| drill.start(summary))
}

/// What follows a board of `exercise` that has just been solved, perhaps with `help`.
pub fn after(exercise: Exercise, help: bool, summary: &Summary) -> SlidingMode {
    let Exercise { drill, round } = exercise;
    if round != Round::Alone || help || drill.cases_solved(summary) > 0 {
        return exercise.sequel();
    }
    first_lacking(drill.level(), summary)
}

/// Where a learner goes on who left at the end of a drill or a level, and was dealt another board at `mode`.
pub fn resumed(mode: SlidingMode, summary: &Summary) -> Option<SlidingMode> {
    let next = match mode.exercise() {
        Some(exercise @ Exercise { drill, round: Round::Alone }) => {
            let is_over = drill.is_done(summary) && Level::of(drill.level())?.passes(summary) == 0;
            is_over.then(|| after(exercise, false, summary))?
        }
        Some(_) => return None,
        None => {
            let level = Level::offering(mode).filter(|level| level.passes(summary) == 1)?;
            let mut drills = Drill::FIRST_STEPS.into_iter().chain(Drill::METHOD);
            let last = drills.rfind(|drill| drill.level() == mode)?;
            let above = level.above()?.at(Variant::Classic);
            Some(towards(above, summary)).filter(|&next| next != above && last.is_done(summary))?
        }
    };
    (next != mode).then_some(next)
}
