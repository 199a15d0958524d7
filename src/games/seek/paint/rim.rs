//! The white rim and the shadow under a thing.

use resvg::tiny_skia::Pixmap;

/// The shadow's opacity, out of 255.
const SHADOW: u16 = 70;

/// The outline of `ink` grown by `rim` pixels, in white, over a shadow that falls downwards.
pub fn backing(ink: &Pixmap, rim: i32) -> Pixmap {
    let width = ink.width() as usize;
    let alpha: Vec<u8> = ink.pixels().iter().map(|pixel| pixel.alpha()).collect();
    let mut grown = alpha.clone();
    let slant = (rim as f32 * 0.7).round() as i32;
    let straight = [(rim, 0), (-rim, 0), (0, rim), (0, -rim)];
    let slanted = [(slant, slant), (slant, -slant), (-slant, slant), (-slant, -slant)];
    // The ink has a margin wider than the rim, so none of it wraps round to another row.
    for (across, down) in straight.into_iter().chain(slanted) {
        let shift = down * width as i32 + across;
        let (to, from) = (shift.max(0) as usize, (-shift).max(0) as usize);
        let pairs = grown[to.min(alpha.len())..].iter_mut().zip(&alpha[from.min(alpha.len())..]);
        pairs.for_each(|(to, &from)| *to = from.max(*to));
    }
    let fallen = [&vec![0; slant as usize * width][..], &grown].concat();
    let mut backing = ink.clone();
    let pixels = backing.data_mut().as_chunks_mut().0.iter_mut();
    for ((pixel, &white), &shadow) in pixels.zip(&grown).zip(&fallen) {
        let shown = u16::from(shadow.min(255 - white)) * SHADOW / 255;
        *pixel = [white, white, white, white + shown as u8];
    }
    backing
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rim_surrounds_the_ink_and_the_shadow_lies_below() {
        let mut ink = Pixmap::new(9, 9).unwrap();
        ink.data_mut()[4 * (4 * 9 + 4) + 3] = 255;
        let backing = backing(&ink, 2);
        let at = |x, y| backing.pixel(x, y).map(|it| (it.red(), it.alpha())).unwrap();
        assert_eq!([at(2, 4), at(6, 4), at(4, 2), at(4, 6), at(5, 5)], [(255, 255); 5]);
        assert_eq!([at(4, 7), at(4, 1), at(0, 0)], [(0, 70), (0, 0), (0, 0)]);
    }
}
