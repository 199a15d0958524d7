//! The gallery. Only the thumbnails near the viewport are drawn and kept.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use slint::{ComponentHandle, Image, Model, VecModel};

use super::setup;
use crate::picture::{Crop, PictureId, art, cut};
use crate::progress::{GameKind, Scale};
use crate::view::bitmap::Bitmap;
use crate::view::ui::{Gallery, GalleryEntry, GalleryView};
use crate::view::work::Worker;
use crate::view::{App, bind, progress};

#[derive(Default)]
pub struct State {
    entries: Rc<VecModel<GalleryEntry>>,
    lister: Worker,
    drawer: Worker,
    /// The entries in or near view, and a thumbnail's side and corner in device pixels.
    view: Cell<(usize, usize, u32, u32)>,
    /// Built-in pictures are few and slow to paint, so theirs stay however far the list scrolls.
    thumbnails: RefCell<BTreeMap<PictureId, Image>>,
}

pub fn connect(app: &Rc<App>) {
    let gallery = app.ui.global::<Gallery>();
    gallery.set_entries(app.pictures.gallery.entries.clone().into());
    gallery.on_switched(bind!(app, || show(app)));
    gallery.on_open(bind!(app, |id| setup::open(app, PictureId(String::from(id)))));
    gallery.on_viewed(bind!(app, |view| {
        let GalleryView { first, end, side, corner } = view;
        app.pictures.gallery.view.set((
            first.max(0) as usize,
            end.max(0) as usize,
            side as u32,
            corner as u32,
        ));
        draw_thumbnails(app);
    }));
}

pub fn show(app: &Rc<App>) {
    let (state, gallery) = (&app.pictures.gallery, app.ui.global::<Gallery>());
    state.lister.cancel();
    if gallery.get_own() {
        let library = app.pictures.library.clone();
        gallery.set_listed(false);
        state.entries.clear();
        state.lister.run(app, move |()| library.list(), list);
    } else {
        list(app, art::ids().collect());
    }
}

pub fn close(app: &App) {
    let state = &app.pictures.gallery;
    state.lister.cancel();
    state.drawer.cancel();
    state.entries.clear();
    state.thumbnails.take();
}

fn list(app: &Rc<App>, ids: Vec<PictureId>) {
    let (state, session) = (&app.pictures.gallery, app.session.borrow());
    let game = super::game(app);
    let entry = |id: PictureId| {
        let finished = match game {
            GameKind::Jigsaw => session.summary().jigsaws.get(&id).copied().map(Scale::Pieces),
            _ => session.summary().pictures.get(&id).copied().map(Scale::Board),
        };
        GalleryEntry {
            thumbnail: state.thumbnails.borrow().get(&id).cloned().unwrap_or_default(),
            finished: finished.map(progress::scale).unwrap_or_default(),
            unfinished: session
                .unfinished_pictures()
                .any(|(key, framing)| key.game() == game && framing.id == id),
            id: id.0.into(),
        }
    };
    state.entries.set_vec(ids.into_iter().map(entry).collect::<Vec<_>>());
    app.ui.global::<Gallery>().set_listed(true);
    draw_thumbnails(app);
}

fn draw_thumbnails(app: &App) {
    let state = &app.pictures.gallery;
    let (first, end, side, corner) = state.view.get();
    let near: Range<usize> = first..end;
    state.drawer.cancel();
    for (index, entry) in state.entries.iter().enumerate() {
        let (id, drawn) = (PictureId(entry.id.to_string()), entry.thumbnail.size().width);
        if near.contains(&index) && drawn != side {
            let (library, wanted) = (app.pictures.library.clone(), id.clone());
            let draw = move |(): &mut ()| {
                let pixels = library.open_small(&wanted)?.draw(Crop::default(), side, side);
                Some(Bitmap::new(cut::rounded(&pixels, corner)))
            };
            state.drawer.run(app, draw, move |app, bitmap| {
                set_thumbnail(app, index, id, bitmap.map(Bitmap::into_image))
            });
        } else if !near.contains(&index) && drawn > 0 && art::find(&id).is_none() {
            set_thumbnail(app, index, id, None);
        }
    }
}

fn set_thumbnail(app: &App, index: usize, id: PictureId, thumbnail: Option<Image>) {
    let state = &app.pictures.gallery;
    if let Some(entry) = state.entries.row_data(index).filter(|entry| entry.id == id.0) {
        state.entries.set_row_data(
            index,
            GalleryEntry { thumbnail: thumbnail.clone().unwrap_or_default(), ..entry },
        );
    }
    let mut thumbnails = state.thumbnails.borrow_mut();
    match thumbnail {
        Some(thumbnail) => thumbnails.insert(id, thumbnail),
        None => thumbnails.remove(&id),
    };
}
