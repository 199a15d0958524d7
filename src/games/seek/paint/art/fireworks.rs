//! One burst of a firework.

use std::f32::consts::TAU;

use huarong_core::picture::art::kit::{Chance, Colour, Point, Sheet, polar};

use super::brush::{Brush, WHITE, every};

#[derive(Clone, Copy)]
pub struct Burst {
    pub centre: Point,
    pub radius: f32,
    /// The colours of the outer sparks and of the heart.
    pub colours: [Colour; 2],
    /// How far the sparks have fallen, as a share of the radius.
    pub droop: f32,
}

impl Burst {
    /// Paints three shells of sparks, each spark `weight` thick at its head.
    pub fn paint(self, sheet: &mut Sheet, chance: &mut Chance, weight: f32) {
        let [outer, heart] = self.colours;
        for (reach, colour) in [(1.0, outer), (0.74, outer.mix(heart, 0.5)), (0.44, heart)] {
            let sparks = (self.radius * reach / weight * 0.9).clamp(7.0, 46.0).round();
            for turn in every(0.0, 1.0, 1.0 / sparks) {
                let angle = (turn + reach + chance.between(-0.2, 0.2) / sparks) * TAU;
                let length = self.radius * reach * chance.between(0.86, 1.04);
                self.spark(sheet, angle, length, weight, colour);
            }
        }
        sheet.glow(self.centre, self.radius * 0.42, heart);
        sheet.glow(self.centre, self.radius * 0.16, WHITE);
    }

    /// A trail that swells towards its bright head.
    fn spark(self, sheet: &mut Sheet, angle: f32, length: f32, weight: f32, colour: Colour) {
        let flight = |share: f32| {
            let (x, y) = polar(self.centre, angle, length * share);
            (x, y + self.droop * length * share.powi(3))
        };
        let side = |share: f32, turn: f32| {
            let ((x, y), (next_x, next_y)) = (flight(share), flight(share + 0.01));
            polar((x, y), (next_y - y).atan2(next_x - x) + turn, weight * (share - 0.35) * 0.75)
        };
        let shares = [0.35, 0.55, 0.72, 0.87, 1.0];
        let mut back = shares.map(|share| side(share, -TAU / 4.0));
        back.reverse();
        sheet.facet(&[shares.map(|share| side(share, TAU / 4.0)), back].concat(), colour);
        sheet.dot(flight(1.0), weight * 0.66, colour.shade(0.55));
    }
}
