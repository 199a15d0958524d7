//! The torch's beam: a hole in the night.

use resvg::tiny_skia::Pixmap;

/// What lies over the scene outside the beam: red, green, blue and opacity.
pub const NIGHT: [u8; 4] = [6, 9, 24, 240];
/// The faint warmth of the light itself.
const GLOW: [u8; 4] = [255, 214, 130, 30];
/// The share of the radius that is fully lit.
const CLEAR: f32 = 0.82;

/// Lit within the ellipse that fits it, and [`NIGHT`] at its edges.
pub fn beam(mut pixels: Pixmap) -> Pixmap {
    let (width, height) = (pixels.width(), pixels.height());
    let out = |at: u32, length: u32| (2 * at + 1) as f32 / length as f32 - 1.0;
    let premultiplied = |[red, green, blue, alpha]: [u8; 4]| {
        [red, green, blue, 255].map(|part| f32::from(part) * f32::from(alpha) / 255.0)
    };
    let (glow, night) = (premultiplied(GLOW), premultiplied(NIGHT));
    for (at, pixel) in (0..).zip(pixels.data_mut().as_chunks_mut::<4>().0) {
        let distance = out(at % width, width).hypot(out(at / width, height));
        let dusk = ((distance - CLEAR) / (1.0 - CLEAR)).clamp(0.0, 1.0);
        let dusk = dusk * dusk * (3.0 - 2.0 * dusk);
        *pixel = std::array::from_fn(|it| (glow[it] + (night[it] - glow[it]) * dusk).round() as u8);
    }
    pixels
}
