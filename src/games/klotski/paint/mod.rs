//! The tray and the tiles, from the drawings in `art`. A cell is 100 of their units.
//!
//! A general's drawing has him upright at its left, and lying flat beside that.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::rules::{Cell, Layout, Role, Shape};

const CELL: f32 = 100.0;
/// The tray's size and its frame's width, as `Tray` in the markup has them too.
const TRAY: (f32, f32) = (448.0, 560.0);
const RIM: f32 = 24.0;
/// Who stands to the left and the right of Cao Cao, the nearest first.
const POSTER: [[Role; 2]; 3] = [
    [Role::ZhangFei, Role::ZhaoYun],
    [Role::GuanYu, Role::HuangZhong],
    [Role::MaChao, Role::General],
];

macro_rules! drawings {
    ($($name:literal),*) => {
        [$(LazyLock::new(|| {
            let text = include_str!(concat!("art/", $name, ".svg"));
            Tree::from_str(text, &Options::default()).expect("every drawing is tested")
        })),*]
    };
}

/// In the order of [`Role::ALL`], and then the tray.
static DRAWINGS: [LazyLock<Tree>; 9] =
    drawings!["cao", "guan", "zhang", "zhao", "ma", "huang", "general", "soldier", "tray"];

/// What the markup asks for a tile by.
pub fn tile_name(role: Role, shape: Shape) -> String {
    format!("klotski/{role:?}/{shape:?}")
}

/// What it asks for a whole board in small by.
pub fn layout_name(layout: &Layout) -> String {
    format!("klotski/layout/{layout}")
}

/// A tile, a layout, `klotski/tray`, or the poster `klotski`.
pub fn paint(name: &str, width: u32, height: u32) -> Option<Pixmap> {
    let part = name.strip_prefix("klotski")?;
    let mut pixels = Pixmap::new(width, height)?;
    let fit = |(across, down)| Transform::from_scale(width as f32 / across, height as f32 / down);
    if part.is_empty() {
        poster(&mut pixels);
    } else if part == "/tray" {
        board(&mut pixels, &Layout::default(), fit(TRAY));
    } else if let Some(text) = part.strip_prefix("/layout/") {
        board(&mut pixels, &text.parse().ok()?, fit(TRAY));
    } else {
        let mut tiles = Role::ALL.into_iter().flat_map(|role| Shape::ALL.map(|it| (role, it)));
        let (role, shape) = tiles.find(|&(role, shape)| tile_name(role, shape) == name)?;
        let [across, down] = [shape.width(), shape.height()].map(|it| f32::from(it) * CELL);
        pixels = tile(role, shape, width, height, fit((across, down)))?;
    }
    Some(pixels)
}

fn tile(role: Role, shape: Shape, width: u32, height: u32, scale: Transform) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(width, height)?;
    let left = if shape == Shape::Flat { CELL } else { 0.0 };
    resvg::render(&DRAWINGS[role as usize], scale.pre_translate(-left, 0.0), &mut pixels.as_mut());
    Some(pixels)
}

/// Lays a tile on whole pixels, as near `corner` as they allow.
fn lay(pixels: &mut Pixmap, role: Role, shape: Shape, corner: Cell, place: Transform) {
    let [width, height] = [shape.width(), shape.height()].map(|it| f32::from(it) * CELL * place.sx);
    let at = place.pre_translate(f32::from(corner.column) * CELL, f32::from(corner.row) * CELL);
    let scale = Transform::from_scale(place.sx, place.sx);
    if at.tx + width < 0.0
        || at.tx > pixels.width() as f32
        || at.ty + 0.1 * height > pixels.height() as f32
    {
        return;
    }
    if let Some(tile) = tile(role, shape, width.ceil() as u32, height.ceil() as u32, scale) {
        let [x, y] = [at.tx, at.ty].map(|it| it.round() as i32);
        pixels.draw_pixmap(x, y, tile.as_ref(), &Default::default(), Transform::identity(), None);
    }
}

fn board(pixels: &mut Pixmap, layout: &Layout, scale: Transform) {
    resvg::render(&DRAWINGS[Role::ALL.len()], scale, &mut pixels.as_mut());
    for (piece, role) in layout.cast() {
        lay(pixels, role, piece.shape, piece.corner, scale.pre_translate(RIM, RIM));
    }
}

/// The top of the best-known layout, or in a wide picture Cao Cao among all the generals.
fn poster(pixels: &mut Pixmap) {
    let [width, height] = [pixels.width(), pixels.height()].map(|it| it as f32);
    let scale = (height / (2.1 * CELL)).min(width / (4.1 * CELL));
    let middle = Transform::from_row(scale, 0.0, 0.0, scale, width / 2.0, 1.05 * CELL * scale);
    let mut put = |role, shape, row, column| lay(pixels, role, shape, Cell { row, column }, middle);
    put(Role::CaoCao, Shape::Square, -1, -1);
    put(Role::GuanYu, Shape::Flat, 1, -1);
    put(Role::MaChao, Shape::Upright, 1, -2);
    put(Role::HuangZhong, Shape::Upright, 1, 1);
    [-1, 0].into_iter().for_each(|column| put(Role::Soldier, Shape::Single, 2, column));
    for (place, [left, right]) in (1..).zip(POSTER.iter().cycle().take(6)) {
        put(*left, Shape::Upright, -1, -1 - place);
        put(*right, Shape::Upright, -1, place);
    }
}
