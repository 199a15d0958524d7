//! Painting a jigsaw: the table, the pieces on it, in the hand and in the tray.
//!
//! Areas are left, top, width and height in pixels, and a pixel is a table unit times the scale.
//! Any area gives an image of 1 to 8192 pixels a side, and scales are kept within 0.0001 to 8.
//! Only the scaled picture is cached. Shapes are drawn afresh for just the pixels asked for, so
//! neither time nor memory grows with the zoom.

mod bevel;
mod cover;
mod film;
mod ground;
mod group;
mod layout;
mod look;
mod poster;
mod previews;
mod scaled;
mod shadow;
mod space;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use film::Film;
use group::Group;
use huarong_core::picture::layer::Layer;
use huarong_core::picture::{Area, Window, scale};
use image::RgbImage;
pub use layout::TableLayout;
pub use look::{Colours, TableLook};
pub use poster::poster;
pub use previews::{cut_lines, miniature};
use resvg::tiny_skia::Pixmap;
use scaled::ScaledPicture;
use shadow::Shadow;
use space::{Scale, TableArea};

use crate::jigsaw::rules::{Cut, Pose};

/// Paints the pieces of one picture.
pub struct Pieces {
    /// Whether these are only a draft of a built-in picture.
    pub is_draft: bool,
    /// Unique to this painter, so that two puzzles never share a signature.
    serial: u64,
    picture: Arc<RgbImage>,
    cut: Arc<Cut>,
    table: ScaledPicture,
    /// Apart from the table's, so that scrolling the tray evicts nothing there.
    tray: ScaledPicture,
}

impl Pieces {
    /// A painter for `picture`, which is stretched over the whole of the cut's grid.
    pub fn new(picture: RgbImage, cut: Arc<Cut>) -> Self {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        let picture = Arc::new(if picture.is_empty() { RgbImage::new(1, 1) } else { picture });
        let scaled =
            |megabytes| ScaledPicture::new(picture.clone(), cut.grid().extent(), megabytes);
        let (table, tray) = (scaled(32), scaled(8));
        // Each Web Worker counts from 0, so the size tells a draft from the picture that replaces it.
        let serial = SERIALS.fetch_add(1, Ordering::Relaxed) << 16 | u64::from(picture.width());
        Self { is_draft: false, serial, picture, cut, table, tray }
    }

    /// Works out what lies where, without painting.
    pub fn lay_out(&self, look: &TableLook) -> TableLayout {
        TableLayout::new(self.serial, &self.cut, look)
    }

    /// An opaque image of `area` of one of this painter's layouts. A pixel is the same in every
    /// area that holds it, so patches join without seams.
    pub fn paint(&mut self, layout: &TableLayout, area: [i32; 4]) -> Pixmap {
        let area = Area::clamped(area).limited();
        let mut image = layout.ground.paint(&mut self.table, area);
        for group in &layout.groups {
            group.draw(&self.cut, &mut self.table, &mut image, area);
        }
        image
    }

    /// `groups` held above the table, each at its pose, as far as they lie `within` that area. If
    /// nothing does, the layer is one clear pixel.
    pub fn lifted(&mut self, groups: &[(Vec<u16>, Pose)], scale: f32, within: [i32; 4]) -> Layer {
        let scale = Scale::new(scale);
        let hold = |(pieces, pose): &(Vec<u16>, Pose)| {
            Group::new(&self.cut, pieces, *pose, scale, Some(Shadow::lifted(scale)))
        };
        let groups: Vec<Group> = groups.iter().map(hold).collect();
        let nothing = Area::clamped([within[0], within[1], 1, 1]);
        let parts = groups.iter().filter_map(|group| group.part_of(Area::clamped(within)));
        let area = parts.reduce(Area::join).unwrap_or(nothing).limited();
        let mut pixels = area.blank();
        groups.iter().for_each(|group| group.draw(&self.cut, &mut self.table, &mut pixels, area));
        Layer { left: area.left, top: area.top, pixels }
    }

    /// `piece` with its cell centred in a clear square. All pieces share one scale, at which any
    /// tab fits with its shadow.
    pub fn single(&mut self, piece: u16, turn: u8, box_px: u32) -> Pixmap {
        let (square, grid) = (sized(box_px, box_px), self.cut.grid());
        let side = square.right as f32;
        let span = (grid.longer_side() + 2 * Cut::OVERHANG) as f32;
        let margin = Shadow::contact(Scale::new(side / span)).reach() as f32;
        let scale = Scale::new((side - 2.0 * margin - 1.0).max(side / 2.0) / span);
        let pose = Pose { turn, ..Pose::HOME };
        let [left, top, right, bottom] = pose.carry(grid.cell_of(piece));
        let start =
            |a: i32, b: i32| (scale.of(a.midpoint(b)) - f64::from(side) / 2.0).round() as i32;
        let area = square.carried(Pose::HOME.moved(start(left, right), start(top, bottom)));
        let group = Group::new(&self.cut, &[piece], pose, scale, Some(Shadow::contact(scale)));
        let mut image = area.blank();
        group.draw(&self.cut, &mut self.tray, &mut image, area);
        image
    }

    /// Each piece's mean colour.
    pub fn colours(&self) -> Vec<[u8; 3]> {
        let grid = self.cut.grid();
        let (columns, rows) = (grid.columns().into(), grid.rows().into());
        let small = scale::resize(&self.picture, Window::WHOLE, columns, rows);
        small.pixels().map(|pixel| pixel.0).collect()
    }

    /// The uncut picture.
    pub fn whole(&self, width: u32, height: u32) -> Pixmap {
        let mut image = sized(width, height).blank();
        let scaled = scale::resize(&self.picture, Window::WHOLE, image.width(), image.height());
        for (to, from) in image.data_mut().as_chunks_mut().0.iter_mut().zip(scaled.pixels()) {
            *to = ground::opaque(from.0);
        }
        image
    }
}

/// A rectangle at the origin, as near to this size as an image can be.
fn sized(width: u32, height: u32) -> Area {
    Area::clamped([0, 0, width, height].map(|side| side.try_into().unwrap_or(i32::MAX))).limited()
}
