//! Finding what a repaint really changed. Slint keeps only three stale rectangles, so a move that
//! changes a tile, the count and a button repaints half the screen.

use huarong_core::picture::Area;

use super::band::Band;
use super::pixel::Rgba;

/// Runs `draw`, which draws within `area` of `band`, and returns the columns of `area` that came out different.
/// `before` is only scratch space.
pub fn watch(
    band: &mut Band,
    area: Area,
    before: &mut Vec<Rgba>,
    draw: impl FnOnce(&mut Band),
) -> Option<Area> {
    before.clear();
    band.rows(area).for_each(|row| before.extend_from_slice(row));
    draw(band);
    let width = area.width() as usize;
    // Each row is searched only beyond the differences found so far.
    let (mut left, mut right) = (width, 0);
    for (old, new) in before.chunks(width).zip(band.rows(area)) {
        let is_same = |part: std::ops::Range<usize>| are_same(&old[part.clone()], &new[part]);
        if !is_same(0..left) {
            left = (0..left).find(|&x| old[x] != new[x]).unwrap_or(left);
        }
        if left < width && !is_same(right..width) {
            right = (right..width).rfind(|&x| old[x] != new[x]).map_or(right, |x| x + 1);
        }
    }
    (left < right).then_some(Area {
        left: area.left + left as i32,
        right: area.left + right as i32,
        ..area
    })
}

fn are_same(old: &[Rgba], new: &[Rgba]) -> bool {
    // In WebAssembly, `memcmp` compares one byte at a time.
    if cfg!(target_family = "wasm") {
        return old.iter().zip(new).fold(0, |differences, (old, new)| differences | old.0 ^ new.0)
            == 0;
    }
    bytemuck::cast_slice::<_, u32>(old) == bytemuck::cast_slice::<_, u32>(new)
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_changed_columns_are_found_exactly(dots in prop::collection::vec((3..40_i32, 1..4_i32), 0..5)) {
            let (pixels, cells) = (&mut [Rgba(7); 200], &mut [Default::default(); 2]);
            let mut band = Band { area: Area::sized(0, 0, 50, 4), pixels, cells };
            let found = watch(&mut band, Area::sized(3, 1, 37, 3), &mut Vec::new(), |band| {
                dots.iter().for_each(|&(x, y)| band.edit(Area::sized(x, y, 1, 1), true, |_, row| row[0] = Rgba(8)));
            });
            let columns = dots.iter().map(|&(x, _)| x);
            prop_assert_eq!(found.map(|it| (it.left, it.right - 1)), columns.clone().min().zip(columns.max()));
        }
    }
}
