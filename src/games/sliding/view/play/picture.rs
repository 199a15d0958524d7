//! The picture on the tiles, cut at the size at which the markup shows the board.

use huarong_core::picture::cut::{self, ALIKE, TileMetrics};
use huarong_core::picture::{Crop, Picture, PictureId};
use huarong_core::store::Library;
use huarong_view::show::model;
use huarong_view::ui::{BoardMeasures, BoardPicture, Screen, Sliding, SlidingMessages};
use huarong_view::{Bitmap, Job, Pixels, Worker, actions, bind};
use image::RgbImage;
use image::buffer::ConvertBuffer;
use serde::{Deserialize, Serialize};
use slint::{Image, ModelRc};

use super::Cx;
use crate::sliding::rules::{Size, Variant};

/// Tiles have numbers by default from this many cells up.
const NUMBERED_CELLS: usize = 25;

#[derive(Default)]
pub struct TilePicture {
    painter: Worker,
    /// `None` while no board is in view.
    measures: Option<(TileMetrics, u32)>,
    wanted: Option<Order>,
    /// The last two cuts of this game, newest first: the game's, and home's small one.
    done: Vec<(Order, Option<Cut<Image>>)>,
    /// The uncut picture that is on the screen.
    whole: Image,
    numbers: bool,
    /// The game's picture is gone, so that it is played with numbers.
    missing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Order {
    subject: (PictureId, Crop, Size),
    metrics: TileMetrics,
    /// The longer side of the goal's thumbnail.
    goal: u32,
}

#[derive(Serialize, Deserialize)]
struct Cut<T> {
    tiles: Vec<T>,
    whole: T,
    goal: T,
    alike: bool,
}

impl TilePicture {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<BoardPicture>();
        shown.on_measured(bind!(cx, |game, measures| {
            let BoardMeasures { pitch, seam, corner, goal } = measures;
            let [pitch, seam, corner, goal] =
                [pitch, seam, corner, goal].map(|it| it.max(1) as u32);
            game.picture.measures = Some((TileMetrics { pitch, seam, corner }, goal));
            game.picture.show(cx);
        }));
        shown.on_toggle_numbers(bind!(cx, |game| game.picture.toggle_numbers(cx)));
        cx.global::<Sliding>().on_resize(bind!(cx, |game, step| game.picture.resize(cx, step)));
        Self::default()
    }

    pub fn show(&mut self, cx: &Cx) {
        let (shown, size) = (cx.global::<BoardPicture>(), cx.mode().size);
        let Some(framing) = &cx.play().game.options.picture else {
            (self.wanted, self.missing) = (None, false);
            return shown.set_active(false);
        };
        let subject = (framing.id.clone(), framing.crop, size);
        let order =
            self.measures.map(|(metrics, goal)| Order { subject: subject.clone(), metrics, goal });
        let exact = self.done.iter().find(|(done, _)| Some(done) == order.as_ref());
        // A cut at another size stands in until the right one is ready.
        let best = exact.or(self.done.iter().find(|(done, _)| done.subject == subject));
        let cut = best.and_then(|(_, cut)| cut.as_ref());
        self.missing = best.is_some() && cut.is_none();
        let confusing = cut.is_some_and(|it| it.alike) || size.cells() >= NUMBERED_CELLS;
        self.numbers = framing.numbers.unwrap_or(confusing);
        shown.set_active(!self.missing);
        shown.set_numbers(self.numbers);
        shown.set_ready(cut.is_some());
        match cut {
            Some(cut) if self.whole == cut.whole => {}
            Some(cut) => {
                self.whole = cut.whole.clone();
                shown.set_tiles(model(cut.tiles.iter().cloned()));
                shown.set_goal(cut.goal.clone());
            }
            None => {
                self.whole = Image::default();
                shown.set_tiles(ModelRc::default());
            }
        }
        shown.set_whole(self.whole.clone());
        if let Some(order) = order
            && self.wanted.replace(order.clone()).as_ref() != Some(&order)
            && exact.is_none()
        {
            self.painter.cancel();
            self.order(cx, order);
        }
    }

    fn order(&mut self, cx: &Cx, order: Order) {
        let for_home = cx.screen == Screen::Home;
        // Home's board is small enough to be cut within a frame.
        if let Some(whole) = for_home.then(|| cx.home_pictures.current(&order)).flatten() {
            return self.take(cx, Some(cut_up(whole.convert(), &order)), order);
        }
        let job = Job::new((order.clone(), for_home), |tools, (order, for_home)| {
            let whole = draw(&tools.library, &order);
            let kept = whole.as_ref().filter(|_| for_home).map(|whole| Pixels(whole.convert()));
            (whole.map(|whole| cut_up(whole, &order)), kept)
        });
        self.painter.run(cx, job.opening(&order.subject.0), |game, cx, (cut, kept)| {
            if let Some(Pixels(whole)) = kept {
                cx.home_pictures.keep_current(cx, &order, whole);
            }
            game.picture.take(cx, cut, order);
        });
    }

    /// Frees the cut that is not on the screen.
    pub fn free_unseen(&mut self) {
        self.done.retain(|(_, cut)| cut.as_ref().is_none_or(|cut| cut.whole == self.whole));
    }

    pub fn forget_measures(&mut self) {
        (self.measures, self.wanted) = (None, None);
    }

    /// Cuts the picture again, since its photo may have come or gone.
    pub fn reload(&mut self, cx: &Cx) {
        self.wanted = None;
        self.done.clear();
        self.show(cx);
    }

    pub fn is_missing(&self) -> bool {
        self.missing
    }

    fn toggle_numbers(&self, cx: &mut Cx) {
        cx.close_dialog();
        let numbers = Some(!self.numbers);
        cx.change(|session, _| {
            session.amend(|options| options.picture.iter_mut().for_each(|it| it.numbers = numbers));
        });
    }

    /// Goes to a larger or smaller board, with the picture unless that is gone.
    pub fn resize(&self, cx: &mut Cx, step: i32) {
        let mode = cx.mode();
        let Some(size) = mode.size.grown(step as isize) else { return };
        if self.missing {
            return actions::open(cx, Variant::Classic.at(size).into());
        }
        actions::switch(cx, |session, now| {
            session.go_on_to(mode.resized(size, session.game()).into(), now)
        });
    }

    fn take(&mut self, cx: &Cx, cut: Option<Cut<Bitmap>>, order: Order) {
        let cut = cut.map(|Cut { tiles, whole, goal, alike }| Cut {
            tiles: tiles.into_iter().map(Bitmap::into_image).collect(),
            whole: whole.into_image(),
            goal: goal.into_image(),
            alike,
        });
        if cut.is_none() && !self.missing {
            cx.toast(cx.global::<SlidingMessages>().invoke_picture_gone());
        }
        self.done.retain(|(old, _)| old.subject == order.subject);
        self.done.truncate(1);
        self.done.insert(0, (order, cut));
        self.show(cx);
    }
}

fn draw(library: &Library, order: &Order) -> Option<RgbImage> {
    let Order { subject: (id, crop, size), metrics, .. } = order;
    let (width, height) =
        (size.width() as u32 * metrics.pitch, size.height() as u32 * metrics.pitch);
    Some(library.open_kept(id)?.draw(*crop, width, height))
}

fn cut_up(whole: RgbImage, order: &Order) -> Cut<Bitmap> {
    let Order { subject: (.., size), metrics, goal } = order;
    Cut {
        tiles: cut::tiles(&whole, *metrics).map(Bitmap::new).collect(),
        alike: cut::least_difference(&whole, size.width(), size.height()) < ALIKE,
        whole: Bitmap::new(cut::rounded(&whole, metrics.corner)),
        goal: Bitmap::new(cut::rounded(&Picture::Photo(whole).draw_whole(*goal), goal / 12)),
    }
}
