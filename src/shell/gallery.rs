//! The gallery. Only the thumbnails near the viewport are drawn and kept.

use std::collections::BTreeMap;
use std::rc::Rc;

use huarong_core::picture::{Crop, PictureId, art, cut};
use huarong_core::play::GameKind;
use huarong_view::show::game_mode;
use huarong_view::ui::{self, Gallery, GalleryEntry, GalleryTab, Screen};
use huarong_view::{Bitmap, Effect, Job, Worker, bind};
use slint::{Image, Model, VecModel};

use super::Cx;
use super::shelf::PuzzleShelf;
use super::wall::PictureWall;

pub struct PictureGallery {
    /// The game that a picture is being chosen for.
    pub game: &'static GameKind,
    tab: GalleryTab,
    /// The tab of pictures that was last shown.
    pictures: GalleryTab,
    entries: Rc<VecModel<GalleryEntry>>,
    lister: Worker,
    drawer: Worker,
    in_view: ui::GalleryView,
    /// Built-in pictures are few and slow to paint, so their thumbnails are kept however far the list scrolls.
    thumbnails: BTreeMap<PictureId, Image>,
}

impl PictureGallery {
    pub fn new(cx: &Cx) -> Self {
        let (entries, lister, drawer, in_view, thumbnails) = Default::default();
        let game = cx.games[0].kind;
        let (tab, pictures) = (GalleryTab::BuiltIn, GalleryTab::BuiltIn);
        let mut gallery =
            Self { game, tab, pictures, entries, lister, drawer, in_view, thumbnails };
        gallery.choose_for(cx, game.name);
        let shown = cx.global::<Gallery>();
        shown.set_entries(gallery.entries.clone().into());
        shown.on_choose_for(bind!(cx, |shell, game| shell.gallery.visit(
            cx,
            &game,
            shell.gallery.pictures
        )));
        shown.on_open_shelf(bind!(cx, |shell, game| shell.gallery.visit(
            cx,
            &game,
            GalleryTab::Shelf
        )));
        shown.on_show_tab(bind!(cx, |shell, tab| {
            shell.gallery.turn_to(tab);
            shell.gallery.show(cx, &mut shell.shelf, &mut shell.wall);
        }));
        shown.on_open(bind!(cx, |shell, id| shell.setup.open(
            cx,
            shell.gallery.game,
            PictureId(id.into())
        )));
        shown.on_viewed(bind!(cx, |shell, in_view| {
            shell.gallery.in_view = in_view;
            shell.gallery.draw_thumbnails(cx);
        }));
        gallery
    }

    /// Frees the thumbnails, now that a game is in view.
    pub fn leave(&mut self, cx: &Cx) {
        self.lister.cancel();
        self.drawer.cancel();
        self.entries.clear();
        self.thumbnails.clear();
        self.choose_for(cx, cx.session().mode().kind().name);
    }

    /// Frees the thumbnails, unless the gallery is in view.
    #[cfg(any(feature = "android", feature = "harness", feature = "web"))]
    pub fn free_unseen(&mut self, cx: &Cx) {
        if cx.screen != Screen::Gallery {
            self.entries.clear();
            self.thumbnails.clear();
        }
    }

    fn visit(&mut self, cx: &Cx, game: &str, tab: GalleryTab) {
        self.choose_for(cx, game);
        self.turn_to(tab);
        cx.emit(Effect::Go(Screen::Gallery));
    }

    pub fn turn_to(&mut self, tab: GalleryTab) {
        self.tab = tab;
        if matches!(tab, GalleryTab::BuiltIn | GalleryTab::Own) {
            self.pictures = tab;
        }
    }

    /// Sets the game that a picture is being chosen for. If the named game takes no pictures, uses the
    /// first game that does.
    fn choose_for(&mut self, cx: &Cx, name: &str) {
        let mut takers = cx.kinds().filter(|kind| kind.pictures.is_some());
        self.game =
            takers.clone().find(|it| it.name == name).or(takers.next()).unwrap_or(self.game);
        cx.global::<Gallery>().set_game(self.game.name.into());
    }

    pub fn show(&mut self, cx: &mut Cx, shelf: &mut PuzzleShelf, wall: &mut PictureWall) {
        self.lister.cancel();
        wall.list(cx, (self.tab == GalleryTab::Wall).then_some(self.game));
        let (shown, library) = (cx.global::<Gallery>(), cx.toolbox.library.clone());
        shown.set_tab(self.tab);
        shown.set_shelved(cx.session().shelf(self.game).len() as i32);
        shown.set_has_wall(cx.session().summary().pictures_of(self.game).next().is_some());
        shown.set_listed(false);
        shelf.list(cx, (self.tab == GalleryTab::Shelf).then_some(self.game));
        self.entries.clear();
        match self.tab {
            GalleryTab::BuiltIn => self.list(cx, art::ids().collect()),
            GalleryTab::Own => self.lister.ask(
                cx,
                move || library.list(),
                |shell, cx, ids| shell.gallery.list(cx, ids),
            ),
            GalleryTab::Shelf | GalleryTab::Wall => self.drawer.cancel(),
        }
    }

    fn list(&mut self, cx: &mut Cx, ids: Vec<PictureId>) {
        let (session, shelf) = (cx.session(), cx.session().shelf(self.game));
        let entry = |id: PictureId| {
            let finished = session.summary().pictures.get(&(self.game.name, id.clone()));
            let unfinished = shelf.iter().find(|(at, _)| at.picture().as_ref() == Some(&id));
            let progress = unfinished.map(|(at, slot)| at.mode.parts_done(slot.waiting()));
            GalleryEntry {
                thumbnail: self.thumbnails.get(&id).cloned().unwrap_or_default(),
                finished: finished.map(game_mode).unwrap_or_default(),
                percent: progress.map_or(-1, |(done, total)| (100 * done / total.max(1)) as i32),
                id: id.0.into(),
            }
        };
        self.entries.set_vec(ids.into_iter().map(entry).collect::<Vec<_>>());
        cx.global::<Gallery>().set_listed(true);
        self.draw_thumbnails(cx);
    }

    fn draw_thumbnails(&mut self, cx: &Cx) {
        let ui::GalleryView { first, end, side, corner } = self.in_view;
        let (side, corner) = (side as u32, corner as u32);
        self.drawer.cancel();
        for (index, entry) in self.entries.clone().iter().enumerate() {
            let (id, drawn) = (PictureId(entry.id.into()), entry.thumbnail.size().width);
            let near = (first..end).contains(&(index as i32));
            if near && drawn != side {
                let draw = Job::new((id.clone(), side, corner), |tools, (id, side, corner)| {
                    let pixels = tools.library.open_small(&id)?.draw(Crop::default(), side, side);
                    Some(Bitmap::new(cut::rounded(&pixels, corner)))
                });
                self.drawer.run(cx, draw.opening(&id), move |shell, _, bitmap| {
                    shell.gallery.set_thumbnail(index, id, bitmap.map(Bitmap::into_image));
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
