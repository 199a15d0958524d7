//! What Seek's view keeps, and where things lie. The camera's unit is a cell.

use std::rc::Rc;
use std::time::Duration;

use slint::{Timer, VecModel};

use super::belt::Belt;
use super::torch::Torch;
use crate::games::seek::paint::{Scenery, Sprites};
use crate::games::seek::rules::{Name, Round, SLOTS};
use crate::input::{Bounds, Point};
use crate::view::stage::Stage;
use crate::view::ui::{self, Flash, PromptView, ThingView};
use crate::view::{Context, Worker};

const REACTION: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct SeekView {
    pub stage: Stage,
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
    pub torch: Torch,
    pub belt: Belt,
    pub belt_timer: Timer,
    /// How many scenes came before the one in view.
    pub scene: u32,
    /// The whole seconds that the countdown last showed.
    pub seconds: u64,
}

impl SeekView {
    /// The scene has changed under the player's finger.
    pub fn surprise(&mut self, cx: &Context) {
        self.surprised_until = cx.platform.now() + REACTION;
    }

    /// Where thing `index` lies. On a belt, that is the time round that is nearest to the view.
    pub fn place(&self, round: &Round, index: u16) -> Bounds {
        place_near(round, index, self.stage.view.camera.focus)
    }
}

pub fn round(cx: &Context) -> Option<&Round> {
    cx.session().game().position()
}

/// What the game clock shows, in milliseconds.
pub fn clock_ms(cx: &Context) -> u64 {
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

pub fn name(name: Name) -> ui::Name {
    let [british, american, chinese] =
        [name.english, name.american(), name.chinese].map(Into::into);
    ui::Name { british, american, chinese }
}
