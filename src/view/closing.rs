//! Closing the window, which asks first if that would lose progress.

use std::rc::Rc;

use slint::{CloseRequestResponse, ComponentHandle};

use super::ui::{Asking, Data, Nav};
use super::{App, bind, language, nav};
use crate::store::Unsaved;

pub fn connect(app: &Rc<App>) {
    let weak = Rc::downgrade(app);
    app.ui.window().on_close_requested(move || match weak.upgrade() {
        Some(app) if ask(&app) => CloseRequestResponse::KeepWindowShown,
        _ => CloseRequestResponse::HideWindow,
    });
    app.ui.global::<Data>().on_close_anyway(bind!(app, || app.ui.hide().ok()));
}

/// Saves, and says whether there is anything left to ask about.
fn ask(app: &Rc<App>) -> bool {
    app.suspend();
    let cause = match app.flush() {
        Err(Unsaved::Failing(cause)) => language::cause(app, &cause),
        // A second window that was opened by mistake closes at once.
        Err(Unsaved::Barred) if app.session.borrow().has_played() => String::new(),
        _ => return false,
    };
    nav::close_menu(app);
    let data = app.ui.global::<Data>();
    data.set_subject(cause.into());
    data.set_asking(Asking::Close);
    app.ui.global::<Nav>().set_menu_open(true);
    true
}

/// Saving works again, so there is nothing to ask.
pub fn withdraw(app: &App) {
    if app.ui.global::<Data>().get_asking() == Asking::Close {
        nav::close_menu(app);
    }
}
