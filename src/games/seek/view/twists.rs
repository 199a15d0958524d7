//! The twists that are a way of looking: the torch and the belt.

use std::time::Duration;

use huarong_core::input::{Bounds, Camera, Point};
use huarong_view::Ticker;
use huarong_view::show::area;
use huarong_view::stage::StageGame;
use huarong_view::ui::{self, Screen, Seek};

use super::Cx;
use super::state::SeekController;
use crate::seek::rules::{Round, Twist};

/// The world holds this many times round a belt each way. Many more would blur an `f32`.
const LAPS: f32 = 12.0;
/// How often a belt that only steps is looked at.
const STEPWISE: Duration = Duration::from_millis(250);

impl SeekController {
    pub fn is_dark(cx: &Cx) -> bool {
        cx.position().twist() == Some(Twist::Torch) && !cx.session().game().is_over()
    }

    /// Whether the belt is gliding along, so that nothing stands still to be read out.
    pub fn is_drifting(&self, cx: &Cx) -> bool {
        Self::is_running(cx) && cx.has_motion() && !self.belt.is_waiting(cx.platform.frame_time())
    }

    pub fn show_twist(&mut self, cx: &Cx) {
        let (shown, camera) = (cx.global::<Seek>(), self.stage.view.camera);
        let beam = Self::is_dark(cx).then(|| area(self.torch.beam(camera, self.zoom.fitted)));
        shown.set_beam(beam.unwrap_or_default());
        shown.set_drifting(self.is_drifting(cx));
        if Self::is_running(cx) && !self.belt_ticker.is_running() {
            self.belt.stand_until(cx.platform.frame_time());
            self.drift(cx);
        }
    }

    fn is_running(cx: &Cx) -> bool {
        cx.position().is_belt()
            && cx.screen == Screen::Game
            && cx.session().slot().is_running()
            && !cx.own_settings().belt_stopped
    }

    /// Moves the belt on, and comes back to do so again for as long as it runs.
    fn drift(&mut self, cx: &Cx) {
        let (camera, now) = (self.stage.view.camera, cx.platform.frame_time());
        if !(Self::is_running(cx) && camera.scale > 0.0) {
            return self.belt_ticker.stop();
        }
        let (round, motion) = (cx.position(), cx.has_motion());
        let period = if motion { Ticker::PERIOD } else { STEPWISE };
        self.belt_ticker.start_every(cx, period, |game, cx| {
            game.drift(cx);
            game.redraw(cx);
        });
        // A finger holds it, so that a tap lands on what it was aimed at.
        if self.stage.is_held() {
            return self.belt.stand_until(now);
        }
        let done = round.level() - round.chapter().levels().start();
        let x = camera.focus.x + self.belt.advance(now, done, motion);
        if !motion && x != camera.focus.x {
            self.surprise(cx);
        }
        let length = f32::from(round.scene().columns());
        let x = if x.abs() > (LAPS - 2.0) * length { x % length } else { x };
        self.stage.view.set(Camera { focus: Point { x, ..camera.focus }, ..camera });
    }
}

/// All that the camera may see.
pub fn world(round: &Round) -> Bounds {
    let (width, height) = (round.scene().columns().into(), round.scene().rows().into());
    match round.twist() {
        Some(Twist::Belt) => Bounds { x: -LAPS * width, y: 0.0, width: 2.0 * LAPS * width, height },
        _ => Bounds { x: 0.0, y: 0.0, width, height },
    }
}

pub fn shown(twist: Option<Twist>) -> ui::Twist {
    match twist {
        None => ui::Twist::None,
        Some(Twist::Pairs) => ui::Twist::Pairs,
        Some(Twist::Leaves) => ui::Twist::Leaves,
        Some(Twist::Torch) => ui::Twist::Torch,
        Some(Twist::Belt) => ui::Twist::Belt,
        Some(Twist::Silhouettes) => ui::Twist::Silhouettes,
    }
}
