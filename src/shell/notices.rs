//! Toasts and warnings.

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use huarong_core::lang::cause;
use huarong_core::store::{Omissions, Problem};
use huarong_view::ui::{Dialog, Notices, ToastButton, Warning, WarningKind};
use huarong_view::{Effect, ToastKind, bind};
use slint::{Model, SharedString, Timer, TimerMode, VecModel};

use super::Cx;

/// A warning names this many files, and counts the rest.
const NAMED_FILES: usize = 3;

#[derive(Default)]
pub struct NoticeBoard {
    warnings: Rc<VecModel<Warning>>,
    toast: Option<ToastKind>,
    toast_timer: Timer,
}

impl NoticeBoard {
    pub fn new(cx: &Cx) -> Self {
        let (notices, shown) = (Self::default(), cx.global::<Notices>());
        shown.set_warnings(notices.warnings.clone().into());
        shown.on_dismiss_toast(bind!(cx, |shell| {
            // A desktop's screen reader presses the button without any input that the host sees, so
            // note the input here.
            cx.last_input = cx.platform.now();
            shell.notices.dismiss_toast(cx);
        }));
        shown.on_dismiss_warning(bind!(cx, |shell| {
            cx.ui.invoke_reset_focus();
            let warnings = &shell.notices.warnings;
            if warnings.row_count() > 0 && warnings.remove(0).kind == WarningKind::PastFault {
                shell.past_fault.discard(cx);
            }
        }));
        notices
    }

    /// Shows why saving fails, or withdraws that warning given `None`.
    pub fn show_failure(&mut self, cx: &Cx, failure: Option<Arc<io::Error>>) {
        self.withdraw(WarningKind::NotSaving);
        if let Some(error) = failure {
            let (kind, detail) = (WarningKind::NotSaving, cause(&error).into());
            self.warnings.insert(0, Warning { kind, detail, ..Warning::default() });
        } else if cx.dialog == Dialog::Close {
            // Saving works again, so there is no need to ask before closing.
            cx.close_dialog();
        }
    }

    /// Tells the player that an export is done, and what it lacks.
    pub fn exported(&mut self, cx: &Cx, omissions: Omissions, unsaved: bool) {
        let Omissions { results, mut files, photos, .. } = omissions;
        if results > 0 {
            self.warn(WarningKind::LacksResults, "", &results.to_string());
        }
        if files.len() > NAMED_FILES {
            let more = files.len() - NAMED_FILES;
            files.splice(NAMED_FILES.., [format!("+{more}")]);
        }
        if !files.is_empty() {
            self.warn(WarningKind::LacksFiles, &files.join(", "), "");
        }
        if photos {
            self.warn(WarningKind::LacksPhotos, "", "");
        }
        if unsaved {
            cx.emit(Effect::Toast(cx.words().invoke_exported_in_part(), ToastKind::Plain));
        } else {
            cx.emit(Effect::Toast(cx.words().invoke_exported(), ToastKind::Brief));
        }
    }

    /// Adds a warning, unless it is already waiting to be read.
    pub fn warn(&self, kind: WarningKind, file: &str, detail: &str) {
        let warning = Warning { kind, file: file.into(), detail: detail.into() };
        if !self.warnings.iter().any(|shown| shown == warning) {
            self.warnings.push(warning);
        }
    }

    /// Takes back a warning that is no longer true.
    pub fn withdraw(&self, kind: WarningKind) {
        if let Some(index) = self.warnings.iter().position(|shown| shown.kind == kind) {
            self.warnings.remove(index);
        }
    }

    pub fn toast(&mut self, cx: &Cx, text: SharedString, kind: ToastKind) {
        let (button, seconds) = match kind {
            ToastKind::Brief => (ToastButton::Dismiss, 2),
            ToastKind::Plain => (ToastButton::Dismiss, 7),
            ToastKind::TakeBack => (ToastButton::TakeBack, 7),
            ToastKind::StillThere => (ToastButton::KeepPlaying, 60),
        };
        self.toast = Some(kind);
        cx.global::<Notices>().set_toast(text);
        cx.global::<Notices>().set_toast_button(button);
        let dismiss = bind!(cx, |shell| shell.notices.dismiss_toast(cx));
        self.toast_timer.start(TimerMode::SingleShot, Duration::from_secs(seconds), dismiss);
    }

    pub fn withdraw_toast(&mut self, cx: &Cx, kind: ToastKind) {
        if self.toast == Some(kind) {
            self.dismiss_toast(cx);
        }
    }

    pub fn dismiss_toast(&mut self, cx: &Cx) {
        self.toast_timer.stop();
        if self.toast.take().is_some() {
            // The toast's own button may have the focus, unless a menu or a question does.
            if cx.dialog == Dialog::None {
                cx.ui.invoke_reset_focus();
            }
            cx.global::<Notices>().set_toast(SharedString::new());
        }
    }

    pub fn report(&self, problem: &Problem) {
        match problem {
            Problem::SetAside { file, kept } => self.warn(WarningKind::SetAside, file, kept),
            Problem::Damaged { file } => self.warn(WarningKind::Damaged, file, ""),
            Problem::Newer { file } => self.warn(WarningKind::Newer, file, ""),
            Problem::Unreadable { file, cause: error } => {
                self.warn(WarningKind::Unreadable, file, &cause(error));
            }
            Problem::HistoryShort => self.warn(WarningKind::HistoryShort, "", ""),
            Problem::Restored => self.warn(WarningKind::Restored, "", ""),
            Problem::Panic(message) => self.warn(WarningKind::Panic, "", message),
            // No warning is needed, because the waiting screen says so.
            Problem::InUse => {}
        }
    }
}
