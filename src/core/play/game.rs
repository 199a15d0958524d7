//! One game of any puzzle: its start, the moves so far, undo and the clock.

use std::any::Any;
use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::log::{AnyLog, Log, LogStatus, Sequel, WrittenLog};
use super::{Clock, Limit, Own, Puzzle, Rules, Transcript};
use crate::dice::Dice;
use crate::picture::Framing;

/// Identifies a game. Copies of the game on other devices have the same ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u128);

impl GameId {
    pub fn new(dice: &mut Dice) -> Self {
        Self(dice.bits())
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        format!("{:032x}", id.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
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
pub struct GameOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Framing>,
    /// The solver's count of moves, once it has been worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The game's [`Puzzle::Options`].
    #[serde(rename = "options", skip_deserializing, skip_serializing_if = "Own::is_default")]
    pub(crate) own: Own,
}

/// Extra facts that are noted on a game when it becomes a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stamp {
    /// The usual time after this game, if that was the best usual time so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usual_ms: Option<u64>,
    /// The player had asked for a new speed-solving session to start with this game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub opens_session: bool,
}

/// A puzzle being played.
#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    /// The board had been seen before this game began.
    pub practice: bool,
    /// The player had help.
    pub assisted: bool,
    /// The winning move came from a solution that was playing itself, so the player did not finish the game.
    pub watched: bool,
    pub options: GameOptions,
    /// What the clock showed when the game was taken up from a result. That result has already counted this time.
    pub inherited: Duration,
    pub stamp: Stamp,
    log: Box<dyn AnyLog>,
    /// A cache of the log's status, so that queries need not examine the position again.
    status: LogStatus,
    clock: Clock,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let facts =
            |it: &Self| (it.id, it.practice, it.assisted, it.watched, it.inherited, it.clock);
        facts(self) == facts(other) && self.options == other.options && self.log.equals(&*other.log)
    }
}

impl Game {
    pub fn new(id: GameId, start: impl Rules) -> Self {
        Self::resumed(id, Box::new(Log::new(start)), Duration::ZERO)
    }

    /// The game of `log`, with its clock stopped at `time`.
    pub fn resumed(id: GameId, log: Box<dyn AnyLog>, time: Duration) -> Self {
        let (options, clock) = (GameOptions::default(), Clock::at(time));
        let (inherited, status) = (Duration::ZERO, log.status());
        let (practice, assisted, watched) = (false, false, false);
        Self {
            id,
            practice,
            assisted,
            watched,
            options,
            inherited,
            stamp: Stamp::default(),
            status,
            log,
            clock,
        }
    }

    /// A game with options of its puzzle's own.
    pub fn with_options<P: Puzzle>(id: GameId, start: P::Position, own: P::Options) -> Self {
        let mut game = Self::new(id, start);
        game.options.own = Own::new(own);
        game
    }

    /// The current value of the options that [`Self::with_options`] set.
    pub fn own_options<P: Puzzle>(&self) -> Cow<'_, P::Options> {
        self.options.own.get()
    }

    pub fn on(mut self, picture: Option<Framing>) -> Self {
        self.options.picture = picture;
        self
    }

    /// A new game from the same start, as practice.
    pub fn restarted(&self, id: GameId) -> Self {
        let fresh = Self::resumed(id, self.log.restarted(), Duration::ZERO);
        Self { practice: true, assisted: self.assisted, options: self.options.clone(), ..fresh }
    }

    /// The start, the position and the moves, if the game has the rules `R`.
    pub(crate) fn log<R: Rules>(&self) -> Option<&Log<R>> {
        Log::of(&*self.log)
    }

    pub fn written_log(&self) -> WrittenLog {
        self.log.written()
    }

    /// The change that turns the moves of `earlier` into this game's moves, if both games have the same start.
    pub fn moves_since(&self, earlier: &Self) -> Option<Sequel> {
        self.log.since(&*earlier.log)
    }

    /// Every move from the start.
    pub fn all_moves(&self) -> Option<Sequel> {
        self.log.since(&*self.log.restarted())
    }

    /// This game after `sequel`, with its clock stopped at `time`. `None` if the sequel cannot be played.
    pub fn followed_by(mut self, sequel: Sequel, time: Duration) -> Option<Self> {
        self.log.follow(sequel, time)?;
        Some(Self { status: self.log.status(), clock: Clock::at(time), ..self })
    }

    /// Plays `steps` in this unplayed game, and stops its clock at the last step. `None` if a step is illegal.
    pub fn after<R: Rules>(self, steps: impl Iterator<Item = (R::Move, Duration)>) -> Option<Self> {
        let (moves, times): (Vec<_>, Vec<_>) = steps.unzip();
        let (time, moves) =
            (times.last().copied().unwrap_or_default(), R::write_moves(moves.into_iter()));
        self.followed_by(Sequel { kept: 0, moves, times, redo: String::new() }, time)
    }

    pub fn transcript(&self) -> Option<Transcript> {
        self.log.transcript()
    }

    pub fn has_moves_of(&self, other: &Self) -> bool {
        let undone = |game: &Self| game.moves_since(game).map(|none| (none.kept, none.redo));
        self.moves_since(other).is_some_and(|since| since.times.is_empty())
            && undone(self) == undone(other)
    }

    pub fn has_start_of(&self, other: &Self) -> bool {
        self.log.has_start_of(&*other.log)
    }

    /// Whether the game has any moves, not counting those that were undone.
    pub fn has_steps(&self) -> bool {
        self.status.has_steps
    }

    pub fn can_undo(&self) -> bool {
        self.status.can_undo && !self.is_over()
    }

    pub fn can_redo(&self) -> bool {
        self.status.can_redo && !self.is_over()
    }

    /// What the clock will show when the time is up.
    pub fn deadline(&self) -> Option<Duration> {
        self.status.deadline.or(self.options.limit.and_then(Limit::duration))
    }

    pub fn moves(&self) -> u32 {
        self.status.moves
    }

    pub fn score(&self) -> Option<u32> {
        self.status.score
    }

    /// The stars that the rules give this game, once it is solved.
    pub fn stars(&self) -> u8 {
        self.log.stars(self.options.par)
    }

    /// What the clock showed when it was last stopped.
    pub fn time(&self) -> Duration {
        self.clock.elapsed(Duration::ZERO)
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether a move was ever made, even one since undone.
    pub fn has_moved(&self) -> bool {
        self.has_steps() || self.can_redo()
    }

    /// Whether a move has been made, or the clock has run.
    pub fn is_started(&self) -> bool {
        self.has_moved() || self.clock != Clock::default()
    }

    pub fn is_won(&self) -> bool {
        self.status.solved && !self.is_lost()
    }

    /// Whether a limit ran out. A time limit counts only once [`Self::expire`] has stopped the clock.
    pub fn is_lost(&self) -> bool {
        if let Some(Limit::Moves(most)) = self.options.limit {
            return self.moves() > most || (self.moves() == most && !self.status.solved);
        }
        self.deadline().is_some_and(|time| !self.clock.is_running() && self.time() >= time)
    }

    pub fn is_over(&self) -> bool {
        self.is_lost() || self.status.solved
    }

    /// Ends the game if its time has run out, and says whether it did so just now.
    pub fn expire(&mut self, now: Duration) -> bool {
        let passed = |&time: &Duration| self.clock.is_running() && self.clock.elapsed(now) >= time;
        let passed = self.deadline().filter(passed);
        passed.inspect(|&time| self.clock = Clock::at(time)).is_some()
    }

    /// Whether this game is a copy of `earlier` with all of its moves. Moves that can be redone count too.
    pub fn holds(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.log.holds(&*earlier.log)
    }

    /// Started and not over.
    pub fn is_under_way(&self) -> bool {
        self.is_started() && !self.is_over()
    }

    pub(crate) fn play<R: Rules>(&mut self, made: R::Move, now: Duration) -> Result<(), Refusal> {
        self.advance(now, |log, at| {
            (log as &mut dyn Any).downcast_mut::<Log<R>>().is_some_and(|log| log.play(made, at))
        })
    }

    /// Takes the last move off the board and the count. The clock is not rewound.
    pub fn undo(&mut self, now: Duration) -> Result<(), Refusal> {
        self.advance(now, |log, _| log.undo())
    }

    pub fn redo(&mut self, now: Duration) -> Result<(), Refusal> {
        self.advance(now, |log, at| log.redo(at))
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

    /// Stops the clock and adds `time` to it. The clock stays short of any deadline, because only `expire` may
    /// lose a game on time.
    pub fn charge(&mut self, time: Duration, now: Duration) {
        if !self.is_over() {
            let limit = self.deadline().unwrap_or(Duration::MAX);
            let last_moment = limit.saturating_sub(Duration::from_millis(1));
            self.clock = Clock::at((self.clock.elapsed(now) + time).min(last_moment));
        }
    }

    fn advance(
        &mut self,
        now: Duration,
        step: impl FnOnce(&mut dyn AnyLog, Duration) -> bool,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if !step(&mut *self.log, self.clock.elapsed(now)) {
            return Err(Refusal::Impossible);
        }
        self.status = self.log.status();
        // The clock is stopped first, since a move can bring the deadline to before the time that the clock shows.
        self.clock.stop(now);
        self.resume_clock(now);
        Ok(())
    }
}
