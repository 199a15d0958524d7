//! Where each tile is drawn: its cell, plus a drag or a nudge.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ModelRc, Timer, TimerMode, VecModel};

use crate::puzzle::sliding::{Cell, Direction};
use crate::view::ui::TileView;
use crate::view::{App, bind, update};

const NUDGE: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct State {
    /// Tile n is row n - 1, wherever it goes.
    rows: Rc<VecModel<TileView>>,
    nudge: RefCell<Option<Nudge>>,
    nudge_timer: Timer,
}

struct Nudge {
    tiles: Vec<u16>,
    step: (isize, isize),
}

impl State {
    pub fn model(&self) -> ModelRc<TileView> {
        self.rows.clone().into()
    }
}

pub fn show(app: &App) {
    let session = app.session.borrow();
    let board = session.game().board();
    let (drag, nudge) = (app.sliding.gesture.borrow().drag(), app.sliding.tiles.nudge.borrow());
    let mut rows = vec![TileView::default(); board.tiles().len() - 1];
    for (index, &number) in board.tiles().iter().enumerate().filter(|&(_, &number)| number != 0) {
        let cell = board.size().cell(index);
        let drag = drag.filter(|drag| {
            let push = board.gap().slide_from(cell);
            push.is_some_and(|it| {
                it.direction == drag.slide.direction && it.tiles <= drag.slide.tiles
            })
        });
        let ((across, down), progress) =
            drag.map_or(((0, 0), 0.0), |drag| (drag.slide.direction.step(), drag.progress));
        let lean = nudge.as_ref().filter(|nudge| nudge.tiles.contains(&number));
        let (lean_x, lean_y) = lean.map_or((0, 0), |nudge| nudge.step);
        rows[usize::from(number) - 1] = TileView {
            number: number.into(),
            column: cell.column as f32 + across as f32 * progress,
            row: cell.row as f32 + down as f32 * progress,
            home: board.is_home(index),
            held: drag.is_some(),
            lean_x: lean_x as i32,
            lean_y: lean_y as i32,
        };
    }
    update(&app.sliding.tiles.rows, rows);
}

/// The tile at `cell` strains towards the gap.
pub fn nudge_tile(app: &Rc<App>, cell: Cell) {
    let board = app.session.borrow().game().board().clone();
    let across = board.gap().cell.column as isize - cell.column as isize;
    let down = board.gap().cell.row as isize - cell.row as isize;
    let step = if across.abs() >= down.abs() { (across.signum(), 0) } else { (0, down.signum()) };
    start(app, Nudge { tiles: vec![board.tile(cell)], step });
}

/// The gap's row or column strains against the tray.
pub fn nudge_line(app: &Rc<App>, direction: Direction) {
    let board = app.session.borrow().game().board().clone();
    let in_line = |&cell: &Cell| {
        board.gap().slide_from(cell).is_some_and(|slide| slide.direction == direction.reversed())
    };
    let cells = (0..board.tiles().len()).map(|index| board.size().cell(index));
    let tiles = cells.filter(in_line).map(|cell| board.tile(cell)).collect();
    start(app, Nudge { tiles, step: direction.step() });
}

fn start(app: &Rc<App>, nudge: Nudge) {
    app.sliding.tiles.nudge.replace(Some(nudge));
    show(app);
    let end = bind!(app, || {
        app.sliding.tiles.nudge.take();
        show(app);
    });
    app.sliding.tiles.nudge_timer.start(TimerMode::SingleShot, NUDGE, end);
}
