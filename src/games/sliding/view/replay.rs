//! A finished game played back move by move, beside the solver's line.

use std::rc::Rc;

use slint::VecModel;

use super::tiles;
use crate::games::sliding::rules::notation::write_slides;
use crate::games::sliding::rules::solver::{self, Solution};
use crate::games::sliding::rules::{Board, Course, Direction, KIND, Slide};
use crate::play::Game;
use crate::session::Session;
use crate::view::playback::{PlaybackView, Recording};
use crate::view::show::update;
use crate::view::ui::{BoardView, Replay, SlidingMessages, TileView};
use crate::view::{Context, Request, View, Worker, bind, clipboard};

#[derive(Default)]
pub struct ReplayView {
    game: Option<Game>,
    /// The solver's moves, once it has them.
    line: Vec<Direction>,
    played: Rc<VecModel<TileView>>,
    solved: Rc<VecModel<TileView>>,
    solver: Worker,
}

impl View for ReplayView {
    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        matches!(request, Request::Replay(game) if self.open(cx, game).is_some())
    }
}

impl ReplayView {
    pub fn new(cx: &Context) -> Self {
        cx.global::<Replay>().on_copy(bind!(cx, |view| view.copy(cx)));
        Self::default()
    }

    fn copy(&self, cx: &mut Context) {
        if let Some(text) = self.game.as_ref().and_then(|game| text(cx.session(), game)) {
            clipboard::put(cx, text, cx.global::<SlidingMessages>().invoke_result_copied());
        }
    }

    /// `None` for a game of another kind.
    fn open(&mut self, cx: &Context, game: &Game) -> Option<()> {
        let (log, shown) = (game.log::<Course>()?, cx.global::<Replay>());
        let start = log.start.clone();
        shown.set_columns(start.size().width() as i32);
        shown.set_rows(start.size().height() as i32);
        (self.game, self.line) = (Some(game.clone()), Vec::new());
        self.solver.cancel();
        let stop = self.solver.stopper();
        self.solver.run(cx, move |()| solver::par_of_all(start.starts(), &stop), Self::take);
        let slides = log.steps.iter().map(|&(it, at)| (write_slides([it]), it.tiles.into(), at));
        let show = |cx: &Context, moves| cx.call(move |view: &mut Self, cx| view.show(cx, moves));
        let recording = Recording { id: game.id, kind: &KIND, slides: slides.collect(), show };
        cx.call(|playback: &mut PlaybackView, cx| playback.open(cx, recording));
        Some(())
    }

    fn take(&mut self, cx: &mut Context, solution: Option<Solution>) {
        if let (Some(Solution { moves, optimal }), Some(game)) = (solution, &mut self.game) {
            let (id, par) = (game.id, moves.len());
            game.terms.par.get_or_insert(par as u32);
            self.line = moves;
            cx.call(move |playback: &mut PlaybackView, cx| playback.set_par(cx, id, par, optimal));
        }
    }

    fn show(&self, cx: &Context, moves: usize) {
        let Some(log) = self.game.as_ref().and_then(Game::log::<Course>) else { return };
        let played = log.made().flat_map(|it| std::iter::repeat_n(it.direction, it.tiles.into()));
        let shown = cx.global::<Replay>();
        shown.set_played(after(&log.start, played.take(moves), &self.played));
        shown.set_solved(after(&log.start, self.line.iter().copied().take(moves), &self.solved));
    }
}

fn after(
    start: &Course,
    moves: impl Iterator<Item = Direction>,
    rows: &Rc<VecModel<TileView>>,
) -> BoardView {
    let mut course = start.clone();
    moves.for_each(|way| _ = course.slide(Slide::one(way)));
    update(rows, tiles::rows(course.board(), None, None));
    let size = course.board().size();
    let (columns, tiles) = (size.width() as i32, rows.clone().into());
    BoardView { columns, rows: size.height() as i32, tiles }
}

/// The result, the boards and the moves, a line each.
fn text(session: &Session, game: &Game) -> Option<String> {
    let (log, time) = (game.log::<Course>()?, session.time_text(game.time()));
    let notes = [
        game.terms.par.map(|par| format!(", par {par}")),
        game.terms.day.map(|day| format!(", daily {day}")),
        game.assisted.then(|| ", assisted".into()),
        game.practice.then(|| ", practice".into()),
        (!game.is_won()).then(|| ", not solved".into()),
    ];
    let notes: String = notes.into_iter().flatten().collect();
    let (size, moves, slides) = (log.start.size(), game.moves(), write_slides(log.made()));
    let start = log.start.starts().iter().map(Board::to_string).collect::<Vec<_>>().join("\n");
    Some(format!("Huarong {size}: {moves} moves in {time}{notes}\n{start}\n{slides}"))
}
