//! Closing the window, which asks first if that would lose progress.

use slint::{CloseRequestResponse, ComponentHandle, SharedString};

use super::current;
use crate::store::Unsaved;
use crate::view::ui::{Data, Dialog};
use crate::view::{Context, Request, cause, forward};

pub fn connect(cx: &Context) {
    let inbox = cx.inbox.clone();
    cx.ui.window().on_close_requested(move || match inbox.upgrade() {
        Some(inbox) if inbox.with(|router| router.run(|router| must_stay(&mut router.cx))) => {
            CloseRequestResponse::KeepWindowShown
        }
        _ => CloseRequestResponse::HideWindow,
    });
    cx.global::<Data>().on_close_anyway(forward!(cx, => cx.ui.hide().ok()));
}

/// Returns once everything is on disk, or has failed.
pub fn flush(cx: &mut Context) -> Result<(), Unsaved> {
    cx.save();
    cx.session().archive().flush()
}

/// Saves, and says whether the window must stay open.
pub fn must_stay(cx: &mut Context) -> bool {
    // An export or an import would be lost, or fail unseen.
    if cx.session().has_file_job() {
        return true;
    }
    current::suspend(cx);
    let failure = match flush(cx) {
        Err(Unsaved::Failing(error)) => cause(cx, &*error),
        Err(Unsaved::Barred) if cx.session().has_played() => SharedString::new(),
        _ => return false,
    };
    cx.global::<Data>().set_failure(failure);
    cx.close_dialog();
    cx.ask(Request::Dialog(Dialog::Close));
    true
}
