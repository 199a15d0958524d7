//! What Seek's view keeps, and where things lie. The camera's unit is a cell.

use std::collections::HashMap;
use std::rc::Rc;

use slint::{Image, Timer, VecModel};

use crate::games::seek::paint::{Scenery, Sprites};
use crate::games::seek::rules::{Item, Round, Thing};
use crate::input::{Bounds, Point};
use crate::view::stage::Stage;
use crate::view::ui::{Flash, PromptView, ThingView};
use crate::view::{Context, Worker};

#[derive(Default)]
pub struct SeekView {
    pub stage: Stage,
    pub painter: Worker<Scenery>,
    pub prompts: Rc<VecModel<PromptView>>,
    pub things: Rc<VecModel<ThingView>>,
    pub missed: Rc<VecModel<ThingView>>,
    pub flashes: Rc<VecModel<Flash>>,
    pub flash_timer: Timer,
    /// The prompts' pictures by item and side. One is empty while it is being painted.
    pub pictures: HashMap<(Item, u32), Image>,
    /// For judging taps.
    pub shapes: Sprites,
    /// The finger came down to stop a glide, so it does not tap.
    pub catching: bool,
    /// The middle of the cell at the keyboard's cursor.
    pub cursor: Option<Point>,
}

pub fn round(cx: &Context) -> Option<&Round> {
    cx.session().game().position()
}

pub fn things(round: &Round) -> impl Iterator<Item = (u16, Thing)> {
    (0..).zip(round.scene().things().iter().copied())
}

pub fn thing_at(round: &Round, at: Point) -> Option<(u16, Thing)> {
    things(round).find(|&(_, thing)| cells(thing).holds(at))
}

pub fn place(round: &Round, index: u16) -> Bounds {
    cells(round.scene().things()[usize::from(index)])
}

pub fn cells(thing: Thing) -> Bounds {
    let [x, y, width, height] = [thing.column, thing.row, thing.width, thing.height].map(f32::from);
    Bounds { x, y, width, height }
}
