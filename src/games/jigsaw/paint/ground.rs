//! What lies under the pieces: the table, and the frame sunk into it.

use huarong_core::picture::Area;
use resvg::tiny_skia::Pixmap;

use super::scaled::ScaledPicture;
use super::space::{Scale, TableArea};
use super::{Colours, TableLook};

/// How much of the ghost picture shows, out of 255.
const GHOST: u8 = 60;
/// The width of the lit lip below and right of the frame, in pixels.
const LIP: i32 = 1;
/// The table's dots are at least this many pixels apart, and less than twice as many.
const DOT_PITCH: f32 = 40.0;
/// How much a dot darkens a light table or lightens a dark one, out of 255.
const DOT: f32 = 34.0;

/// The empty table in pixel space.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Ground {
    scale: Scale,
    table: Area,
    frame: Area,
    ghost: bool,
    colours: Colours,
}

impl Ground {
    /// The table of `look` with no piece on it.
    pub fn new(look: &TableLook) -> Self {
        let (scale, [width, height]) = (Scale::new(look.scale), look.table.grid().extent());
        let [table, frame] = [look.table.bounds(), [0, 0, width, height]]
            .map(|sides| Area::new(sides.map(|side| scale.round(side))));
        Self { scale, table, frame, ghost: look.ghost, colours: look.colours }
    }

    /// The same, less a ghost that `area` cannot show.
    pub fn seen_in(self, area: Area) -> Self {
        Self { ghost: self.ghost && self.frame.meet(area).is_some(), ..self }
    }

    /// An opaque image of `area`.
    pub fn paint(&self, scaled: &mut ScaledPicture, area: Area) -> Pixmap {
        let mut image = area.blank();
        let pixels = image.data_mut().as_chunks_mut().0;
        let Colours { outside, table, frame } = self.colours;
        let lip = Area { left: LIP, top: LIP, ..self.frame.grown(LIP) };
        let lit = mix(table, [255; 3], 40);
        let coats = [(area, outside), (self.table, table), (lip, lit), (self.frame, frame)];
        for (rect, colour) in coats {
            let Some(part) = rect.meet(area) else { continue };
            for y in part.top..part.bottom {
                pixels[area.index(part.left, y)..][..part.stride()].fill(opaque(colour));
            }
        }
        if let Some(part) = self.frame.meet(area) {
            self.sink(scaled, part, area, pixels);
        }
        if let Some(part) = self.table.meet(area) {
            self.dot(part, area, pixels);
        }
        image
    }

    /// Adds staggered dots to `part` of the table, so that bare table is seen to move. Each stays on its spot
    /// through a zoom, and others come in between.
    fn dot(&self, part: Area, area: Area, pixels: &mut [[u8; 4]]) {
        let pitch = DOT_PITCH * (self.scale.cell() / DOT_PITCH).log2().rem_euclid(1.0).exp2();
        let (step, radius) = (f64::from(pitch) / 2.0, pitch / 27.0);
        let ink = if self.colours.table[1] > 128 { [0; 3] } else { [255; 3] };
        let near = |start: i32, end: i32| {
            (f64::from(start) / step).floor() as i32..=(f64::from(end) / step).ceil() as i32
        };
        for row in near(part.top, part.bottom) {
            for column in near(part.left, part.right).filter(|column| (column + row) % 2 == 0) {
                let [x, y] = [column, row].map(|count| (f64::from(count) * step).round() as i32);
                let square = Area::new([x, y, x + 1, y + 1]).grown(radius.ceil() as i32);
                let Some(square) = square.meet(part) else { continue };
                for down in square.top..square.bottom {
                    for across in square.left..square.right {
                        let away = ((across - x) as f32).hypot((down - y) as f32);
                        let share = (radius + 0.5 - away).clamp(0.0, 1.0) * DOT;
                        let pixel = &mut pixels[area.index(across, down)];
                        *pixel = opaque(mix([pixel[0], pixel[1], pixel[2]], ink, share as u8));
                    }
                }
            }
        }
    }

    /// Adds the ghost and the shadow of the frame's walls to `part` of the frame.
    fn sink(&self, scaled: &mut ScaledPicture, part: Area, area: Area, pixels: &mut [[u8; 4]]) {
        let ghost = self.ghost.then(|| scaled.fetch(self.scale, 0, part));
        let depth = (3.0 + 0.07 * self.scale.cell()).min(40.0);
        let fade = |gap: i32, width: f32| (1.0 - gap as f32 / width).max(0.0).powi(2);
        // The walls towards the light cast a shadow; the others only dim their foot.
        let walls = |at: i32, end: i32| {
            (70.0 * fade(at, depth)).max(30.0 * fade(end - 1 - at, depth / 2.5)) as u8
        };
        let columns: Vec<u8> =
            (part.left..part.right).map(|x| walls(x, self.frame.right)).collect();
        for y in part.top..part.bottom {
            let across = walls(y, self.frame.bottom);
            let row = &mut pixels[area.index(part.left, y)..][..part.stride()];
            let ghost = ghost.as_ref().map(|ghost| &ghost[part.index(part.left, y)..]);
            for (x, (pixel, &down)) in row.iter_mut().zip(&columns).enumerate() {
                if ghost.is_some() || across.max(down) > 0 {
                    let floor = self.colours.frame;
                    let floor = ghost.map_or(floor, |ghost| mix(floor, ghost[x], GHOST));
                    *pixel = opaque(mix(floor, [0; 3], across.max(down) + across.min(down) / 2));
                }
            }
        }
    }
}

/// `colour` with full alpha.
pub fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, 255]
}

fn mix(from: [u8; 3], to: [u8; 3], share: u8) -> [u8; 3] {
    let part = |channel: u8, share: u8| u16::from(channel) * u16::from(share);
    std::array::from_fn(|at| {
        ((part(from[at], 255 - share) + part(to[at], share) + 127) / 255) as u8
    })
}
