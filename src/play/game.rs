//! One sliding game: its start, the moves so far, undo and the clock.

use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Clock, Limit};
use crate::picture::Framing;
use crate::puzzle::sliding::{Board, Slide};

/// Names a game, and later its result, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u128);

/// A slide and what the clock showed when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub slide: Slide,
    pub at: Duration,
}

/// Why an input changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is no such tile to push, or no such move to undo or redo.
    Impossible,
    /// The game is won or lost, and its board frozen.
    Over,
    /// The board is hidden.
    Paused,
}

/// What stays with a board when it is restarted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The picture on the tiles, if they are not plain numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Framing>,
    /// The solver's count of moves, once it has been worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// Its number in the exact campaign.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<u16>,
    /// The date whose daily puzzle it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<NaiveDate>,
}

/// A board being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    /// The board had been seen before this game began.
    pub practice: bool,
    /// The player had help.
    pub assisted: bool,
    pub terms: Terms,
    start: Board,
    board: Board,
    steps: Vec<Step>,
    /// The next slide to redo is last.
    undone: Vec<Slide>,
    moves: u32,
    clock: Clock,
}

impl Game {
    pub fn new(id: GameId, start: Board) -> Self {
        Self {
            id,
            practice: false,
            assisted: false,
            terms: Terms::default(),
            board: start.clone(),
            start,
            steps: Vec::new(),
            undone: Vec::new(),
            moves: 0,
            clock: Clock::default(),
        }
    }

    /// This new game after `steps`, with its clock stopped. `None` if any slide is illegal.
    pub fn replayed(
        mut self,
        steps: Vec<Step>,
        undone: Vec<Slide>,
        time: Duration,
    ) -> Option<Self> {
        for step in &steps {
            self.board.slide(step.slide).then_some(())?;
            self.moves += u32::from(step.slide.tiles);
        }
        undone.iter().rev().try_fold(self.board.gap(), |gap, &slide| gap.after(slide))?;
        Some(Self { steps, undone, clock: Clock::at(time), ..self })
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The slides that lead from the start to the board.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The slides that can be redone, the next one last.
    pub fn undone(&self) -> &[Slide] {
        &self.undone
    }

    /// Single tiles moved.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether a move was ever made, even one since undone.
    pub fn is_started(&self) -> bool {
        !self.steps.is_empty() || !self.undone.is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.board.is_solved() && !self.is_lost()
    }

    /// Whether a limit ran out. Time counts once [`Self::expire`] has stopped the clock.
    pub fn is_lost(&self) -> bool {
        match self.terms.limit {
            Some(Limit::Moves(most)) => {
                self.moves > most || (self.moves == most && !self.board.is_solved())
            }
            limit => {
                limit.and_then(Limit::duration).is_some_and(|time| self.clock == Clock::at(time))
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_lost() || self.board.is_solved()
    }

    /// Ends the game if its time has run out, and says whether it did so just now.
    pub fn expire(&mut self, now: Duration) -> bool {
        let limit = self.terms.limit.and_then(Limit::duration);
        let passed =
            limit.filter(|&time| self.clock.is_running() && self.clock.elapsed(now) >= time);
        passed.inspect(|&time| self.clock = Clock::at(time)).is_some()
    }

    /// Started and not over.
    pub fn is_under_way(&self) -> bool {
        self.is_started() && !self.is_over()
    }

    pub fn slide(&mut self, slide: Slide, now: Duration) -> Result<(), Refusal> {
        self.advance(slide, now)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes the last slide off the board and the count. The clock is not rewound.
    pub fn undo(&mut self, now: Duration) -> Result<(), Refusal> {
        let slide = self.steps.last().ok_or(Refusal::Impossible)?.slide;
        self.push_tiles(slide.reversed(), now)?;
        self.steps.pop();
        self.undone.push(slide);
        self.moves -= u32::from(slide.tiles);
        Ok(())
    }

    pub fn redo(&mut self, now: Duration) -> Result<(), Refusal> {
        self.advance(*self.undone.last().ok_or(Refusal::Impossible)?, now)?;
        self.undone.pop();
        Ok(())
    }

    pub fn stop_clock(&mut self, now: Duration) {
        self.charge(Duration::ZERO, now);
    }

    /// Starts the clock again, unless it is still waiting for the first move or the game is over.
    pub fn resume_clock(&mut self, now: Duration) {
        if self.is_under_way() {
            self.clock.start(now);
        }
    }

    /// Stops the clock and adds `time` to it. That never loses a game: only `expire` does.
    pub fn charge(&mut self, time: Duration, now: Duration) {
        if !self.is_over() {
            let limit = self.terms.limit.and_then(Limit::duration).unwrap_or(Duration::MAX);
            let last_moment = limit.saturating_sub(Duration::from_millis(1));
            self.clock = Clock::at((self.clock.elapsed(now) + time).min(last_moment));
        }
    }

    fn advance(&mut self, slide: Slide, now: Duration) -> Result<(), Refusal> {
        self.push_tiles(slide, now)?;
        self.steps.push(Step { slide, at: self.clock.elapsed(now) });
        self.moves += u32::from(slide.tiles);
        if self.is_over() {
            self.clock.stop(now);
        }
        Ok(())
    }

    fn push_tiles(&mut self, slide: Slide, now: Duration) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if !self.board.slide(slide) {
            return Err(Refusal::Impossible);
        }
        self.clock.start(now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::sliding::Direction;
    use crate::testing::{any_board, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_log_always_replays_to_the_game(
            start in any_board(), inputs in prop::collection::vec((0..6_usize, 1..4_u8), 0..80),
        ) {
            let fresh = Game::new(GameId(1), start);
            let mut game = fresh.clone();
            let mut now = Duration::ZERO;
            for (input, tiles) in inputs {
                now += Duration::from_millis(70);
                let before = game.clone();
                let outcome = match input {
                    4 => game.undo(now),
                    5 => game.redo(now),
                    way => game.slide(Slide { direction: Direction::ALL[way], tiles }, now),
                };
                prop_assert_eq!(outcome.is_err(), game == before);
                prop_assert_eq!(game.clock.elapsed(now), before.clock.elapsed(now));
                prop_assert_eq!(game.clock.is_running(), game.is_under_way());
            }
            game.stop_clock(now);
            let replay = fresh.replayed(game.steps.clone(), game.undone.clone(), game.clock.elapsed(now));
            prop_assert_eq!(replay, Some(game));
        }
    }
}
