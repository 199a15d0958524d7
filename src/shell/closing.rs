//! Closing the window, which asks first if that would lose progress.

use huarong_core::lang::cause;
use huarong_core::store::Unsaved;
use huarong_view::ui::{Data, Dialog};
use huarong_view::{Context, Effect, forward};
use slint::{CloseRequestResponse, ComponentHandle, SharedString};

use super::{Cx, Shell};

pub fn connect(cx: &Cx) {
    let shell = cx.handle();
    cx.ui.window().on_close_requested(move || match shell.ask(Shell::must_stay) {
        Some(true) => CloseRequestResponse::KeepWindowShown,
        _ => CloseRequestResponse::HideWindow,
    });
    cx.global::<Data>().on_close_anyway(forward!(cx, => cx.ui.hide().ok()));
}

/// Returns once everything is on disk, or has failed.
pub fn flush(cx: &mut Context) -> Result<(), Unsaved> {
    cx.save();
    cx.session().archive().flush()
}

impl Shell {
    /// Saves, and returns whether the window must stay open.
    pub fn must_stay(&mut self, cx: &mut Cx) -> bool {
        // Closing now would lose an export or an import, or hide its failure.
        if cx.session().has_file_job() {
            return true;
        }
        self.suspend(cx);
        let failure = match flush(cx) {
            Err(Unsaved::Failing(error)) => cause(&error).into(),
            Err(Unsaved::Barred) if cx.session().has_played() => SharedString::new(),
            _ => return false,
        };
        cx.global::<Data>().set_failure(failure);
        cx.close_dialog();
        cx.emit(Effect::Dialog(Dialog::Close));
        true
    }
}
