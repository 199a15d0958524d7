//! How the shell and the stage drive Seek.

use huarong_core::input::{Act, Bounds, Camera, Point};
use huarong_view::show::{area, point};
use huarong_view::stage::{self, Stage, StageGame};
use huarong_view::ui::{self, Seek, StageKey, ThumbnailMeasures};
use huarong_view::{Context, Controller, Effect, GameClock, Input, Surface, actions, bind};
use slint::{Color, Model};

use super::pages::SeekPages;
use super::state::{SeekController, thing_at};
use super::torch::Torch;
use super::{Cx, twists};
use crate::seek::paint::{NIGHT, Sprites};
use crate::seek::rules::{Event, Move, SeekMode, SeekPuzzle};

impl Controller for SeekController {
    type Puzzle = SeekPuzzle;

    fn open(cx: &mut Cx, _: &SeekPages) -> Self {
        let (game, shown) =
            (Self { clock: GameClock::new(cx), ..Self::default() }, cx.global::<Seek>());
        stage::connect(cx);
        let [red, green, blue, alpha] = NIGHT;
        shown.set_night(Color::from_argb_u8(alpha, red, green, blue));
        shown.set_prompts(game.prompts.clone().into());
        shown.set_things(game.things.clone().into());
        shown.set_missed(game.missed.clone().into());
        shown.set_flashes(game.flashes.clone().into());
        shown.on_begin(bind!(cx, |game| {
            cx.ui.invoke_reset_focus();
            game.make(cx, Move::Begin);
        }));
        shown.on_tap(bind!(cx, |game, index| game.activate(cx, index as u16)));
        shown.on_peek(bind!(cx, |game, slot| {
            cx.ui.invoke_reset_focus();
            game.make(cx, Move::Peek(slot as u8));
        }));
        shown.on_aim(bind!(cx, |game, at| {
            game.torch = Torch::At(point(at));
            game.redraw(cx);
        }));
        shown.on_zoom(bind!(cx, |game, growth| {
            let middle = game.stage.view.camera.view.middle();
            game.zoom_by(cx, growth, middle, middle);
            game.redraw(cx);
        }));
        shown.on_go_on(bind!(cx, |_| {
            let next = cx.mode().next_level().unwrap_or(SeekMode::ENDLESS);
            actions::switch(cx, |session, now| session.open(next.into(), now))
        }));
        game
    }

    fn show(&mut self, cx: &mut Cx) {
        self.catch_up(cx);
        self.clock.show(cx);
    }

    fn input(&mut self, cx: &mut Cx, input: Input) {
        match input {
            Input::Pointer(sample) => self.feed(cx, sample),
            Input::Back => cx.emit(Effect::Back),
            Input::NewGame => actions::new_game(cx),
            Input::Interrupt | Input::LetGo => self.let_go(cx),
            Input::ScreenChanged => self.stage.forget_measures(cx),
            Input::Hidden => {
                self.painter.clear();
                self.shapes = Sprites::default();
                self.stage.close(cx);
            }
            Input::Suspend | Input::PhotosChanged | Input::Reloaded => {}
        }
    }

    fn surface(&mut self, cx: &Cx) -> Surface {
        self.stage_surface(cx)
    }

    fn close(&mut self, cx: &Context) {
        self.stage.close(cx);
    }
}

impl StageGame for SeekController {
    fn stage(&mut self) -> &mut Stage {
        &mut self.stage
    }

    fn reset(&mut self, _: &Cx) {
        self.leave_scene();
        (self.met, self.interlude) = Default::default();
        self.missed.clear();
        self.flashes.clear();
        self.painter.clear();
    }

    fn show_position(&mut self, cx: &Cx) {
        let round = cx.position();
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

    fn measure(&mut self, cx: &Cx, view: Bounds, _dock: Bounds) {
        let round = cx.position();
        let (old, density, world) = (self.stage.view.camera, cx.density(), twists::world(round));
        self.zoom.fit(view, world, density);
        let scale = self.zoom.scale(density);
        // A round that is taken up again opens where the player last tapped.
        let last = round.last().and_then(Event::thing).map(|it| self.place(round, it).middle());
        let first = Point { x: view.width / scale / 2.0, y: 0.0 };
        let focus = if old.scale > 0.0 { old.focus } else { last.unwrap_or(first) };
        self.stage.view.set(Camera { view, world, scale, focus });
        cx.global::<Seek>().set_cell(scale);
    }

    fn draw(&mut self, cx: &Cx) {
        let (round, shown) = (cx.position(), cx.global::<ui::Stage>());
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

    fn paint_thumbnail(&mut self, cx: &Cx, room: ThumbnailMeasures) {
        self.paint_decoy(cx, cx.position(), room);
    }

    fn act(&mut self, cx: &mut Cx, act: Act, mouse: bool) {
        self.point(cx, act, mouse);
    }

    /// A plain wheel scrolls sideways, unless the scene is taller than the view. With Ctrl it zooms.
    fn wheel(&mut self, cx: &Cx, at: Point, travel: Point, control: bool) {
        if control {
            return self.zoom_by(cx, (travel.y / stage::WHEEL_OCTAVE).exp2(), at, at);
        }
        let (camera, sideways) = (self.stage.view.camera, Point { x: travel.x + travel.y, y: 0.0 });
        let is_flat = camera.panned(Point { x: 0.0, ..travel }) == camera;
        self.stage.view.send(if is_flat { sideways } else { travel } * 2.0);
    }

    fn key(&mut self, cx: &mut Cx, key: StageKey, step: Point) {
        self.strike(cx, key, step);
    }
}

impl SeekController {
    fn leave_scene(&mut self) {
        (self.stage.view, self.cursor, self.zoom, self.torch) = Default::default();
        self.things.clear();
    }
}
