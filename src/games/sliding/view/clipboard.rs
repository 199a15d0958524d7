//! Boards in and out as text.

use slint::SharedString;

use super::figures::is_blind;
use super::{refusals, tiles};
use crate::games::sliding::opening;
use crate::games::sliding::rules::notation::{self, ParseError};
use crate::games::sliding::rules::{Board, Course, GivenBoard, KIND, Size, SlidingKey};
use crate::session::Session;
use crate::view::ui::{Sliding, SlidingMessages};
use crate::view::{Context, View, actions, clipboard, forward};

pub struct ClipboardView;

impl View for ClipboardView {}

impl ClipboardView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Sliding>();
        shown.on_copy(forward!(cx, => board_text(cx).map(|text| {
            clipboard::put(cx, text, cx.global::<SlidingMessages>().invoke_copied());
        })));
        shown.on_share(forward!(cx, => board_text(cx).map(|text| cx.platform.share(&text))));
        shown.on_paste(forward!(cx, => {
            cx.close_dialog();
            clipboard::fetch(cx, Self::take);
        }));
        Self
    }

    fn take(&mut self, cx: &mut Context, text: &str) {
        match read(cx, text) {
            Ok(board) => {
                actions::enter(cx, |session, now| opening::given(session, board, None, now))
            }
            Err(refusal) => cx.toast(refusal),
        }
    }
}

/// The board in view. Once the game is over, the board it started from is the one worth passing on.
fn board_text(cx: &mut Context) -> Option<String> {
    cx.close_dialog();
    if cx.session().is_paused() {
        cx.toast(cx.global::<SlidingMessages>().invoke_board_hidden());
        return None;
    }
    // The text of a blind board gives its numbers away.
    if is_blind(cx.session()) {
        cx.change(Session::assist);
    }
    let game = cx.session().game();
    let log = game.log::<Course>()?;
    Some(if game.is_over() { &log.start } else { &log.position }.board().to_string())
}

/// A list of moves is played on the solved board of the size in play, or else of the last one.
fn read(cx: &Context, text: &str) -> Result<GivenBoard, SharedString> {
    let latest = cx.session().latest(&KIND).and_then(|key| key.get::<SlidingKey>());
    let size = tiles::board(cx).map(Board::size).or(latest.map(|key| key.size));
    let board = match notation::read_one(text) {
        Err(ParseError::MoveList) => notation::scrambled(text, size.unwrap_or(Size::STARTER)),
        board => board,
    };
    let words = cx.global::<SlidingMessages>();
    let board =
        board.map_err(|error| words.invoke_not_a_board(refusals::unreadable(&words, error)))?;
    GivenBoard::new(board).map_err(|reason| refusals::unplayable(&words, reason))
}
