//! How a game on the stage is shown, and gets its input.

use std::time::Duration;

use huarong_core::input::{Act, Bounds, Fingers, MOUSE, Phase, Point, Sample};
use huarong_core::session::Session;

use super::patches::Delivery;
use super::state::Stage;
use crate::show::{area, point};
use crate::ui::{self, Dialog, Screen, StageKey, ThumbnailMeasures, Way};
use crate::{Context, Controller, Grip, Scope, Surface, Ticker, bind};

/// How far the wheel turns to double the zoom.
pub const WHEEL_OCTAVE: f32 = 300.0;

/// The controller of a game on the stage.
pub trait StageGame: Controller {
    fn stage(&mut self) -> &mut Stage;
    /// Forgets the last game.
    fn reset(&mut self, cx: &Scope<Self>);
    /// Shows the game's figures, whether or not the stage is on the screen.
    fn show_position(&mut self, cx: &Scope<Self>);
    /// Sets the cameras up for this view and dock.
    fn measure(&mut self, cx: &Scope<Self>, view: Bounds, dock: Bounds);
    /// Draws whatever depends on the cameras.
    fn draw(&mut self, cx: &Scope<Self>);
    /// Shows Home's small picture, through a [`Thumbnail`](super::Thumbnail).
    fn paint_thumbnail(&mut self, cx: &Scope<Self>, room: ThumbnailMeasures);
    /// Handles what a finger did. `mouse` says that the finger was the mouse.
    fn act(&mut self, cx: &mut Scope<Self>, act: Act, mouse: bool);
    /// Handles a turn of the wheel. `control` says that Ctrl was down.
    fn wheel(&mut self, cx: &Scope<Self>, at: Point, travel: Point, control: bool);
    fn key(&mut self, cx: &mut Scope<Self>, key: StageKey, step: Point);

    /// Updates the stage after a change to the game or to the stage's size.
    fn refresh(&mut self, cx: &Scope<Self>) {
        let (stage, game) = (self.stage(), cx.session().game());
        stage.changes_shown = Some(cx.changes());
        let id = (game.id, game.options.picture.as_ref().map(|it| it.crop));
        if stage.game.replace(id) != Some(id) {
            (stage.view, stage.dock) = Default::default();
            stage.patches.reset(cx);
            stage.forget_thumbnail(cx);
            self.reset(cx);
        }
        self.show_position(cx);
        let stage = self.stage();
        if !is_live(stage, cx) {
            stage.fingers = Fingers::default();
        }
        stage.patches.outdate();
        let (areas, room) = (stage.areas(), stage.thumbnail.clone().filter(|_| !cx.hidden));
        if let Some(room) = room.filter(|_| !std::mem::replace(&mut stage.thumbnail_asked, true)) {
            let (width, height) = (room.width.max(1), room.height.max(1));
            self.paint_thumbnail(cx, ThumbnailMeasures { width, height, ..room });
        }
        if let Some([view, dock]) = areas {
            self.measure(cx, view, dock);
        }
        self.redraw(cx);
    }

    /// Updates the stage after the cameras have moved, or something that a finger carries has.
    fn redraw(&mut self, cx: &Scope<Self>) {
        let stage = self.stage();
        let camera = stage.view.camera;
        if stage.measures.is_none() || camera.scale == 0.0 || cx.hidden {
            return stage.glider.stop();
        }
        cx.global::<ui::Stage>().set_world(area(camera.to_view(camera.world)));
        stage.patches.show(cx, camera);
        stage.show_motion(cx);
        self.draw(cx);
        let stage = self.stage();
        if !stage.view.is_gliding() && !stage.dock.is_gliding() {
            stage.glider.stop();
        } else if !stage.glider.is_running() {
            stage.last_glide = cx.platform.frame_time();
            stage.glider.start(cx, glide);
        }
    }

    /// Forgets every finger, and puts back what they carry.
    fn let_go(&mut self, cx: &mut Scope<Self>) {
        self.stage().fingers = Fingers::default();
        self.act(cx, Act::Cancel, false);
        self.stage().show_motion(cx);
    }

    fn deliver(&mut self, cx: &mut Scope<Self>, delivery: Delivery) {
        let stage = self.stage();
        stage.patches.deliver(delivery, stage.view.camera);
        cx.global::<ui::Stage>().set_ready(true);
        self.redraw(cx);
    }

    /// Called when an order for patches has failed. The next change orders them again.
    fn abandon(&mut self, _cx: &mut Scope<Self>) {
        self.stage().patches.abandon();
    }

    /// Takes one sample of a finger or the mouse.
    fn feed(&mut self, cx: &mut Scope<Self>, sample: Sample) {
        if !takes_input(cx) || !is_live(self.stage(), cx) {
            return;
        }
        match self.stage().feed(sample) {
            Some(act) => self.act(cx, act, sample.finger == MOUSE),
            None if matches!(sample.phase, Phase::Up | Phase::Cancel) => {}
            None => return,
        }
        self.follow_input(cx);
    }

    /// Shows whatever an input has changed: the game, or only the cameras.
    fn follow_input(&mut self, cx: &Scope<Self>) {
        if !self.catch_up(cx) {
            self.redraw(cx);
        }
    }

    /// Refreshes if the session has changed since the last refresh, and returns whether it had.
    fn catch_up(&mut self, cx: &Scope<Self>) -> bool {
        let changed = self.stage().changes_shown != Some(cx.changes());
        if changed {
            self.refresh(cx);
        }
        changed
    }

    /// The stage's [`Surface`]. Wherever a second finger lands, it joins the first in a pinch.
    fn stage_surface(&mut self, cx: &Context) -> Surface {
        let stage = self.stage();
        let is_open = cx.dialog == Dialog::None && is_live(stage, cx);
        let has_room =
            |way| [(way, 0.0), (0.0, way)].iter().any(|&(x, y)| stage.has_room(Point { x, y }));
        let can_page = [-1.0, 1.0].map(|way| is_open && has_room(way));
        Surface { grip: stage.is_held().then_some(Grip::Shared), swipe_area: None, can_page }
    }
}

fn takes_input(cx: &Context) -> bool {
    cx.screen == Screen::Game && !cx.session().has_file_job()
}

/// Whether the player can see the stage and handle it. A lost game can still be looked over.
fn is_live(stage: &Stage, cx: &Context) -> bool {
    stage.measures.is_some() && !cx.session().is_paused() && !cx.session().game().is_won()
}

fn glide<G: StageGame>(game: &mut G, cx: &mut Scope<G>) {
    let (stage, now) = (game.stage(), cx.platform.frame_time());
    // Steps have a least length, because a step too short to move the camera would be mistaken for the world's edge.
    let passed =
        now.saturating_sub(std::mem::replace(&mut stage.last_glide, now)).max(Ticker::PERIOD);
    let time = if cx.has_motion() { passed } else { Duration::MAX };
    stage.view.advance(time);
    stage.dock.advance(time);
    game.redraw(cx);
}

/// Binds the callbacks of the markup's stage to this controller.
pub fn connect<G: StageGame>(cx: &Scope<G>) {
    let shown = cx.global::<ui::Stage>();
    shown.on_measured(bind!(cx, |game, measures| {
        if game.stage().measures.replace(measures.clone()) != Some(measures) {
            game.let_go(cx);
            game.refresh(cx);
        }
    }));
    shown.on_thumbnail_measured(bind!(cx, |game, room| {
        if game.stage().thumbnail.replace(room.clone()) != Some(room) {
            game.stage().thumbnail_asked = false;
            game.refresh(cx);
        }
    }));
    shown.on_wheel(bind!(cx, |game, at, travel, control| if takes_input(cx)
        && is_live(game.stage(), cx)
    {
        game.wheel(cx, point(at), point(travel), control);
        game.redraw(cx);
    }));
    shown.on_pan(bind!(cx, |game, travel| if takes_input(cx) && is_live(game.stage(), cx) {
        game.stage().view.stop();
        game.stage().view.pan(point(travel));
        game.redraw(cx);
    }));
    shown.on_key(bind!(cx, |game, key, way| takes_input(cx).then(|| press(game, cx, key, way))));
}

/// Handles a key. If the stage is hidden, the key only ends the pause.
fn press<G: StageGame>(game: &mut G, cx: &mut Scope<G>, key: StageKey, way: Way) {
    let step = match way {
        Way::Up => Point { x: 0.0, y: -1.0 },
        Way::Down => Point { x: 0.0, y: 1.0 },
        Way::Left => Point { x: -1.0, y: 0.0 },
        Way::Right => Point { x: 1.0, y: 0.0 },
    };
    match key {
        _ if !is_live(game.stage(), cx) => cx.change(Session::resume),
        StageKey::Pan => game.stage().scroll(step, false),
        StageKey::Page => game.stage().scroll(step, true),
        key => game.key(cx, key, step),
    }
    game.follow_input(cx);
}
