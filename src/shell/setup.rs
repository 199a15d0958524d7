//! Choosing a picture game's size and crop, or deleting its photo.

use std::collections::HashMap;

use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

use crate::input::{Bounds, Pinch, Point, Sample};
use crate::picture::{Crop, Framing, PictureId, Window, art};
use crate::play::{GameKind, Key};
use crate::view::show::{bounds, record_row};
use crate::view::ui::{CropWindow, Cuts, Screen, Setup};
use crate::view::{Context, Event, Request, View, Worker, actions, bind, cause};

/// The longer side of the copy that follows the fingers, until the sharp crop is drawn.
const ROUGH_SIDE: u32 = 800;

#[derive(Default)]
pub struct SetupView {
    chosen: Option<(Key, Framing)>,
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
    deleter: Worker,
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
        shown.on_measured(bind!(cx, |view, frame| {
            view.frame = bounds(&frame);
            view.show(cx);
        }));
        shown.on_nudge(bind!(cx, |view, across, down, growth| {
            view.pull(cx, (0.5, 0.5), (0.5 + across, 0.5 + down), growth)
        }));
        shown.on_start(bind!(cx, |view| view.start(cx)));
        shown.on_delete(bind!(cx, |view| view.delete(cx)));
        Self::default()
    }

    /// Shows `id`, as its unfinished game of this `kind` has it if there is one.
    pub fn open(&mut self, cx: &Context, kind: &GameKind, id: PictureId) {
        let (Some(pictures), shown) = (&kind.pictures, cx.global::<Setup>()) else { return };
        shown.set_id(id.0.as_str().into());
        shown.set_own(art::find(&id).is_none());
        shown.set_missing(false);
        self.close(cx);
        self.last.extend(self.chosen.take().map(|(key, _)| (key.kind().name, key)));
        let mut unfinished = cx.session().unfinished_pictures();
        let resumed = unfinished.find(|(key, it)| key.kind() == kind && it.id == id);
        let usual = || self.last.remove(kind.name).unwrap_or_else(pictures.usual);
        let key = resumed.map_or_else(usual, |(key, _)| key.clone());
        self.chosen = Some((key, resumed.map_or(Framing::centred(id), |(_, it)| it.clone())));
        cx.ask(Request::Go(Screen::Picture));
    }

    fn choose(&mut self, cx: &Context, size: &str, variant: &str) {
        if let Some((key, _)) = &mut self.chosen
            && let Some(chosen) = key.kind().key(size, variant)
        {
            *key = chosen;
            self.show(cx);
        }
    }

    /// Shows the crop at once from the rough copy, and has it drawn sharp when no finger is on it.
    fn show(&self, cx: &Context) {
        let (Some((key, framing)), Screen::Picture) = (&self.chosen, cx.screen) else { return };
        let (shown, row) = (cx.global::<Setup>(), record_row(cx.session(), key));
        let (id, crop, library) = (framing.id.clone(), framing.crop, cx.library.clone());
        let under_way = cx.session().unfinished_pictures().find(|&(at, _)| at == key);
        let (columns, rows, cell) = key.cuts(self.aspect.unwrap_or(1.0));
        shown.set_key(row.key);
        shown.set_best_time(row.best_time);
        shown.set_resumes(under_way.is_some_and(|(_, framing)| framing.id == id));
        shown.set_replaces(under_way.is_some_and(|(_, framing)| framing.id != id));
        shown.set_cuts(Cuts { columns: columns.into(), rows: rows.into(), cell });
        shown.set_can_zoom_in(crop.zoom < Crop::MAX_ZOOM);
        shown.set_can_zoom_out(crop.zoom > 1.0);
        shown.set_sharp(Image::default());

        self.painter.cancel();
        let Some((picture, puzzle)) = self.shapes() else {
            let rough =
                move |(): &mut ()| Some(buffer(&library.open_kept(&id)?.draw_whole(ROUGH_SIDE)));
            return self.painter.run(cx, rough, Self::loaded);
        };
        let Window { left, top, width, height } = crop.window(picture, puzzle);
        shown.set_window(CropWindow { left, top, width, height });
        if !self.pinch.is_held() {
            let [width, height] =
                [self.frame.width, self.frame.height].map(|it| (it * cx.density()).round() as u32);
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
        if std::mem::take(&mut self.waiting) { self.start(cx) } else { self.show(cx) }
    }

    fn feed(&mut self, cx: &Context, sample: Sample) {
        let Bounds { x, y, width, height } = self.frame;
        let share = |at: Point| ((at.x - x) / width, (at.y - y) / height);
        match self.pinch.feed(sample) {
            Some(pull) => self.pull(cx, share(pull.from), share(pull.to), pull.growth),
            None if !self.pinch.is_held() => self.show(cx),
            None => {}
        }
    }

    fn pull(&mut self, cx: &Context, from: (f32, f32), to: (f32, f32), growth: f32) {
        if let (Some((picture, puzzle)), Some((_, framing))) = (self.shapes(), &mut self.chosen) {
            framing.crop = framing.crop.moved(picture, puzzle, from, to, growth);
            self.show(cx);
        }
    }

    /// Forgets the bitmaps, and every finger on the crop.
    fn close(&mut self, cx: &Context) {
        (self.pinch, self.waiting, self.aspect) = Default::default();
        self.painter.cancel();
        cx.global::<Setup>().set_rough(Image::default());
        cx.global::<Setup>().set_sharp(Image::default());
    }

    fn start(&mut self, cx: &mut Context) {
        let Some((key, framing)) = self.chosen.clone() else { return };
        let needs_shape = key.kind().pictures.as_ref().is_some_and(|it| it.takes_its_shape);
        match self.aspect.or((!needs_shape).then_some(1.0)) {
            Some(aspect) => {
                actions::enter(cx, |it, now| it.open_picture(key, framing, aspect, now))
            }
            None => self.waiting = true,
        }
    }

    fn delete(&self, cx: &Context) {
        let Some((_, Framing { id, .. })) = self.chosen.clone() else { return };
        let library = cx.library.clone();
        cx.close_dialog();
        let delete = move |(): &mut ()| library.delete(&id);
        self.deleter.run(cx, delete, |_: &mut Self, cx, deleted| match deleted {
            Ok(()) => {
                cx.tell(Event::PhotosChanged);
                cx.ask(Request::Close(Screen::Picture));
            }
            Err(error) => cx.toast(cx.words().invoke_delete_failed(cause(cx, &error))),
        });
    }

    /// The picture's and the puzzle's width over height.
    fn shapes(&self) -> Option<(f32, f32)> {
        let aspect = self.aspect?;
        let (columns, rows, cell) = self.chosen.as_ref()?.0.cuts(aspect);
        Some((aspect, f32::from(columns) * cell / f32::from(rows)))
    }
}

fn buffer(pixels: &image::RgbImage) -> SharedPixelBuffer<Rgb8Pixel> {
    SharedPixelBuffer::clone_from_slice(pixels.as_raw(), pixels.width(), pixels.height())
}
