//! How much of each pixel a set of outlines covers.
//!
//! The sums are of whole numbers, so a line that two pieces share cancels exactly, and a pixel's
//! value does not depend on the area that was asked for. A general rasteriser promises neither.

use huarong_core::picture::Area;

use super::space::TableArea;

/// Steps to a pixel.
pub const FINE: i64 = 256;

/// From one point to another, in [`FINE`] steps.
pub type Line = [[i64; 2]; 2];

/// From 0 to 255 for each pixel of `area`. The lines must form closed, clockwise outlines.
pub fn cover(lines: &[Line], area: Area) -> Vec<u8> {
    // How much more of each pixel is covered than of the one to its left.
    let mut changes = vec![0; area.pixels()];
    for &line in lines {
        add(line, area, &mut changes);
    }
    let mut cover = vec![0; changes.len()];
    for (changes, row) in changes.chunks(area.stride()).zip(cover.chunks_mut(area.stride())) {
        let mut sum = 0;
        for (change, pixel) in changes.iter().zip(row) {
            sum += change;
            *pixel = (sum / FINE as i32).clamp(0, 255) as u8;
        }
    }
    cover
}

/// The pixel that a coordinate falls in.
pub fn pixel(fine: i64) -> i32 {
    fine.div_euclid(FINE) as i32
}

fn add([from, to]: Line, area: Area, changes: &mut [i32]) {
    if from[1] == to[1] {
        return;
    }
    let (sign, upper, lower) = if from[1] < to[1] { (-1, from, to) } else { (1, to, from) };
    let x_at = |y: i64| upper[0] + (lower[0] - upper[0]) * (y - upper[1]) / (lower[1] - upper[1]);
    for row in pixel(upper[1]).max(area.top)..(pixel(lower[1] - 1) + 1).min(area.bottom) {
        let edge = i64::from(row) * FINE;
        let (top, bottom) = (upper[1].max(edge), lower[1].min(edge + FINE));
        let (one, other) = (x_at(top), x_at(bottom));
        let (least, most) = (one.min(other), one.max(other));
        // What lies left of the area still counts, all of it in the first column.
        let (first, last) = (pixel(least).max(area.left), (pixel(most) + 1).max(area.left));
        let mut before = 0;
        for column in first..(last + 1).min(area.right) {
            let right = i64::from(column + 1) * FINE;
            let covered = beyond(right - most, right - least, bottom - top);
            changes[area.index(column, row)] += sign * (covered - before);
            before = covered;
        }
    }
}

/// The area of a pixel to the right of a line `height` tall, whose ends are `near` and `far` from
/// the pixel's right side.
fn beyond(near: i64, far: i64, height: i64) -> i32 {
    let twice_integral = |to: i64| to.clamp(0, FINE).pow(2) + 2 * FINE * (to - FINE).max(0);
    if near == far || near >= FINE {
        return (height * near.clamp(0, FINE)) as i32;
    }
    (height * (twice_integral(far) - twice_integral(near)) / (2 * (far - near))) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_triangle_covers_its_exact_share_of_each_pixel() {
        let [a, b, c] = [[0, 0], [2 * FINE, 0], [0, FINE]];
        assert_eq!(cover(&[[a, b], [b, c], [c, a]], Area::new([-1, 0, 3, 1])), [0, 192, 64, 0]);
    }
}
