//! The choice of level.

use crate::games::seek::rules::{LEVELS, SeekKey};
use crate::view::show::{model, record_row};
use crate::view::ui::Levels;
use crate::view::{Context, View, bind};

#[derive(Default)]
pub struct LevelsView {
    untimed: bool,
}

impl View for LevelsView {
    fn show_records(&mut self, cx: &Context) {
        let (shown, session, timed) = (cx.global::<Levels>(), cx.session(), !self.untimed);
        shown.set_untimed(self.untimed);
        let row = |level| record_row(session, &SeekKey::new(level, timed).into());
        shown.set_rows(model(LEVELS.map(row)));
        shown.set_next(SeekKey::first_open(session.summary(), timed).level.into());
    }
}

impl LevelsView {
    pub fn new(cx: &Context) -> Self {
        cx.global::<Levels>().on_show_untimed(bind!(cx, |view, untimed| {
            view.untimed = untimed;
            view.show_records(cx);
        }));
        Self::default()
    }
}
