//! Hints, and the solution played out. One table of distances serves a whole game.

use huarong_core::play::{Game, HeldPlay};
use huarong_core::session::Session;
use huarong_view::platform::Cue;
use huarong_view::show::model;
use huarong_view::ui::{Advice, AdviceMode, Footstep};
use huarong_view::{Context, Guide, Guided, Job, Worker, actions, bind};

use super::Cx;
use super::controller::KlotskiController;
use super::pieces::{index, way_for_markup};
use crate::klotski::rules::solver::Distances;
use crate::klotski::rules::{Cell, Layout, Step, last_moved, slide};

#[derive(Default)]
pub struct Hints {
    /// The start that there is a table for, or will be.
    start: Option<Layout>,
    table: Option<Distances>,
    solver: Worker,
    /// The player has asked for the solution, and not for hints.
    solving: bool,
}

impl Hints {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Advice>().on_start(bind!(cx, |game, mode| game.open_guide(cx, mode)));
        Self::default()
    }

    /// Has the current game's table made, unless there is one.
    fn prepare(&mut self, cx: &Cx) {
        let start = cx.play().start().clone();
        if self.start.replace(start.clone()).as_ref() == Some(&start) {
            return;
        }
        self.table = None;
        self.solver.cancel();
        self.solver.run_or(
            cx,
            Job::new(start, |_, start| Distances::around(&start)),
            |game, cx, table| {
                game.hints.table = Some(table);
                game.show_hint(cx);
            },
            |game, cx| {
                game.hints.start = None;
                game.close_guide(cx);
            },
        );
    }
}

impl Guided for KlotskiController {
    fn guide(&mut self) -> &mut Guide {
        &mut self.guide
    }

    /// A hinted step is the player's own, though a tap or a key makes it.
    fn step(&mut self, cx: &mut Cx) {
        let Some((Step { letter, .. }, cells)) = self.next_step(cx) else { return };
        let corner = cells[cells.len() - 1];
        let make = if self.hints.solving { Cx::play_out } else { Cx::act };
        cx.change_unseen(Session::resume);
        if make(cx, |game: &mut HeldPlay<_, &mut Game>, now| slide(game, letter, corner, now))
            .is_ok()
        {
            actions::cue(cx, Cue::Slide);
        }
    }
}

impl KlotskiController {
    fn open_guide(&mut self, cx: &mut Cx, mode: AdviceMode) {
        cx.close_dialog();
        if mode == AdviceMode::Off || cx.play().is_over() {
            return self.close_guide(cx);
        }
        self.hints.prepare(cx);
        self.guide.begin(cx);
        cx.global::<Advice>().set_mode(mode);
        self.hints.solving = mode == AdviceMode::Solve;
        self.guide.run(cx, self.hints.solving);
        cx.change(Session::assist);
    }

    pub fn close_guide(&mut self, cx: &Context) {
        self.guide.end(cx);
        cx.global::<Advice>().set_mode(AdviceMode::Off);
    }

    /// A tap on the hint's arrows makes its step.
    pub fn tap_hint(&mut self, cx: &mut Cx, cell: Cell) {
        let marks = |(step, cells): (Step, Vec<Cell>)| {
            let piece = cx.position().piece(step.letter)?;
            cells.into_iter().find(|&corner| piece.shape.covers(corner, cell))
        };
        if self.next_step(cx).and_then(marks).is_some() {
            self.step(cx);
        }
    }

    pub fn show_hint(&mut self, cx: &Cx) {
        if self.guide.is_outdated(cx) {
            self.close_guide(cx);
        }
        let (shown, layout) = (cx.global::<Advice>(), cx.position());
        let Some((step, cells)) = self.next_step(cx) else { return shown.set_piece(-1) };
        let footstep = |(cell, way): (Cell, _)| Footstep {
            column: cell.column.into(),
            row: cell.row.into(),
            way: way_for_markup(way),
        };
        shown.set_piece(index(layout, Some(step.letter)));
        shown.set_route(model(cells.into_iter().zip(step.ways()).map(footstep)));
        shown.set_left(self.hints.table.as_ref().and_then(|it| it.of(layout)).unwrap_or(0).into());
    }

    /// The next step, and each cell that it takes its piece's corner through.
    fn next_step(&self, cx: &Cx) -> Option<(Step, Vec<Cell>)> {
        let table = self.hints.table.as_ref().filter(|_| self.guide.is_helping())?;
        let step = table.next_step(cx.position(), last_moved(cx.play()))?;
        Some((step, step.cells(cx.position().piece(step.letter)?.corner).collect()))
    }
}
