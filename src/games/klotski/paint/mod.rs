//! The pictures that the markup asks for by name: the tray, the tiles, small boards and the poster.

mod drawings;

use std::fmt::Display;

use drawings::{CELL, Part, RIM, TRAY};
use resvg::tiny_skia::{Pixmap, Transform};

use super::rules::{Cell, Layout, Role, Shape};

/// Who stands to the left and the right of Cao Cao on the poster, the nearest first.
const ESCORT: [[Role; 2]; 3] = [
    [Role::ZhangFei, Role::ZhaoYun],
    [Role::GuanYu, Role::HuangZhong],
    [Role::MaChao, Role::General],
];

pub fn tile_name(role: Role, shape: Shape) -> String {
    format!("klotski/{role:?}/{shape:?}")
}

/// The name of a whole board in small, from a layout or its text.
pub fn layout_name(layout: impl Display) -> String {
    format!("klotski/layout/{layout}")
}

/// A tile, a layout, `klotski/tray`, or the poster `klotski`.
pub fn paint(name: &str, width: u32, height: u32) -> Option<Pixmap> {
    let (rest, size) = (name.strip_prefix("klotski")?, [width, height]);
    match (rest, rest.strip_prefix("/layout/")) {
        ("", _) => poster(size),
        ("/tray", _) => Part::Tray.draw(size),
        (_, Some(text)) => board(&text.parse().ok()?, size),
        _ => {
            let mut tiles = Role::ALL.into_iter().flat_map(|role| Shape::ALL.map(|it| (role, it)));
            let (role, shape) = tiles.find(|&(role, shape)| tile_name(role, shape) == name)?;
            Part::Tile(role, shape).draw(size)
        }
    }
}

fn board(layout: &Layout, size: [u32; 2]) -> Option<Pixmap> {
    let (mut pixels, scale) =
        (Pixmap::clone(&*Part::Tray.draw_again(size)?), size[0] as f32 / TRAY.0);
    let cells = Transform::from_scale(scale, scale).pre_translate(RIM, RIM);
    for (piece, role) in layout.cast() {
        lay(&mut pixels, Part::Tile(role, piece.shape), piece.corner, cells);
    }
    Some(pixels)
}

/// The top of the best-known layout, or in a wide picture Cao Cao among all the generals.
fn poster([width, height]: [u32; 2]) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(width, height)?;
    let scale = (height as f32 / (2.1 * CELL)).min(width as f32 / (4.1 * CELL));
    let cells =
        Transform::from_row(scale, 0.0, 0.0, scale, width as f32 / 2.0, 0.05 * CELL * scale);
    let mut put = |role, shape, row, column| {
        lay(&mut pixels, Part::Tile(role, shape), Cell { row, column }, cells)
    };
    put(Role::CaoCao, Shape::Square, 0, -1);
    put(Role::GuanYu, Shape::Flat, 2, -1);
    put(Role::MaChao, Shape::Upright, 2, -2);
    put(Role::HuangZhong, Shape::Upright, 2, 1);
    [-1, 0].into_iter().for_each(|column| put(Role::Soldier, Shape::Single, 3, column));
    for (place, &[left, right]) in (1..=6).zip(ESCORT.iter().cycle()) {
        put(left, Shape::Upright, 0, -1 - place);
        put(right, Shape::Upright, 0, place);
    }
    Some(pixels)
}

/// Lays a tile on whole pixels, as near its `corner` of `cells` as they allow.
fn lay(pixels: &mut Pixmap, tile: Part, corner: Cell, cells: Transform) {
    let at = cells.pre_translate(f32::from(corner.column) * CELL, f32::from(corner.row) * CELL);
    let [width, height] = <[f32; 2]>::from(tile.size()).map(|side| side * cells.sx);
    let shows = (-width..pixels.width() as f32).contains(&at.tx)
        && at.ty + 0.05 * height < pixels.height() as f32;
    if shows && let Some(tile) = tile.draw_again([width, height].map(|side| side.round() as u32)) {
        let [x, y] = [at.tx, at.ty].map(|it| it.round() as i32);
        pixels.draw_pixmap(
            x,
            y,
            Pixmap::as_ref(&tile),
            &Default::default(),
            Transform::identity(),
            None,
        );
    }
}
