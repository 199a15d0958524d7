//! Choosing a picture game's size and crop.

use std::collections::HashMap;

use slint::{Color, Image, Rgb8Pixel, SharedPixelBuffer};

use super::deletion::DeletionView;
use crate::games;
use crate::input::{Bounds, Pinch, Point, Sample};
use crate::picture::{Crop, Framing, PictureId, Window, art};
use crate::play::{Address, Game, GameId, GameKind, Key};
use crate::view::show::{bounds, record_row};
use crate::view::ui::{CropWindow, Cuts, Screen, Setup};
use crate::view::{Bitmap, Context, Event, Request, View, Worker, bind};

/// The longer side of the copy that follows the fingers, until the sharp crop is drawn.
const ROUGH_SIDE: u32 = 800;

#[derive(Default)]
pub struct SetupView {
    chosen: Option<(Key, Framing)>,
    /// What Play would start, dealt now so that its own cut is the one shown.
    dealt: Option<Game>,
    /// A picture that gives the puzzle its shape is cropped to a square.
    square: bool,
    /// What was last chosen in each game, by the game's name.
    last: HashMap<&'static str, Key>,
    /// The picture's width over its height, once it has loaded.
    aspect: Option<f32>,
    /// Where the crop is in the window.
    frame: Bounds,
    pinch: Pinch,
    /// Play was pressed before the picture had loaded.
    waiting: bool,
    painter: Worker,
    /// Paints the lines of the cut, in these inks. They were last asked for of this game and size.
    liner: Worker,
    inks: [Color; 2],
    lined: Option<(GameId, [u32; 2])>,
}

impl View for SetupView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Arrived if cx.screen == Screen::Picture => self.show(cx),
            Event::Arrived => self.close(cx),
            _ => {}
        }
    }

    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        let (&Request::Pointer(sample), Screen::Picture) = (request, cx.screen) else {
            return false;
        };
        self.feed(cx, sample);
        true
    }
}

impl SetupView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Setup>();
        shown.on_choose(bind!(cx, |view, size, variant| view.choose(cx, &size, &variant)));
        shown.on_measured(bind!(cx, |view, frame, under, over| {
            (view.frame, view.inks) = (bounds(&frame), [under, over]);
            view.show(cx);
        }));
        shown.on_nudge(bind!(cx, |view, across, down, growth| {
            view.pull(cx, (0.5, 0.5), (0.5 + across, 0.5 + down), growth)
        }));
        shown.on_toggle_square(bind!(cx, |view| {
            view.square ^= true;
            view.deal(cx);
        }));
        shown.on_start(bind!(cx, |view| view.start(cx)));
        shown.on_ask_to_delete(bind!(cx, |view| view.chosen.clone().map(|(_, framing)| {
            cx.call(|deletion: &mut DeletionView, cx| deletion.ask(cx, framing.id));
        })));
        Self::default()
    }

    /// Shows `id`, as its latest unfinished game of this `kind` has it if there is one.
    pub fn open(&mut self, cx: &mut Context, kind: &GameKind, id: PictureId) {
        let (Some(pictures), shown) = (&kind.pictures, cx.global::<Setup>()) else { return };
        shown.set_id(id.0.as_str().into());
        shown.set_own(art::find(&id).is_none());
        shown.set_missing(false);
        self.close(cx);
        self.last.extend(self.chosen.take().map(|(key, _)| (key.kind().name, key)));
        let mut shelf = cx.session().shelf(kind).into_iter();
        let resumed = shelf.find(|(address, _)| address.picture().as_ref() == Some(&id));
        let aspect = resumed.as_ref().map(|(at, slot)| at.key.cuts(&slot.game).aspect());
        self.square = aspect.is_some_and(|it| (it - 1.0).abs() < 0.01);
        let resumed =
            resumed.and_then(|(at, slot)| Some((at.key, slot.game.terms.picture.clone()?)));
        let mut usual = || self.last.remove(kind.name).unwrap_or_else(pictures.usual);
        self.chosen = Some(resumed.unwrap_or_else(|| (usual(), Framing::centred(id))));
        self.deal(cx);
        cx.ask(Request::Go(Screen::Picture));
    }

    fn choose(&mut self, cx: &mut Context, size: &str, variant: &str) {
        if let Some((key, _)) = &mut self.chosen
            && let Some(chosen) = key.kind().key(size, variant)
        {
            *key = chosen;
            self.deal(cx);
        }
    }

    fn deal(&mut self, cx: &mut Context) {
        let Some((key, framing)) = self.chosen.clone() else { return };
        let aspect = self.aspect.filter(|_| !self.square).unwrap_or(1.0);
        self.dealt = Some(cx.change_unseen(|session, _| session.deal_on(&key, framing, aspect)));
        self.show(cx);
    }

    /// The game of this picture and size that is under way. Its crop is fixed.
    fn started<'a>(&self, cx: &'a Context) -> Option<&'a Game> {
        let address = Address::of(&self.chosen.as_ref()?.0, self.dealt.as_ref()?);
        cx.session().slot_at(&address).map(|slot| &slot.game).filter(|game| game.is_under_way())
    }

    /// Shows the crop at once from the rough copy, and has it drawn sharp when no finger is on it.
    fn show(&mut self, cx: &Context) {
        let started = self.started(cx);
        let (Some((key, framing)), Some(game), Screen::Picture) =
            (&self.chosen, started.or(self.dealt.as_ref()), cx.screen)
        else {
            return;
        };
        let (shown, row) = (cx.global::<Setup>(), record_row(cx.session(), key));
        let framing = started.and_then(|game| game.terms.picture.as_ref()).unwrap_or(framing);
        let (id, crop, library) = (framing.id.clone(), framing.crop, cx.library.clone());
        let (cuts, (done, total)) = (key.cuts(game), key.progress(game));
        let straight = !key.kind().takes_its_shape();
        let (columns, rows) = (cuts.columns.into(), cuts.rows.into());
        shown.set_key(row.key);
        shown.set_best_time(row.best_time);
        shown.set_resumes(started.is_some());
        shown.set_done(done as i32);
        shown.set_total(total as i32);
        shown.set_cuts(Cuts { columns, rows, cell: cuts.cell, straight });
        shown.set_aspect(self.aspect.unwrap_or(1.0));
        shown.set_square(self.square);
        shown.set_can_zoom_in(started.is_none() && crop.zoom < Crop::MAX_ZOOM);
        shown.set_can_zoom_out(started.is_none() && crop.zoom > 1.0);
        shown.set_sharp(Image::default());

        self.painter.cancel();
        let Some(picture) = self.aspect else {
            let rough =
                move |(): &mut ()| Some(buffer(&library.open_kept(&id)?.draw_whole(ROUGH_SIDE)));
            return self.painter.run(cx, rough, Self::loaded);
        };
        let Window { left, top, width, height } = crop.window(picture, cuts.aspect());
        shown.set_window(CropWindow { left, top, width, height });
        let size @ [width, height] =
            [self.frame.width, self.frame.height].map(|it| (it * cx.density()).round() as u32);
        if self.lined.replace((game.id, size)) != Some((game.id, size)) {
            let (game, inks) = (game.clone(), self.inks);
            let paint = move |(): &mut ()| {
                games::cut_lines(&game, width, height, inks).as_ref().map(Bitmap::clear)
            };
            shown.set_lines(Image::default());
            self.liner.cancel();
            self.liner.run(cx, paint, |_: &mut Self, cx, lines| {
                cx.global::<Setup>().set_lines(lines.map(Bitmap::into_image).unwrap_or_default());
            });
        }
        if !self.pinch.is_held() || started.is_some() {
            let sharp =
                move |(): &mut ()| Some(buffer(&library.open_kept(&id)?.draw(crop, width, height)));
            self.painter.run(cx, sharp, |_: &mut Self, cx, sharp| {
                cx.global::<Setup>().set_sharp(sharp.map(Image::from_rgb8).unwrap_or_default());
            });
        }
    }

    fn loaded(&mut self, cx: &mut Context, rough: Option<SharedPixelBuffer<Rgb8Pixel>>) {
        let Some(rough) = rough else { return cx.global::<Setup>().set_missing(true) };
        self.aspect = Some(rough.width() as f32 / rough.height() as f32);
        cx.global::<Setup>().set_rough(Image::from_rgb8(rough));
        self.deal(cx);
        if std::mem::take(&mut self.waiting) {
            self.start(cx);
        }
    }

    fn feed(&mut self, cx: &Context, sample: Sample) {
        if self.started(cx).is_some() {
            return;
        }
        let Bounds { x, y, width, height } = self.frame;
        let share = |at: Point| ((at.x - x) / width, (at.y - y) / height);
        match self.pinch.feed(sample) {
            Some(pull) => self.pull(cx, share(pull.from), share(pull.to), pull.growth),
            None if !self.pinch.is_held() => self.show(cx),
            None => {}
        }
    }

    fn pull(&mut self, cx: &Context, from: (f32, f32), to: (f32, f32), growth: f32) {
        let picture = self.aspect.filter(|_| self.started(cx).is_none());
        if let (Some(picture), Some(game), Some((key, framing))) =
            (picture, &self.dealt, &mut self.chosen)
        {
            let puzzle = key.cuts(game).aspect();
            framing.crop = framing.crop.moved(picture, puzzle, from, to, growth);
            self.show(cx);
        }
    }

    /// Forgets the bitmaps, and every finger on the crop.
    fn close(&mut self, cx: &Context) {
        (self.pinch, self.waiting, self.aspect, self.lined) = Default::default();
        self.painter.cancel();
        self.liner.cancel();
        cx.global::<Setup>().set_lines(Image::default());
        cx.global::<Setup>().set_rough(Image::default());
        cx.global::<Setup>().set_sharp(Image::default());
    }

    fn start(&mut self, cx: &mut Context) {
        let Some(((key, framing), game)) = self.chosen.clone().zip(self.dealt.clone()) else {
            return;
        };
        self.waiting =
            self.aspect.is_none() && key.kind().takes_its_shape() && self.started(cx).is_none();
        if !self.waiting {
            cx.change(|session, now| session.open_dealt(&key, game.on(Some(framing)), now));
            cx.ask(Request::Go(Screen::Game));
        }
    }
}

fn buffer(pixels: &image::RgbImage) -> SharedPixelBuffer<Rgb8Pixel> {
    SharedPixelBuffer::clone_from_slice(pixels.as_raw(), pixels.width(), pixels.height())
}
