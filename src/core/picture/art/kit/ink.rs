//! Colours and gradients.

use resvg::tiny_skia::{self as skia, GradientStop, Paint, Shader, SpreadMode, Transform};

use super::Point;

/// Red, green, blue and opacity, each 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Colour([f32; 4]);

/// The opaque colour `0xRRGGBB`.
pub const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
}

impl Colour {
    /// This colour with its opacity multiplied by `alpha`.
    pub fn alpha(mut self, alpha: f32) -> Self {
        self.0[3] *= alpha;
        self
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|part| self.0[part] + (other.0[part] - self.0[part]) * share))
    }

    /// This colour mixed towards white by `amount`, or towards black if `amount` is negative.
    pub fn shade(self, amount: f32) -> Self {
        self.mix(hex(if amount < 0.0 { 0 } else { 0xff_ffff }).alpha(self.0[3]), amount.abs())
    }

    /// The colour `share` of the way along `colours`.
    pub fn ramp(colours: &[Self], share: f32) -> Self {
        let at = share.clamp(0.0, 1.0) * (colours.len() - 1) as f32;
        colours[at as usize].mix(colours[at.ceil() as usize], at.fract())
    }

    fn skia(self) -> skia::Color {
        let [red, green, blue, alpha] = self.0.map(|part| part.clamp(0.0, 1.0));
        skia::Color::from_rgba(red, green, blue, alpha).unwrap_or(skia::Color::TRANSPARENT)
    }
}

/// A colour or a gradient. Stops are (0 to 1, colour).
#[derive(Clone)]
pub struct Ink(Shader<'static>);

impl Ink {
    pub fn linear(from: Point, to: Point, stops: &[(f32, Colour)]) -> Self {
        Self::or_clear(skia::LinearGradient::new(
            from.into(),
            to.into(),
            gradient(stops),
            SpreadMode::Pad,
            Transform::identity(),
        ))
    }

    pub fn radial(centre: Point, radius: f32, stops: &[(f32, Colour)]) -> Self {
        let centre = centre.into();
        Self::or_clear(skia::RadialGradient::new(
            centre,
            0.0,
            centre,
            radius,
            gradient(stops),
            SpreadMode::Pad,
            Transform::identity(),
        ))
    }

    fn or_clear(shader: Option<Shader<'static>>) -> Self {
        Self(shader.unwrap_or(Shader::SolidColor(skia::Color::TRANSPARENT)))
    }

    pub(super) fn paint(self) -> Paint<'static> {
        Paint { shader: self.0, ..Paint::default() }
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self(Shader::SolidColor(colour.skia()))
    }
}

fn gradient(stops: &[(f32, Colour)]) -> Vec<GradientStop> {
    stops.iter().map(|&(at, colour)| GradientStop::new(at, colour.skia())).collect()
}
