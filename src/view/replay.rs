//! A finished game played back move by move, beside the solver's line.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{ComponentHandle, Timer, TimerMode, VecModel};

use super::sliding::{clipboard, tiles};
use super::ui::{BoardView, Replay, Screen, TileView, ToastKind};
use super::work::Worker;
use super::{App, bind, nav, pace, update};
use crate::play::{Game, Move, Position, precise_text};
use crate::puzzle::sliding::notation::write_slides;
use crate::puzzle::sliding::{Direction, Slide, solver};

#[derive(Default)]
pub struct State {
    game: RefCell<Option<Game>>,
    line: RefCell<Vec<Direction>>,
    played: Rc<VecModel<TileView>>,
    solved: Rc<VecModel<TileView>>,
    solver: Worker,
    player: Timer,
}

pub fn connect(app: &Rc<App>) {
    let replay = app.ui.global::<Replay>();

    replay.on_open_current(bind!(app, || {
        let game = app.session.borrow().game().clone();
        open(app, game);
    }));
    replay.on_seek(bind!(app, |position| {
        halt(app);
        seek(app, position);
    }));
    replay.on_pace_changed(bind!(app, || set_pace(app)));
    replay.on_copy(bind!(app, || {
        let text = app.replay.game.borrow().as_ref().and_then(text).unwrap_or_default();
        clipboard::put(app, text, ToastKind::ResultCopied);
    }));
}

pub fn open(app: &Rc<App>, game: Game) {
    let (state, replay) = (&app.replay, app.ui.global::<Replay>());
    let start = game.start().clone();
    let Some(size) = start.board().map(|board| board.size()) else { return };
    replay.set_columns(size.width() as i32);
    replay.set_rows(size.height() as i32);
    replay.set_moves(game.moves() as i32);
    replay.set_par(0);
    state.game.replace(Some(game));
    state.line.take();
    state.solver.cancel();
    let stop = state.solver.stopper();
    state.solver.run(
        app,
        move |()| solver::par_of_all(start.boards(), &stop),
        |app, solution| {
            let (Some(solution), replay) = (solution, app.ui.global::<Replay>()) else { return };
            replay.set_par(solution.moves.len() as i32);
            replay.set_optimal(solution.optimal);
            if let Some(game) = app.replay.game.borrow_mut().as_mut() {
                game.terms.par.get_or_insert(solution.moves.len() as u32);
            }
            app.replay.line.replace(solution.moves);
            seek(app, replay.get_position());
        },
    );
    seek(app, 0);
    nav::go(app, Screen::Replay);
}

pub fn halt(app: &App) {
    app.ui.global::<Replay>().set_playing(false);
    app.replay.player.stop();
}

fn set_pace(app: &Rc<App>) {
    let replay = app.ui.global::<Replay>();
    if !replay.get_playing() {
        return halt(app);
    }
    if replay.get_position() == replay.get_length() {
        seek(app, 0);
    }
    let (wait, moves) = pace(replay.get_speed());
    let play = bind!(app, || {
        let replay = app.ui.global::<Replay>();
        seek(app, replay.get_position() + moves as i32);
        if replay.get_position() == replay.get_length() {
            halt(app);
        }
    });
    app.replay.player.start(TimerMode::Repeated, wait, play);
}

/// Shows both boards after `position` moves.
fn seek(app: &App, position: i32) {
    let (state, replay) = (&app.replay, app.ui.global::<Replay>());
    let Some(game) = &*state.game.borrow() else { return };

    let position = position.clamp(0, replay.get_length());
    let singly =
        game.steps().iter().flat_map(|step| std::iter::repeat_n(step, step.made.cost() as usize));
    let steps = singly.take(position as usize);
    let line = state.line.borrow();
    let played = steps.clone().filter_map(|step| Some(step.made.slide()?.direction));
    replay.set_played(after(game.start(), played, &state.played));
    replay.set_solved(after(
        game.start(),
        line.iter().copied().take(position as usize),
        &state.solved,
    ));
    replay.set_time(precise_text(steps.last().map(|step| step.at).unwrap_or_default()).into());
    replay.set_position(position);
}

fn after(
    start: &Position,
    moves: impl Iterator<Item = Direction>,
    rows: &Rc<VecModel<TileView>>,
) -> BoardView {
    let mut position = start.clone();
    moves.for_each(|way| _ = position.play(Move::Slide(Slide::one(way)), Default::default()));
    let Some(board) = position.board() else { return BoardView::default() };
    update(rows, tiles::at_rest(board));
    BoardView {
        columns: board.size().width() as i32,
        rows: board.size().height() as i32,
        tiles: rows.clone().into(),
    }
}

/// The result, the boards and the moves, a line each.
fn text(game: &Game) -> Option<String> {
    let time = precise_text(game.clock().elapsed(Default::default()));
    let notes = [
        game.terms.par.map(|par| format!(", par {par}")),
        game.terms.day.map(|day| format!(", daily {day}")),
        game.assisted.then(|| ", assisted".into()),
        game.practice.then(|| ", practice".into()),
        (!game.is_won()).then(|| ", not solved".into()),
    ];
    let notes: String = notes.into_iter().flatten().collect();
    let slides = write_slides(game.slides());
    let (size, moves) = (game.start().board()?.size(), game.moves());
    let start =
        game.start().boards().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
    Some(format!("Huarong {size}: {moves} moves in {time}{notes}\n{start}\n{slides}"))
}
