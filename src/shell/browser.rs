//! What only a browser tells the app, or asks of it.

use std::io;
use std::sync::Arc;

use huarong_view::Effect;
use huarong_view::ui::{Dialog, WarningKind};

use super::App;

impl App {
    /// Opens the puzzle that the page's address leads to.
    pub fn follow_link(&self, text: String) {
        self.post(|_, cx| cx.emit(Effect::FollowLink(text)));
    }

    /// How many times Back can be pressed before it leaves the app.
    pub fn depth(&self) -> usize {
        self.call(|shell, cx| shell.nav.depth() + usize::from(cx.dialog != Dialog::None))
    }

    /// Hands every change to the store now, since a tab can be killed without warning.
    pub fn save(&self) {
        self.post(|_, cx| cx.save());
    }

    /// Gives the store's writer a turn, in which it takes the folder over if that has become free.
    pub fn tend_store(&self) {
        self.post(|_, cx| _ = cx.toolbox.archive.flush());
    }

    /// Shows why the browser refuses to save, or withdraws that warning given `None`.
    pub fn show_failure(&self, failure: Option<io::Error>) {
        self.post(|shell, cx| shell.notices.show_failure(cx, failure.map(Arc::new)));
    }

    /// Call this when a font has finished downloading, or has failed to.
    pub fn show_font(&self) {
        self.post(|shell, cx| shell.show_language(cx));
    }

    pub fn warn(&self, kind: WarningKind) {
        self.post(move |shell, _| shell.notices.warn(kind, "", ""));
    }
}
