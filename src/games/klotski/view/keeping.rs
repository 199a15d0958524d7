//! When the editor's draft goes among the player's own layouts: as it is pasted, or as the editor is left.

use huarong_view::Effect;

use super::own::Own;
use super::pages::KlotskiPages;
use super::{PagesCx, text};
use crate::klotski::opening;

#[derive(Default)]
pub struct Keeping {
    /// The player has changed the draft on this visit to the editor.
    pub is_changed: bool,
    /// The layout of theirs that they came to edit.
    pub revised: Option<Own>,
    /// The draft is to be kept as soon as it is known to be playable.
    pub finished: Option<Finished>,
}

pub struct Finished {
    replaces: Option<Own>,
}

impl KlotskiPages {
    pub fn leave_editor(&mut self, cx: &mut PagesCx) {
        let Keeping { is_changed, revised, finished } = std::mem::take(&mut self.editor.keeping);
        self.editor.keeping.finished =
            is_changed.then_some(Finished { replaces: revised }).or(finished);
        self.keep_draft(cx);
    }

    pub fn paste(&mut self, cx: &mut PagesCx, text: &str) {
        match text::read(cx, text) {
            Ok(layout) => {
                self.leave_editor(cx);
                self.editor.open(cx, &layout);
                self.editor.keeping.finished = Some(Finished { replaces: None });
                self.keep_draft(cx);
            }
            Err(refusal) => cx.toast(refusal),
        }
    }

    /// Does nothing unless the draft is finished and playable.
    pub fn keep_draft(&mut self, cx: &mut PagesCx) {
        let editor = &mut self.editor;
        let Some(fewest) = editor.fewest else { return };
        let Some(Finished { replaces }) = editor.keeping.finished.take() else { return };
        let is_kept = cx.change(|session, now| opening::keep(session, &editor.draft, fewest, now));
        if let Some(old) = replaces.filter(|old| is_kept && old.layout != editor.draft) {
            self.own.delete(cx, &old);
        }
        cx.emit(Effect::ShowProgress);
    }
}
