//! The smallest game that there could be.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::play::{
    AnyMode, Deal, Filing, Game, GameId, Games, Mode, Next, Nothing, Play, Puzzle, Rules, Scoring,
    as_text, read_words, write_words,
};

/// Take 1 to 3 from a heap until it is gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Heap(pub u32);

#[derive(Serialize, Deserialize)]
pub struct SavedHeap {
    heap: u32,
    taken: String,
}

impl Rules for Heap {
    type Move = u32;
    type Saved = SavedHeap;

    fn play(&mut self, taken: u32, _: Duration) -> bool {
        (1..=self.0.min(3)).contains(&taken).then(|| self.0 -= taken).is_some()
    }

    fn is_solved(&self) -> bool {
        self.0 == 0
    }

    fn save(&self, taken: String) -> SavedHeap {
        SavedHeap { heap: self.0, taken }
    }

    fn load(saved: SavedHeap) -> Option<(Self, String)> {
        Some((Self(saved.heap), saved.taken))
    }

    fn write_moves(moves: impl Iterator<Item = u32>) -> String {
        write_words(moves)
    }

    fn read_moves(text: &str) -> Option<Vec<u32>> {
        read_words(text)
    }
}

/// A mode with a field besides the size and the variant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct HeapMode {
    #[serde(with = "as_text")]
    size: u32,
    variant: String,
    stuff: String,
}

impl Mode for HeapMode {
    type Puzzle = HeapPuzzle;

    fn count(&self) -> usize {
        self.size as usize
    }

    fn deal(&self, deal: Deal<HeapPuzzle>) -> Game {
        Game::new(GameId::new(deal.dice), Heap(self.size))
    }

    fn next(&self, last: Play<HeapPuzzle>, deal: Deal<HeapPuzzle>) -> Next<Self> {
        Next::Deal(self.deal(deal).on(last.options.picture.clone()))
    }

    fn filing(&self) -> Filing {
        if self.stuff == "photos" { Filing::ByPicture } else { Filing::One }
    }

    fn scoring(&self) -> Scoring {
        if self.filing() == Filing::One { Scoring::Ranked } else { Scoring::Counted }
    }

    fn admits(&self, play: Play<HeapPuzzle>) -> bool {
        Heap(self.size) == *play.start()
    }
}

struct HeapPuzzle;

impl Puzzle for HeapPuzzle {
    type Mode = HeapMode;
    type Position = Heap;
    type Settings = Nothing;
    type Options = Nothing;
    type Progress = Nothing;

    const NAME: &str = "heap";
    const RATED_BY_MOVES: bool = true;

    fn usual_mode() -> HeapMode {
        HeapMode { size: 6, variant: "plain".into(), stuff: "sand".into() }
    }
}

pub static GAMES: Games = &[HeapPuzzle::KIND];

pub fn heap(size: u32, stuff: &str) -> AnyMode {
    HeapMode { size, variant: "plain".into(), stuff: stuff.into() }.into()
}
