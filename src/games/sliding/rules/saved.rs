//! A sequence as the shared code plays, rates and saves it.

use std::time::Duration;

use huarong_core::play::{Rules, Transcript};
use serde::{Deserialize, Serialize};

use super::notation::{parse_slides, write_moves, write_slides};
use super::{Board, BoardSequence, Slide, stars};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Saved {
    One {
        start: String,
        slides: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        goal: Vec<u16>,
    },
    Several {
        starts: Vec<String>,
        slides: String,
    },
}

impl Rules for BoardSequence {
    type Move = Slide;
    type Saved = Saved;

    fn play(&mut self, slide: Slide, _at: Duration) -> bool {
        self.slide(slide)
    }

    fn is_solved(&self) -> bool {
        self.is_done()
    }

    fn cost(slide: Slide) -> u32 {
        slide.tiles.into()
    }

    fn reverse(&mut self, slide: Slide) -> bool {
        self.leg() == 0 && self.slide(slide.reversed())
    }

    fn stars(&self, moves: u32, par: Option<u32>) -> u8 {
        par.map_or(0, |par| stars::stars(self.size(), par, moves))
    }

    fn transcript(&self, slides: impl Iterator<Item = Slide>) -> Option<Transcript> {
        let [start] = self.starts() else { return None };
        let moves: Vec<_> = slides.flat_map(Slide::singly).collect();
        Some(Transcript { start: start.to_string(), solution: write_moves(&moves) })
    }

    fn save(&self, slides: String) -> Saved {
        match self.starts() {
            [start] => Saved::One { start: start.to_string(), slides, goal: self.asked().into() },
            all => Saved::Several { starts: all.iter().map(Board::to_string).collect(), slides },
        }
    }

    fn load(saved: Saved) -> Option<(Self, String)> {
        Some(match saved {
            Saved::One { start, slides, goal } => (Self::aimed(start.parse().ok()?, goal)?, slides),
            Saved::Several { starts, slides } => {
                let boards = starts.iter().map(|start| start.parse().ok());
                (Self::new(boards.collect::<Option<_>>()?)?, slides)
            }
        })
    }

    fn write_moves(slides: impl Iterator<Item = Slide>) -> String {
        write_slides(slides)
    }

    fn read_moves(text: &str) -> Option<Vec<Slide>> {
        parse_slides(text).ok()
    }
}
