//! The sliding puzzle on the screen.

pub mod clipboard;
pub mod guide;
pub mod input;
pub mod par;
mod reading;
pub mod tiles;

use std::rc::Rc;

use slint::ComponentHandle;

use super::ui::{BoardPicture, Sliding, Way};
use super::{App, bind, nav, pictures, play, stage, touch};
use crate::play::Limit;
use crate::progress::{Key, Variant};
use crate::puzzle::sliding::{Board, Direction};

#[derive(Default)]
pub struct State {
    tiles: tiles::State,
    guide: guide::State,
    par: par::State,
    input: input::State,
    reading: reading::State,
}

pub fn connect(app: &Rc<App>) {
    let sliding = app.ui.global::<Sliding>();
    sliding.set_tiles(app.sliding.tiles.model());
    sliding.on_pointer(bind!(app, |phase, at| touch::mouse(app, touch::Surface::Board, phase, at)));
    sliding.on_push(bind!(app, |way| input::push(app, direction(way))));
    sliding.on_hover(bind!(app, |at| input::hover(app, stage::point(at))));
    sliding.on_press(bind!(app, |number| input::press(app, number)));
    sliding.on_resize(bind!(app, |step| resize(app, step)));
    sliding.on_copy(bind!(app, || clipboard::copy(app)));
    sliding.on_paste(bind!(app, || clipboard::paste(app)));
    sliding.on_share(bind!(app, || clipboard::share(app)));
    guide::connect(app);
}

pub fn show(app: &Rc<App>) {
    let (session, sliding) = (app.session.borrow(), app.ui.global::<Sliding>());
    let game = session.game();
    if game.is_over() {
        // Time can run out in mid-stroke, and that finger would then hold the board for ever.
        input::forget(app);
    } else {
        // Not at the win itself, where dropping the hint's line would move the board.
        sliding.set_newcomer(session.summary().records.keys().all(|key| key.size().is_none()));
    }
    if let Some(size) = game.board().map(Board::size) {
        sliding.set_columns(size.width() as i32);
        sliding.set_rows(size.height() as i32);
    }
    sliding.set_leg(game.position().leg() as i32 + 1);
    sliding.set_legs(game.start().boards().len() as i32);
    sliding.set_blind(session.place().key.variant == Variant::Blind && game.is_under_way());
    sliding.set_par(game.terms.par.unwrap_or(0) as i32);
    sliding.set_puzzle(game.terms.puzzle.unwrap_or(0).into());
    sliding.set_move_limit(match game.terms.limit {
        Some(Limit::Moves(most)) => most as i32,
        _ => 0,
    });
    tiles::show(app);
    reading::show(app);
    pictures::board::show(app);
    guide::show(app);
    par::ensure(app);
}

/// Forgets every finger on the board or its goal.
pub fn let_go(app: &App) {
    input::forget(app);
    guide::halt(app);
    app.ui.global::<BoardPicture>().set_peeking(false);
    tiles::show(app);
}

/// A key or button is about to move tiles under whatever else was moving them.
pub fn interrupt(app: &App) {
    app.sliding.input.gesture.borrow_mut().interrupt();
    guide::halt(app);
}

/// Follows a move, and the saving of any result that it made.
pub fn moved(app: &App) {
    app.ui.global::<BoardPicture>().set_peeking(false);
    if app.session.borrow().game().is_over() {
        par::catch_up(app);
    }
}

pub fn resize(app: &Rc<App>, step: i32) {
    let size = app.session.borrow().place().key.size().and_then(|size| size.grown(step as isize));
    match size {
        Some(size) if pictures::board::is_missing(app) => nav::play(app, Key::classic(size)),
        Some(size) => play::switch(app, |session, now| session.resize(size, now)),
        None => {}
    }
}

pub fn direction(way: Way) -> Direction {
    match way {
        Way::Up => Direction::Up,
        Way::Down => Direction::Down,
        Way::Left => Direction::Left,
        Way::Right => Direction::Right,
    }
}

pub fn way(direction: Direction) -> Way {
    match direction {
        Direction::Up => Way::Up,
        Direction::Down => Way::Down,
        Direction::Left => Way::Left,
        Direction::Right => Way::Right,
    }
}
