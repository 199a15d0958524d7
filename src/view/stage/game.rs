//! How a game on the stage is shown, and gets its input.

use std::time::Duration;

use image::{Rgb, RgbImage};
use resvg::tiny_skia::Pixmap;
use slint::TimerMode;

use super::patches::Delivery;
use super::state::Stage;
use crate::input::{Act, Bounds, Fingers, MOUSE, Phase, Point};
use crate::picture::cut;
use crate::play::GameKind;
use crate::session::Session;
use crate::view::show::{area, point};
use crate::view::ui::{self, Dialog, Screen, StageKey, ThumbnailMeasures, Way};
use crate::view::{Bitmap, Context, Event, Grip, Request, View, bind, forward};

/// Well within a frame at any refresh rate, so that each frame of a glide is up to date.
const TICK: Duration = Duration::from_millis(2);

/// The view of a game on the stage.
pub trait StageGame: Sized + 'static {
    const KIND: &'static GameKind;

    fn stage(&mut self) -> &mut Stage;
    /// Forgets the last game.
    fn reset(&mut self, cx: &Context);
    /// Shows the game's figures, with or without a stage.
    fn show(&mut self, cx: &Context);
    /// Sets the cameras up for this view and dock.
    fn measure(&mut self, cx: &Context, view: Bounds, dock: Bounds);
    /// Follows the cameras.
    fn draw(&mut self, cx: &Context);
    /// Paints home's picture, for [`Self::show_thumbnail`].
    fn paint_thumbnail(&mut self, cx: &Context, room: ThumbnailMeasures);
    /// Takes what a finger did, and whether that was the mouse.
    fn act(&mut self, cx: &mut Context, act: Act, mouse: bool);
    fn wheel(&mut self, cx: &Context, at: Point, travel: Point);
    fn key(&mut self, cx: &mut Context, key: StageKey, step: Point);

    /// Takes Back if it has something of its own to close, and says whether it did.
    fn back(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// Follows a change to the game or to the stage's size.
    fn refresh(&mut self, cx: &Context) {
        let (stage, game) = (self.stage(), cx.session().game());
        let id = (game.id, game.terms.picture.as_ref().map(|it| it.crop));
        if stage.game.replace(id) != Some(id) {
            (stage.view, stage.dock) = Default::default();
            stage.patches.reset(cx, cx.plays(Self::KIND));
            stage.forget_thumbnail(cx);
            self.reset(cx);
        }
        if !cx.plays(Self::KIND) {
            return;
        }
        self.show(cx);
        let stage = self.stage();
        if !is_live(stage, cx) {
            stage.fingers = Fingers::default();
        }
        stage.patches.outdate();
        let (areas, room) = (stage.areas(), stage.thumbnail.clone());
        if let Some(room) = room.filter(|_| !std::mem::replace(&mut stage.thumbnail_asked, true)) {
            let (width, height) = (room.width.max(1), room.height.max(1));
            self.paint_thumbnail(cx, ThumbnailMeasures { width, height, ..room });
        }
        if let Some([view, dock]) = areas {
            self.measure(cx, view, dock);
        }
        self.redraw(cx);
    }

    /// Follows a move of the cameras, or of what a finger carries.
    fn redraw(&mut self, cx: &Context) {
        let stage = self.stage();
        let camera = stage.view.camera;
        if !cx.plays(Self::KIND) || stage.measures.is_none() || camera.scale == 0.0 {
            return stage.glider.stop();
        }
        cx.global::<ui::Stage>().set_world(area(camera.to_view(camera.world)));
        stage.patches.show(cx, camera);
        stage.show_motion(cx);
        self.draw(cx);
        let stage = self.stage();
        if !stage.view.is_gliding() && !stage.dock.is_gliding() {
            stage.glider.stop();
        } else if !stage.glider.running() {
            stage.last_glide = cx.platform.now();
            stage.glider.start(TimerMode::Repeated, TICK, bind!(cx, |game| glide(game, cx)));
        }
    }

    /// Forgets every finger, and puts back what they carry.
    fn let_go(&mut self, cx: &mut Context) {
        self.stage().fingers = Fingers::default();
        self.act(cx, Act::Cancel, false);
        self.stage().show_motion(cx);
    }

    fn deliver(&mut self, cx: &mut Context, delivery: Delivery) {
        let stage = self.stage();
        stage.patches.deliver(delivery, stage.view.camera);
        cx.global::<ui::Stage>().set_ready(true);
        self.redraw(cx);
    }

    /// An order came to nothing. The next change asks again.
    fn abandon(&mut self, _cx: &mut Context) {
        self.stage().patches.abandon();
    }

    fn show_thumbnail(&mut self, cx: &mut Context, thumbnail: Bitmap) {
        cx.global::<ui::Stage>().set_thumbnail(thumbnail.into_image());
    }
}

impl<G: StageGame> View for G {
    fn show_game(&mut self, cx: &Context) {
        self.refresh(cx);
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        let stage = self.stage();
        match event {
            Event::LetGo | Event::Interrupted => self.let_go(cx),
            Event::Left(_) => {
                (stage.measures, stage.thumbnail) = (None, None);
                stage.forget_thumbnail(cx);
            }
            Event::StageMeasured(measures) if stage.measures.as_ref() != Some(measures) => {
                stage.measures = Some(measures.clone());
                self.let_go(cx);
                self.refresh(cx);
            }
            Event::ThumbnailMeasured(room) if stage.thumbnail.as_ref() != Some(room) => {
                (stage.thumbnail, stage.thumbnail_asked) = (Some(room.clone()), false);
                self.refresh(cx);
            }
            _ => {}
        }
    }

    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        if cx.screen != Screen::Game || cx.session().has_file_job() || !cx.plays(G::KIND) {
            return false;
        }
        let live = is_live(self.stage(), cx);
        match *request {
            Request::Back => return cx.dialog == Dialog::None && self.back(cx),
            Request::Pointer(sample) if live => match self.stage().feed(sample) {
                Some(act) => self.act(cx, act, sample.finger == MOUSE),
                None if matches!(sample.phase, Phase::Up | Phase::Cancel) => {}
                None => return true,
            },
            Request::Wheel(at, travel) if live => self.wheel(cx, at, travel),
            Request::StageKey(..) if !live => cx.change(Session::resume),
            Request::StageKey(StageKey::Pan, step) => self.stage().scroll(step, false),
            Request::StageKey(StageKey::Page, step) => self.stage().scroll(step, true),
            Request::StageKey(key, step) => self.key(cx, key, step),
            _ => return false,
        }
        cx.call(|game: &mut Self, cx| game.redraw(cx));
        true
    }

    /// Wherever a second finger lands, it makes a pinch of the first.
    fn grip(&mut self) -> Option<Grip> {
        self.stage().is_held().then_some(Grip::Shared)
    }

    #[cfg(feature = "android")]
    fn scene_room(&mut self, cx: &Context) -> Option<[bool; 2]> {
        let stage = self.stage();
        let room =
            |way| [(way, 0.0), (0.0, way)].iter().any(|&(x, y)| stage.has_room(Point { x, y }));
        (cx.plays(G::KIND) && cx.dialog == Dialog::None && is_live(stage, cx))
            .then(|| [-1.0, 1.0].map(room))
    }
}

/// Whether the player can see the stage and handle it. A lost game can still be looked over.
fn is_live(stage: &Stage, cx: &Context) -> bool {
    stage.measures.is_some() && !cx.session().is_paused() && !cx.session().game().is_won()
}

fn glide(game: &mut impl StageGame, cx: &Context) {
    let (stage, now) = (game.stage(), cx.platform.now());
    let passed = now.saturating_sub(std::mem::replace(&mut stage.last_glide, now)).max(TICK);
    let time = if cx.session().settings().motion { passed } else { Duration::MAX };
    stage.view.advance(time);
    stage.dock.advance(time);
    game.redraw(cx);
}

/// Has the markup's stage report to whichever game is on it.
pub fn connect(cx: &Context) {
    let shown = cx.global::<ui::Stage>();
    let step = |way| match way {
        Way::Up => Point { x: 0.0, y: -1.0 },
        Way::Down => Point { x: 0.0, y: 1.0 },
        Way::Left => Point { x: -1.0, y: 0.0 },
        Way::Right => Point { x: 1.0, y: 0.0 },
    };
    shown.on_measured(forward!(cx, measures => cx.tell(Event::StageMeasured(measures))));
    shown.on_thumbnail_measured(forward!(cx, room => cx.tell(Event::ThumbnailMeasured(room))));
    shown.on_wheel(forward!(cx, at, by => cx.ask(Request::Wheel(point(at), point(by)))));
    shown.on_key(forward!(cx, key, way => cx.ask(Request::StageKey(key, step(way)))));
}

/// `painted` with rounded corners.
pub fn thumbnail_of(painted: &Pixmap) -> Bitmap {
    let pixel = |x, y| painted.pixel(x, y).map_or([0; 3], |it| [it.red(), it.green(), it.blue()]);
    let pixels = RgbImage::from_fn(painted.width(), painted.height(), |x, y| Rgb(pixel(x, y)));
    Bitmap::new(cut::rounded(&pixels, painted.height() / 16))
}
