//! Cameras that glide.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{Timer, TimerMode};

use crate::play::camera::{Bounds, Camera};
use crate::play::fingers::Glide;
use crate::play::gesture::Point;
use crate::view::ui::Area;
use crate::view::{App, bind};

const FRAME: Duration = Duration::from_millis(16);

/// A camera with momentum. Its scale is 0 until it has been set up.
#[derive(Default)]
pub struct Scroll {
    camera: Cell<Camera>,
    glide: Cell<Glide>,
}

impl Scroll {
    pub fn camera(&self) -> Camera {
        self.camera.get()
    }

    pub fn set(&self, camera: Camera) {
        self.camera.set(camera.looking_at(camera.focus));
    }

    pub fn pan(&self, travel: Point) {
        self.camera.update(|camera| camera.panned(travel));
    }

    pub fn fling(&self, speed: Point) {
        self.glide.set(Glide::flung(speed));
    }

    /// Pans by `travel`, smoothly.
    pub fn send(&self, travel: Point) {
        self.glide.update(|glide| glide.plus(travel));
    }

    /// Glides just far enough to show `part` of the world.
    pub fn reveal(&self, part: Bounds) {
        self.stop();
        self.send(self.camera().travel_to(part));
    }

    /// Returns how far it still had to go.
    pub fn stop(&self) -> f32 {
        self.glide.take().distance()
    }

    /// Where to draw a ring round `part` of the world: nowhere, if that is out of view.
    pub fn ring(&self, part: Bounds) -> Area {
        let (camera, part) = (self.camera(), self.camera().to_view(part));
        if camera.view.holds(part.middle()) { super::area(part) } else { Area::default() }
    }

    pub(super) fn forget(&self) {
        self.camera.take();
        self.stop();
    }

    fn advance(&self, time: Duration) {
        let (mut glide, before) = (self.glide.get(), self.camera());
        self.pan(glide.advance(time));
        // At the world's edge there is nothing left to wait for.
        self.glide.set(if self.camera() == before { Glide::default() } else { glide });
    }
}

/// Keeps the stage's cameras gliding.
#[derive(Default)]
pub struct Glider {
    timer: Timer,
    last: Cell<Duration>,
}

impl Glider {
    pub fn follow(&self, app: &Rc<App>) {
        if [&app.stage.view, &app.stage.dock].iter().all(|it| it.glide.get().distance() == 0.0) {
            return self.timer.stop();
        }
        if !self.timer.running() {
            self.last.set(app.platform.now());
            self.timer.start(TimerMode::Repeated, FRAME, bind!(app, || glide(app)));
        }
    }
}

fn glide(app: &Rc<App>) {
    let (state, now) = (&app.stage, app.platform.now());
    let passed = now.saturating_sub(state.glider.last.replace(now)).max(FRAME / 4);
    let time = if app.session.borrow().settings().motion { passed } else { Duration::MAX };
    state.view.advance(time);
    state.dock.advance(time);
    super::redraw(app);
    state.glider.follow(app);
}
