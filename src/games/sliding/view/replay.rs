//! The two boards of a replay.

use std::rc::Rc;

use huarong_core::play::Play;
use huarong_view::show::update;
use huarong_view::ui::{BoardView, Replay, SlidingMessages, TileView};
use huarong_view::{Context, Line, ReplayBoards, clipboard};
use slint::VecModel;

use super::tiles;
use crate::sliding::rules::notation::write_slides;
use crate::sliding::rules::solver::{self, Solution};
use crate::sliding::rules::{Board, BoardSequence, Slide, SlidingPuzzle};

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
        Self::default()
    }

    fn solve(play: Play<SlidingPuzzle>, stop: &dyn Fn() -> bool) -> Option<Line<Slide>> {
        let Solution { moves, optimal } = solver::par_of_all(play.start().starts(), stop)?;
        Some(Line { moves: moves.into_iter().map(Slide::one).collect(), optimal })
    }

    fn caption(slide: Slide) -> String {
        write_slides([slide])
    }

    fn singly(slide: Slide) -> Vec<Slide> {
        vec![Slide::one(slide.direction); slide.tiles.into()]
    }

    fn show(&mut self, cx: &Context, played: &BoardSequence, solved: &BoardSequence) {
        cx.global::<Replay>().set_played(board_view(played.board(), &self.played));
        cx.global::<Replay>().set_solved(board_view(solved.board(), &self.solved));
    }

    /// The result, the boards and the moves, a line each.
    fn copy(cx: &Context, play: Play<SlidingPuzzle>, par: Option<u32>) {
        let notes = [
            par.map(|par| format!(", par {par}")),
            play.own_options().day.map(|day| format!(", daily {day}")),
            play.assisted.then(|| ", assisted".into()),
            play.practice.then(|| ", practice".into()),
            (!play.is_won()).then(|| ", not solved".into()),
        ];
        let (notes, time) =
            (String::from_iter(notes.into_iter().flatten()), cx.session().time_text(play.time()));
        let (size, moves, slides) =
            (play.start().size(), play.moves(), write_slides(play.log.made()));
        let start =
            play.start().starts().iter().map(Board::to_string).collect::<Vec<_>>().join("\n");
        let text = format!("Huarong {size}: {moves} moves in {time}{notes}\n{start}\n{slides}");
        clipboard::put(cx, text, cx.global::<SlidingMessages>().invoke_result_copied());
    }
}

fn board_view(board: &Board, rows: &Rc<VecModel<TileView>>) -> BoardView {
    update(rows, tiles::rows(board, None, None));
    let (columns, tiles) = (board.size().width() as i32, rows.clone().into());
    BoardView { columns, rows: board.size().height() as i32, tiles }
}
