//! One game of any puzzle: its start, the moves so far, undo and the clock.

use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Clock, Limit, Move, Position};
use crate::picture::Framing;
use crate::puzzle::sliding::{Board, Slide};

/// Names a game, and later its result, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub u128);

/// A move and what the clock showed when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub made: Move,
    pub at: Duration,
}

/// Why an input changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The move is illegal, or there is none to undo or redo.
    Impossible,
    /// The game is won or lost, and its board frozen.
    Over,
    /// The board is hidden.
    Paused,
}

/// What stays with a board when it is restarted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The jigsaw's picture, or that on the tiles if they are not plain numbers.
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

/// A puzzle being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    /// The board had been seen before this game began.
    pub practice: bool,
    /// The player had help.
    pub assisted: bool,
    pub terms: Terms,
    start: Position,
    position: Position,
    steps: Vec<Step>,
    /// The next move to redo is last.
    undone: Vec<Move>,
    moves: u32,
    clock: Clock,
}

impl Game {
    pub fn new(id: GameId, start: Position) -> Self {
        Self {
            id,
            practice: false,
            assisted: false,
            terms: Terms::default(),
            position: start.clone(),
            start,
            steps: Vec::new(),
            undone: Vec::new(),
            moves: 0,
            clock: Clock::default(),
        }
    }

    /// This new game after `steps`, with its clock stopped. `None` if any move is illegal.
    pub fn replayed(mut self, steps: Vec<Step>, undone: Vec<Move>, time: Duration) -> Option<Self> {
        for step in &steps {
            self.position.play(step.made, step.at).then_some(())?;
            self.moves += step.made.cost();
        }
        let mut ahead = self.position.clone();
        let legal = undone.iter().rev().all(|&made| ahead.play(made, time));
        legal.then_some(Self { steps, undone, clock: Clock::at(time), ..self })
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The tiles as they stand, if this is a sliding game.
    pub fn board(&self) -> Option<&Board> {
        self.position.board()
    }

    /// The moves that lead from the start to the position.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The slides of a sliding game.
    pub fn slides(&self) -> impl Iterator<Item = Slide> {
        self.steps.iter().filter_map(|step| step.made.slide())
    }

    /// How long each finished board of a relay or a marathon took.
    pub fn splits(&self) -> Vec<Duration> {
        let Position::Course(mut course) = self.start.clone() else { return Vec::new() };
        let mut begun = Duration::ZERO;
        let split = |step: &Step| {
            let leg = course.leg();
            course.slide(step.made.slide()?);
            (course.leg() != leg || course.board().is_solved())
                .then(|| step.at.saturating_sub(std::mem::replace(&mut begun, step.at)))
        };
        self.steps.iter().filter_map(split).collect()
    }

    /// The moves that can be redone, the next one last.
    pub fn undone(&self) -> &[Move] {
        &self.undone
    }

    /// A wrong tap costs time, so a hunt has no undo.
    pub fn can_undo(&self) -> bool {
        !self.steps.is_empty() && !self.is_over() && self.position.hunt().is_none()
    }

    /// What the clock will show when the time is up.
    pub fn deadline(&self) -> Option<Duration> {
        match self.position.hunt() {
            Some(hunt) => hunt.deadline().map(Duration::from_millis),
            None => self.terms.limit.and_then(Limit::duration),
        }
    }

    /// Single tiles moved, pieces put down, or taps.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether a move was ever made, even one since undone, or an inspection ran out.
    pub fn is_started(&self) -> bool {
        !self.steps.is_empty() || !self.undone.is_empty() || self.clock != Clock::default()
    }

    pub fn is_won(&self) -> bool {
        self.position.is_solved() && !self.is_lost()
    }

    /// Whether a limit ran out. Time counts once [`Self::expire`] has stopped the clock.
    pub fn is_lost(&self) -> bool {
        match self.terms.limit {
            Some(Limit::Moves(most)) => {
                self.moves > most || (self.moves == most && !self.position.is_solved())
            }
            _ => self.deadline().is_some_and(|time| {
                !self.clock.is_running() && self.clock.elapsed(Duration::ZERO) >= time
            }),
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_lost() || self.position.is_solved()
    }

    /// Ends the game if its time has run out, and says whether it did so just now.
    pub fn expire(&mut self, now: Duration) -> bool {
        let passed = self
            .deadline()
            .filter(|&time| self.clock.is_running() && self.clock.elapsed(now) >= time);
        passed.inspect(|&time| self.clock = Clock::at(time)).is_some()
    }

    /// Whether this is `earlier`, as it was or played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id
            && self
                .steps
                .iter()
                .map(|it| it.made)
                .take(earlier.steps.len())
                .eq(earlier.steps.iter().map(|it| it.made))
    }

    /// Started and not over.
    pub fn is_under_way(&self) -> bool {
        self.is_started() && !self.is_over()
    }

    pub fn play(&mut self, made: Move, now: Duration) -> Result<(), Refusal> {
        self.advance(made, now)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes the last move off the board and the count. The clock is not rewound.
    pub fn undo(&mut self, now: Duration) -> Result<(), Refusal> {
        let (allowed, over) = (self.can_undo(), self.is_over());
        let refusal = if over { Refusal::Over } else { Refusal::Impossible };
        let made = self.steps.pop_if(|_| allowed).ok_or(refusal)?.made;
        if !self.position.reverse(made) {
            self.position = self.start.clone();
            self.steps.iter().for_each(|step| _ = self.position.play(step.made, step.at));
        }
        self.undone.push(made);
        self.moves -= made.cost();
        self.clock.start(now);
        Ok(())
    }

    pub fn redo(&mut self, now: Duration) -> Result<(), Refusal> {
        self.advance(*self.undone.last().ok_or(Refusal::Impossible)?, now)?;
        self.undone.pop();
        Ok(())
    }

    /// Starts the clock without waiting for a move.
    pub fn start_clock(&mut self, now: Duration) {
        self.clock.start(now);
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
            let limit = self.deadline().unwrap_or(Duration::MAX);
            let last_moment = limit.saturating_sub(Duration::from_millis(1));
            self.clock = Clock::at((self.clock.elapsed(now) + time).min(last_moment));
        }
    }

    fn advance(&mut self, made: Move, now: Duration) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let at = self.clock.elapsed(now);
        if !self.position.play(made, at) {
            return Err(Refusal::Impossible);
        }
        self.steps.push(Step { made, at });
        self.moves += made.cost();
        // Stopped first, since a wrong tap can bring the deadline back past the clock.
        self.clock.stop(now);
        self.resume_clock(now);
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
            let fresh = Game::new(GameId(1), Position::Sliding(start));
            let mut game = fresh.clone();
            let mut now = Duration::ZERO;
            for (input, tiles) in inputs {
                now += Duration::from_millis(70);
                let before = game.clone();
                let outcome = match input {
                    4 => game.undo(now),
                    5 => game.redo(now),
                    way => game.play(Move::Slide(Slide { direction: Direction::ALL[way], tiles }), now),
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
