//! Seek's items as pixels, and whether a tap lands on one.

use std::collections::HashMap;

use huarong_core::input::{self, Bounds};
use huarong_core::picture::layer::Layer;
use resvg::tiny_skia::{Pixmap, Point, Rect, Transform};
use resvg::usvg::{Options, Tree};

use super::rim::backing;
use crate::seek::rules::Item;

/// The cells along each side of a silhouette, one for each bit of a row.
const GRAIN: u32 = u64::BITS;
/// The clear space on each side of a sprite, as a share of its box's shorter side.
const MARGIN: f32 = 0.045;
/// The boats come on a slab of water, which looks like a scrap of the picture's frame once it is
/// turned. Each slab's outline is paired with that of a rippled pool.
const SEAS: [(&str, &str); 2] = [
    ("M0 30h36v6H0z", "M3 30q3-1.5 6 0t6 0 6 0 6 0 6 0a3 3 0 0 1 0 6H3a3 3 0 0 1 0-6z"),
    ("M0 24h36v12H0z", "M3 24q3-1.5 6 0t6 0 6 0 6 0 6 0a3 3 0 0 1 0 6H3a3 3 0 0 1 0-6z"),
];

/// Draws items. Each is parsed once, so the catalogue bounds what this holds.
#[derive(Default)]
pub struct Sprites(HashMap<Item, Option<Sprite>>);

struct Sprite {
    tree: Tree,
    /// From the picture's units to the silhouette's cells.
    to_cells: Transform,
    /// A bit for each cell with any ink in it, the leftmost lowest.
    silhouette: [u64; GRAIN as usize],
}

impl Sprites {
    /// `item` turned `angle` degrees clockwise, with its ink as large as the box allows. The
    /// pixels are premultiplied, and clear around it.
    pub fn draw(&mut self, item: Item, angle: i16, width: u32, height: u32) -> Pixmap {
        let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a sprite fits in memory");
        if let Some(sprite) = self.get(item)
            && let Some(fit) = sprite.fit(angle, width as f32, height as f32)
        {
            resvg::render(&sprite.tree, fit.pre_concat(sprite.to_cells), &mut pixmap.as_mut());
        }
        pixmap
    }

    /// As [`Self::draw`], with a white rim `rim` pixels wide and a shadow, so that it stands out
    /// from any backdrop.
    pub fn sticker(
        &mut self,
        item: Item,
        angle: i16,
        [width, height]: [u32; 2],
        rim: i32,
    ) -> Pixmap {
        let ink = Layer { left: 0, top: 0, pixels: self.draw(item, angle, width, height) };
        let mut pixels = backing(&ink.pixels, rim);
        ink.lay_on(&mut pixels, 0, 0);
        pixels
    }

    /// Whether `at` is within `slack` of the ink that [`Self::draw`] puts in `place`. Any unit will
    /// do, so long as all the lengths share it.
    pub fn is_on(
        &mut self,
        item: Item,
        angle: i16,
        place: Bounds,
        at: input::Point,
        slack: f32,
    ) -> bool {
        let Some(sprite) = self.get(item) else { return false };
        let fit = sprite.fit(angle, place.width, place.height);
        let Some(back) = fit.and_then(|fit| fit.invert()) else { return false };
        let mut point = Point::from_xy(at.x - place.x, at.y - place.y);
        back.map_point(&mut point);
        point.is_finite() && sprite.is_near(point, slack * back.sx.hypot(back.ky))
    }

    fn get(&mut self, item: Item) -> Option<&Sprite> {
        self.0.entry(item).or_insert_with(|| Sprite::parse(item.svg())).as_ref()
    }
}

impl Sprite {
    fn parse(svg: &str) -> Option<Self> {
        let svg = SEAS.iter().fold(svg.to_owned(), |svg, (slab, pool)| svg.replace(slab, pool));
        let tree = Tree::from_str(&svg, &Options::default()).ok()?;
        // Not the view box, which some pictures stray out of.
        let bounds = tree.root().abs_stroke_bounding_box();
        let scale = GRAIN as f32 / bounds.width().max(bounds.height());
        let to_cells = Transform::from_scale(scale, scale).pre_translate(-bounds.x(), -bounds.y());
        let mut cells = Pixmap::new(GRAIN, GRAIN)?;
        resvg::render(&tree, to_cells, &mut cells.as_mut());
        let mut silhouette = [0; GRAIN as usize];
        for (bits, row) in silhouette.iter_mut().zip(cells.pixels().chunks(GRAIN as usize)) {
            *bits = row.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(cell.alpha() > 0));
        }
        Some(Self { tree, to_cells, silhouette })
    }

    /// From the silhouette's cells to a box, with the turned ink centred in it.
    fn fit(&self, angle: i16, width: f32, height: f32) -> Option<Transform> {
        // Whatever the angle, the ink reaches furthest at the end of some row.
        let mut ends = Vec::new();
        for (row, bits) in self.rows().filter(|&(_, bits)| bits != 0) {
            for x in [bits.trailing_zeros(), GRAIN - bits.leading_zeros()] {
                ends.extend([row, row + 1.0].map(|y| Point::from_xy(x as f32, y)));
            }
        }
        let turn = Transform::from_rotate(angle.into());
        turn.map_points(&mut ends);
        let ink = Rect::from_points(&ends)?;
        let margins = 2.0 * MARGIN * width.min(height);
        let scale = ((width - margins) / ink.width()).min((height - margins) / ink.height());
        let centred =
            turn.post_translate(-ink.x() - ink.width() / 2.0, -ink.y() - ink.height() / 2.0);
        (scale > 0.0)
            .then(|| centred.post_scale(scale, scale).post_translate(width / 2.0, height / 2.0))
    }

    /// Whether any inked cell is within `reach` cells of `point`.
    fn is_near(&self, point: Point, reach: f32) -> bool {
        let gap = |cell: f32, at: f32| (cell - at).max(at - cell - 1.0).max(0.0);
        self.rows().any(|(row, bits)| {
            let mut inked = (0..GRAIN).filter(|column| bits >> column & 1 == 1);
            let down = gap(row, point.y);
            down <= reach && inked.any(|column| gap(column as f32, point.x).hypot(down) <= reach)
        })
    }

    /// The top of each row of the silhouette, and its bits.
    fn rows(&self) -> impl Iterator<Item = (f32, u64)> {
        (0_u8..).map(f32::from).zip(self.silhouette)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_fills_its_box_and_takes_taps_on_its_ink_alone() {
        let mut sprites = Sprites::default();
        for (item, angle) in Item::all().zip((-180..180).step_by(37).cycle()) {
            let pixmap = sprites.draw(item, angle, 120, 80);
            let solid = (0..120 * 80).filter(|&at| pixmap.pixels()[at].alpha() > 100);
            let ink: Vec<_> = solid
                .map(|at| Point::from_xy((at % 120) as f32 + 0.5, (at / 120) as f32 + 0.5))
                .collect();
            let span = Rect::from_points(&ink).unwrap();
            let across = [span.left(), 120.0 - span.right()];
            let down = [span.top(), 80.0 - span.bottom()];
            assert!(across.iter().chain(&down).all(|&gap| gap > 2.0), "{item:?} strays");
            assert!(span.width() > 102.0 || span.height() > 66.0, "{item:?} is small");
            let place = Bounds { width: 120.0, height: 80.0, ..Bounds::default() };
            let mut is_on =
                |x, y, slack| sprites.is_on(item, angle, place, input::Point { x, y }, slack);
            assert!(ink.iter().step_by(50).all(|at| is_on(at.x, at.y, 1.0)), "{item:?}");
            assert!(!is_on(0.0, 0.0, 2.0) && is_on(0.0, 0.0, 80.0), "{item:?}");
        }
    }

    #[test]
    fn every_slab_of_water_is_still_in_some_picture() {
        for (slab, _) in SEAS {
            assert!(Item::all().any(|item| item.svg().contains(slab)), "{slab}");
        }
    }

    #[test]
    fn an_empty_box_holds_nothing() {
        let (mut sprites, item) = (Sprites::default(), Item::all().next().unwrap());
        assert_eq!(sprites.draw(item, 0, 0, 0).data(), [0; 4]);
        assert!(!sprites.is_on(item, 0, Bounds::default(), input::Point::default(), 9.0));
    }
}
