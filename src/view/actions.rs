//! What the shell and every game do to the session.

use std::time::Duration;

use huarong_core::play::{AnyMode, Game, Refusal};
use huarong_core::session::{Now, Session};
use slint::SharedString;

use crate::platform::Cue;
use crate::ui::Screen;
use crate::{Context, Effect, ToastKind};

/// Runs `action`, which makes, undoes or redoes a move in the current game.
pub fn act(
    cx: &mut Context,
    action: impl FnOnce(&mut Game, Duration) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    cx.change(|session, now| session.act(action, now))?;
    cx.last_input = cx.platform.now();
    if cx.session().game().is_over() {
        cx.save();
        cx.emit(Effect::GameOver);
    }
    Ok(())
}

/// Reacts to the outcome of a move that a key or a button asked for. If the puzzle was paused, the
/// press only resumes it.
pub fn after_command(cx: &mut Context, outcome: Result<(), Refusal>) {
    match outcome {
        Ok(()) => cue(cx, Cue::Slide),
        Err(Refusal::Paused) => cx.change(Session::resume),
        Err(_) => {}
    }
}

/// Lets the player hear and feel a move, or the win that it made.
pub fn cue(cx: &Context, cue: Cue) {
    cx.emit(Effect::Cue(if cx.session().game().is_won() { Cue::Win } else { cue }));
}

/// Goes to the game at `mode`.
pub fn open(cx: &mut Context, mode: AnyMode) {
    cx.change(|session, now| session.open(mode, now));
    cx.emit(Effect::Go(Screen::Game));
}

/// Goes to the game that `open` makes current. `open` returns whether it replaced another game.
pub fn enter(cx: &mut Context, open: impl FnOnce(&mut Session, Now) -> bool) {
    let replaced = cx.change(open);
    cx.emit(Effect::Go(Screen::Game));
    if replaced {
        announce_new_game(cx);
    }
}

/// Makes a change that puts another puzzle in view.
pub fn switch<T>(cx: &mut Context, change: impl FnOnce(&mut Session, Now) -> T) -> T {
    cx.emit(Effect::DismissToast);
    cx.emit(Effect::LetGo);
    cx.change(change)
}

pub fn new_game(cx: &mut Context) {
    if switch(cx, Session::new_game) {
        announce_new_game(cx);
    }
}

fn announce_new_game(cx: &Context) {
    let game = cx.session().mode().kind().name;
    offer_take_back(cx, cx.words().invoke_new_game(game.into()));
}

/// Shows `text` with a button to take the replaced game back, if the player had moved in that game.
pub fn offer_take_back(cx: &Context, text: SharedString) {
    if cx.session().slot().holds_replaced_progress() {
        cx.emit(Effect::Toast(text, ToastKind::TakeBack));
    }
}

pub fn pause(cx: &mut Context) {
    cx.emit(Effect::LetGo);
    cx.change(Session::pause);
}
