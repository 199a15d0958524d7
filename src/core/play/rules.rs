//! What a game must say about its positions and moves.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The part of a saved file that only its game can read.
pub type Fields = serde_json::Map<String, serde_json::Value>;

/// A game as text that other programs can play through.
pub struct Transcript {
    pub start: String,
    pub solution: String,
}

/// How a puzzle stands, and how a move changes that.
pub trait Rules: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Move: Clone + Debug + PartialEq + Send + Sync;
    /// The saved form of a start and the moves from it. Never save a seed, which another release
    /// might deal differently.
    type Saved: Serialize + DeserializeOwned;

    const HAS_UNDO: bool = true;

    /// Makes a move when the clock shows `at`, and says whether it was legal.
    fn play(&mut self, made: Self::Move, at: Duration) -> bool;

    fn is_solved(&self) -> bool;

    /// What a move adds to the count of moves.
    fn cost(_made: Self::Move) -> u32 {
        1
    }

    /// Whether `later` is the move `earlier`, or a changed version of it. Override this if the rules let a
    /// last move be changed.
    fn amends(later: &Self::Move, earlier: &Self::Move) -> bool {
        later == earlier
    }

    /// Takes the last move back directly, if that is quicker than replaying the last few moves. Returns whether it did.
    fn reverse(&mut self, _made: Self::Move) -> bool {
        false
    }

    /// What the clock will show when the time is up, if the rules set a time limit.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    fn score(&self) -> Option<u32> {
        None
    }

    /// The stars that this solved position has earned: 1 to 3, or 0 if it cannot be rated.
    fn stars(&self, _moves: u32, _par: Option<u32>) -> u8 {
        0
    }

    /// This start and `moves` in the game's public notation, if it has a notation that can hold them.
    fn transcript(&self, _moves: impl Iterator<Item = Self::Move>) -> Option<Transcript> {
        None
    }

    /// The saved form of this start and `moves`, which come from [`Self::write_moves`].
    fn save(&self, moves: String) -> Self::Saved;

    fn load(saved: Self::Saved) -> Option<(Self, String)>;

    fn write_moves(moves: impl Iterator<Item = Self::Move>) -> String;

    fn read_moves(text: &str) -> Option<Vec<Self::Move>>;
}

/// Moves with a space between them.
pub fn write_words(moves: impl Iterator<Item: Display>) -> String {
    moves.map(|made| made.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn read_words<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}
