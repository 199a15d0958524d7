//! A layout as rows of the markup, which go round corners as their pieces did.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use huarong_core::input::Point;
use huarong_view::Context;
use huarong_view::show::{model, point, update};
use huarong_view::ui::{self, BlockView, TrayPlace};
use slint::{Model, ModelRc, Timer, TimerMode, VecModel};

use crate::klotski::gesture::{Grid, spot};
use crate::klotski::paint::tile_name;
use crate::klotski::rules::{Cell, Layout, Piece, Role, Way};

/// How long a piece goes straight before it turns. The markup's slide is as long.
const RUN: Duration = Duration::from_millis(100);
/// In the order of [`Way::ALL`].
const WAYS: [ui::Way; 4] = [ui::Way::Up, ui::Way::Down, ui::Way::Left, ui::Way::Right];

pub fn way_for_markup(way: Way) -> ui::Way {
    WAYS[way as usize]
}

pub fn way_of(way: ui::Way) -> Way {
    Way::ALL[WAYS.iter().position(|&it| it == way).unwrap_or(0)]
}

pub fn grid(place: &TrayPlace) -> Grid {
    Grid { origin: point(place.origin), pitch: place.pitch }
}

pub fn row(piece: Piece, role: Role) -> BlockView {
    let Point { x, y } = spot(piece.corner);
    BlockView {
        role: role as i32,
        picture: tile_name(role, piece.shape).into(),
        across: piece.shape.width().into(),
        down: piece.shape.height().into(),
        column: piece.corner.column.into(),
        row: piece.corner.row.into(),
        x,
        y,
        ..BlockView::default()
    }
}

pub fn rows(layout: &Layout) -> Vec<BlockView> {
    let mut counts = [0; Role::ALL.len()];
    let numbered = |(piece, role): (Piece, Role)| {
        counts[role as usize] += i32::from(matches!(role, Role::General | Role::Soldier));
        BlockView { number: counts[role as usize], ..row(piece, role) }
    };
    layout.cast().map(numbered).collect()
}

/// The row of piece `letter`, or -1.
pub fn index(layout: &Layout, letter: Option<char>) -> i32 {
    layout.pieces().iter().position(|it| Some(it.letter) == letter).map_or(-1, |it| it as i32)
}

/// The row of the piece on each cell, or -1.
pub fn cells(layout: &Layout) -> ModelRc<i32> {
    model(Cell::all().map(|cell| index(layout, layout.piece_at(cell).map(|it| it.letter))))
}

/// The pieces of one board. The layout is always up to date, and only their drawing lags.
#[derive(Default)]
pub struct Pieces {
    rows: Rc<VecModel<BlockView>>,
    shown: Layout,
    /// The piece that a finger was holding. It is not animated, since the finger has brought it there.
    held: Option<char>,
    /// The row of a piece that is moving, and the spots that it has still to pass.
    route: Rc<RefCell<(usize, VecDeque<Point>)>>,
    turner: Rc<Timer>,
}

impl Pieces {
    pub fn model(&self) -> ModelRc<BlockView> {
        self.rows.clone().into()
    }

    /// Shows `layout`, in which a finger may have a piece `held`.
    pub fn show(&mut self, cx: &Context, layout: &Layout, held: Option<char>) {
        if (layout, held) == (&self.shown, self.held) {
            return;
        }
        if *layout != self.shown {
            let route = self.route_to(layout).filter(|_| cx.has_motion());
            self.set_off(route.unwrap_or_default());
            self.shown = layout.clone();
        }
        let (mut rows, (traveller, route)) = (rows(layout), &*self.route.borrow());
        self.held = held;
        if let Some(row) = rows.get_mut(index(layout, held) as usize) {
            row.held = true;
        }
        if let Some(next) = route.front() {
            (rows[*traveller].x, rows[*traveller].y) = (next.x, next.y);
        }
        // The pieces of another layout are new ones, and do not slide in from where these were.
        if self.rows.iter().zip(&rows).any(|(old, new)| old.picture != new.picture) {
            self.rows.clear();
        }
        update(&self.rows, rows);
    }

    /// The piece that has moved, if only one has, and the end of each straight part of its way.
    fn route_to(&self, layout: &Layout) -> Option<(usize, VecDeque<Point>)> {
        let (old, new) = (self.shown.pieces(), layout.pieces());
        let index = old.iter().zip(new).position(|(old, new)| old != new)?;
        let step = self.shown.step_to(old[index], new[index].corner)?;
        let (mut after, mut cells) = (self.shown.clone(), step.cells(old[index].corner));
        (after.take(step) && after == *layout && self.held != Some(step.letter)).then_some(())?;
        let ends = step.runs().into_iter().filter_map(|(_, length)| cells.nth(length - 1));
        Some((index, ends.map(spot).collect()))
    }

    fn set_off(&self, route: (usize, VecDeque<Point>)) {
        let turns = route.1.len() > 1;
        *self.route.borrow_mut() = route;
        let (rows, route, timer) =
            (self.rows.clone(), self.route.clone(), Rc::downgrade(&self.turner));
        let turn = move || {
            let (index, route) = &mut *route.borrow_mut();
            route.pop_front();
            match (route.front(), rows.row_data(*index)) {
                (Some(&Point { x, y }), Some(row)) => {
                    rows.set_row_data(*index, BlockView { x, y, ..row })
                }
                _ => timer.upgrade().iter().for_each(|timer| timer.stop()),
            }
        };
        if turns {
            self.turner.start(TimerMode::Repeated, RUN, turn);
        }
    }
}
