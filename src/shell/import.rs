//! Bringing a player's photo in.

use std::io;
use std::path::Path;

use chrono::{DateTime, FixedOffset};
use huarong_core::picture::PictureId;
use huarong_core::picture::decode::{DecodeError, Decoded, decode, decode_opened};
use huarong_core::store::{LABELS, Label};
use huarong_view::platform::ImportSource;
use huarong_view::ui::{Gallery, GalleryTab, Screen};
use huarong_view::work::Reads;
use huarong_view::{Input, Job, Tools, Worker, bind};

use super::{Cx, Shell};

#[derive(Default)]
pub struct PhotoImport {
    worker: Worker,
    under_way: usize,
}

impl PhotoImport {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Gallery>().on_add(bind!(cx, |_| {
            let reply = cx.reply(|shell, cx, source| {
                // Decoding needs the memory that a large jigsaw may hold behind the gallery.
                if cx.screen == Screen::Gallery {
                    shell.games.controller(cx).input(cx, Input::Hidden);
                }
                shell.import.take(cx, source);
            });
            cx.platform.pick_picture(reply);
        }));
        Self::default()
    }

    /// Imports a photo. The current game is not disturbed unless the import succeeds.
    pub fn take(&mut self, cx: &mut Cx, source: ImportSource) {
        if cx.session().is_waiting() {
            return;
        }
        if let ImportSource::NoDialog = source {
            return cx.toast(cx.words().invoke_no_photo_picker());
        }
        self.under_way += 1;
        self.show(cx, 0.05);
        let reads =
            Reads::Files([LABELS].into_iter().chain(source.lent()).map(String::from).collect());
        let order = (source, cx.platform.gives_file_names(), cx.now().date);
        let job = Job::new(order, |tools, (source, is_named, now)| {
            import(tools, source, is_named, now).map_err(|error| tools.cause(&error))
        });
        let job = job.reading(reads).telling(cx, |shell, cx, share| shell.import.show(cx, share));
        self.worker.run_or(cx, job, finish, |shell, cx| shell.import.end(cx));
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

fn import(
    tools: &Tools,
    source: ImportSource,
    is_named: bool,
    now: DateTime<FixedOffset>,
) -> io::Result<PictureId> {
    let keep = |path: &Path, decode: &dyn Fn() -> Result<Decoded, DecodeError>| {
        tools.tell(0.2_f32);
        let label = Label::new(is_named.then_some(path), now);
        tools.library.import(decode, &label, |share| tools.tell(share)).map_err(io::Error::other)
    };
    match source {
        ImportSource::File(fetch) => {
            let file = fetch()?;
            let path: &Path = (*file).as_ref();
            keep(path, &|| decode(path, tools.decoder.as_ref()))
        }
        ImportSource::Lent(name) => keep(name.as_ref(), &|| decode_opened(tools.disk.read(&name)?)),
        ImportSource::NoDialog => Err(io::ErrorKind::NotFound.into()),
    }
}

fn finish(shell: &mut Shell, cx: &mut Cx, imported: Result<PictureId, String>) {
    shell.import.end(cx);
    match imported {
        Ok(id) => {
            shell.games.controller(cx).input(cx, Input::PhotosChanged);
            shell.photo_labels.read(cx);
            shell.gallery.turn_to(GalleryTab::Own);
            shell.setup.open(cx, shell.gallery.game, id);
        }
        Err(cause) => cx.toast(cx.words().invoke_import_failed(cause.into())),
    }
}
