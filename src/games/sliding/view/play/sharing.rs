//! The board and the daily result, as text for the clipboard or for other apps.

use huarong_core::progress::PastGame;
use huarong_core::session::Session;
use huarong_view::links::share;
use huarong_view::ui::{Daily, Sliding, SlidingMessages};
use huarong_view::{bind, clipboard};

use super::{Cx, figures};
use crate::sliding::rules::Board;
use crate::sliding::view::links;
use crate::sliding::view::pages::share_day;

pub fn connect(cx: &Cx) {
    let shown = cx.global::<Sliding>();
    shown.on_copy(bind!(cx, |_| if let Some(board) = board_to_give(cx) {
        clipboard::put(cx, board.to_string(), cx.global::<SlidingMessages>().invoke_copied());
    }));
    shown.on_share(bind!(cx, |_| if let Some(board) = board_to_give(cx) {
        let text = links::to_board(cx, &board, None).unwrap_or_else(|| board.to_string());
        share(cx, text, cx.words().invoke_link_copied());
    }));
    cx.global::<Daily>().on_share(bind!(cx, |_, to_other_apps| share_daily(cx, to_other_apps)));
}

/// The board in view. Once the game is over, the board it started from is the one worth passing on.
fn board_to_give(cx: &mut Cx) -> Option<Board> {
    cx.close_dialog();
    if cx.session().is_paused() {
        cx.toast(cx.global::<SlidingMessages>().invoke_board_hidden());
        return None;
    }
    // The text of a blind board gives its numbers away.
    if figures::is_blind(cx) {
        cx.change(Session::assist);
    }
    let play = cx.play();
    Some(if play.is_over() { play.start() } else { play.position() }.board().clone())
}

fn share_daily(cx: &Cx, to_other_apps: bool) {
    let Some(day) = cx.play().own_options().day else { return };
    let result = cx.session().result(cx.now().date);
    share_day(cx, day, &[PastGame::of(&result)], to_other_apps);
}
