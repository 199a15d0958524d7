//! Playing a board from the clipboard.

use huarong_view::ui::{Sliding, SlidingMessages};
use huarong_view::{Context, actions, bind, clipboard};
use slint::SharedString;

use super::Cx;
use crate::sliding::opening;
use crate::sliding::rules::notation::{self, ParseError};
use crate::sliding::rules::{GivenBoard, Size, SlidingPuzzle, Unplayable};

pub fn connect(cx: &Cx) {
    cx.global::<Sliding>().on_paste(bind!(cx, |_| {
        cx.close_dialog();
        clipboard::fetch(cx, |_, cx, text| match read(cx, text) {
            Ok(board) => {
                actions::enter(cx, |session, now| opening::given(session, board, None, now))
            }
            Err(refusal) => cx.toast(refusal),
        });
    }));
}

/// A list of moves is played on the solved board of the size in play, or else of the last one.
fn read(cx: &Context, text: &str) -> Result<GivenBoard, SharedString> {
    let (ours, words) = (cx.session().of::<SlidingPuzzle>(), cx.global::<SlidingMessages>());
    let in_play = ours.current().map(|(_, play)| play.position().board().size());
    let size = in_play.or(ours.latest().map(|mode| mode.size)).unwrap_or(Size::STARTER);
    let board = match notation::read_one(text) {
        Err(ParseError::MoveList) => notation::scrambled(text, size),
        board => board,
    };
    let board = board.map_err(|error| words.invoke_not_a_board(error.to_string().into()))?;
    GivenBoard::new(board).map_err(|reason| match reason {
        Unplayable::Unsolvable => words.invoke_unsolvable(),
        Unplayable::GapFirst => words.invoke_gap_first(),
        Unplayable::Solved => words.invoke_already_solved(),
    })
}
