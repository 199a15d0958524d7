//! The two boards of a replay.

use huarong_core::play::Play;
use huarong_view::ui::KlotskiReplay;
use huarong_view::{Context, Line, ReplayBoards};

use super::pieces::Pieces;
use super::text;
use crate::klotski::rules::{KlotskiPuzzle, Layout, Step, solver};

#[derive(Default)]
pub struct Boards {
    played: Pieces,
    solved: Pieces,
}

impl ReplayBoards for Boards {
    type Puzzle = KlotskiPuzzle;

    fn new(cx: &Context, _: Play<KlotskiPuzzle>) -> Self {
        let (boards, shown) = (Self::default(), cx.global::<KlotskiReplay>());
        shown.set_played(boards.played.model());
        shown.set_solved(boards.solved.model());
        boards
    }

    /// Of the shortest solutions, the player's own is the one to show.
    fn solve(play: Play<KlotskiPuzzle>, _: &dyn Fn() -> bool) -> Option<Line<Step>> {
        let is_shortest = play.is_won() && Some(play.moves()) == play.options.par;
        let moves =
            if is_shortest { play.log.made().collect() } else { solver::solve(play.start())? };
        Some(Line { moves, optimal: true })
    }

    fn caption(step: Step) -> String {
        step.ways().map(|way| ['↑', '↓', '←', '→'][way as usize]).collect()
    }

    fn show(&mut self, cx: &Context, played: &Layout, solved: &Layout) {
        self.played.show(cx, played, None);
        self.solved.show(cx, solved, None);
    }

    fn copy(cx: &Context, play: Play<KlotskiPuzzle>, _: Option<u32>) {
        text::copy_result(cx, &play);
    }
}
