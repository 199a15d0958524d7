//! The gallery. Only the thumbnails near the viewport are drawn and kept.

use std::collections::BTreeMap;
use std::rc::Rc;

use slint::{Image, Model, VecModel};

use super::setup::SetupView;
use crate::picture::{Crop, PictureId, art, cut};
use crate::play::GameKind;
use crate::view::show::game_key;
use crate::view::ui::{self, Gallery, GalleryEntry, Screen};
use crate::view::{Bitmap, Context, Event, Request, View, Worker, bind};

pub struct GalleryView {
    /// The game that a picture is being chosen for.
    game: &'static GameKind,
    /// The player's photos are shown, not the built-in pictures.
    own: bool,
    entries: Rc<VecModel<GalleryEntry>>,
    lister: Worker,
    drawer: Worker,
    in_view: ui::GalleryView,
    /// Built-in pictures are few and slow to paint, so theirs stay however far the list scrolls.
    thumbnails: BTreeMap<PictureId, Image>,
}

impl View for GalleryView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match (event, cx.screen) {
            (Event::Arrived, Screen::Gallery) => self.show(cx),
            (Event::Arrived, Screen::Game) => {
                self.lister.cancel();
                self.drawer.cancel();
                self.entries.clear();
                self.thumbnails.clear();
                self.choose_for(cx, cx.session().key().kind().name);
            }
            _ => {}
        }
    }
}

impl GalleryView {
    pub fn new(cx: &Context) -> Self {
        let (entries, lister, drawer, in_view, thumbnails) = Default::default();
        let game = cx.games[0];
        let mut view = Self { game, own: false, entries, lister, drawer, in_view, thumbnails };
        view.choose_for(cx, game.name);
        let shown = cx.global::<Gallery>();
        shown.set_entries(view.entries.clone().into());
        shown.on_choose_for(bind!(cx, |view, game| {
            view.choose_for(cx, &game);
            cx.ask(Request::Go(Screen::Gallery));
        }));
        shown.on_show_own(bind!(cx, |view, own| {
            view.own = own;
            view.show(cx);
        }));
        shown.on_open(bind!(cx, |view, id| view.open(cx, PictureId(id.into()))));
        shown.on_viewed(bind!(cx, |view, in_view| {
            view.in_view = in_view;
            view.draw_thumbnails(cx);
        }));
        view
    }

    pub fn open_photo(&mut self, cx: &Context, id: PictureId) {
        self.own = true;
        self.open(cx, id);
    }

    /// A game that takes no pictures leaves them to the first that does.
    fn choose_for(&mut self, cx: &Context, name: &str) {
        let mut takers = cx.games.iter().filter(|kind| kind.pictures.is_some());
        self.game =
            takers.clone().find(|it| it.name == name).or(takers.next()).unwrap_or(&self.game);
        cx.global::<Gallery>().set_game(self.game.name.into());
    }

    fn open(&self, cx: &Context, id: PictureId) {
        let game = self.game;
        cx.call(move |setup: &mut SetupView, cx| setup.open(cx, game, id));
    }

    fn show(&mut self, cx: &mut Context) {
        self.lister.cancel();
        cx.global::<Gallery>().set_own(self.own);
        if self.own {
            let library = cx.library.clone();
            cx.global::<Gallery>().set_listed(false);
            self.entries.clear();
            self.lister.run(cx, move |()| library.list(), Self::list);
        } else {
            self.list(cx, art::ids().collect());
        }
    }

    fn list(&mut self, cx: &mut Context, ids: Vec<PictureId>) {
        let session = cx.session();
        let entry = |id: PictureId| {
            let finished = session.summary().pictures.get(&(self.game.name, id.clone()));
            let mut unfinished = session.unfinished_pictures();
            GalleryEntry {
                thumbnail: self.thumbnails.get(&id).cloned().unwrap_or_default(),
                finished: finished.map(game_key).unwrap_or_default(),
                unfinished: unfinished.any(|(key, it)| key.kind() == self.game && it.id == id),
                id: id.0.into(),
            }
        };
        self.entries.set_vec(ids.into_iter().map(entry).collect::<Vec<_>>());
        cx.global::<Gallery>().set_listed(true);
        self.draw_thumbnails(cx);
    }

    fn draw_thumbnails(&mut self, cx: &Context) {
        let ui::GalleryView { first, end, side, corner } = self.in_view;
        let (side, corner) = (side as u32, corner as u32);
        self.drawer.cancel();
        for (index, entry) in self.entries.clone().iter().enumerate() {
            let (id, drawn) = (PictureId(entry.id.into()), entry.thumbnail.size().width);
            let near = (first..end).contains(&(index as i32));
            if near && drawn != side {
                let (library, wanted) = (cx.library.clone(), id.clone());
                let draw = move |(): &mut ()| {
                    let pixels = library.open_small(&wanted)?.draw(Crop::default(), side, side);
                    Some(Bitmap::new(cut::rounded(&pixels, corner)))
                };
                self.drawer.run(cx, draw, move |view: &mut Self, _, bitmap| {
                    view.set_thumbnail(index, id, bitmap.map(Bitmap::into_image));
                });
            } else if !near && drawn > 0 && art::find(&id).is_none() {
                self.set_thumbnail(index, id, None);
            }
        }
    }

    fn set_thumbnail(&mut self, index: usize, id: PictureId, thumbnail: Option<Image>) {
        if let Some(entry) = self.entries.row_data(index).filter(|entry| entry.id == id.0) {
            let thumbnail = thumbnail.clone().unwrap_or_default();
            self.entries.set_row_data(index, GalleryEntry { thumbnail, ..entry });
        }
        match thumbnail {
            Some(thumbnail) => self.thumbnails.insert(id, thumbnail),
            None => self.thumbnails.remove(&id),
        };
    }
}
