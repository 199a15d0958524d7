//! A layout as the shared code plays, rates and saves it.

use std::time::Duration;

use huarong_core::play::{
    Game, HeldPlay, Play, Refusal, Rules, Transcript, read_words, write_words,
};
use serde::{Deserialize, Serialize};

use super::{Cell, KlotskiPuzzle, Layout, Step};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    start: String,
    steps: String,
}

impl Rules for Layout {
    type Move = Step;
    type Saved = Saved;

    fn play(&mut self, made: Step, _: Duration) -> bool {
        self.take(made)
    }

    fn is_solved(&self) -> bool {
        self.is_won()
    }

    fn amends(later: &Step, earlier: &Step) -> bool {
        later.letter == earlier.letter
    }

    fn reverse(&mut self, made: Step) -> bool {
        self.take(made.reversed())
    }

    fn stars(&self, steps: u32, fewest: Option<u32>) -> u8 {
        let within = |most: u32| u8::from(steps <= most);
        fewest.map_or(0, |it| 1 + within(it.saturating_mul(2)) + within(three_star_steps(it)))
    }

    fn transcript(&self, steps: impl Iterator<Item = Step>) -> Option<Transcript> {
        Some(Transcript { start: self.to_string(), solution: write_words(steps) })
    }

    fn save(&self, steps: String) -> Saved {
        Saved { start: self.to_string(), steps }
    }

    fn load(Saved { start, steps }: Saved) -> Option<(Self, String)> {
        Some((start.parse().ok()?, steps))
    }

    fn write_moves(steps: impl Iterator<Item = Step>) -> String {
        write_words(steps)
    }

    fn read_moves(text: &str) -> Option<Vec<Step>> {
        read_words(text)
    }
}

/// The most steps that earn three stars.
pub fn three_star_steps(fewest: u32) -> u32 {
    fewest.saturating_add(fewest / 10)
}

pub fn last_moved(play: Play<KlotskiPuzzle>) -> Option<char> {
    play.log.steps.last().map(|(step, _)| step.letter)
}

/// Slides piece `letter` to `corner`. Moves of one piece in a row are one step, so if it moved last,
/// that step is made again to the new place, or is gone if this is where it began.
pub fn slide(
    game: &mut HeldPlay<KlotskiPuzzle, &mut Game>,
    letter: char,
    corner: Cell,
    now: Duration,
) -> Result<(), Refusal> {
    let step = |layout: &Layout| layout.step_to(layout.piece(letter)?, corner);
    step(game.play().position()).ok_or(Refusal::Impossible)?;
    if last_moved(game.play()) == Some(letter) {
        game.undo(now)?;
    }
    step(game.play().position()).map_or(Ok(()), |step| game.make(step, now))
}
