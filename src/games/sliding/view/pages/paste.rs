//! Playing a board from the clipboard, and reviewing any solution that comes with it.

use huarong_view::ui::{Sliding, SlidingMessages};
use huarong_view::{Context, actions, bind, clipboard};
use slint::SharedString;

use super::{Cx, SlidingPages};
use crate::sliding::opening;
use crate::sliding::rules::notation::{self, Pasted, Unsolved};
use crate::sliding::rules::review::Solve;
use crate::sliding::rules::{Board, GivenBoard, Size, SlidingPuzzle, Unplayable};

pub fn connect(cx: &Cx) {
    cx.global::<Sliding>().on_paste(bind!(cx, |_| {
        cx.close_dialog();
        clipboard::fetch(cx, take);
    }));
}

/// The board is played in any case, so its review lies over it.
fn take(pages: &mut SlidingPages, cx: &mut Cx, text: &str) {
    let ours = cx.session().of::<SlidingPuzzle>();
    let in_play = ours.current().map(|(_, play)| play.position().board().size());
    // A list of moves is played on the solved board of the size in play, or else of the last one.
    let size = in_play.or(ours.latest().map(|mode| mode.size)).unwrap_or(Size::STARTER);
    let (board, solve) = match read(cx, text, size) {
        Ok(read) => read,
        Err(refusal) => return cx.toast(refusal),
    };
    actions::enter(cx, |session, now| opening::given(session, board, None, now));
    match solve {
        Some(Ok(solve)) => pages.review.open_pasted(cx, solve),
        Some(Err(cause)) => {
            cx.toast(cx.global::<SlidingMessages>().invoke_no_review(cause.to_string().into()))
        }
        None => {}
    }
}

type MaybeSolve = Option<Result<Solve, Unsolved>>;

fn read(cx: &Context, text: &str, size: Size) -> Result<(GivenBoard, MaybeSolve), SharedString> {
    let words = cx.global::<SlidingMessages>();
    let Pasted { board, solve } = notation::read_pasted(text, size)
        .map_err(|error| words.invoke_not_a_board(error.to_string().into()))?;
    Ok((playable(cx, board)?, solve))
}

/// `board`, or else why it is not played.
pub fn playable(cx: &Context, board: Board) -> Result<GivenBoard, SharedString> {
    let words = cx.global::<SlidingMessages>();
    GivenBoard::new(board).map_err(|reason| match reason {
        Unplayable::Unsolvable => words.invoke_unsolvable(),
        Unplayable::GapFirst => words.invoke_gap_first(),
        Unplayable::Solved => words.invoke_already_solved(),
    })
}
