//! The picture on the tiles, cut at the size at which the markup shows the board.

use slint::{Image, ModelRc};

use super::figures;
use crate::games::sliding::rules::{Size, SlidingKey, Variant};
use crate::picture::cut::{self, ALIKE, Die};
use crate::picture::{Crop, Picture, PictureId};
use crate::store::Library;
use crate::view::show::model;
use crate::view::ui::{BoardMeasures, BoardPicture, Sliding, SlidingMessages};
use crate::view::{Bitmap, Context, Event, Request, View, Worker, actions, bind};

/// Tiles have numbers by default from this many cells up.
const NUMBERED_CELLS: usize = 25;

#[derive(Default)]
pub struct PictureView {
    painter: Worker,
    /// `None` while no board is in view.
    measures: Option<(Die, u32)>,
    wanted: Option<Order>,
    /// The last two cuts of this game, newest first: the game's, and home's small one.
    done: Vec<(Order, Option<Cut<Image>>)>,
    /// The uncut picture that is on the screen.
    whole: Image,
    numbers: bool,
    /// The game's picture is gone, so that it is played with numbers.
    missing: bool,
}

#[derive(Clone, PartialEq)]
struct Order {
    subject: (PictureId, Crop, Size),
    die: Die,
    /// The longer side of the goal's thumbnail.
    goal: u32,
}

struct Cut<T> {
    tiles: Vec<T>,
    whole: T,
    goal: T,
    alike: bool,
}

impl View for PictureView {
    fn show_game(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<BoardPicture>());
        let (framing, key) = (&session.game().terms.picture, figures::key(session));
        let (Some(framing), Some(SlidingKey { size, .. })) = (framing, key) else {
            (self.wanted, self.missing) = (None, false);
            return shown.set_active(false);
        };
        let subject = (framing.id.clone(), framing.crop, size);
        let order = self.measures.map(|(die, goal)| Order { subject: subject.clone(), die, goal });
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
            let library = cx.library.clone();
            self.painter.cancel();
            self.painter.run(cx, move |()| (fulfil(&library, &order), order), Self::take);
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Left(_) => (self.measures, self.wanted) = (None, None),
            Event::PhotosChanged | Event::Reloaded => {
                self.wanted = None;
                self.done.clear();
                self.show_game(cx);
            }
            _ => {}
        }
    }

    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        let ours = matches!(request, Request::NewGame) && self.missing;
        if ours {
            self.resize(cx, 0);
        }
        ours
    }
}

impl PictureView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<BoardPicture>();
        shown.on_measured(bind!(cx, |view, measures| {
            let BoardMeasures { pitch, seam, corner, goal } = measures;
            let [pitch, seam, corner, goal] =
                [pitch, seam, corner, goal].map(|it| it.max(1) as u32);
            view.measures = Some((Die { pitch, seam, corner }, goal));
            view.show_game(cx);
        }));
        shown.on_toggle_numbers(bind!(cx, |view| view.toggle_numbers(cx)));
        cx.global::<Sliding>().on_resize(bind!(cx, |view, step| view.resize(cx, step)));
        Self::default()
    }

    fn toggle_numbers(&self, cx: &mut Context) {
        cx.close_dialog();
        let numbers = Some(!self.numbers);
        cx.change(|session, _| {
            session.amend(|terms| terms.picture.iter_mut().for_each(|it| it.numbers = numbers));
        });
    }

    /// Goes to a larger or smaller board, with the picture unless that is gone.
    fn resize(&self, cx: &mut Context, step: i32) {
        let Some(key) = figures::key(cx.session()) else { return };
        let Some(size) = key.size.grown(step as isize) else { return };
        if self.missing {
            return actions::open(cx, Variant::Classic.at(size));
        }
        actions::switch(cx, |it, now| it.go_on_to(key.resized(size, it.game()), now));
    }

    fn take(&mut self, cx: &mut Context, (cut, order): (Option<Cut<Bitmap>>, Order)) {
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
        self.show_game(cx);
    }
}

fn fulfil(library: &Library, order: &Order) -> Option<Cut<Bitmap>> {
    let Order { subject: (id, crop, size), die, goal } = order;
    let (width, height) = (size.width() as u32 * die.pitch, size.height() as u32 * die.pitch);
    let whole = library.open_kept(id)?.draw(*crop, width, height);
    Some(Cut {
        tiles: cut::tiles(&whole, *die).map(Bitmap::new).collect(),
        alike: cut::least_difference(&whole, size.width(), size.height()) < ALIKE,
        whole: Bitmap::new(cut::rounded(&whole, die.corner)),
        goal: Bitmap::new(cut::rounded(&Picture::Photo(whole).draw_whole(*goal), goal / 12)),
    })
}
