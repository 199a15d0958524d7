//! Bringing a player's photo in.

use std::io;
use std::path::Path;

use huarong_core::lang::cause;
use huarong_core::picture::PictureId;
use huarong_core::store::Label;
use huarong_view::platform::ImportSource;
use huarong_view::ui::{Gallery, GalleryTab};
use huarong_view::{Input, Worker, bind};

use super::{Cx, Shell};

#[derive(Default)]
pub struct PhotoImport {
    worker: Worker,
    under_way: usize,
}

impl PhotoImport {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Gallery>().on_add(bind!(cx, |_| {
            let reply = cx.reply(|shell, cx, source| shell.import.take(cx, source));
            cx.platform.pick_picture(reply);
        }));
        Self::default()
    }

    /// The game is not disturbed unless the import succeeds.
    pub fn take(&mut self, cx: &mut Cx, source: ImportSource) {
        if cx.session().is_waiting() {
            return;
        }
        let ImportSource::File(fetch) = source else {
            return cx.toast(cx.words().invoke_no_photo_picker());
        };
        self.under_way += 1;
        self.show(cx, 0.05);
        let (library, system) = (cx.library.clone(), cx.platform.decoder());
        let (is_named, now) = (cx.platform.gives_file_names(), cx.now().date);
        let shares = cx.sender(|shell, cx, share| shell.import.show(cx, share));
        let import = move |(): &mut ()| {
            let progress = |share| shares.send(share);
            let file = fetch()?;
            progress(0.2);
            let path: &Path = (*file).as_ref();
            let label = Label::new(is_named.then_some(path), now);
            library.import(path, &label, system.as_ref(), progress).map_err(io::Error::other)
        };
        self.worker.run_or(cx, import, finish, |shell, cx| shell.import.end(cx));
    }

    fn end(&mut self, cx: &mut Cx) {
        self.under_way -= 1;
        self.show(cx, 0.05);
    }

    fn show(&self, cx: &Cx, share: f32) {
        cx.global::<Gallery>().set_importing(self.under_way > 0);
        cx.global::<Gallery>().set_progress(share);
    }
}

fn finish(shell: &mut Shell, cx: &mut Cx, imported: io::Result<PictureId>) {
    shell.import.end(cx);
    match imported {
        Ok(id) => {
            shell.games.controller(cx).input(cx, Input::PhotosChanged);
            shell.photo_labels.read(cx);
            shell.gallery.turn_to(GalleryTab::Own);
            shell.setup.open(cx, shell.gallery.game, id);
        }
        Err(error) => cx.toast(cx.words().invoke_import_failed(cause(&error).into())),
    }
}
