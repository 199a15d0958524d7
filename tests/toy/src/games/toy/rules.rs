//! The toy's five types.

use std::time::Duration;

use huarong_core::play::{
    Deal, Ending, Game, GameId, Mode, Nothing, Play, Progress, Puzzle, Rules, read_words,
    write_words,
};
use serde::{Deserialize, Serialize};

pub struct ToyPuzzle;

impl Puzzle for ToyPuzzle {
    type Mode = ToyMode;
    type Position = Heap;
    type Settings = Settings;
    type Options = Nothing;
    type Progress = Longest;

    const NAME: &str = "toy";

    fn usual_mode() -> ToyMode {
        ToyMode { size: "heap".into(), variant: "classic".into() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub large_heap: bool,
}

/// The most moves that a win has taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Longest {
    pub most_moves: u32,
}

impl Progress<Nothing> for Longest {
    fn add(&mut self, ending: &Ending, _: &Nothing) {
        if ending.finished {
            self.absorb(&Self { most_moves: ending.moves });
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.most_moves = self.most_moves.max(other.most_moves);
    }

    fn subtract(&mut self, other: &Self) {
        if self.most_moves <= other.most_moves {
            self.most_moves = 0;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ToyMode {
    size: String,
    variant: String,
}

impl Mode for ToyMode {
    type Puzzle = ToyPuzzle;

    fn count(&self) -> usize {
        1
    }

    fn deal(&self, Deal { settings, dice, .. }: Deal<ToyPuzzle>) -> Game {
        Game::new(GameId::new(dice), Heap(if settings.large_heap { 5 } else { 3 }))
    }

    fn admits(&self, play: Play<ToyPuzzle>) -> bool {
        play.start().0 > 0
    }

    fn exists(&self) -> bool {
        *self == ToyPuzzle::usual_mode()
    }
}

/// The pebbles that are left.
#[derive(Clone, Debug, PartialEq)]
pub struct Heap(pub u32);

#[derive(Serialize, Deserialize)]
pub struct Saved {
    heap: u32,
    taken: String,
}

impl Rules for Heap {
    type Move = u32;
    type Saved = Saved;

    fn play(&mut self, taken: u32, _: Duration) -> bool {
        (1..=self.0.min(2)).contains(&taken).then(|| self.0 -= taken).is_some()
    }

    fn is_solved(&self) -> bool {
        self.0 == 0
    }

    fn save(&self, taken: String) -> Saved {
        Saved { heap: self.0, taken }
    }

    fn load(saved: Saved) -> Option<(Self, String)> {
        Some((Self(saved.heap), saved.taken))
    }

    fn write_moves(moves: impl Iterator<Item = u32>) -> String {
        write_words(moves)
    }

    fn read_moves(text: &str) -> Option<Vec<u32>> {
        read_words(text)
    }
}
