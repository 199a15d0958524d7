//! Toasts and warnings.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Model, Timer, TimerMode, VecModel};

use super::ui::{Notices, ToastKind, Warning, WarningKind};
use super::{App, bind, language};
use crate::store::Problem;

#[derive(Default)]
pub struct State {
    warnings: Rc<VecModel<Warning>>,
    toast_timer: Timer,
    failing: Cell<bool>,
    read_only: Cell<bool>,
}

pub fn connect(app: &Rc<App>, problems: Vec<Problem>) {
    let notices = app.ui.global::<Notices>();
    app.notices.read_only.set(problems.contains(&Problem::InUse));
    app.notices.warnings.extend(problems.into_iter().map(|problem| warning(app, problem)));
    notices.set_warnings(app.notices.warnings.clone().into());
    notices.on_dismiss_toast(bind!(app, || dismiss_toast(app)));
    notices.on_dismiss_warning(bind!(app, || {
        app.ui.invoke_reset_focus();
        if app.notices.warnings.row_count() > 0 {
            app.notices.warnings.remove(0);
        }
    }));
}

pub fn toast(app: &Rc<App>, kind: ToastKind, detail: &str) {
    let notices = app.ui.global::<Notices>();
    notices.set_toast(kind);
    notices.set_toast_detail(language::cause(app, detail).into());
    let stay = Duration::from_secs(
        if matches!(kind, ToastKind::Copied | ToastKind::ResultCopied | ToastKind::Exported) {
            2
        } else {
            7
        },
    );
    app.notices.toast_timer.start(TimerMode::SingleShot, stay, bind!(app, || dismiss_toast(app)));
}

pub fn dismiss_toast(app: &App) {
    app.notices.toast_timer.stop();
    let notices = app.ui.global::<Notices>();
    if notices.get_toast() != ToastKind::None {
        app.ui.invoke_reset_focus();
        notices.set_toast(ToastKind::None);
    }
}

/// Whether the player has been warned that some of their games are not on disk.
pub fn is_unsaved(app: &App) -> bool {
    app.notices.failing.get() || app.notices.read_only.get()
}

/// Shows why saving fails, or withdraws that warning given `None`.
pub fn show_save_failure(app: &App, failure: Option<String>) {
    let warnings = &app.notices.warnings;
    app.notices.failing.set(failure.is_some());
    if let Some(index) = warnings.iter().position(|shown| shown.kind == WarningKind::NotSaving) {
        warnings.remove(index);
    }
    if let Some(cause) = failure {
        let detail = language::cause(app, &cause).into();
        warnings.insert(0, Warning { kind: WarningKind::NotSaving, detail, ..Warning::default() });
    }
}

fn warning(app: &App, problem: Problem) -> Warning {
    let none = String::new;
    let (kind, file, detail) = match problem {
        Problem::SetAside { file, kept } => (WarningKind::SetAside, file, kept),
        Problem::Damaged { file } => (WarningKind::Damaged, file, none()),
        Problem::Newer { file } => (WarningKind::Newer, file, none()),
        Problem::Unreadable { file, cause } => (WarningKind::Unreadable, file, cause),
        Problem::HistoryShort => (WarningKind::HistoryShort, none(), none()),
        Problem::InUse => (WarningKind::InUse, none(), none()),
    };
    Warning { kind, file: file.into(), detail: language::cause(app, &detail).into() }
}
