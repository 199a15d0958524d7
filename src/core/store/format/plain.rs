//! Games, modes and results as a slow job's input and answer. They travel in their saved forms.

use std::cell::Cell;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::mode::SavedMode;
use super::saved_game::SavedGame;
use super::{decode_result, encode_result};
use crate::play::{AnyMode, Game, GameKind, Games, HeldPlay, Puzzle, as_json};
use crate::progress::GameResult;

thread_local! {
    /// A thread-local, because serde has no way to hand a context to `deserialize`.
    static GAMES: Cell<Games> = const { Cell::new(&[]) };
}

/// Lets `read` deserialise the modes and results of these `games`.
pub fn with_games<T>(games: Games, read: impl FnOnce() -> T) -> T {
    GAMES.set(games);
    read()
}

fn unreadable<E: Error>() -> E {
    E::custom("not of a game that is known")
}

impl Serialize for AnyMode {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        as_json::serialize(&SavedMode::of(self), to)
    }
}

impl<'de> Deserialize<'de> for AnyMode {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let saved: SavedMode = as_json::deserialize(from)?;
        saved.read(GAMES.get()).map_err(|_| unreadable())
    }
}

impl Serialize for GameResult {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(&encode_result(self))
    }
}

impl<'de> Deserialize<'de> for GameResult {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        decode_result(GAMES.get(), <&[u8]>::deserialize(from)?).map_err(|_| unreadable())
    }
}

/// A game, and the puzzle that it belongs to.
pub struct AnyGame(pub &'static GameKind, pub Game);

fn write_game<S: Serializer>(kind: &GameKind, game: &Game, to: S) -> Result<S::Ok, S::Error> {
    as_json::serialize(&(kind.name, SavedGame::of(game).stopped()), to)
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        write_game(self.0, &self.1, to)
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (name, saved): (String, SavedGame) = as_json::deserialize(from)?;
        let kind = GAMES.get().iter().find(|kind| kind.name == name).ok_or_else(unreadable)?;
        saved.replay(kind).map(|game| Self(kind, game)).map_err(|_| unreadable())
    }
}

impl<P: Puzzle> Serialize for HeldPlay<P> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        write_game(P::KIND, self.play().game, to)
    }
}

impl<'de, P: Puzzle> Deserialize<'de> for HeldPlay<P> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::recover(AnyGame::deserialize(from)?.1).ok_or_else(unreadable)
    }
}
