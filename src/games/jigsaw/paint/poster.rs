//! The jigsaw's picture on Home: a puzzle with one corner still to do.

use std::sync::Arc;

use huarong_core::dice::Dice;
use huarong_core::picture::{Crop, Picture, PictureId, art};
use resvg::tiny_skia::Pixmap;

use super::Pieces;
use crate::jigsaw::rules::{Cut, Grid, Pose, UNIT};

/// Pieces on the shorter side.
const ACROSS: f32 = 3.6;

pub fn poster(width: u32, height: u32) -> Pixmap {
    let mut pixels = Pixmap::new(width, height).expect("a card's size");
    let [width, height] = [width, height].map(|side| side as f32);
    let pieces = (width * height * (ACROSS / width.min(height)).powi(2)).round().clamp(12.0, 60.0);
    let grid = Grid::fit(pieces as u16, width / height);
    let [across, down] = grid.extent().map(|side| side as f32);
    let scale = (width / across).max(height / down);
    let painter = art::find(&PictureId("mountain-dawn".into())).unwrap_or(art::FIRST);
    let picture =
        Picture::Art(painter).draw(Crop::default(), (across * scale) as u32, (down * scale) as u32);
    let mut pieces = Pieces::new(picture, Arc::new(Cut::new(grid, &mut Dice::seeded(3))));

    let (last_column, last_row) = (grid.columns() - 1, grid.rows() - 1);
    let from_corner =
        |piece| last_column - piece % grid.columns() + last_row - piece / grid.columns();
    let placed: Vec<u16> = (0..grid.count()).filter(|&piece| from_corner(piece) > 2).collect();
    let (whole, slip) = ([0, 0, width as i32, height as i32], (0.3 * UNIT as f32 * scale) as i32);
    pieces.lifted(&[(placed, Pose::HOME)], scale, whole).lay_on(&mut pixels, 0, 0);
    let loose = (last_row - 1) * grid.columns() + last_column - 1;
    pieces.lifted(&[(vec![loose], Pose::HOME)], scale, whole).lay_on(&mut pixels, -slip, -slip);
    pixels
}
