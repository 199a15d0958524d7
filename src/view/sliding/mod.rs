//! The game screen: its commands, and what it shows.

pub mod clipboard;
pub mod guide;
pub mod par;
pub mod tiles;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, SharedString, Timer, TimerMode, VecModel};

use super::ui::{BoardPicture, Screen, Sliding, ToastKind, Way, WinView};
use super::{App, bind, nav, notices, pictures, progress, touch, update};
use crate::platform::Haptic;
use crate::play::gesture::{Intent, Layout, Point, Recogniser, Sample};
use crate::play::{Limit, Refusal, clock_text, precise_text};
use crate::progress::stars::three_star_moves;
use crate::progress::{GameResult, Key, Outcome};
use crate::puzzle::sliding::{Direction, Slide};
use crate::session::{Action, Now, Session};

#[derive(Default)]
pub struct State {
    tiles: tiles::State,
    guide: guide::State,
    par: par::State,
    gesture: RefCell<Recogniser>,
    clock: Rc<VecModel<SharedString>>,
    tick: Timer,
}

pub fn connect(app: &Rc<App>) {
    let sliding = app.ui.global::<Sliding>();
    sliding.set_tiles(app.sliding.tiles.model());
    sliding.set_clock(app.sliding.clock.clone().into());
    sliding.on_pointer(bind!(app, |phase, at| touch::mouse(app, touch::Surface::Board, phase, at)));
    sliding.on_push(bind!(app, |way| push(app, way)));
    sliding.on_undo(bind!(app, || undo(app)));
    sliding.on_redo(bind!(app, || command(app, Action::Redo).ok()));
    sliding.on_take_back(bind!(app, || switch(app, Session::take_back)));
    sliding.on_restart(bind!(app, || restart(app)));
    sliding.on_new_game(bind!(app, || new_game(app)));
    sliding.on_toggle_pause(bind!(app, || toggle_pause(app)));
    sliding.on_resize(bind!(app, |step| resize(app, step)));
    sliding.on_copy(bind!(app, || clipboard::copy(app)));
    sliding.on_paste(bind!(app, || clipboard::paste(app)));
    sliding.on_share(bind!(app, || clipboard::share(app)));
    guide::connect(app);
}

pub fn show(app: &Rc<App>) {
    let session = app.session.borrow();
    let (game, key, beaten) = (session.game(), session.place().key, session.beaten());
    let (best_time, fewest_moves) = progress::bests(session.summary().record(key));
    let sliding = app.ui.global::<Sliding>();
    if game.is_over() != sliding.get_over() || (sliding.get_paused() && !session.is_paused()) {
        app.ui.invoke_reset_focus();
    }
    if game.is_over() {
        // Time can run out in mid-stroke, and that finger would then hold the board for ever.
        app.sliding.gesture.take();
    }
    sliding.set_columns(key.size.width() as i32);
    sliding.set_rows(key.size.height() as i32);
    sliding.set_moves(game.moves() as i32);
    sliding.set_best_time(best_time);
    sliding.set_fewest_moves(fewest_moves);
    sliding.set_started(game.is_started());
    sliding.set_paused(session.is_paused());
    sliding.set_won(game.is_won());
    sliding.set_lost(game.is_lost());
    sliding.set_assisted(game.assisted);
    sliding.set_practice(game.practice);
    sliding.set_kind(progress::kind(key.variant));
    sliding.set_par(game.terms.par.unwrap_or(0) as i32);
    sliding.set_puzzle(game.terms.puzzle.unwrap_or(0).into());
    sliding.set_move_limit(if let Some(Limit::Moves(most)) = game.terms.limit {
        most as i32
    } else {
        0
    });
    sliding.set_can_undo(!game.steps().is_empty() && !game.is_over());
    sliding.set_can_redo(!game.undone().is_empty() && !game.is_over());
    sliding.set_can_take_back(game.steps().is_empty() && session.slot().replaced.is_some());
    sliding.set_can_grow(key.size.grown(1).is_some());
    if game.is_over() {
        let result = GameResult {
            key,
            ended: app.now().date,
            outcome: Outcome::of(game),
            game: game.clone(),
        };
        sliding.set_win(WinView {
            stars: result.stars().into(),
            three_star_moves: game
                .terms
                .par
                .map_or(0, |par| three_star_moves(key.size, par) as i32),
            time: precise_text(result.time()).into(),
            best_time: beaten.time,
            fewest_moves: beaten.moves,
            new_level: beaten.level,
        });
    } else {
        // Not at the win itself, where dropping the hint's line would move the board.
        sliding.set_newcomer(session.summary().records.is_empty());
    }
    tiles::show(app);
    pictures::board::show(app);
    guide::show(app);
    par::ensure(app);
    show_clock(app);
}

/// Shows the time and, while the clock runs, comes back when the next second starts.
fn show_clock(app: &Rc<App>) {
    let clock = app.session.borrow().game().clock();
    let elapsed = clock.elapsed(app.platform.now());
    let limit = app.session.borrow().game().terms.limit.and_then(Limit::duration);
    // Counting down, the last second shows as 1 until it is gone.
    let shown =
        limit.map_or(elapsed, |limit| limit.saturating_sub(Duration::from_secs(elapsed.as_secs())));
    update(&app.sliding.clock, clock_text(shown).chars().map(SharedString::from).collect());
    if !clock.is_running() {
        return app.sliding.tick.stop();
    }
    let wait = Duration::from_millis(1001 - u64::from(elapsed.subsec_millis()));
    let tick = bind!(app, || {
        app.session.borrow_mut().check_time(app.now());
        show(app);
        app.save();
    });
    app.sliding.tick.start(TimerMode::SingleShot, wait, tick);
}

/// Plays one sample of a finger or the mouse.
pub fn feed(app: &Rc<App>, sample: Sample) {
    let sliding = app.ui.global::<Sliding>();
    if sliding.get_over() || sliding.get_paused() {
        return;
    }
    let (origin, gap) = (sliding.get_origin(), app.session.borrow().game().board().gap());
    let layout =
        Layout { origin: Point { x: origin.x, y: origin.y }, pitch: sliding.get_pitch(), gap };
    let intents = app.sliding.gesture.borrow_mut().feed(sample, layout);
    for intent in intents {
        match intent {
            Intent::Slide(slide) => _ = act(app, Action::Slide(slide)),
            Intent::Revoke(slides) => (0..slides).for_each(|_| _ = act(app, Action::Undo)),
            Intent::Stuck(cell) => tiles::nudge_tile(app, cell),
            Intent::Blocked(direction) => tiles::nudge_line(app, direction),
        }
    }
    tiles::show(app);
}

pub fn is_dragging(app: &App) -> bool {
    app.sliding.gesture.borrow().is_dragging()
}

/// Forgets every finger on the board or its goal.
pub fn let_go(app: &App) {
    app.sliding.gesture.take();
    guide::halt(app);
    app.ui.global::<BoardPicture>().set_peeking(false);
    tiles::show(app);
}

/// Shows the game that `open` makes current. `open` says whether that replaced another.
pub fn enter(app: &Rc<App>, open: impl FnOnce(&mut Session, Now) -> bool) {
    let replaced = app.change(open);
    nav::go(app, Screen::Game);
    if replaced {
        offer_take_back(app, ToastKind::NewBoard);
    }
}

fn push(app: &Rc<App>, way: Way) {
    let direction = match way {
        Way::Up => Direction::Up,
        Way::Down => Direction::Down,
        Way::Left => Direction::Left,
        Way::Right => Direction::Right,
    };
    if command(app, Action::Slide(Slide::one(direction))) == Err(Refusal::Impossible) {
        tiles::nudge_line(app, direction);
    }
}

fn undo(app: &Rc<App>) {
    if app.ui.global::<Sliding>().get_can_take_back() {
        switch(app, Session::take_back);
    } else {
        command(app, Action::Undo).ok();
    }
}

/// An action from a key or button. On a hidden board it only ends the pause.
fn command(app: &Rc<App>, action: Action) -> Result<(), Refusal> {
    app.sliding.gesture.borrow_mut().interrupt();
    let outcome = act(app, action);
    if outcome == Err(Refusal::Paused) {
        app.change(Session::resume);
    }
    outcome
}

/// An action of the player's own.
fn act(app: &Rc<App>, action: Action) -> Result<(), Refusal> {
    guide::halt(app);
    play(app, action)?;
    let session = app.session.borrow();
    if session.settings().haptics {
        app.platform.haptic(if session.game().is_won() { Haptic::Win } else { Haptic::Move });
    }
    Ok(())
}

fn play(app: &Rc<App>, action: Action) -> Result<(), Refusal> {
    app.change(|session, now| session.act(action, now))?;
    app.ui.global::<BoardPicture>().set_peeking(false);
    if app.session.borrow().game().is_over() {
        notices::dismiss_toast(app);
        app.save();
        if app.session.borrow().game().terms.par.is_none() {
            par::catch_up(app);
        }
    }
    Ok(())
}

/// Makes a change that puts other tiles in view, or none.
fn switch<T>(app: &Rc<App>, change: impl FnOnce(&mut Session, Now) -> T) -> T {
    let_go(app);
    notices::dismiss_toast(app);
    app.change(change)
}

fn restart(app: &Rc<App>) {
    if app.session.borrow().game().is_started() {
        switch(app, Session::restart);
        offer_take_back(app, ToastKind::Restarted);
    }
}

fn new_game(app: &Rc<App>) {
    if pictures::board::is_missing(app) {
        return resize(app, 0);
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

fn resize(app: &Rc<App>, step: i32) {
    let size = app.session.borrow().place().key.size.grown(step as isize);
    match size {
        Some(size) if pictures::board::is_missing(app) => nav::play(app, Key::classic(size)),
        Some(size) => switch(app, |session, now| session.resize(size, now)),
        None => {}
    }
}
