//! Making a move, and what is then seen and heard.

use std::time::Duration;

use huarong_core::dice::Dice;
use huarong_core::input::Point;
use huarong_core::picture::layer::Layer;
use huarong_view::actions::cue;
use huarong_view::platform::Cue;
use huarong_view::show::area;
use huarong_view::ui::{Flash, PromptView, Upshot};
use huarong_view::{Bitmap, Job, Tools, bind};
use slint::{Model, Timer, TimerMode};

use super::Cx;
use super::cards::card;
use super::painter::look;
use super::state::{SeekController, clock_ms, name};
use super::torch::Torch;
use crate::seek::paint::Scenery;
use crate::seek::rules::{Event, Move, Round, SLOTS};

/// Long enough to read a thing's name.
const FLASH: Duration = Duration::from_millis(1100);

impl SeekController {
    pub fn make(&mut self, cx: &mut Cx, made: Move) {
        let cards = std::array::from_fn(|slot| card(cx, cx.position(), slot));
        if cx.make(made).is_ok()
            && let Some(event) = cx.position().last()
        {
            self.tell(cx, cx.position(), event, cards);
        }
    }

    /// Goes on to the next scene of Endless when its interlude is over, unless the clock stops.
    pub fn await_next_scene(&self, cx: &Cx, round: &Round) {
        let Some((_, ms)) = round.interlude().filter(|_| cx.session().slot().is_running()) else {
            return self.interlude.stop();
        };
        if !self.interlude.running() {
            let left = Duration::from_millis(
                ms.saturating_sub(clock_ms(cx).saturating_sub(round.found_at())),
            );
            self.interlude.start(TimerMode::SingleShot, left, bind!(cx, |game| game.go_on(cx)));
        }
    }

    fn go_on(&mut self, cx: &mut Cx) {
        let id = cx.session().game().id.0 as u64;
        let round = cx.position();
        if let Some(next) = round.onward(&mut Dice::seeded(id ^ u64::from(round.scenes_cleared())))
        {
            self.make(cx, next);
        }
    }

    /// Shows what came of a move that was made on these `cards`.
    fn tell(&mut self, cx: &Cx, round: &Round, event: Event, cards: [Option<PromptView>; SLOTS]) {
        let seconds = |ms: u64| ((ms + 500) / 1000) as i32;
        let about = |thing: u16, upshot| Flash {
            upshot,
            area: area(self.stage.view.camera.to_view(self.place(round, thing))),
            name: name(round.scene().thing(thing).item.name()),
            ..Flash::default()
        };
        match event {
            Event::Found { thing, twin, slot, points, bonus_ms } => {
                let combo = round.combo(clock_ms(cx));
                cue(cx, Cue::Find(combo as u8));
                let flying = |thing| Flash { slot: slot as i32, ..about(thing, Upshot::Found) };
                let (points, seconds, combo) = (points as i32, seconds(bonus_ms), combo as i32);
                let scored = (thing, Flash { points, seconds, combo, ..flying(thing) });
                for (thing, flash) in twin.map(|it| (it, flying(it))).into_iter().chain([scored]) {
                    self.flash_with(cx, round, flash, thing);
                }
                let met = cards[slot].clone().filter(|it| it.found + 1 == it.count);
                if let Some(card) = met.filter(|_| cx.has_motion()) {
                    self.met[slot].0 =
                        Some(PromptView { found: card.count, can_peek: false, ..card });
                    self.await_landing(cx, slot);
                }
            }
            Event::Wrong { thing, lost_ms } => {
                cue(cx, Cue::Miss);
                self.flash(cx, Flash { seconds: -seconds(lost_ms), ..about(thing, Upshot::Wrong) });
            }
            Event::Held { thing } => {
                cue(cx, Cue::Snap);
                self.flash(cx, about(thing, Upshot::Held));
            }
            Event::Brushed { thing } => {
                cue(cx, Cue::Slide);
                let flash = about(thing, Upshot::Brushed);
                self.surprise(cx);
                self.flash_with(cx, round, flash, thing);
            }
            Event::Peeked { slot, lost_ms } => {
                cue(cx, Cue::Snap);
                let (upshot, slot, seconds) = (Upshot::Peeked, slot as i32, -seconds(lost_ms));
                self.flash(cx, Flash { upshot, slot, seconds, ..Flash::default() });
            }
            Event::Hinted { thing } => {
                let middle = self.place(round, thing).middle();
                let view = &mut self.stage.view;
                view.stop();
                view.send((view.camera.focus - middle) * view.camera.scale);
                self.cursor = self.cursor.and(Some(middle_of_cell(middle)));
                self.torch = Torch::On(middle);
                self.belt.wait(cx.platform.now());
            }
        }
    }

    fn flash(&self, cx: &Cx, flash: Flash) {
        self.flashes.push(flash);
        let end = bind!(cx, |game| (game.flashes.row_count() > 0).then(|| game.flashes.remove(0)));
        Timer::single_shot(FLASH, end);
    }

    /// Flashes once the picture that flies has been painted: `thing`, or the leaves that were brushed off it.
    fn flash_with(&self, cx: &Cx, round: &Round, flash: Flash, thing: u16) {
        let (camera, density) = (self.stage.view.camera, cx.density());
        let look = look(round, camera.scale * density, &self.stage.backdrop());
        let Flash { upshot, mut area, slot, .. } = flash;
        let corner = camera.to_window(Point::default());
        let order = (look, thing, upshot == Upshot::Brushed);
        let job = Job::new(order, |tools: &mut Tools<Scenery>, (look, thing, is_heap)| {
            let placed = |layer: &Layer| (layer.left, layer.top, Bitmap::clear(&layer.pixels));
            match is_heap {
                true => tools.kept.heap(&look, thing).as_ref().map(placed),
                false => Some(placed(tools.kept.thing(&look, thing))),
            }
        });
        self.painter.run(cx, job, move |game, cx, painted| {
            let Some((left, top, bitmap)) = painted else { return };
            let picture = bitmap.into_image();
            if upshot == Upshot::Brushed {
                (area.x, area.y) =
                    (corner.x + left as f32 / density, corner.y + top as f32 / density);
            } else {
                game.await_landing(cx, slot as usize);
            }
            game.flash(cx, Flash { area, picture, ..flash });
        });
    }
}

pub fn middle_of_cell(at: Point) -> Point {
    Point { x: at.x.floor() + 0.5, y: at.y.floor() + 0.5 }
}
