//! Bringing a player's photo in.

use std::io;

use super::gallery::GalleryView;
use crate::picture::PictureId;
use crate::platform::ImportSource;
use crate::view::ui::Gallery;
use crate::view::{Context, Event, View, Worker, cause, forward};

#[derive(Default)]
pub struct ImportView {
    worker: Worker,
    under_way: usize,
}

impl View for ImportView {}

impl ImportView {
    pub fn new(cx: &Context) -> Self {
        let pick = forward!(cx, => cx.platform.pick_picture(cx.mail.reply(Self::take)));
        cx.global::<Gallery>().on_add(pick);
        Self::default()
    }

    /// The game is not disturbed unless the import succeeds.
    pub fn take(&mut self, cx: &mut Context, source: ImportSource) {
        if cx.session().is_waiting() {
            return;
        }
        let ImportSource::File(fetch) = source else {
            return cx.toast(cx.words().invoke_no_photo_picker());
        };
        self.under_way += 1;
        self.show(cx, 0.05);
        let (library, system, mail) = (cx.library.clone(), cx.platform.decoder(), cx.mail.clone());
        let import = move |(): &mut ()| {
            let progress = |share| mail.send(move |view: &mut Self, cx| view.show(cx, share));
            let file = fetch()?;
            progress(0.2);
            library.import((*file).as_ref(), system.as_ref(), progress).map_err(io::Error::other)
        };
        self.worker.run_or(cx, import, Self::finish, Self::end);
    }

    fn finish(&mut self, cx: &mut Context, imported: io::Result<PictureId>) {
        self.end(cx);
        match imported {
            Ok(id) => {
                cx.tell(Event::PhotosChanged);
                cx.call(|gallery: &mut GalleryView, cx| gallery.open_photo(cx, id));
            }
            Err(error) => cx.toast(cx.words().invoke_import_failed(cause(cx, &error))),
        }
    }

    fn end(&mut self, cx: &mut Context) {
        self.under_way -= 1;
        self.show(cx, 0.05);
    }

    fn show(&self, cx: &Context, share: f32) {
        cx.global::<Gallery>().set_importing(self.under_way > 0);
        cx.global::<Gallery>().set_progress(share);
    }
}
