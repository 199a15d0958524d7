//! The things as the markup has them: for a screen reader, and to ring those that were missed.

use huarong_core::input::{Bounds, Camera, Point};
use huarong_view::show::{area, update};
use huarong_view::ui::ThingView;

use super::state::{SeekController, name, things};
use super::{Cx, twists};
use crate::seek::rules::{Round, Subject};

impl SeekController {
    pub fn thing(&self, round: &Round, index: u16) -> ThingView {
        let place = self.place(round, index);
        let riddle = |(_, prompt): (usize, usize)| match round.prompts()[prompt].subject {
            Subject::Riddle(riddle) => Some(riddle.words()),
            _ => None,
        };
        ThingView {
            name: name(round.scene().thing(index).item.name()),
            area: area(Bounds { x: place.x - twists::world(round).x, ..place }),
            riddle: round.wanted_by(index).and_then(riddle).map(name).unwrap_or_default(),
            found: round.is_found(index),
            covered: round.is_covered(index),
        }
    }

    pub fn list_things(&mut self, cx: &Cx, round: &Round) {
        self.listed_at = self.stage.view.camera.focus.x;
        update(&self.things, things(round).map(|it| self.thing(round, it)).collect());
        let is_missed = |&it: &u16| cx.session().game().is_lost() && round.is_sought(it);
        let missed = things(round).filter(is_missed).map(|it| self.thing(round, it));
        update(&self.missed, missed.collect());
    }

    pub fn look_at_nearest_sought(&mut self, round: &Round) {
        let camera = self.stage.view.camera;
        let away = |at: &Point| at.distance(camera.focus);
        let sought = things(round).filter(|&it| round.is_sought(it));
        let middles = sought.map(|it| self.place(round, it).middle());
        let nearest = middles.min_by(|one, other| away(one).total_cmp(&away(other)));
        if let Some(focus) = nearest.filter(|_| camera.scale > 0.0) {
            self.stage.view.stop();
            self.stage.view.set(Camera { focus, ..camera });
        }
    }
}
