//! The built-in pictures and the games' own pictures, painted at whatever size the markup asks for.
//!
//! One picture is painted at a time. When it is done, every picture in view asks again, so sizes that a window only
//! passed through are never painted. Painted pictures are kept on the disk.

use std::cell::RefCell;
use std::rc::Rc;

use huarong_core::picture::{Crop, Picture, PictureId, art, cut};
use huarong_view::ui::{PaintingOrder, Paintings, Screen};
use huarong_view::{Bitmap, HomePictures, Job, Listing, Worker, bind};
use image::RgbaImage;
use slint::Image;

use super::Cx;

/// When the pictures exceed this many pixels, those that are out of view are dropped, except for Home's.
const KEPT_PIXELS: i64 = 2_000_000;

pub struct PaintingCache {
    painter: Worker,
    /// Shared with the markup's callback, which has to answer at once.
    shelf: Rc<RefCell<Shelf>>,
}

#[derive(Default)]
struct Shelf {
    /// Each picture, and the round in which it was last shown.
    done: Vec<(PaintingOrder, Image, i32)>,
    round: i32,
    busy: bool,
    /// While Home is in view, the pictures that it has shown.
    on_home: Option<Vec<PaintingOrder>>,
    /// Home's pictures, which the next launch will read first.
    listed: Vec<PaintingOrder>,
}

impl PaintingCache {
    pub fn new(cx: &Cx) -> Self {
        let shelf = Rc::new(RefCell::new(Shelf { on_home: Some(Vec::new()), ..Shelf::default() }));
        let this = Self { painter: Worker::default(), shelf: shelf.clone() };
        let paint = bind!(cx, |shell, order| shell.paintings.paint(cx, order));
        let list = bind!(cx, |_, orders| list_for_launch(cx, orders));
        let home = cx.home_pictures.clone();
        cx.global::<Paintings>().on_find(move |order, _| {
            if order.id.is_empty() || order.width < 1 || order.height < 1 {
                return Image::default();
            }
            shelf.borrow_mut().fetch(&order, &home);
            let (image, exact) = shelf.borrow_mut().nearest(&order);
            if exact {
                let news = shelf.borrow_mut().note_shown(order);
                news.map(&list);
            } else if !std::mem::replace(&mut shelf.borrow_mut().busy, true) {
                paint(order);
            }
            image
        });
        this
    }

    /// Starts a new round, which tells the pictures that are still in view from those that left with the last screen.
    pub fn begin_round(&self, cx: &Cx) {
        let mut shelf = self.shelf.borrow_mut();
        shelf.round += 1;
        shelf.on_home = (cx.screen == Screen::Home).then(Vec::new);
        cx.global::<Paintings>().set_round(shelf.round);
    }

    /// Frees the pictures that are neither in view nor Home's.
    #[cfg(any(feature = "android", feature = "harness", feature = "web"))]
    pub fn free_unseen(&self) {
        let Shelf { done, round, listed, .. } = &mut *self.shelf.borrow_mut();
        done.retain(|(order, _, shown)| shown == round || listed.contains(order));
    }

    fn paint(&self, cx: &Cx, order: PaintingOrder) {
        let PaintingOrder { ref id, width, height, corner, faded } = order;
        let recipe = (id.to_string(), [width, height, corner].map(|length| length as u32), faded);
        let job = Job::new((cx.toolbox.cache.name(&order), recipe), |tools, (name, recipe)| {
            let keep = |pixels: &RgbaImage| tools.cache.write(&name, pixels);
            let painted = || fulfil(tools.games, recipe).inspect(keep);
            tools.cache.read(&name).or_else(painted).map(Bitmap::new)
        });
        self.painter.run(cx, job, |shell, cx, bitmap| {
            let image = bitmap.map(Bitmap::into_image).unwrap_or_default();
            let round = shell.paintings.shelf.borrow_mut().add(order, image);
            cx.global::<Paintings>().set_round(round);
        });
    }
}

fn list_for_launch(cx: &Cx, orders: Vec<PaintingOrder>) {
    let names = orders.iter().map(|order| cx.home_pictures.cache.name(order));
    cx.home_pictures.list_paintings(cx, names.collect());
}

impl Shelf {
    /// Takes the picture for `order` from those that the launch has read, if it is among them.
    fn fetch(&mut self, order: &PaintingOrder, home: &HomePictures) {
        if self.done.iter().all(|(done, ..)| done != order)
            && let Some(pixels) = home.take_painting(&home.cache.name(order))
        {
            self.done.push((order.clone(), Bitmap::new(pixels).into_image(), self.round));
            self.listed.push(order.clone());
        }
    }

    /// Notes that Home shows this picture. If the next launch would not read it, returns the new
    /// list of Home's pictures.
    fn note_shown(&mut self, order: PaintingOrder) -> Option<Vec<PaintingOrder>> {
        let (on_home, is_listed) = (self.on_home.as_mut()?, self.listed.contains(&order));
        on_home.retain(|shown| shown.id != order.id);
        on_home.push(order);
        (!is_listed).then(|| {
            self.listed.clone_from(on_home);
            self.listed.clone()
        })
    }

    /// The picture that was ordered and `true`, or else a stand-in of about the same shape and `false`.
    fn nearest(&mut self, order: &PaintingOrder) -> (Image, bool) {
        let aspect = |it: &PaintingOrder| it.width as f32 / it.height as f32;
        let alike = self.done.iter_mut().filter(|(it, ..)| {
            (&it.id, it.faded) == (&order.id, order.faded)
                && (aspect(it) / aspect(order)).ln().abs() < 0.2
                && it.width * 2 > order.width
        });
        let nearest = alike.min_by_key(|(it, ..)| (it != order, it.width.abs_diff(order.width)));
        let Some((found, image, shown)) = nearest else { return (Image::default(), false) };
        *shown = self.round;
        (image.clone(), found == order)
    }

    /// Keeps a finished picture and begins the next round. Returns that round's number.
    fn add(&mut self, order: PaintingOrder, image: Image) -> i32 {
        self.done.push((order, image, self.round));
        self.done.sort_by_key(|&(.., shown)| -shown);
        let mut pixels = 0;
        self.done.retain(|(order, _, shown)| {
            pixels += i64::from(order.width) * i64::from(order.height);
            *shown == self.round || pixels <= KEPT_PIXELS || self.listed.contains(order)
        });
        (self.round, self.busy) = (self.round + 1, false);
        self.round
    }
}

fn fulfil(games: &'static [Listing], recipe: (String, [u32; 3], bool)) -> Option<RgbaImage> {
    let (id, [width, height, corner], faded) = recipe;
    let owner = Listing::named(games, id.split('/').next()?);
    let mut pixels = match owner.and_then(|game| (game.paint)(&id, width, height)) {
        Some(painted) => RgbaImage::from_raw(width, height, painted.take())?,
        None => {
            let painter = art::find(&PictureId(id))?;
            cut::rounded(&Picture::Art(painter).draw(Crop::default(), width, height), 0)
        }
    };
    cut::round_off(&mut pixels, corner);
    if faded {
        cut::fade(&mut pixels);
    }
    Some(pixels)
}
