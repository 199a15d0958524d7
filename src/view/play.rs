//! What the three games share on the screen: the clock, undo, pause, a new game and the result.

use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, SharedString, Timer, TimerMode, VecModel};

use super::ui::{Play, Screen, ToastKind, WinView};
use super::{App, bind, nav, notices, pictures, progress, sliding, stage, update};
use crate::platform::Cue;
use crate::play::{Refusal, clock_text, precise_text};
use crate::progress::stars::three_star_moves;
use crate::progress::{GameResult, Outcome, Scale};
use crate::puzzle::seek;
use crate::session::{Action, Now, Session};

/// A countdown turns red for this last stretch.
const HURRY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct State {
    clock: Rc<VecModel<SharedString>>,
    tick: Timer,
}

pub fn connect(app: &Rc<App>) {
    let play = app.ui.global::<Play>();
    play.set_clock(app.play.clock.clone().into());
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
        play.set_win(WinView {
            stars: result.stars().into(),
            three_star_moves: rated.map_or(0, |(size, par)| three_star_moves(size, par) as i32),
            time: precise_text(result.time()).into(),
            best_time: beaten.time,
            fewest_moves: beaten.moves,
            best_score: beaten.score,
            new_level: beaten.level,
        });
    }
    sliding::show(app);
    stage::show(app);
    show_clock(app);
}

/// Shows the time and, while the clock runs, comes back when that next changes.
fn show_clock(app: &Rc<App>) {
    let (session, play) = (app.session.borrow(), app.ui.global::<Play>());
    let (clock, deadline) = (session.game().clock(), session.game().deadline());
    let elapsed = clock.elapsed(app.platform.now());
    let left = deadline.map(|deadline| deadline.saturating_sub(elapsed));
    // Counting down, the last second shows as 1 until it is gone.
    let shown = left.map_or(elapsed, |left| left + Duration::from_millis(999));
    let text = clock_text(shown);
    update(&app.play.clock, text.chars().map(SharedString::from).collect());
    play.set_time(text.into());
    play.set_counts_down(left.is_some());
    play.set_hurry(left.is_some_and(|left| left <= HURRY) && !session.game().is_won());
    if !clock.is_running() {
        return app.play.tick.stop();
    }
    let wait =
        if left.is_some() { shown.subsec_millis() + 2 } else { 1001 - shown.subsec_millis() };
    let tick = bind!(app, || {
        app.session.borrow_mut().check_time(app.now());
        show(app);
        app.save();
    });
    app.play.tick.start(TimerMode::SingleShot, Duration::from_millis(wait.into()), tick);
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
    sliding::moved(app);
    if app.session.borrow().game().is_over() {
        notices::dismiss_toast(app);
        app.save();
    }
    Ok(())
}

/// Lets the player feel a move, or the win that it made.
pub fn cue(app: &App, cue: Cue) {
    let session = app.session.borrow();
    let cue = if session.game().is_won() { Cue::Win } else { cue };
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
