//! A table as the shared code plays and saves it.

use std::time::Duration;

use huarong_core::play::{Rules, read_words, write_words};
use serde::{Deserialize, Serialize};

use super::{Deal, Move, Table};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    table: Deal,
    drops: String,
}

impl Rules for Table {
    type Move = Move;
    type Saved = Saved;

    fn play(&mut self, made: Move, _at: Duration) -> bool {
        self.play(made).is_ok()
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn save(&self, drops: String) -> Saved {
        Saved { table: self.written(), drops }
    }

    fn load(Saved { table, drops }: Saved) -> Option<(Self, String)> {
        Some((Self::read(table).ok()?, drops))
    }

    fn write_moves(moves: impl Iterator<Item = Move>) -> String {
        write_words(moves)
    }

    fn read_moves(text: &str) -> Option<Vec<Move>> {
        read_words(text)
    }
}
