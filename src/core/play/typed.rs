//! A [`Game`] as its own puzzle sees it, with the types that shared code had erased.

use std::borrow::{Borrow, BorrowMut, Cow};
use std::marker::PhantomData;
use std::ops::Deref;
use std::time::Duration;

use super::{Game, GameId, Log, Puzzle, Refusal, Rules};

/// A move of the puzzle `P`.
pub type MoveOf<P> = <<P as Puzzle>::Position as Rules>::Move;

/// A game of the puzzle `P`.
pub struct Play<'a, P: Puzzle> {
    pub game: &'a Game,
    /// The start, the position and the moves between them.
    pub log: &'a Log<P::Position>,
}

impl<'a, P: Puzzle> Play<'a, P> {
    /// `None` for a game of another puzzle. Shared code calls this before it hands a game to its puzzle.
    pub fn recover(game: &'a Game) -> Option<Self> {
        Some(Self { game, log: game.log()? })
    }

    pub fn start(self) -> &'a P::Position {
        &self.log.start
    }

    pub fn position(self) -> &'a P::Position {
        &self.log.position
    }

    pub fn own_options(self) -> Cow<'a, P::Options> {
        self.game.own_options::<P>()
    }
}

impl<P: Puzzle> Play<'_, P> {
    /// The game after its first `steps` moves, as practice under a new `id`. Its time so far is
    /// marked as already counted.
    pub fn rewound(self, id: GameId, steps: usize) -> HeldPlay<P> {
        let made = self.log.steps.iter().take(steps).cloned();
        let mut game = self.restarted(id).after::<P::Position>(made).expect("they were made once");
        game.inherited = game.time();
        HeldPlay(game, PhantomData)
    }
}

impl<P: Puzzle> Clone for Play<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Copy for Play<'_, P> {}

impl<P: Puzzle> Deref for Play<'_, P> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}

/// A game of the puzzle `P` in which moves can be made, or which can be sent to another thread.
pub struct HeldPlay<P: Puzzle, G = Game>(G, PhantomData<fn() -> P>);

impl<P: Puzzle, G: Borrow<Game>> HeldPlay<P, G> {
    /// As [`Play::recover`].
    pub fn recover(game: G) -> Option<Self> {
        Play::<P>::recover(game.borrow()).is_some().then(|| Self(game, PhantomData))
    }

    pub fn play(&self) -> Play<'_, P> {
        Play::recover(self.0.borrow()).expect("checked when it was made")
    }
}

impl<P: Puzzle, G: BorrowMut<Game>> HeldPlay<P, G> {
    pub fn make(&mut self, made: MoveOf<P>, now: Duration) -> Result<(), Refusal> {
        self.0.borrow_mut().play::<P::Position>(made, now)
    }

    pub fn undo(&mut self, now: Duration) -> Result<(), Refusal> {
        self.0.borrow_mut().undo(now)
    }
}

impl<P: Puzzle> From<Play<'_, P>> for HeldPlay<P> {
    fn from(play: Play<P>) -> Self {
        Self(play.game.clone(), PhantomData)
    }
}
