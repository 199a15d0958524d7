//! The jigsaw on the stage. The camera's unit is the table's.

mod aids;
mod easel;
mod hand;
mod keys;
mod pointer;
mod tray;
mod zoom;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::ComponentHandle;

use super::stage::{self, Cast};
use super::ui::{Jigsaw, Stage, TrayPiece};
use super::work::Worker;
use super::{App, bind};
use crate::play::camera::Bounds;
use crate::play::gesture::Point;
use crate::puzzle::jigsaw::{Pose, Table};

pub const CAST: Cast = Cast {
    reset,
    show,
    measure: |app, view, dock| {
        zoom::measure(app, view);
        tray::measure(app, dock);
    },
    redraw,
    thumbnail: easel::thumbnail,
    act: pointer::act,
    wheel: pointer::wheel,
    key: keys::press,
};

#[derive(Default)]
pub struct State {
    painter: Worker<easel::Easel>,
    aids: aids::State,
    hand: hand::State,
    tray: tray::State,
    grab: Cell<pointer::Grab>,
    /// The piece at the keyboard's cursor.
    chosen: Cell<Option<u16>>,
    /// The game's table, kept apart so that reading it never holds the session.
    table: RefCell<Option<Rc<Table>>>,
}

pub fn connect(app: &Rc<App>) {
    let jigsaw = app.ui.global::<Jigsaw>();
    tray::connect(app);
    jigsaw.on_aids_changed(bind!(app, || {
        app.ui.invoke_reset_focus();
        stage::let_go(app);
        stage::show(app);
    }));
    jigsaw.on_take(bind!(app, |column, row| keys::take(app, column, row)));
    jigsaw.on_put(bind!(app, |column, row| keys::put(app, column, row)));
    jigsaw.on_zoom(bind!(app, |growth| {
        let middle = app.stage.view.camera().view.middle();
        zoom::by(app, growth, middle, middle);
        stage::redraw(app);
    }));
    jigsaw.on_fit(bind!(app, || {
        zoom::fit(app);
        stage::redraw(app);
    }));
}

fn reset(app: &App) {
    let (state, jigsaw) = (&app.jigsaw, app.ui.global::<Jigsaw>());
    state.painter.clear();
    state.table.take();
    state.grab.take();
    state.chosen.take();
    aids::reset(app);
    hand::reset(app);
    tray::reset(app);
    jigsaw.set_edges_only(false);
}

fn show(app: &Rc<App>) {
    let (session, jigsaw) = (app.session.borrow(), app.ui.global::<Jigsaw>());
    let Some(table) = session.game().position().table() else { return };
    app.jigsaw.table.replace(Some(Rc::new(table.clone())));
    for marked in [&app.jigsaw.chosen, &app.jigsaw.aids.hinted] {
        marked.update(|piece| piece.filter(|&piece| !table.is_placed(piece)));
    }
    jigsaw.set_placed(table.placed().into());
    jigsaw.set_columns(table.grid().columns().into());
    jigsaw.set_count(table.grid().count().into());
}

fn redraw(app: &Rc<App>) {
    let (Some(table), jigsaw) = (table(app), app.ui.global::<Jigsaw>()) else { return };
    let chosen = app.jigsaw.chosen.get().filter(|_| hand::get(app).is_none());
    jigsaw.set_frame(stage::area(app.stage.view.camera().to_view(frame(&table))));
    jigsaw.set_taken(chosen.is_some());
    jigsaw.set_chosen(chosen.map(|piece| named(&table, piece)).unwrap_or_default());
    app.ui
        .global::<Stage>()
        .set_cursor(chosen.map(|piece| aids::ring(app, &table, piece)).unwrap_or_default());
    hand::show(app, &table);
    easel::paint(app, &table);
    tray::show(app, &table);
    aids::show(app, &table);
}

fn table(app: &App) -> Option<Rc<Table>> {
    app.jigsaw.table.borrow().clone()
}

fn named(table: &Table, piece: u16) -> TrayPiece {
    let columns = table.grid().columns();
    let (home_column, home_row) = (i32::from(piece % columns) + 1, i32::from(piece / columns) + 1);
    TrayPiece { home_column, home_row, ..TrayPiece::default() }
}

fn frame(table: &Table) -> Bounds {
    let [width, height] = table.grid().extent();
    bounds([0, 0, width, height])
}

/// Where the cell of `piece` is at `pose`.
fn cell(table: &Table, piece: u16, pose: Pose) -> Bounds {
    bounds(pose.carry(table.grid().cell_of(piece)))
}

fn bounds(sides: [i32; 4]) -> Bounds {
    let [x, y, right, bottom] = sides.map(|side| side as f32);
    Bounds { x, y, width: right - x, height: bottom - y }
}

fn whole(at: Point) -> [i32; 2] {
    [at.x.round() as i32, at.y.round() as i32]
}
