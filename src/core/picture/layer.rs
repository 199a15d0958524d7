//! A bitmap with a position.

use resvg::tiny_skia::Pixmap;

/// Premultiplied RGBA with an offset.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// The column of the first pixel.
    pub left: i32,
    /// The row of the first pixel.
    pub top: i32,
    pub pixels: Pixmap,
}

impl Layer {
    /// Draws this layer over `target`, whose corner is at `left`, `top` in the same pixel space.
    pub fn lay_on(&self, target: &mut Pixmap, left: i32, top: i32) {
        let (width, stride) = (self.pixels.width(), target.width());
        let across = overlap(self.left, width, left, stride);
        let down = overlap(self.top, self.pixels.height(), top, target.height());
        let (Some([from_x, to_x, columns]), Some([from_y, to_y, rows])) = (across, down) else {
            return;
        };
        let from = self.pixels.data().as_chunks().0.chunks(width as usize).skip(from_y);
        let to = target.data_mut().as_chunks_mut().0.chunks_mut(stride as usize).skip(to_y);
        for (from, to) in from.zip(to).take(rows) {
            for (&from, to) in from[from_x..][..columns].iter().zip(&mut to[to_x..]) {
                match from[3] {
                    0 => {}
                    255 => *to = from,
                    _ => *to = over(from, *to),
                }
            }
        }
    }
}

/// Where the common part of two spans starts in each, and its length.
fn overlap(one: i32, length: u32, other: i32, other_length: u32) -> Option<[usize; 3]> {
    let (one, other) = (i64::from(one), i64::from(other));
    let start = one.max(other);
    let end = (one + i64::from(length)).min(other + i64::from(other_length));
    (start < end).then(|| [start - one, start - other, end - start].map(|count| count as usize))
}

fn over(above: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    let clear = u16::from(255 - above[3]);
    let through = |channel: u8| ((u16::from(channel) * clear + 127) / 255) as u8;
    std::array::from_fn(|at| above[at].saturating_add(through(below[at])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_blends_where_it_overlaps_and_nowhere_else() {
        let mut layer = Layer { left: 9, top: 21, pixels: Pixmap::new(2, 2).unwrap() };
        layer.pixels.data_mut().as_chunks_mut().0.fill([100, 0, 0, 128]);
        let mut target = Pixmap::new(2, 2).unwrap();
        target.data_mut().fill(255);
        for (left, top) in [(10, 20), (11, 20), (i32::MIN, i32::MAX)] {
            layer.lay_on(&mut target, left, top);
        }
        assert_eq!(target.data(), [[255; 4], [255; 4], [227, 127, 127, 255], [255; 4]].concat());
    }
}
