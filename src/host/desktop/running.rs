//! The app, for the event loop's callbacks to find.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::shell::App;

thread_local! {
    static APP: RefCell<Weak<App>> = RefCell::default();
}

pub fn set(app: &Rc<App>) {
    APP.set(Rc::downgrade(app));
}

pub fn with_app(action: impl FnOnce(&Rc<App>)) {
    if let Some(app) = APP.with_borrow(Weak::upgrade) {
        action(&app);
    }
}
