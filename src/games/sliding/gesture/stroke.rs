//! One finger's travel, cut into straight legs. Each leg makes at most one slide, however long,
//! so a hasty swipe across the screen is still one move.

use std::collections::VecDeque;
use std::time::Duration;

use huarong_core::input::{Point, Sample};

use super::intent::{Drag, Intent, Outcome};
use super::layout::{Heading, Layout};
use crate::sliding::rules::{Direction, Slide};

/// Travel below this can still be a hasty tap.
const TAP_TRAVEL: f32 = 16.0;
const TAP_TIME: Duration = Duration::from_millis(250);
/// A swipe that holds no tile commits after this far, however large the cells are.
const SWIPE: f32 = 32.0;
/// Travel off the leg's line that starts another leg; more than a thumb hooks as it lifts.
const TURN: f32 = 24.0;
/// tan 60°: a path may stray this much sideways per step forwards and be the same leg.
const STRAY: f32 = 1.73;
/// Pixels a second, measured over [`FLICK_WINDOW`].
const FLICK: f32 = 250.0;
const FLICK_WINDOW: Duration = Duration::from_millis(100);

struct Leg {
    direction: Direction,
    /// `None` if no tile can move this way.
    slide: Option<Slide>,
    /// The finger is on one of the tiles that move.
    holds_tile: bool,
    from: Point,
    /// The last point at which the finger was still on this leg.
    corner: Point,
    travel: f32,
    pitch: f32,
    spent: bool,
}

impl Leg {
    fn new(from: Point, direction: Direction, first: bool, layout: &Layout) -> Self {
        let under = layout.cell_at(from).filter(|_| first);
        let held = under.and_then(|cell| layout.gap.slide_from(cell));
        let held = held.filter(|slide| slide.direction == direction);
        let slide = held.unwrap_or(Slide::one(direction));
        Self {
            direction,
            slide: layout.gap.after(slide).map(|_| slide),
            holds_tile: held.is_some(),
            from,
            corner: from,
            travel: 0.0,
            pitch: layout.pitch,
            spent: false,
        }
    }

    /// The travel after which a swipe clearly means this direction.
    fn reach(&self) -> f32 {
        (self.pitch / 3.0).clamp(TAP_TRAVEL, SWIPE)
    }

    /// The direction of the next leg, if the finger at `at` has left this one.
    fn turn(&mut self, at: Point) -> Option<Direction> {
        let forwards = at.along(self.corner, self.direction);
        let sideways = (at.distance(self.corner).powi(2) - forwards.powi(2)).max(0.0).sqrt();
        // Until its tiles have landed, going back along a leg only takes them back.
        let onwards = if self.spent { forwards } else { forwards.abs() };
        if onwards * STRAY >= sideways {
            let behind = !self.spent && at.along(self.from, self.direction) <= -TURN;
            self.corner = if behind { self.from } else { at };
            return behind.then_some(self.direction.reversed());
        }
        let bearing = at.bearing(self.corner);
        (at.along(self.corner, bearing) >= TURN).then_some(bearing)
    }
}

pub(super) struct Stroke {
    press: Sample,
    leg: Option<Leg>,
    /// The first leg's direction is no longer in doubt.
    aimed: bool,
    turned: bool,
    furthest: f32,
    recent: VecDeque<Sample>,
    slides_made: usize,
}

impl Stroke {
    pub fn new(press: Sample) -> Self {
        let (leg, aimed, turned, furthest, slides_made) = Default::default();
        Self { press, leg, aimed, turned, furthest, recent: [press].into(), slides_made }
    }

    pub fn finger(&self) -> u64 {
        self.press.finger
    }

    pub fn origin(&self) -> Point {
        self.press.at
    }

    pub fn slides_made(&self) -> usize {
        self.slides_made
    }

    pub fn could_be_tap(&self) -> bool {
        let held = self.recent.back().map(|last| last.time.saturating_sub(self.press.time));
        self.furthest < TAP_TRAVEL && held < Some(TAP_TIME)
    }

    pub fn drag(&self) -> Option<Drag> {
        let leg = self.leg.as_ref().filter(|leg| !leg.spent)?;
        Some(Drag { slide: leg.slide?, progress: (leg.travel / leg.pitch).clamp(0.0, 1.0) })
    }

    pub fn follow(&mut self, sample: Sample, outcome: &mut Outcome) {
        let at = sample.at;
        self.furthest = self.furthest.max(at.distance(self.press.at));
        self.recent.retain(|old| sample.time.saturating_sub(old.time) <= FLICK_WINDOW);
        self.recent.push_back(sample);

        if !self.aimed {
            let mut leg = Leg::new(self.press.at, at.bearing(self.press.at), true, &outcome.layout);
            leg.corner = at;
            self.aimed = at.along(leg.from, leg.direction) >= leg.reach();
            self.leg = Some(leg);
        } else if let Some(leg) = &mut self.leg
            && let Some(direction) = leg.turn(at)
        {
            let corner = leg.corner;
            if corner.along(leg.from, leg.direction) >= leg.reach().min(TURN) {
                self.commit(outcome);
            }
            self.leg =
                Some(Leg { corner: at, ..Leg::new(corner, direction, false, &outcome.layout) });
            self.turned = true;
        }

        let Some(leg) = &mut self.leg else { return };
        leg.travel = at.along(leg.from, leg.direction);
        if self.aimed && (leg.slide.is_none() || leg.travel >= leg.pitch) {
            self.commit(outcome);
        }
    }

    pub fn lift(mut self, sample: Sample, outcome: &mut Outcome) {
        if self.could_be_tap() {
            return outcome.tap(self.press.at);
        }
        let Some(leg) = &self.leg else { return };
        let oldest = self.recent.front().unwrap_or(&sample);
        let seconds = sample.time.saturating_sub(oldest.time).as_secs_f32().max(0.001);
        let flick = sample.at.along(oldest.at, leg.direction) / seconds >= FLICK;
        let enough = match (leg.holds_tile, flick && !self.turned) {
            (_, true) => super::SLOP,
            (true, false) => leg.pitch / 3.0,
            (false, false) => leg.reach(),
        };
        if leg.travel >= enough {
            self.commit(outcome);
        }
    }

    fn commit(&mut self, outcome: &mut Outcome) {
        let Some(leg) = self.leg.as_mut().filter(|leg| !leg.spent) else { return };
        leg.spent = true;
        match leg.slide {
            Some(slide) => {
                outcome.slide(slide);
                self.slides_made += 1;
            }
            None => outcome.intents.push(Intent::Blocked(leg.direction)),
        }
    }
}
