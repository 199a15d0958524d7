//! A finished game played back move by move, beside the solver's line.

use std::rc::Rc;

use slint::{Timer, TimerMode, VecModel};

use super::pace::pace;
use super::{clipboard, tiles};
use crate::games::sliding::rules::notation::write_slides;
use crate::games::sliding::rules::solver::{self, Solution};
use crate::games::sliding::rules::{Board, Course, Direction, Slide};
use crate::play::Game;
use crate::session::Session;
use crate::view::show::{model, short_time, update};
use crate::view::ui::{BoardView, Replay, ReplaySlide, Screen, SlidingMessages, TileView};
use crate::view::{Context, Event, Request, View, Worker, bind};

#[derive(Default)]
pub struct ReplayView {
    game: Option<Game>,
    /// The solver's moves, once it has them.
    line: Vec<Direction>,
    /// How many moves have been made on both boards.
    position: usize,
    played: Rc<VecModel<TileView>>,
    solved: Rc<VecModel<TileView>>,
    solver: Worker,
    player: Timer,
}

impl View for ReplayView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Arrived | Event::Suspended = event {
            self.halt(cx);
        }
    }

    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        matches!(request, Request::Replay(game) if self.open(cx, game).is_some())
    }
}

impl ReplayView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Replay>();
        shown.on_open_current(bind!(cx, |view| view.open(cx, cx.session().game())));
        shown.on_go_to(bind!(cx, |view, position| {
            view.halt(cx);
            view.go_to(cx, position.max(0) as usize);
        }));
        shown.on_pace(bind!(cx, |view, running, speed| view.set_pace(cx, running, speed)));
        shown.on_copy(bind!(cx, |view| view.copy(cx)));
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
        let (start, mut end) = (log.start.clone(), 0);
        shown.set_slides(model(log.steps.iter().map(|&(slide, at)| {
            end += i32::from(slide.tiles);
            let (text, time) = (write_slides([slide]).into(), short_time(cx.session(), at));
            ReplaySlide { text, time, end }
        })));
        shown.set_columns(start.size().width() as i32);
        shown.set_rows(start.size().height() as i32);
        shown.set_moves(game.moves() as i32);
        shown.set_par(0);
        (self.game, self.line) = (Some(game.clone()), Vec::new());
        self.solver.cancel();
        let stop = self.solver.stopper();
        self.solver.run(cx, move |()| solver::par_of_all(start.starts(), &stop), Self::take);
        self.go_to(cx, 0);
        cx.ask(Request::Go(Screen::Replay));
        Some(())
    }

    fn take(&mut self, cx: &mut Context, solution: Option<Solution>) {
        if let (Some(Solution { moves, optimal }), Some(game)) = (solution, &mut self.game) {
            cx.global::<Replay>().set_par(moves.len() as i32);
            cx.global::<Replay>().set_optimal(optimal);
            game.terms.par.get_or_insert(moves.len() as u32);
            self.line = moves;
            self.go_to(cx, self.position);
        }
    }

    fn length(&self) -> usize {
        self.line.len().max(self.game.as_ref().map_or(0, Game::moves) as usize)
    }

    fn halt(&self, cx: &Context) {
        cx.global::<Replay>().set_running(false);
        self.player.stop();
    }

    fn set_pace(&mut self, cx: &Context, running: bool, speed: i32) {
        cx.global::<Replay>().set_speed(speed);
        if !running {
            return self.halt(cx);
        }
        cx.global::<Replay>().set_running(true);
        if self.position == self.length() {
            self.go_to(cx, 0);
        }
        let (wait, moves) = pace(speed);
        let play = bind!(cx, |view| {
            view.go_to(cx, view.position + moves);
            if view.position == view.length() {
                view.halt(cx);
            }
        });
        self.player.start(TimerMode::Repeated, wait, play);
    }

    fn go_to(&mut self, cx: &Context, position: usize) {
        self.position = position.min(self.length());
        let Some(log) = self.game.as_ref().and_then(Game::log::<Course>) else { return };
        let singly = (1..).zip(&log.steps).flat_map(|(number, &(slide, at))| {
            std::iter::repeat_n((number, slide.direction, at), slide.tiles.into())
        });
        let (steps, shown) = (singly.take(self.position), cx.global::<Replay>());
        let line = self.line.iter().copied().take(self.position);
        let played = steps.clone().map(|(_, way, _)| way);
        shown.set_played(after(&log.start, played, &self.played));
        shown.set_solved(after(&log.start, line, &self.solved));
        let (number, at) = steps.last().map(|(number, _, at)| (number, at)).unwrap_or_default();
        shown.set_slides_made(number);
        shown.set_time(cx.session().time_text(at).into());
        shown.set_position(self.position as i32);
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
