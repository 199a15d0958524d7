//! Which screen is shown, and what Back returns to.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;

use super::ui::{Asking, Data, Jigsaw, Nav, Screen, Settings};
use super::{
    App, Opening, bind, challenges, daily, detail, notices, past, pictures, play, progress, replay,
    stage,
};
use crate::progress::Key;

#[derive(Default)]
pub struct State {
    /// The screens above home, the one in view last.
    stack: RefCell<Vec<Screen>>,
    /// How far those below it were scrolled.
    scrolled: RefCell<Vec<(Screen, f32)>>,
}

pub fn connect(app: &Rc<App>, opening: Opening) {
    let nav = app.ui.global::<Nav>();
    nav.on_go(bind!(app, |screen| go(app, screen)));
    nav.on_back(bind!(app, || back(app)));
    let launch = app.now();
    match opening {
        Opening::WhereLeft => {
            let in_game = app.session.borrow().place().in_game;
            go(app, if in_game { Screen::Game } else { Screen::Home });
        }
        Opening::Game(None) => go(app, Screen::Game),
        Opening::Game(Some(game)) => {
            let key = app.session.borrow().latest(game);
            play(app, key);
        }
        Opening::Key(key) => play(app, key),
        Opening::Picture(key, framing, aspect) => {
            play::enter(app, |session, now| session.open_picture(key, framing, aspect, now))
        }
        Opening::Board(board, picture) => {
            play::enter(app, |session, now| session.open_given(board, picture, now))
        }
    }
    app.change(|session, _| session.hold_hunt(launch));
}

/// Opens the game at `key`.
pub fn play(app: &Rc<App>, key: Key) {
    app.change(|session, now| session.open(key, now));
    go(app, Screen::Game);
}

/// Shows `screen`. One that is already open is returned to, so Back never goes round in circles.
pub fn go(app: &Rc<App>, screen: Screen) {
    let mut stack = app.nav.stack.borrow_mut();
    let kept = stack.iter().position(|&open| open == screen).unwrap_or(stack.len());
    stack.truncate(if screen == Screen::Home { 0 } else { kept });
    // Setting a picture up is a step on the way, and not a place to come back to.
    stack.retain(|&open| open != Screen::Picture || screen == Screen::Help);
    stack.extend((screen != Screen::Home).then_some(screen));
    drop(stack);
    arrive(app);
}

/// Closes `screen` wherever it is in the stack.
pub fn leave(app: &Rc<App>, screen: Screen) {
    app.nav.stack.borrow_mut().retain(|&open| open != screen);
    arrive(app);
}

fn back(app: &Rc<App>) {
    if app.ui.global::<Data>().get_busy() {
        return;
    }
    if app.ui.global::<Nav>().get_menu_open() {
        return close_menu(app);
    }
    let jigsaw = app.ui.global::<Jigsaw>();
    if current(app) == Screen::Game && jigsaw.get_previewing() {
        jigsaw.set_previewing(false);
        return jigsaw.invoke_aids_changed();
    }
    app.nav.stack.borrow_mut().pop();
    arrive(app);
}

pub fn close_menu(app: &App) {
    app.ui.invoke_reset_focus();
    app.ui.global::<Nav>().set_menu_open(false);
    app.ui.global::<Data>().set_asking(Asking::Nothing);
    app.ui.global::<Settings>().set_binding(-1);
}

pub fn current(app: &App) -> Screen {
    app.nav.stack.borrow().last().copied().unwrap_or(Screen::Home)
}

/// Shows the screen at the top of the stack, afresh.
pub fn arrive(app: &Rc<App>) {
    let in_game = app.nav.stack.borrow().contains(&Screen::Game);
    if app.ui.global::<Nav>().get_screen() != current(app) {
        keep_scroll(app);
        pictures::board::hide(app);
        stage::hide(app);
        // A replay comes back to the list that it was opened from.
        if ![current(app), app.ui.global::<Nav>().get_screen()].contains(&Screen::Replay) {
            past::clear(app);
        }
    }
    app.change(|session, now| {
        session.check_time(now);
        session.set_in_game(in_game, now);
        if current(app) == Screen::Game { session.resume(now) } else { session.look_away(now) }
    });
    close_menu(app);
    notices::dismiss_toast(app);
    play::let_go(app);
    replay::halt(app);
    pictures::tidy(app, current(app));
    match current(app) {
        Screen::Game | Screen::Replay => {}
        Screen::Detail => detail::show(app),
        Screen::Past => past::show(app),
        Screen::Gallery => pictures::gallery::show(app),
        Screen::Picture => pictures::setup::show(app),
        _ => {
            progress::show(app);
            challenges::show(app);
            daily::show(app);
        }
    }
    app.ui.global::<Nav>().set_screen(current(app));
}

/// A screen that is returned to is where it was left, and a new one is at its top.
fn keep_scroll(app: &App) {
    let (nav, mut scrolled) = (app.ui.global::<Nav>(), app.nav.scrolled.borrow_mut());
    scrolled.push((nav.get_screen(), nav.get_offset()));
    scrolled
        .retain(|(screen, _)| *screen == Screen::Home || app.nav.stack.borrow().contains(screen));
    let kept = scrolled.iter().position(|&(screen, _)| screen == current(app));
    nav.set_offset(kept.map_or(0.0, |index| scrolled.swap_remove(index).1));
}
