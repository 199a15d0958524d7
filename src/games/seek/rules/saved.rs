//! A round as the shared code plays, rates and saves it.

use std::time::Duration;

use huarong_core::play::{Rules, read_words, write_words};
use serde::{Deserialize, Serialize};

use super::written::Deal;
use super::{Move, Round};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    scene: Deal,
    taps: String,
}

impl Rules for Round {
    type Move = Move;
    type Saved = Saved;

    /// A wrong tap costs time, which undo would give back.
    const HAS_UNDO: bool = false;

    fn play(&mut self, made: Move, at: Duration) -> bool {
        self.play(made, at.as_millis() as u64).is_ok()
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn cost(made: Move) -> u32 {
        matches!(made, Move::Tap(_)).into()
    }

    fn deadline(&self) -> Option<Duration> {
        self.deadline().map(Duration::from_millis)
    }

    fn score(&self) -> Option<u32> {
        Some(self.score())
    }

    fn stars(&self, _moves: u32, _par: Option<u32>) -> u8 {
        self.stars()
    }

    fn save(&self, taps: String) -> Saved {
        Saved { scene: self.written(), taps }
    }

    fn load(Saved { scene, taps }: Saved) -> Option<(Self, String)> {
        Some((Self::read(scene).ok()?, taps))
    }

    fn write_moves(moves: impl Iterator<Item = Move>) -> String {
        write_words(moves)
    }

    fn read_moves(text: &str) -> Option<Vec<Move>> {
        let moves = |line: &str| match line.starts_with('{') {
            true => Some(vec![line.parse().ok()?]),
            false => read_words(line),
        };
        Some(text.lines().map(moves).collect::<Option<Vec<_>>>()?.concat())
    }
}
