//! The drawings in `art` as pixels. A cell is 100 of their units.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::klotski::rules::{Role, Shape};

pub const CELL: f32 = 100.0;
/// The tray's size and its frame's width, as `Tray` in the markup has them too.
pub const TRAY: (f32, f32) = (448.0, 560.0);
pub const RIM: f32 = 24.0;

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

/// A part, its size in pixels, and those pixels.
type Drawn = (Part, [u32; 2], Rc<Pixmap>);

thread_local! {
    /// The small boards of a page are all made of the same few parts.
    static RECENT: RefCell<Vec<Drawn>> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Tray,
    Tile(Role, Shape),
}

impl Part {
    pub fn size(self) -> (f32, f32) {
        let Self::Tile(_, shape) = self else { return TRAY };
        (f32::from(shape.width()) * CELL, f32::from(shape.height()) * CELL)
    }

    pub fn draw(self, [width, height]: [u32; 2]) -> Option<Pixmap> {
        let (mut pixels, (across, down)) = (Pixmap::new(width, height)?, self.size());
        let (index, left) = match self {
            Self::Tray => (Role::ALL.len(), 0.0),
            // A general's drawing has him upright, and lying flat beside that.
            Self::Tile(role, shape) => {
                (role as usize, if shape == Shape::Flat { CELL } else { 0.0 })
            }
        };
        let scale = Transform::from_scale(width as f32 / across, height as f32 / down);
        resvg::render(&DRAWINGS[index], scale.pre_translate(-left, 0.0), &mut pixels.as_mut());
        Some(pixels)
    }

    /// As [`Self::draw`], but each part's last size is kept.
    pub fn draw_again(self, size: [u32; 2]) -> Option<Rc<Pixmap>> {
        RECENT.with_borrow_mut(|recent| {
            recent.retain(|it| it.0 != self || it.1 == size);
            if recent.iter().all(|it| it.0 != self) {
                recent.push((self, size, self.draw(size)?.into()));
            }
            recent.iter().find(|it| it.0 == self).map(|it| it.2.clone())
        })
    }
}
