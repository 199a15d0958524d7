//! The board and the daily result, as text for the clipboard or for other apps.

use huarong_core::progress::PastGame;
use huarong_core::session::Session;
use huarong_view::ui::{Daily, Sliding, SlidingMessages};
use huarong_view::{bind, clipboard};

use super::{Cx, figures};
use crate::sliding::view::pages::share_day;

pub fn connect(cx: &Cx) {
    let shown = cx.global::<Sliding>();
    shown.on_copy(bind!(cx, |_| if let Some(text) = board_text(cx) {
        clipboard::put(cx, text, cx.global::<SlidingMessages>().invoke_copied());
    }));
    shown.on_share(bind!(cx, |_| board_text(cx).map(|text| cx.platform.share(&text))));
    cx.global::<Daily>().on_share(bind!(cx, |_, to_other_apps| share_daily(cx, to_other_apps)));
}

/// The board in view. Once the game is over, the board it started from is the one worth passing on.
fn board_text(cx: &mut Cx) -> Option<String> {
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
    Some(if play.is_over() { play.start() } else { play.position() }.board().to_string())
}

fn share_daily(cx: &Cx, to_other_apps: bool) {
    let Some(day) = cx.play().own_options().day else { return };
    let result = cx.session().result(cx.now().date);
    share_day(cx, day, &[PastGame::of(&result)], to_other_apps);
}
