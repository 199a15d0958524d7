//! Toasts and warnings.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Model, Timer, TimerMode, VecModel};

use super::ui::{Notices, ToastKind, Warning, WarningKind};
use super::{App, bind, closing, language};
use crate::store::{News, Omissions, Problem};

/// A warning names this many files, and counts the rest.
const NAMED_FILES: usize = 3;

#[derive(Default)]
pub struct State {
    warnings: Rc<VecModel<Warning>>,
    toast_timer: Timer,
    failing: Cell<bool>,
    read_only: Cell<bool>,
}

pub fn connect(app: &Rc<App>, problems: Vec<Problem>) {
    let notices = app.ui.global::<Notices>();
    problems.into_iter().for_each(|problem| report(app, problem));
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

/// Takes what the writer has found.
pub fn hear(app: &App, news: News) {
    match news {
        News::Problem(problem) => report(app, problem),
        News::Failure(failure) => {
            app.notices.failing.set(failure.is_some());
            withdraw(app, WarningKind::NotSaving);
            let Some(cause) = failure else { return closing::withdraw(app) };
            let warning = warning(app, WarningKind::NotSaving, "", &cause);
            app.notices.warnings.insert(0, warning);
        }
    }
}

pub fn report(app: &App, problem: Problem) {
    match problem {
        Problem::SetAside { file, kept } => warn(app, WarningKind::SetAside, &file, &kept),
        Problem::Damaged { file } => warn(app, WarningKind::Damaged, &file, ""),
        Problem::Newer { file } => warn(app, WarningKind::Newer, &file, ""),
        Problem::Unreadable { file, cause } => warn(app, WarningKind::Unreadable, &file, &cause),
        Problem::HistoryShort => warn(app, WarningKind::HistoryShort, "", ""),
        Problem::Restored => warn(app, WarningKind::Restored, "", ""),
        Problem::Panic(message) => warn(app, WarningKind::Panic, "", &message),
        Problem::InUse => {
            app.notices.read_only.set(true);
            warn(app, WarningKind::InUse, "", "");
        }
    }
}

/// Says what an export lacks.
pub fn list_omissions(app: &App, Omissions { results, mut files, photos, .. }: Omissions) {
    if results > 0 {
        warn(app, WarningKind::LacksResults, "", &results.to_string());
    }
    if files.len() > NAMED_FILES {
        let more = files.len() - NAMED_FILES;
        files.splice(NAMED_FILES.., [format!("+{more}")]);
    }
    if !files.is_empty() {
        warn(app, WarningKind::LacksFiles, &files.join(", "), "");
    }
    if photos {
        warn(app, WarningKind::LacksPhotos, "", "");
    }
}

/// Adds a warning, unless it is already waiting to be read.
pub fn warn(app: &App, kind: WarningKind, file: &str, detail: &str) {
    let (warnings, warning) = (&app.notices.warnings, warning(app, kind, file, detail));
    if !warnings.iter().any(|shown| shown == warning) {
        warnings.push(warning);
    }
}

/// Takes back a warning that is no longer true.
pub fn withdraw(app: &App, kind: WarningKind) {
    if let Some(index) = app.notices.warnings.iter().position(|shown| shown.kind == kind) {
        app.notices.warnings.remove(index);
    }
}

fn warning(app: &App, kind: WarningKind, file: &str, detail: &str) -> Warning {
    Warning { kind, file: file.into(), detail: language::cause(app, detail).into() }
}
