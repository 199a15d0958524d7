//! The current game's picture, cut at the size at which the markup shows the board.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{ComponentHandle, Image, ModelRc};

use super::Opened;
use crate::picture::cut::{self, ALIKE, Die};
use crate::picture::{Crop, Picture, PictureId};
use crate::puzzle::sliding::Size;
use crate::session::Session;
use crate::store::Library;
use crate::view::bitmap::Bitmap;
use crate::view::ui::{BoardMeasures, BoardPicture, ToastKind};
use crate::view::{App, bind, model, nav, notices};

/// Tiles have numbers by default from this many cells up.
const NUMBERED_CELLS: usize = 25;

#[derive(Default)]
pub struct State {
    measures: Cell<Option<(Die, u32)>>,
    wanted: RefCell<Option<Order>>,
    /// The last two cuts of this game, newest first: the game's, and home's small one.
    done: RefCell<Vec<(Order, Option<Cut<Image>>)>>,
}

#[derive(Clone, PartialEq)]
struct Order {
    subject: (PictureId, Crop, Size),
    die: Die,
    /// The longer side of the goal's thumbnail.
    goal: u32,
}

#[derive(Clone)]
struct Cut<T> {
    tiles: Vec<T>,
    whole: T,
    goal: T,
    alike: bool,
}

pub fn connect(app: &Rc<App>) {
    let shown = app.ui.global::<BoardPicture>();
    shown.on_measured(bind!(app, |measures| measured(app, &measures)));
    shown.on_toggle_numbers(bind!(app, || {
        nav::close_menu(app);
        let numbers = !app.ui.global::<BoardPicture>().get_numbers();
        app.change(|session, _| session.show_numbers(numbers));
    }));
}

fn measured(app: &Rc<App>, measures: &BoardMeasures) {
    let [pitch, seam, corner, goal] =
        [measures.pitch, measures.seam, measures.corner, measures.goal].map(|it| it.max(1) as u32);
    app.pictures.board.measures.set(Some((Die { pitch, seam, corner }, goal)));
    show(app);
}

/// No board is in view until the markup measures one again.
pub fn hide(app: &App) {
    app.pictures.board.measures.take();
    app.pictures.board.wanted.take();
}

/// Forgets what was cut, since a photo has come or gone.
pub fn forget(app: &App) {
    app.pictures.board.wanted.take();
    app.pictures.board.done.take();
}

/// Whether the game's picture is gone, so that it is played with numbers.
pub fn is_missing(app: &App) -> bool {
    let session = app.session.borrow();
    session.game().board().is_some()
        && session.game().terms.picture.is_some()
        && !app.ui.global::<BoardPicture>().get_active()
}

pub fn show(app: &Rc<App>) {
    let (state, shown, session) =
        (&app.pictures.board, app.ui.global::<BoardPicture>(), app.session.borrow());
    let (Some(framing), Some(size)) = (&session.game().terms.picture, session.place().key.size())
    else {
        state.wanted.take();
        return shown.set_active(false);
    };
    let subject = (framing.id.clone(), framing.crop, size);
    let order =
        state.measures.get().map(|(die, goal)| Order { subject: subject.clone(), die, goal });
    let done = state.done.borrow();
    let exact = done.iter().find(|(done, _)| Some(done) == order.as_ref());
    // A cut at another size stands in until the right one is ready.
    let best = exact.or(done.iter().find(|(done, _)| done.subject == subject));
    let cut = best.and_then(|(_, cut)| cut.as_ref());
    shown.set_active(best.is_none() || cut.is_some());
    shown.set_numbers(numbers(&session, cut.is_some_and(|cut| cut.alike)));
    shown.set_ready(cut.is_some());
    match cut {
        Some(cut) if shown.get_whole() == cut.whole => {}
        Some(cut) => {
            shown.set_tiles(model(cut.tiles.iter().cloned()));
            shown.set_whole(cut.whole.clone());
            shown.set_goal(cut.goal.clone());
        }
        None => {
            shown.set_tiles(ModelRc::default());
            shown.set_whole(Image::default());
        }
    }
    if let Some(order) = order
        && state.wanted.replace(Some(order.clone())).as_ref() != Some(&order)
        && exact.is_none()
    {
        place(app, order);
    }
}

fn numbers(session: &Session, alike: bool) -> bool {
    let chosen = session.game().terms.picture.as_ref().and_then(|framing| framing.numbers);
    chosen.unwrap_or(alike || session.place().key.scale.count() >= NUMBERED_CELLS)
}

fn place(app: &App, order: Order) {
    let library = app.pictures.library.clone();
    app.pictures.painter.cancel();
    app.pictures.painter.run(
        app,
        move |opened| (fulfil(opened, &library, &order), order),
        |app, (cut, order)| {
            let cut = cut.map(|Cut { tiles, whole, goal, alike }| Cut {
                tiles: tiles.into_iter().map(Bitmap::into_image).collect(),
                whole: whole.into_image(),
                goal: goal.into_image(),
                alike,
            });
            if cut.is_none() && !is_missing(app) {
                notices::toast(app, ToastKind::PictureGone, "");
            }
            let mut done = app.pictures.board.done.borrow_mut();
            done.retain(|(old, _)| old.subject == order.subject);
            done.truncate(1);
            done.insert(0, (order, cut));
            drop(done);
            show(app);
        },
    );
}

fn fulfil(opened: &mut Opened, library: &Library, order: &Order) -> Option<Cut<Bitmap>> {
    let Order { subject: (id, crop, size), die, goal } = order;
    let (width, height) = (size.width() as u32 * die.pitch, size.height() as u32 * die.pitch);
    let whole = opened.get(library, id)?.draw(*crop, width, height);
    Some(Cut {
        tiles: cut::tiles(&whole, *die).map(Bitmap::new).collect(),
        alike: cut::least_difference(&whole, size.width(), size.height()) < ALIKE,
        whole: Bitmap::new(cut::rounded(&whole, die.corner)),
        goal: Bitmap::new(cut::rounded(&Picture::Photo(whole).draw_whole(*goal), goal / 12)),
    })
}
