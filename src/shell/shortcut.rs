//! The shortcuts of a phone's launcher.

use huarong_view::ui::Screen;
use huarong_view::{Effect, PageInput};

use super::App;

#[derive(Clone, Copy)]
pub enum Shortcut {
    Continue,
    Today,
}

impl App {
    pub fn take_shortcut(&self, shortcut: Shortcut) {
        self.post(move |shell, cx| match shortcut {
            _ if cx.session().has_file_job() || cx.session().is_waiting() => {}
            Shortcut::Continue => cx.emit(Effect::Go(Screen::Game)),
            Shortcut::Today => {
                shell.games.all_pages().for_each(|pages| pages.input(cx, PageInput::Today));
            }
        });
    }
}
