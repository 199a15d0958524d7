//! Seek on the stage.

mod belt;
mod cards;
mod figures;
mod input;
mod levels;
mod listing;
mod moves;
mod painter;
mod state;
mod torch;
mod twists;

use slint::{Color, Model};
use state::{SeekView, round, thing_at};
use torch::Torch;

use super::paint::NIGHT;
use super::rules::{Event, KIND, Move, SeekKey};
use crate::input::{Act, Bounds, Camera, Point};
use crate::play::GameKind;
use crate::view::show::{area, point};
use crate::view::stage::{Stage, StageGame};
use crate::view::ui::{self, Seek, StageKey, ThumbnailMeasures};
use crate::view::{Context, View, actions, bind, forward};

/// Cells are never smaller than this: the scene scrolls up and down instead.
const LEAST_CELL: f32 = 40.0;

pub fn all(cx: &Context) -> Vec<Box<dyn View>> {
    vec![Box::new(SeekView::new(cx)), Box::new(levels::LevelsView::new(cx))]
}

impl StageGame for SeekView {
    const KIND: &'static GameKind = &KIND;

    fn stage(&mut self) -> &mut Stage {
        &mut self.stage
    }

    fn reset(&mut self, _: &Context) {
        self.leave_scene();
        (self.met, self.interlude) = Default::default();
        self.missed.clear();
        self.flashes.clear();
        self.painter.clear();
    }

    fn show(&mut self, cx: &Context) {
        let Some(round) = round(cx) else { return };
        if std::mem::replace(&mut self.scene, round.scenes_cleared()) != self.scene {
            self.leave_scene();
            self.surprise(cx);
        }
        if cx.session().game().is_lost() && self.missed.row_count() == 0 {
            self.look_at_nearest_sought(round);
        }
        self.show_figures(cx, round);
        self.show_cards(cx);
        self.await_next_scene(cx, round);
        self.list_things(cx, round);
    }

    fn measure(&mut self, cx: &Context, view: Bounds, _dock: Bounds) {
        let Some(round) = round(cx) else { return };
        let (old, density, world) = (self.stage.view.camera, cx.density(), twists::world(round));
        let pixels = (view.height / world.height * density).floor();
        let scale = pixels.max((LEAST_CELL * density).ceil()) / density;
        // A round that is taken up again opens where the player last tapped.
        let last = round.last().and_then(Event::thing).map(|it| self.place(round, it).middle());
        let first = Point { x: view.width / scale / 2.0, y: 0.0 };
        let focus = if old.scale > 0.0 { old.focus } else { last.unwrap_or(first) };
        self.stage.view.set(Camera { view, world, scale, focus });
        cx.global::<Seek>().set_cell(scale);
    }

    fn draw(&mut self, cx: &Context) {
        let (Some(round), shown) = (round(cx), cx.global::<ui::Stage>()) else { return };
        let (view, open) = (&self.stage.view, !cx.session().game().is_over());
        let chosen = self.cursor.and_then(|at| thing_at(round, at)).filter(|_| open);
        let ring = |thing: Option<u16>| {
            let place = thing.filter(|_| open).map(|it| self.place(round, it));
            // Wider than the keyboard's ring, which may be on the same thing.
            place.map(|it| area(view.camera.to_view(it).grown(5.0))).unwrap_or_default()
        };
        shown.set_cursor(chosen.map(|it| view.ring(self.place(round, it))).unwrap_or_default());
        shown.set_goal(ring(round.hinted()));
        shown.set_hint(ui::Area::default());
        cx.global::<Seek>().set_held(ring(round.held()));
        cx.global::<Seek>().set_chosen(chosen.map(|it| self.thing(round, it)).unwrap_or_default());
        // Where a thing lies on a belt depends on where the view has come to rest.
        let has_moved = round.is_belt() && self.listed_at != view.camera.focus.x;
        if has_moved && !self.is_drifting(cx) && !self.stage.is_moving() {
            self.list_things(cx, round);
        }
        self.show_twist(cx);
        self.paint_scene(cx, round);
    }

    fn paint_thumbnail(&mut self, cx: &Context, room: ThumbnailMeasures) {
        round(cx).inspect(|round| self.paint_decoy(cx, round, room));
    }

    fn act(&mut self, cx: &mut Context, act: Act, mouse: bool) {
        self.point(cx, act, mouse);
    }

    /// A plain wheel scrolls sideways, unless the scene is taller than the view.
    fn wheel(&mut self, _: &Context, _at: Point, travel: Point) {
        let (camera, sideways) = (self.stage.view.camera, Point { x: travel.x + travel.y, y: 0.0 });
        let is_flat = camera.panned(Point { x: 0.0, ..travel }) == camera;
        self.stage.view.send(if is_flat { sideways } else { travel } * 2.0);
    }

    fn key(&mut self, cx: &mut Context, key: StageKey, step: Point) {
        self.strike(cx, key, step);
    }
}

impl SeekView {
    fn new(cx: &Context) -> Self {
        let (view, shown) = (Self::default(), cx.global::<Seek>());
        let [red, green, blue, alpha] = NIGHT;
        shown.set_night(Color::from_argb_u8(alpha, red, green, blue));
        shown.set_prompts(view.prompts.clone().into());
        shown.set_things(view.things.clone().into());
        shown.set_missed(view.missed.clone().into());
        shown.set_flashes(view.flashes.clone().into());
        shown.on_begin(bind!(cx, |view| {
            cx.ui.invoke_reset_focus();
            view.make(cx, Move::Begin);
        }));
        shown.on_tap(bind!(cx, |view, index| view.activate(cx, index as u16)));
        shown.on_peek(bind!(cx, |view, slot| {
            cx.ui.invoke_reset_focus();
            view.make(cx, Move::Peek(slot as u8));
        }));
        shown.on_aim(bind!(cx, |view, at| {
            view.torch = Torch::At(point(at));
            view.redraw(cx);
        }));
        shown.on_go_on(forward!(cx, => {
            let next = cx.session().key().get::<SeekKey>().and_then(|it| it.next_level());
            let key = next.unwrap_or(SeekKey::ENDLESS).into();
            actions::switch(cx, |session, now| session.open(key, now))
        }));
        view
    }

    fn leave_scene(&mut self) {
        (self.stage.view, self.cursor, self.torch) = Default::default();
        self.things.clear();
    }
}
