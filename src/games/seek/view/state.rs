//! What Seek's controller keeps, and where things lie. The camera's unit is a cell.

use std::rc::Rc;
use std::time::Duration;

use huarong_core::input::{Bounds, Point};
use huarong_core::lang;
use huarong_view::stage::Stage;
use huarong_view::ui::{Flash, PromptView, ThingView};
use huarong_view::{GameClock, Ticker, Worker};
use slint::{SharedString, Timer, VecModel};

use super::Cx;
use super::belt::Belt;
use super::torch::Torch;
use super::zoom::Zoom;
use crate::seek::paint::{Scenery, Sprites};
use crate::seek::rules::{Round, SLOTS};

const REACTION: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct SeekController {
    pub stage: Stage,
    pub clock: GameClock,
    pub painter: Worker<Scenery>,
    pub prompts: Rc<VecModel<PromptView>>,
    /// By slot: a card that has been met, and stays until its last thing has landed on it.
    pub met: [(Option<PromptView>, Timer); SLOTS],
    pub things: Rc<VecModel<ThingView>>,
    pub missed: Rc<VecModel<ThingView>>,
    /// The column that those two were laid out around.
    pub listed_at: f32,
    pub flashes: Rc<VecModel<Flash>>,
    /// For judging taps.
    pub shapes: Sprites,
    /// The finger came down to stop a glide, so it does not tap.
    pub catching: bool,
    /// The middle of the cell at the keyboard's cursor.
    pub cursor: Option<Point>,
    /// Until then the scene has only just changed, so a wrong tap was aimed at something else.
    pub surprised_until: Duration,
    pub interlude: Timer,
    pub zoom: Zoom,
    pub torch: Torch,
    pub belt: Belt,
    pub belt_ticker: Ticker,
    /// How many scenes came before the one in view.
    pub scene: u32,
    /// The whole seconds that the countdown last showed.
    pub seconds: u64,
}

impl SeekController {
    /// The scene has changed under the player's finger.
    pub fn surprise(&mut self, cx: &Cx) {
        self.surprised_until = cx.platform.now() + REACTION;
    }

    /// Where thing `index` lies. On a belt, that is the time round that is nearest to the view.
    pub fn place(&self, round: &Round, index: u16) -> Bounds {
        place_near(round, index, self.stage.view.camera.focus)
    }
}

/// What the game clock shows, in milliseconds.
pub fn clock_ms(cx: &Cx) -> u64 {
    cx.session().game().clock().elapsed(cx.platform.now()).as_millis() as u64
}

pub fn things(round: &Round) -> impl Iterator<Item = u16> + use<> {
    0..round.scene().things().len() as u16
}

pub fn thing_at(round: &Round, at: Point) -> Option<u16> {
    things(round).find(|&index| place_near(round, index, at).holds(at))
}

/// Where thing `index` lies, as near to `at` as a belt brings it.
pub fn place_near(round: &Round, index: u16, at: Point) -> Bounds {
    let thing = round.scene().thing(index);
    let [x, y, width, height] = [thing.column, thing.row, thing.width, thing.height].map(f32::from);
    let length = f32::from(round.scene().columns());
    let laps = ((at.x - x - width / 2.0) / length).round();
    let x = if round.is_belt() { x + laps * length } else { x };
    Bounds { x, y, width, height }
}

/// A thing's name or a riddle, in the player's language.
pub fn name(english: &'static str) -> SharedString {
    lang::translate(english).into()
}
