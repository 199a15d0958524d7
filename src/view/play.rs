//! What the three games share on the screen: undo, pause, a new game and the result.

use std::rc::Rc;

use slint::ComponentHandle;

use super::ui::{Play, Screen, ToastKind, WinView};
use super::{App, bind, clock, nav, notices, pictures, progress, sliding, stage};
use crate::platform::Cue;
use crate::play::Refusal;
use crate::progress::stars::three_star_moves;
use crate::progress::{GameResult, Outcome, Scale};
use crate::puzzle::seek;
use crate::session::{Action, Now, Session};

pub fn connect(app: &Rc<App>) {
    let play = app.ui.global::<Play>();
    clock::connect(app);
    play.on_undo(bind!(app, || undo(app)));
    play.on_redo(bind!(app, || command(app, Action::Redo).ok()));
    play.on_take_back(bind!(app, || switch(app, Session::take_back)));
    play.on_restart(bind!(app, || restart(app)));
    play.on_new_game(bind!(app, || new_game(app)));
    play.on_toggle_pause(bind!(app, || toggle_pause(app)));
}

pub fn show(app: &Rc<App>) {
    let session = app.session.borrow();
    let (game, key, beaten) = (session.game(), session.place().key, session.beaten());
    let (play, bests) = (app.ui.global::<Play>(), progress::entry(&session, key));
    if game.is_over() != play.get_over()
        || (play.get_paused() && !session.is_paused())
        || play.get_game() != bests.scale.game
    {
        app.ui.invoke_reset_focus();
    }
    // A jigsaw is filed under the count that was asked for, but named by the count it has.
    let pieces = game.position().table().map(|table| Scale::Pieces(table.grid().count()));
    play.set_scale(pieces.map_or(bests.scale, progress::scale));
    play.set_kind(bests.kind);
    play.set_best_time(bests.best_time);
    play.set_fewest_moves(bests.fewest_moves);
    play.set_best_score(bests.best_score);
    play.set_moves(game.moves() as i32);
    play.set_started(game.is_started());
    play.set_paused(session.is_paused());
    play.set_won(game.is_won());
    play.set_lost(game.is_lost());
    play.set_assisted(game.assisted);
    play.set_practice(game.practice);
    play.set_can_undo(game.can_undo());
    play.set_can_redo(!game.undone().is_empty() && !game.is_over());
    play.set_can_take_back(game.steps().is_empty() && session.slot().replaced.is_some());
    play.set_can_grow(match key.scale {
        Scale::Board(size) => size.grown(1).is_some(),
        Scale::Pieces(_) => false,
        Scale::Level(level) => level < *seek::LEVELS.end(),
    });
    if game.is_over() {
        let (ended, outcome) = (app.now().date, Outcome::of(game));
        let result = GameResult { key, ended, outcome, game: game.clone() };
        let rated = key.size().zip(game.terms.par);
        let splits: Vec<_> = game.splits().into_iter().map(|it| session.time_text(it)).collect();
        play.set_win(WinView {
            splits: splits.join(", ").into(),
            stars: result.stars().into(),
            three_star_moves: rated.map_or(0, |(size, par)| three_star_moves(size, par) as i32),
            time: session.time_text(result.time()).into(),
            best_time: beaten.time,
            fewest_moves: beaten.moves,
            best_score: beaten.score,
            new_level: beaten.level,
        });
    }
    sliding::show(app);
    stage::show(app);
    clock::show(app);
}

/// Shows the game that `open` makes current. `open` says whether that replaced another.
pub fn enter(app: &Rc<App>, open: impl FnOnce(&mut Session, Now) -> bool) {
    let replaced = app.change(open);
    nav::go(app, Screen::Game);
    if replaced {
        offer_take_back(app, ToastKind::NewBoard);
    }
}

/// Forgets every finger on the puzzle.
pub fn let_go(app: &Rc<App>) {
    sliding::let_go(app);
    stage::let_go(app);
}

/// An action from a key or button. On a hidden puzzle it only ends the pause.
pub fn command(app: &Rc<App>, action: Action) -> Result<(), Refusal> {
    sliding::interrupt(app);
    stage::let_go(app);
    let outcome = act(app, action);
    match outcome {
        Ok(()) => cue(app, Cue::Slide),
        Err(Refusal::Paused) => app.change(Session::resume),
        Err(_) => {}
    }
    outcome
}

pub fn act(app: &Rc<App>, action: Action) -> Result<(), Refusal> {
    app.change(|session, now| session.act(action, now))?;
    if app.session.borrow().game().is_over() {
        notices::dismiss_toast(app);
        app.save();
    }
    sliding::moved(app);
    Ok(())
}

/// Lets the player hear and feel a move, or the win that it made.
pub fn cue(app: &App, cue: Cue) {
    let session = app.session.borrow();
    let cue = if session.game().is_won() { Cue::Win } else { cue };
    if session.settings().sounds {
        app.platform.sound(cue);
    }
    if session.settings().haptics {
        app.platform.haptic(cue);
    }
}

/// Makes a change that puts another puzzle in view, or none.
pub fn switch<T>(app: &Rc<App>, change: impl FnOnce(&mut Session, Now) -> T) -> T {
    let_go(app);
    notices::dismiss_toast(app);
    app.change(change)
}

fn undo(app: &Rc<App>) {
    if app.ui.global::<Play>().get_can_take_back() {
        switch(app, Session::take_back);
    } else {
        command(app, Action::Undo).ok();
    }
}

fn restart(app: &Rc<App>) {
    if app.session.borrow().game().is_started() {
        switch(app, Session::restart);
        offer_take_back(app, ToastKind::Restarted);
    }
}

fn new_game(app: &Rc<App>) {
    if pictures::board::is_missing(app) {
        return sliding::resize(app, 0);
    }
    if switch(app, Session::new_game) {
        offer_take_back(app, ToastKind::NewBoard);
    }
}

fn offer_take_back(app: &Rc<App>, kind: ToastKind) {
    if app.session.borrow().slot().holds_replaced_progress() {
        notices::toast(app, kind, "");
    }
}

fn toggle_pause(app: &Rc<App>) {
    let_go(app);
    app.change(
        |session, now| if session.is_paused() { session.resume(now) } else { session.pause(now) },
    );
}
