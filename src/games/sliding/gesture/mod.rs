//! Turns pointer samples into slides. Distances are logical pixels.
//!
//! A finger that stays put is a tap. One that travels is a [`Stroke`].

pub mod hover;
mod intent;
mod layout;
mod stroke;
#[cfg(test)]
mod tests;

use huarong_core::input::{Phase, RESTING, SLOP, Sample};
use intent::Outcome;
pub use intent::{Drag, Intent};
pub use layout::Layout;
use stroke::Stroke;

/// Follows every finger on the board.
#[derive(Default)]
pub struct Recogniser {
    /// Fingers that are down and have not travelled, oldest first.
    presses: Vec<Sample>,
    stroke: Option<Stroke>,
}

impl Recogniser {
    /// Takes the next sample. The intents must be applied, in order, before the one after it.
    pub fn feed(&mut self, sample: Sample, layout: Layout) -> Vec<Intent> {
        let mut outcome = Outcome { layout, intents: Vec::new() };
        match sample.phase {
            Phase::Down => self.press(sample, &mut outcome),
            Phase::Move => self.travel(sample, &mut outcome),
            Phase::Up => {
                self.travel(sample, &mut outcome);
                if let Some(stroke) = self.take_stroke(sample.finger) {
                    stroke.lift(sample, &mut outcome);
                } else if let Some(press) = self.take_press(sample, &mut outcome) {
                    outcome.tap(press.at);
                }
            }
            Phase::Cancel => {
                self.presses.retain(|press| press.finger != sample.finger);
                let made = self.take_stroke(sample.finger).map(|stroke| stroke.slides_made());
                outcome.intents.extend(made.filter(|&made| made > 0).map(Intent::Revoke));
            }
        }
        outcome.intents
    }

    /// The tiles under way, if any.
    pub fn drag(&self) -> Option<Drag> {
        self.stroke.as_ref()?.drag()
    }

    /// Whether a finger is dragging, so that any other is ignored.
    pub fn is_dragging(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| !stroke.could_be_tap())
    }

    /// Forgets the stroke in progress, because something else has moved the tiles.
    pub fn interrupt(&mut self) {
        self.stroke = None;
    }

    fn press(&mut self, sample: Sample, outcome: &mut Outcome) {
        // The same finger cannot go down twice: its release was lost.
        self.presses.retain(|press| press.finger != sample.finger);
        self.take_stroke(sample.finger);
        if self.is_dragging() {
            return;
        }
        // A thumb that has only rolled a little is still tapping, and it came first.
        if let Some(stroke) = self.stroke.take() {
            outcome.tap(stroke.origin());
        }
        self.presses.push(sample);
    }

    fn travel(&mut self, sample: Sample, outcome: &mut Outcome) {
        let left = |press: &Sample| press.finger == sample.finger && sample.at.has_left(press.at);
        if self.stroke.is_none() && self.presses.iter().any(left) {
            self.stroke = self.take_press(sample, outcome).map(Stroke::new);
        }
        if let Some(stroke) = self.stroke.as_mut().filter(|it| it.finger() == sample.finger) {
            stroke.follow(sample, outcome);
        }
        if self.is_dragging() {
            self.presses.clear();
        }
    }

    fn take_stroke(&mut self, finger: u64) -> Option<Stroke> {
        self.stroke.take_if(|stroke| stroke.finger() == finger)
    }

    /// Removes the press of `sample`'s finger, first playing those that came down before it.
    fn take_press(&mut self, sample: Sample, outcome: &mut Outcome) -> Option<Sample> {
        let index = self.presses.iter().position(|press| press.finger == sample.finger)?;
        if let Some(stroke) = self.stroke.take() {
            outcome.tap(stroke.origin());
        }
        for earlier in self.presses.drain(..index) {
            if sample.time.saturating_sub(earlier.time) < RESTING {
                outcome.tap(earlier.at);
            }
        }
        Some(self.presses.remove(0))
    }
}
