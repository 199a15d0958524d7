//! A start, the moves made from it and those that were undone.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::rules::{Fields, Rules, Transcript};
use super::steps::Steps;

/// A position is kept after each run of this many moves, so that an undo seldom has to replay more moves than this.
const STRETCH: usize = 128;

#[derive(Clone, Debug)]
pub struct Log<R: Rules> {
    pub start: R,
    pub position: R,
    /// The moves from the start to the position, and what the clock showed at each.
    pub steps: Steps<(R::Move, Duration)>,
    /// The undone moves. The last is the next to be redone.
    undone: Vec<R::Move>,
    moves: u32,
    /// Positions on the way from the start, each with the number of steps that led to it.
    milestones: Vec<(usize, Arc<R>)>,
}

impl<R: Rules> PartialEq for Log<R> {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.steps, &self.undone) == (&other.start, &other.steps, &other.undone)
    }
}

/// A log as a file holds it.
pub struct WrittenLog {
    pub fields: Fields,
    /// What the clock showed at each move.
    pub times: Vec<Duration>,
    pub redo: String,
}

/// A change to a log: keep its first `kept` moves, and then make `moves`.
pub struct Sequel {
    pub kept: usize,
    pub moves: String,
    /// What the clock showed at each of `moves`.
    pub times: Vec<Duration>,
    pub redo: String,
}

/// What shared code knows of a log.
#[derive(Clone, Copy, Debug)]
pub struct LogStatus {
    /// The sum of the moves' costs.
    pub moves: u32,
    pub has_steps: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub solved: bool,
    pub deadline: Option<Duration>,
    pub score: Option<u32>,
}

/// The log of any game.
pub trait AnyLog: Any + Debug + Send + Sync {
    fn status(&self) -> LogStatus;
    fn undo(&mut self) -> bool;
    fn redo(&mut self, at: Duration) -> bool;
    fn stars(&self, par: Option<u32>) -> u8;
    fn has_start_of(&self, other: &dyn AnyLog) -> bool;
    /// Whether this log's moves, followed by those that it could redo, begin with all the moves of `earlier`.
    fn holds(&self, earlier: &dyn AnyLog) -> bool;
    fn equals(&self, other: &dyn AnyLog) -> bool;
    fn copied(&self) -> Box<dyn AnyLog>;
    fn restarted(&self) -> Box<dyn AnyLog>;
    fn written(&self) -> WrittenLog;
    /// The change that turns `earlier` into this log, if both logs have the same start.
    fn since(&self, earlier: &dyn AnyLog) -> Option<Sequel>;
    /// Applies `sequel`, with the clock showing `time`. Returns `None` if that is impossible, and the log
    /// must then be discarded.
    fn follow(&mut self, sequel: Sequel, time: Duration) -> Option<()>;
    fn transcript(&self) -> Option<Transcript>;
}

impl<R: Rules> Log<R> {
    pub(super) fn new(start: R) -> Self {
        let (steps, undone, milestones) = Default::default();
        Self { position: start.clone(), start, steps, undone, moves: 0, milestones }
    }

    /// Reads a log whose clock shows `time`. The moves are replayed, so that a file cannot hold an impossible game.
    pub fn read(written: WrittenLog, time: Duration) -> Option<Box<dyn AnyLog>> {
        let (start, moves) = R::load(serde_json::from_value(written.fields.into()).ok()?)?;
        let mut log = Self::new(start);
        log.follow(Sequel { kept: 0, moves, times: written.times, redo: written.redo }, time)?;
        // Most loaded games are never played, so only the last two milestones are kept. An undo past
        // them rebuilds the rest.
        log.milestones.drain(..log.milestones.len().saturating_sub(2));
        Some(Box::new(log))
    }

    pub(super) fn of(log: &dyn AnyLog) -> Option<&Self> {
        (log as &dyn Any).downcast_ref()
    }

    pub fn made(&self) -> impl Iterator<Item = R::Move> + Clone {
        self.steps.iter().map(|(made, _)| made.clone())
    }

    pub(super) fn play(&mut self, made: R::Move, at: Duration) -> bool {
        self.advance(made, at).then(|| self.undone.clear()).is_some()
    }

    fn advance(&mut self, made: R::Move, at: Duration) -> bool {
        let legal = self.position.play(made.clone(), at);
        if legal {
            self.moves += R::cost(made.clone());
            self.steps.push((made, at));
            self.mark(self.steps.len());
        }
        legal
    }

    /// Keeps the current position as a milestone, if its `count` of steps ends a stretch.
    fn mark(&mut self, count: usize) {
        if count.is_multiple_of(STRETCH) {
            self.milestones.push((count, Arc::new(self.position.clone())));
        }
    }

    /// Works the position out again from the last milestone.
    fn replay(&mut self) {
        let (first, from) = self.milestones.last().map_or((0, &self.start), |(at, it)| (*at, it));
        self.position = from.clone();
        let steps = std::mem::take(&mut self.steps);
        for (count, (made, at)) in (first + 1..).zip(steps.after(first)) {
            self.position.play(made.clone(), *at);
            self.mark(count);
        }
        self.steps = steps;
    }
}

impl<R: Rules> AnyLog for Log<R> {
    fn status(&self) -> LogStatus {
        LogStatus {
            moves: self.moves,
            has_steps: !self.steps.is_empty(),
            can_undo: R::HAS_UNDO && !self.steps.is_empty(),
            can_redo: !self.undone.is_empty(),
            solved: self.position.is_solved(),
            deadline: self.position.deadline(),
            score: self.position.score(),
        }
    }

    fn undo(&mut self) -> bool {
        let Some((made, _)) = R::HAS_UNDO.then(|| self.steps.pop()).flatten() else { return false };
        self.milestones.pop_if(|(count, _)| *count > self.steps.len());
        if !self.position.reverse(made.clone()) {
            self.replay();
        }
        self.moves -= R::cost(made.clone());
        self.undone.push(made);
        true
    }

    fn redo(&mut self, at: Duration) -> bool {
        let next = self.undone.last().cloned();
        next.is_some_and(|made| self.advance(made, at)) && self.undone.pop().is_some()
    }

    fn stars(&self, par: Option<u32>) -> u8 {
        self.position.stars(self.moves, par)
    }

    fn has_start_of(&self, other: &dyn AnyLog) -> bool {
        Self::of(other).is_some_and(|other| other.start == self.start)
    }

    fn holds(&self, earlier: &dyn AnyLog) -> bool {
        let Some(earlier) = Self::of(earlier) else { return false };
        let mut ours = self.steps.iter().map(|(made, _)| made).chain(self.undone.iter().rev());
        (1..).zip(earlier.steps.iter()).all(|(count, (theirs, _))| match ours.next() {
            Some(made) if count == earlier.steps.len() => R::amends(made, theirs),
            made => made == Some(theirs),
        })
    }

    fn equals(&self, other: &dyn AnyLog) -> bool {
        Self::of(other) == Some(self)
    }

    fn copied(&self) -> Box<dyn AnyLog> {
        Box::new(self.clone())
    }

    fn restarted(&self) -> Box<dyn AnyLog> {
        Box::new(Self::new(self.start.clone()))
    }

    fn transcript(&self) -> Option<Transcript> {
        self.start.transcript(self.made())
    }

    fn since(&self, earlier: &dyn AnyLog) -> Option<Sequel> {
        let earlier = Self::of(earlier).filter(|earlier| earlier.start == self.start)?;
        let kept = self.steps.shared_with(&earlier.steps);
        Some(Sequel {
            kept,
            moves: R::write_moves(self.steps.after(kept).map(|(made, _)| made.clone())),
            times: self.steps.after(kept).map(|&(_, at)| at).collect(),
            redo: R::write_moves(self.undone.iter().rev().cloned()),
        })
    }

    fn follow(&mut self, sequel: Sequel, time: Duration) -> Option<()> {
        let (moves, redo) = (R::read_moves(&sequel.moves)?, R::read_moves(&sequel.redo)?);
        let legal = (0..self.steps.len().checked_sub(sequel.kept)?).all(|_| self.undo())
            && moves.len() == sequel.times.len()
            && moves.into_iter().zip(sequel.times).all(|(made, at)| self.advance(made, at));
        let mut ahead = self.position.clone();
        (legal && redo.iter().all(|made| ahead.play(made.clone(), time))).then_some(())?;
        self.undone = redo.into_iter().rev().collect();
        Some(())
    }

    fn written(&self) -> WrittenLog {
        let saved = serde_json::to_value(self.start.save(R::write_moves(self.made())));
        let Ok(Value::Object(fields)) = saved else { panic!("a saved form is a struct") };
        WrittenLog {
            fields,
            times: self.steps.iter().map(|&(_, at)| at).collect(),
            redo: R::write_moves(self.undone.iter().rev().cloned()),
        }
    }
}

impl Clone for Box<dyn AnyLog> {
    fn clone(&self) -> Self {
        self.copied()
    }
}
