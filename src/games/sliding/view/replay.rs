//! The two boards of a replay.

use std::rc::Rc;

use huarong_core::lang::ENGLISH;
use huarong_core::play::{GameId, Play};
use huarong_view::ui::{Replay, SlidingMessages, TileView};
use huarong_view::{Context, Line, ReplayBoards, clipboard};
use slint::{SharedString, VecModel};

use super::tiles::board_view;
use crate::sliding::rules::notation::write_slides;
use crate::sliding::rules::solver::{self, Solution};
use crate::sliding::rules::{Board, BoardSequence, Slide, SlidingPuzzle};

/// The ID of a solve that was pasted, and so is no game of the player's.
pub const PASTED: GameId = GameId(0);

#[derive(Default)]
pub struct Boards {
    played: Rc<VecModel<TileView>>,
    solved: Rc<VecModel<TileView>>,
}

impl ReplayBoards for Boards {
    type Puzzle = SlidingPuzzle;

    fn new(cx: &Context, play: Play<SlidingPuzzle>) -> Self {
        cx.global::<Replay>().set_columns(play.start().size().width() as i32);
        cx.global::<Replay>().set_rows(play.start().size().height() as i32);
        cx.global::<Replay>().set_is_stage(!play.start().asked().is_empty());
        cx.global::<Replay>().set_pasted(play.id == PASTED);
        Self::default()
    }

    fn solve(play: Play<SlidingPuzzle>, stop: &dyn Fn() -> bool) -> Option<Line<Slide>> {
        let Solution { moves, optimal } = match play.start().asked() {
            [] => solver::par_of_all(play.start().starts(), stop)?,
            _ => Solution::at_most(
                solver::for_part(play.start(), stop),
                play.log.made().flat_map(Slide::singly),
            ),
        };
        Some(Line {
            moves: moves.into_iter().map(Slide::one).collect(),
            optimal,
            costs: Vec::new(),
        })
    }

    fn caption(_: &Context, _: &BoardSequence, slide: Slide) -> (SharedString, String) {
        (SharedString::new(), write_slides([slide]))
    }

    fn singly(slide: Slide) -> Vec<Slide> {
        slide.singly().map(Slide::one).collect()
    }

    fn show(&mut self, cx: &Context, played: &BoardSequence, solved: &BoardSequence) {
        cx.global::<Replay>().set_played(board_view(played, &self.played));
        cx.global::<Replay>().set_solved(board_view(solved, &self.solved));
    }

    /// The result, the boards and the moves, a line each. Programs read this text, so it is always in English.
    fn copy(cx: &Context, play: Play<SlidingPuzzle>, par: Option<u32>) {
        let notes = [
            par.map(|par| format!(", par {par}")),
            play.own_options().day.map(|day| format!(", daily {day}")),
            play.assisted.then(|| ", assisted".into()),
            play.practice.then(|| ", practice".into()),
            (!play.is_won()).then(|| ", not solved".into()),
        ];
        let notes = String::from_iter(notes.into_iter().flatten());
        let time = ENGLISH.speak(|| cx.session().time_text(play.time()));
        let (size, moves, slides) =
            (play.start().size(), play.moves(), write_slides(play.log.made()));
        let start =
            play.start().starts().iter().map(Board::to_string).collect::<Vec<_>>().join("\n");
        let text = format!("Huarong {size}: {moves} moves in {time}{notes}\n{start}\n{slides}");
        clipboard::put(cx, text, cx.global::<SlidingMessages>().invoke_result_copied());
    }
}
