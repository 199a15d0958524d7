//! Boards in and out as text.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::progress::GameKind;
use crate::puzzle::sliding::notation::{self, ParseError};
use crate::puzzle::sliding::{Board, Size};
use crate::session::{GivenBoard, Session, Unplayable};
use crate::view::play::enter;
use crate::view::ui::{Sliding, ToastKind};
use crate::view::{App, nav, notices};

pub fn copy(app: &Rc<App>) {
    nav::close_menu(app);
    if let Some(text) = text(app) {
        put(app, text, ToastKind::Copied);
    }
}

/// Puts `text` on the clipboard, and says so with `done`.
pub fn put(app: &App, text: String, done: ToastKind) {
    let reply = app.mail.reply(move |app, copied: Result<(), String>| match copied {
        Ok(()) => notices::toast(app, done, ""),
        Err(cause) => notices::toast(app, ToastKind::NoClipboard, &cause),
    });
    app.platform.copy(text, reply);
}

pub fn share(app: &Rc<App>) {
    nav::close_menu(app);
    if let Some(text) = text(app) {
        app.platform.share(&text);
    }
}

pub fn paste(app: &Rc<App>) {
    nav::close_menu(app);
    app.platform.paste(app.mail.reply(|app, pasted: Result<String, String>| {
        let pasted = pasted.map_err(|cause| (ToastKind::NoClipboard, cause));
        match pasted.and_then(|text| read(&text, size(app))) {
            Ok(board) => enter(app, |session, now| session.open_given(board, None, now)),
            Err((kind, detail)) => notices::toast(app, kind, &detail),
        }
    }));
}

/// The board in view. Once the game is over, the board it started from is the one worth passing on.
fn text(app: &Rc<App>) -> Option<String> {
    if app.session.borrow().is_paused() {
        notices::toast(app, ToastKind::BoardHidden, "");
        return None;
    }
    // The text of a blind board gives its numbers away.
    if app.ui.global::<Sliding>().get_blind() {
        app.change(Session::assist);
    }
    let session = app.session.borrow();
    let game = session.game();
    let shown = if game.is_over() { game.start() } else { game.position() };
    shown.board().map(Board::to_string)
}

/// The size of the board in play, or else of the last one.
fn size(app: &App) -> Size {
    let session = app.session.borrow();
    let in_play = session.game().board().map(Board::size);
    in_play.or(session.latest(GameKind::Sliding).size()).unwrap_or(Size::STARTER)
}

/// A list of moves is played on the solved board of `size`.
fn read(text: &str, size: Size) -> Result<GivenBoard, (ToastKind, String)> {
    // A copied result has its board on the second line.
    let text =
        text.strip_prefix("Huarong ").and_then(|result| result.lines().nth(1)).unwrap_or(text);
    let board = match notation::read_one(text) {
        Err(ParseError::MoveList) => notation::scrambled(text, size),
        board => board,
    };
    let board = board.map_err(|cause| (ToastKind::NotABoard, cause.to_string()))?;
    GivenBoard::new(board).map_err(|reason| match reason {
        Unplayable::Unsolvable => (ToastKind::Unsolvable, String::new()),
        Unplayable::GapFirst => (ToastKind::GapFirst, String::new()),
        Unplayable::Solved => (ToastKind::AlreadySolved, String::new()),
    })
}
