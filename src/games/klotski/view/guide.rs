//! Hints, and the solution played out. One table of distances serves a whole game.

use super::pieces::{current, index, way_for_markup};
use crate::games::klotski::rules::solver::Distances;
use crate::games::klotski::rules::{Cell, Layout, Step, last_moved, slide};
use crate::platform::Cue;
use crate::play::GameId;
use crate::session::Session;
use crate::view::show::model;
use crate::view::ui::{Advice, AdviceMode, Footstep};
use crate::view::{Autoplay, Context, Event, View, Worker, actions, bind};

#[derive(Default)]
pub struct GuideView {
    /// The game that is being helped.
    game: Option<GameId>,
    /// The start that there is a table for, or will be.
    start: Option<Layout>,
    table: Option<Distances>,
    solver: Worker,
    player: Autoplay,
    /// Steps a second.
    speed: i32,
}

impl View for GuideView {
    fn show_game(&mut self, cx: &Context) {
        let game = cx.session().game();
        if self.game.is_some_and(|id| id != game.id || game.is_over()) {
            self.close(cx);
        }
        self.show(cx);
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        if self.player.yields_to(event) {
            self.halt(cx);
        }
    }
}

impl GuideView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Advice>();
        shown.on_start(bind!(cx, |view, mode| view.start(cx, mode)));
        shown.on_step(bind!(cx, |view| {
            view.halt(cx);
            view.step(cx);
        }));
        shown.on_pace(bind!(cx, |view, running, speed| view.set_pace(cx, running, speed)));
        Self { speed: 3, ..Self::default() }
    }

    fn start(&mut self, cx: &mut Context, mode: AdviceMode) {
        cx.close_dialog();
        let game = cx.session().game();
        let Some(log) = game.log::<Layout>().filter(|_| mode != AdviceMode::Off && !game.is_over())
        else {
            return self.close(cx);
        };
        if self.start.replace(log.start.clone()).as_ref() != Some(&log.start) {
            let start = log.start.clone();
            self.table = None;
            self.solver.cancel();
            let take = |view: &mut Self, cx: &mut Context, table| {
                view.table = Some(table);
                view.show(cx);
            };
            self.solver.run_or(
                cx,
                move |()| Distances::around(&start),
                take,
                |view, cx| {
                    view.start = None;
                    view.close(cx);
                },
            );
        }
        self.game = Some(game.id);
        cx.global::<Advice>().set_mode(mode);
        self.set_pace(cx, mode == AdviceMode::Solve, self.speed);
        cx.change(Session::assist);
    }

    fn close(&mut self, cx: &Context) {
        self.game = None;
        self.halt(cx);
        cx.global::<Advice>().set_mode(AdviceMode::Off);
    }

    /// Stops playing the solution, as anything that the player does should.
    pub fn halt(&self, cx: &Context) {
        cx.global::<Advice>().set_running(false);
        self.player.stop();
    }

    fn set_pace(&mut self, cx: &mut Context, running: bool, speed: i32) {
        self.speed = speed;
        cx.global::<Advice>().set_speed(speed);
        if !running {
            return self.halt(cx);
        }
        cx.change(Session::resume);
        cx.global::<Advice>().set_running(true);
        let play = bind!(cx, |view, steps| (0..steps).for_each(|_| view.step(cx)));
        self.player.start(speed, play);
    }

    /// The next step, and each cell that it takes its piece's corner through.
    fn next(&self, cx: &Context) -> Option<(Step, Vec<Cell>)> {
        let (layout, table) = (current(cx)?, self.game.and(self.table.as_ref())?);
        let step = table.next_step(layout, last_moved(cx.session().game()))?;
        Some((step, step.cells(layout.piece(step.letter)?.corner).collect()))
    }

    /// A tap on the hint's arrows makes its step.
    pub fn tap(&mut self, cx: &mut Context, cell: Cell) {
        let marks = |(step, cells): (Step, Vec<Cell>)| {
            let piece = current(cx)?.piece(step.letter)?;
            cells.into_iter().find(|&corner| piece.shape.covers(corner, cell))
        };
        if self.next(cx).and_then(marks).is_some() {
            self.step(cx);
        }
    }

    fn step(&mut self, cx: &mut Context) {
        let Some((Step { letter, .. }, cells)) = self.next(cx) else { return };
        let corner = cells[cells.len() - 1];
        cx.change_unseen(Session::resume);
        if self.player.act(cx, |game, now| slide(game, letter, corner, now)) {
            actions::cue(cx, Cue::Slide);
        }
    }

    fn show(&self, cx: &Context) {
        let shown = cx.global::<Advice>();
        let (Some(layout), Some((step, cells))) = (current(cx), self.next(cx)) else {
            return shown.set_piece(-1);
        };
        let footstep = |(cell, way): (Cell, _)| Footstep {
            column: cell.column.into(),
            row: cell.row.into(),
            way: way_for_markup(way),
        };
        shown.set_piece(index(layout, Some(step.letter)));
        shown.set_route(model(cells.into_iter().zip(step.ways()).map(footstep)));
        shown.set_left(self.table.as_ref().and_then(|it| it.of(layout)).unwrap_or(0).into());
    }
}
