//! What this game's unit tests share.

use std::time::Duration;

use huarong_core::dice::Dice;
use huarong_core::play::{Game, HeldPlay, Log, Play, Refusal};
use proptest::prelude::*;

use super::{
    Board, BoardSequence, GapStart, Goal, Size, Slide, SlidingPuzzle, shuffle, shuffle_for,
};

pub fn any_size() -> impl Strategy<Value = Size> {
    (Size::SIDES, Size::SIDES).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

/// Any solvable board.
pub fn any_board() -> impl Strategy<Value = Board> {
    (any_size(), any::<u64>())
        .prop_map(|(size, seed)| shuffle(size, GapStart::Anywhere, &mut Dice::seeded(seed)))
}

pub fn log(game: &Game) -> &Log<BoardSequence> {
    Play::<SlidingPuzzle>::recover(game).unwrap().log
}

pub fn slide(game: &mut Game, slide: Slide, now: Duration) -> Result<(), Refusal> {
    HeldPlay::<SlidingPuzzle, _>::recover(game).unwrap().make(slide, now)
}

/// Any solvable board, with any goal.
pub fn any_board_and_goal() -> impl Strategy<Value = Board> {
    (any_size(), prop::sample::select(&Goal::ALL), any::<u64>()).prop_map(|(size, goal, seed)| {
        shuffle_for(size, goal, GapStart::Anywhere, &mut Dice::seeded(seed))
    })
}
