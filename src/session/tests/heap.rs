//! The smallest game that there could be.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::play::{
    Filing, Game, GameId, GameKind, Games, Key, Log, Next, Params, Rules, Settings, as_text,
    read_words, write_words,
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

/// It has a field beyond the size and the variant.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct HeapKey {
    #[serde(with = "as_text")]
    size: u32,
    variant: String,
    stuff: String,
}

impl Params for HeapKey {
    fn kind(&self) -> &'static GameKind {
        &HEAP
    }

    fn count(&self) -> usize {
        self.size as usize
    }

    fn deal(&self, _: Settings, dice: &mut Dice) -> Game {
        Game::new(GameId::new(dice), Heap(self.size))
    }

    fn next(&self, last: &Game, settings: Settings, dice: &mut Dice) -> Next {
        Next::Deal(self.deal(settings, dice).on(last.terms.picture.clone()))
    }

    fn filing(&self) -> Filing {
        if self.stuff == "photos" { Filing::ByPicture } else { Filing::One }
    }

    fn sets_records(&self) -> bool {
        self.filing() == Filing::One
    }

    fn admits(&self, game: &Game) -> bool {
        game.log().is_some_and(|log| Heap(self.size) == log.start)
    }
}

static HEAP: GameKind = GameKind {
    name: "heap",
    variants: &["plain"],
    rated_by_moves: true,
    is_raced: false,
    is_leisurely: false,
    paused_at_launch: false,
    pictures: None,
    usual: || heap(6, "sand"),
    read_key: Key::read::<HeapKey>,
    read_log: Log::<Heap>::read,
};
pub static GAMES: Games = &[&HEAP];

pub fn heap(size: u32, stuff: &str) -> Key {
    HeapKey { size, variant: "plain".into(), stuff: stuff.into() }.into()
}
