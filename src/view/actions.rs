//! What every game's view does to the session.

use std::time::Duration;

use slint::SharedString;

use super::ui::Screen;
use super::{Context, Event, Request, ToastKind};
use crate::platform::Cue;
use crate::play::{Game, Key, Refusal, Rules};
use crate::session::{Now, Session};

/// Makes, undoes or redoes a move.
pub trait Action: FnOnce(&mut Game, Duration) -> Result<(), Refusal> {}
impl<F: FnOnce(&mut Game, Duration) -> Result<(), Refusal>> Action for F {}

pub fn making<R: Rules>(made: R::Move) -> impl Action {
    move |game: &mut Game, now| game.play::<R>(made, now)
}

pub fn act(cx: &mut Context, action: impl Action) -> Result<(), Refusal> {
    cx.change(|session, now| session.act(action, now))?;
    if cx.session().game().is_over() {
        cx.ask(Request::DismissToast);
        cx.save();
    }
    cx.tell(Event::Moved);
    Ok(())
}

/// An action from a key or button. On a hidden puzzle it only ends the pause.
pub fn command(cx: &mut Context, action: impl Action) -> Result<(), Refusal> {
    cx.tell(Event::Interrupted);
    let outcome = act(cx, action);
    match outcome {
        Ok(()) => cue(cx, Cue::Slide),
        Err(Refusal::Paused) => cx.change(Session::resume),
        Err(_) => {}
    }
    outcome
}

/// Lets the player hear and feel a move, or the win that it made.
pub fn cue(cx: &Context, cue: Cue) {
    let cue = if cx.session().game().is_won() { Cue::Win } else { cue };
    if cx.session().settings().sounds {
        cx.platform.sound(cue);
    }
    if cx.session().settings().haptics {
        cx.platform.haptic(cue);
    }
}

/// Goes to the game at `key`.
pub fn open(cx: &mut Context, key: Key) {
    cx.change(|session, now| session.open(key, now));
    cx.ask(Request::Go(Screen::Game));
}

/// Goes to the game that `open` makes current. `open` says whether that replaced another.
pub fn enter(cx: &mut Context, open: impl FnOnce(&mut Session, Now) -> bool) {
    let replaced = cx.change(open);
    cx.ask(Request::Go(Screen::Game));
    if replaced {
        announce_new_game(cx);
    }
}

/// Makes a change that puts another puzzle in view.
pub fn switch<T>(cx: &mut Context, change: impl FnOnce(&mut Session, Now) -> T) -> T {
    cx.ask(Request::DismissToast);
    cx.tell(Event::LetGo);
    cx.change(change)
}

pub fn announce_new_game(cx: &Context) {
    let game = cx.session().key().kind().name;
    offer_take_back(cx, cx.words().invoke_new_game(game.into()));
}

/// Says `text`, if a game in which the player had moved can be taken back.
pub fn offer_take_back(cx: &Context, text: SharedString) {
    if cx.session().slot().holds_replaced_progress() {
        cx.ask(Request::Toast(text, ToastKind::TakeBack));
    }
}
