//! Choosing a picture game's size and crop.

use std::collections::HashMap;

use huarong_core::input::{Bounds, Pinch, Point, Sample};
use huarong_core::picture::{Crop, Framing, PictureId, Window, art};
use huarong_core::play::{Address, AnyMode, Game, GameId, GameKind};
use huarong_core::store::format::AnyGame;
use huarong_view::show::{bounds, record_row};
use huarong_view::ui::{CropWindow, Cuts, Screen, Setup};
use huarong_view::{Bitmap, Effect, Job, Listing, Worker, bind};
use slint::{Color, Image};

use super::Cx;

/// The longer side of the rough copy that follows the fingers until the sharp crop is drawn.
const ROUGH_SIDE: u32 = 800;
/// A piece that covers fewer of a photo's pixels than this looks blurred.
const LEAST_PIXELS: f32 = 32.0 * 32.0;

#[derive(Default)]
pub struct PictureSetup {
    chosen: Option<(AnyMode, Framing)>,
    /// The game that Play would start. It is dealt in advance, so that the screen shows that game's own cut.
    dealt: Option<Game>,
    /// Whether to crop the picture to a square, in a game whose puzzle takes the picture's shape.
    square: bool,
    /// What was last chosen in each game, by the game's name.
    last: HashMap<&'static str, AnyMode>,
    /// The picture's width over its height, once it has loaded.
    aspect: Option<f32>,
    /// How many pixels the picture has, if it is a photo.
    pixels: Option<u32>,
    /// Where the crop is in the window.
    frame: Bounds,
    pinch: Pinch,
    /// Play was pressed before the picture had loaded.
    waiting: bool,
    painter: Worker,
    /// `liner` paints the lines of the cut in these `inks`. `lined` is the game and the size that
    /// it was last asked for.
    liner: Worker,
    inks: [Color; 2],
    lined: Option<(GameId, [u32; 2])>,
}

impl PictureSetup {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Setup>();
        shown.on_choose(bind!(cx, |shell, size, variant| shell.setup.choose(cx, &size, &variant)));
        shown.on_measured(bind!(cx, |shell, frame, under, over| {
            (shell.setup.frame, shell.setup.inks) = (bounds(&frame), [under, over]);
            shell.setup.show(cx);
        }));
        shown.on_nudge(bind!(cx, |shell, across, down, growth| {
            shell.setup.pull(cx, (0.5, 0.5), (0.5 + across, 0.5 + down), growth)
        }));
        shown.on_toggle_square(bind!(cx, |shell| {
            shell.setup.square ^= true;
            shell.setup.deal(cx);
        }));
        shown.on_start(bind!(cx, |shell| shell.setup.start(cx)));
        shown.on_ask_to_delete(bind!(cx, |shell| shell.setup.chosen.clone().map(
            |(_, framing)| {
                shell.deletion.ask(cx, framing.id);
            }
        )));
        Self::default()
    }

    /// Opens the setup for picture `id`. If this `kind` has unfinished games on it, starts from the latest
    /// one's mode and crop.
    pub fn open(&mut self, cx: &mut Cx, kind: &GameKind, id: PictureId) {
        let (Some(pictures), shown) = (&kind.pictures, cx.global::<Setup>()) else { return };
        shown.set_id(id.0.as_str().into());
        shown.set_own(art::find(&id).is_none());
        shown.set_missing(false);
        self.close(cx);
        self.last.extend(self.chosen.take().map(|(mode, _)| (mode.kind().name, mode)));
        let mut shelf = cx.session().shelf(kind).into_iter();
        let resumed = shelf.find(|(address, _)| address.picture().as_ref() == Some(&id));
        let aspect = resumed.as_ref().map(|(at, slot)| at.mode.cuts(&slot.game).aspect());
        self.square = aspect.is_some_and(|it| (it - 1.0).abs() < 0.01);
        let resumed =
            resumed.and_then(|(at, slot)| Some((at.mode, slot.game.options.picture.clone()?)));
        let mut usual = || self.last.remove(kind.name).unwrap_or_else(pictures.usual);
        self.chosen = Some(resumed.unwrap_or_else(|| (usual(), Framing::centred(id))));
        self.deal(cx);
        cx.emit(Effect::Go(Screen::Picture));
    }

    fn choose(&mut self, cx: &mut Cx, size: &str, variant: &str) {
        if let Some((mode, _)) = &mut self.chosen
            && let Some(chosen) = mode.kind().mode(size, variant)
        {
            *mode = chosen;
            self.deal(cx);
        }
    }

    fn deal(&mut self, cx: &mut Cx) {
        let Some((mode, framing)) = self.chosen.clone() else { return };
        let aspect = self.aspect.filter(|_| !self.square).unwrap_or(1.0);
        self.dealt = Some(cx.change_unseen(|session, _| session.deal_on(&mode, framing, aspect)));
        self.show(cx);
    }

    /// The game of this picture and size that is under way. Its crop is fixed.
    fn started<'a>(&self, cx: &'a Cx) -> Option<&'a Game> {
        let address = Address::of(&self.chosen.as_ref()?.0, self.dealt.as_ref()?);
        cx.session().slot_at(&address).map(|slot| &slot.game).filter(|game| game.is_under_way())
    }

    /// Shows the crop at once from the rough copy, and orders a sharp drawing when no finger is on the crop.
    pub fn show(&mut self, cx: &Cx) {
        let started = self.started(cx);
        let (Some((mode, framing)), Some(game), Screen::Picture) =
            (&self.chosen, started.or(self.dealt.as_ref()), cx.screen)
        else {
            return;
        };
        let (shown, row) = (cx.global::<Setup>(), record_row(cx, mode));
        let framing = started.and_then(|game| game.options.picture.as_ref()).unwrap_or(framing);
        let (id, crop) = (&framing.id, framing.crop);
        let (cuts, (done, total)) = (mode.cuts(game), mode.parts_done(game));
        let straight = !mode.kind().takes_its_shape();
        let (columns, rows) = (cuts.columns.into(), cuts.rows.into());
        shown.set_mode(row.mode);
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
            shown.set_sharp_parts(i32::MAX);
            let rough = Job::new(id.clone(), |tools, id| {
                let picture = tools.library.open_kept(&id)?;
                Some((Bitmap::of_rgb(&picture.draw_whole(ROUGH_SIDE)), picture.pixels()))
            })
            .opening(id);
            return self.painter.run(cx, rough, |shell, cx, rough| shell.setup.loaded(cx, rough));
        };
        let Window { left, top, width, height } = crop.window(picture, cuts.aspect());
        shown.set_window(CropWindow { left, top, width, height });
        let cropped = self.pixels.map_or(f32::MAX, |pixels| pixels as f32 * width * height);
        shown.set_sharp_parts((cropped / LEAST_PIXELS) as i32);
        let size =
            [self.frame.width, self.frame.height].map(|it| (it * cx.density()).round() as u32);
        if self.lined.replace((game.id, size)) != Some((game.id, size)) {
            let inks = self.inks.map(|ink| ink.as_argb_encoded());
            let order = (AnyGame(mode.kind(), game.clone()), size, inks);
            let paint = Job::new(order, |tools, (AnyGame(kind, game), [width, height], inks)| {
                let cut_lines = Listing::named(tools.games, kind.name)?.cut_lines;
                let lines = cut_lines(&game, width, height, inks.map(Color::from_argb_encoded));
                lines.as_ref().map(Bitmap::clear)
            });
            shown.set_lines(Image::default());
            self.liner.cancel();
            self.liner.run(cx, paint, |_, cx, lines| {
                cx.global::<Setup>().set_lines(lines.map(Bitmap::into_image).unwrap_or_default());
            });
        }
        if !self.pinch.is_held() || started.is_some() {
            let sharp = Job::new((id.clone(), crop, size), |tools, (id, crop, [width, height])| {
                Some(Bitmap::of_rgb(&tools.library.open_kept(&id)?.draw(crop, width, height)))
            });
            self.painter.run(cx, sharp.opening(id), |_, cx, sharp| {
                cx.global::<Setup>().set_sharp(sharp.map(Bitmap::into_image).unwrap_or_default());
            });
        }
    }

    fn loaded(&mut self, cx: &mut Cx, rough: Option<(Bitmap, Option<u32>)>) {
        let Some((rough, pixels)) = rough else { return cx.global::<Setup>().set_missing(true) };
        self.pixels = pixels;
        let rough = rough.into_image();
        self.aspect = Some(rough.size().width as f32 / rough.size().height as f32);
        cx.global::<Setup>().set_rough(rough);
        self.deal(cx);
        if std::mem::take(&mut self.waiting) {
            self.start(cx);
        }
    }

    pub fn feed(&mut self, cx: &Cx, sample: Sample) {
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

    fn pull(&mut self, cx: &Cx, from: (f32, f32), to: (f32, f32), growth: f32) {
        let picture = self.aspect.filter(|_| self.started(cx).is_none());
        if let (Some(picture), Some(game), Some((mode, framing))) =
            (picture, &self.dealt, &mut self.chosen)
        {
            let puzzle = mode.cuts(game).aspect();
            framing.crop = framing.crop.moved(picture, puzzle, from, to, growth);
            self.show(cx);
        }
    }

    /// Forgets the bitmaps, and every finger on the crop.
    pub fn close(&mut self, cx: &Cx) {
        (self.pinch, self.waiting, self.aspect, self.lined) = Default::default();
        self.painter.cancel();
        self.liner.cancel();
        cx.global::<Setup>().set_lines(Image::default());
        cx.global::<Setup>().set_rough(Image::default());
        cx.global::<Setup>().set_sharp(Image::default());
    }

    fn start(&mut self, cx: &mut Cx) {
        let Some(((mode, framing), game)) = self.chosen.clone().zip(self.dealt.clone()) else {
            return;
        };
        self.waiting =
            self.aspect.is_none() && mode.kind().takes_its_shape() && self.started(cx).is_none();
        if !self.waiting {
            cx.change(|session, now| session.open_dealt(&mode, game.on(Some(framing)), now));
            cx.emit(Effect::Go(Screen::Game));
        }
    }
}
