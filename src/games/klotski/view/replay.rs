//! The two boards of a replay, and what each of the player's steps cost.

use huarong_core::play::Play;
use huarong_view::ui::{KlotskiMessages, KlotskiReplay};
use huarong_view::{Context, Line, ReplayBoards, actions};
use slint::SharedString;

use super::pieces::Pieces;
use super::text;
use crate::klotski::rules::solver::Distances;
use crate::klotski::rules::{KlotskiMode, KlotskiPuzzle, Layout, Step, solver};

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
        let (table, mut layout) = (Distances::around(play.start()), play.start().clone());
        let cost = |step| {
            let before = table.of(&layout)?;
            layout.take(step).then_some((table.of(&layout)? + 1).saturating_sub(before) as u8)
        };
        Some(Line { moves, optimal: true, costs: play.log.made().map_while(cost).collect() })
    }

    fn caption(cx: &Context, start: &Layout, step: Step) -> (SharedString, String) {
        let role = start
            .cast()
            .find(|(piece, _)| piece.letter == step.letter)
            .map_or(0, |(_, role)| role as i32);
        let ways = step.ways().map(|way| ['↑', '↓', '←', '→'][way as usize]).collect();
        (cx.global::<KlotskiMessages>().invoke_role(role), ways)
    }

    fn play_on(cx: &mut Context, play: Play<KlotskiPuzzle>) {
        let (mode, game) = (KlotskiMode::of_play(play).into(), play.game.clone());
        actions::enter(cx, |session, now| session.play_on(mode, game, now));
    }

    fn show(&mut self, cx: &Context, played: &Layout, solved: &Layout) {
        self.played.show(cx, played, None);
        self.solved.show(cx, solved, None);
    }

    fn copy(cx: &Context, play: Play<KlotskiPuzzle>, _: Option<u32>) {
        text::copy_result(cx, &play);
    }
}
