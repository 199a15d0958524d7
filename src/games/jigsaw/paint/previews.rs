//! A jigsaw outside its own screen: its cut before it starts, and its table on the shelf.

use huarong_core::picture::{Crop, Picture};
use huarong_core::play::Play;
use resvg::tiny_skia::{Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Colours, Pieces, TableLook};
use crate::jigsaw::rules::{JigsawPuzzle, Table, UNIT};

/// The frame and every loose piece.
pub fn miniature(
    play: Play<JigsawPuzzle>,
    picture: &Picture,
    side: u32,
    colours: Colours,
) -> Option<Pixmap> {
    let (table, crop) = (play.position(), play.options.picture.as_ref()?.crop);
    let mut pieces = pieces_for(table, picture, crop, fitting(table.used(), [side; 2]));
    Some(overview(&mut pieces, table, table.used(), [side; 2], true, colours))
}

/// The scale at which a part of the table just fits in an image of this size.
pub(super) fn fitting([left, top, right, bottom]: [i32; 4], [width, height]: [u32; 2]) -> f32 {
    (width as f32 / (right - left) as f32).min(height as f32 / (bottom - top) as f32)
}

/// Pieces that are sharp up to this `scale`.
pub(super) fn pieces_for(table: &Table, picture: &Picture, crop: Crop, scale: f32) -> Pieces {
    let [width, height] = table.grid().extent().map(|side| (side as f32 * scale).ceil() as u32);
    Pieces::new(picture.draw(crop, width, height), table.cut().clone())
}

/// A `part` of the table, in the middle of an image of this `size`.
pub(super) fn overview(
    pieces: &mut Pieces,
    table: &Table,
    part @ [left, top, right, bottom]: [i32; 4],
    size: [u32; 2],
    ghost: bool,
    colours: Colours,
) -> Pixmap {
    let (scale, [width, height]) = (fitting(part, size), size.map(|side| side as i32));
    let look = TableLook::at_rest(
        table.clone(),
        scale,
        ghost,
        Colours { outside: colours.table, ..colours },
    );
    let start = |a: i32, b: i32, side: i32| (a.midpoint(b) as f32 * scale) as i32 - side / 2;
    pieces.paint(
        &pieces.lay_out(&look),
        [start(left, right, width), start(top, bottom, height), width, height],
    )
}

/// Every piece's outline in the second `ink`, with the first just under it, so that it shows on any
/// picture.
pub fn cut_lines(
    play: Play<JigsawPuzzle>,
    width: u32,
    height: u32,
    ink: [[u8; 4]; 2],
) -> Option<Pixmap> {
    let cut = play.position().cut();
    let [across, down] = cut.grid().extent().map(|side| side as f32);
    let (scale, mut path) = ([width as f32 / across, height as f32 / down], PathBuilder::new());
    let cell = scale[0] * UNIT as f32;
    // Every inner edge has a piece on one colour of a chessboard.
    let columns = cut.grid().columns();
    for piece in
        (0..cut.grid().count()).filter(|it| (it % columns + it / columns).is_multiple_of(2))
    {
        let outline = cut.outline(piece, (cell.sqrt() / 2.0).ceil().max(1.0) as usize);
        let on_border = |[x, y]: [f32; 2]| x <= 0.0 || y <= 0.0 || x >= across || y >= down;
        let mut last = None;
        for &point @ [x, y] in outline.iter().chain(outline.first()) {
            match last.replace(point) {
                Some(from) if !(on_border(from) && on_border(point)) => {
                    path.line_to(x * scale[0], y * scale[1]);
                }
                _ => path.move_to(x * scale[0], y * scale[1]),
            }
        }
    }
    let (path, mut pixels) = (path.finish()?, Pixmap::new(width, height)?);
    let stroke = Stroke { width: (cell.sqrt() / 5.5).min(3.0), ..Stroke::default() };
    for ([red, green, blue, alpha], shift) in ink.into_iter().zip([stroke.width, 0.0]) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        pixels.stroke_path(&path, &paint, &stroke, Transform::from_translate(shift, shift), None);
    }
    Some(pixels)
}
