//! Rectangles: plain, bordered, rounded, or shaded from top to bottom.

use std::sync::Arc;

use huarong_core::picture::Area;
use i_slint_renderer_software::DrawRectangleArgs;
use slint::Brush;

use super::band::Band;
use super::corner::{CornerRow, Corners, Look};
use super::pixel::{self, Rgba};

pub struct Rectangle {
    pub area: Area,
    paint: Paint,
}

enum Paint {
    Flat(Look, Arc<[CornerRow]>),
    Gradient { top: Rgba, bottom: Rgba },
}

impl Rectangle {
    /// `None` if this rectangle must be left for Slint to draw.
    pub fn new(args: &DrawRectangleArgs, corners: &mut Corners) -> Option<Self> {
        let edges = [args.x, args.y, args.x + args.width, args.y + args.height];
        let [left, top, right, bottom] = edges.map(|edge| (edge + 0.5).floor() as i32);
        let area = Area { left, top, right, bottom };
        let radius = args.top_left_radius as i32;
        let others = [args.top_right_radius, args.bottom_right_radius, args.bottom_left_radius];
        let border = Rgba::of(args.border.color(), args.alpha);
        let border_width = if border.is_clear() { 0 } else { args.border_width as i32 };
        let depth = radius.max(border_width);
        if others.iter().any(|&other| other as i32 != radius)
            || radius.min(border_width) < 0
            || depth > area.width().min(area.height()) / 2
        {
            return None;
        }
        let paint = match &args.background {
            &Brush::SolidColor(colour) => {
                let inside = Rgba::of(colour, args.alpha);
                let look = Look { radius, border_width, border: border.over(inside), inside };
                Paint::Flat(look, corners.rows(look))
            }
            Brush::LinearGradient(gradient) if depth == 0 && gradient.angle() == 180.0 => {
                let mut stops = gradient.stops();
                let mut colour_at = |position: f32| {
                    let stop = stops.next().filter(|stop| stop.position == position)?;
                    Some(Rgba::of(stop.color, args.alpha))
                };
                Paint::Gradient { top: colour_at(0.0)?, bottom: colour_at(1.0)? }
            }
            _ => return None,
        };
        Some(Self { area, paint })
    }

    /// Draws `part` of the rectangle.
    pub fn draw(&self, band: &mut Band, part: Area) {
        match self.paint {
            Paint::Flat(look, ref corner) => {
                self.draw_ends(band, part, corner);
                self.draw_middle(band, part, look);
            }
            Paint::Gradient { top, bottom } => {
                band.edit(part, top.is_opaque() && bottom.is_opaque(), |y, row| {
                    let down = i64::from(y) - i64::from(self.area.top);
                    let share = down * 256 / i64::from(self.area.height());
                    pixel::fill(row, top.towards(bottom, share as u32));
                });
            }
        }
    }

    fn draw_middle(&self, band: &mut Band, part: Area, look: Look) {
        let (top, bottom) = (self.area.top + look.depth(), self.area.bottom - look.depth());
        let middle = Area { top, bottom, ..self.area };
        let (left, right) = (middle.left + look.border_width, middle.right - look.border_width);
        for (strip, colour) in [
            (Area { left, right, ..middle }, look.inside),
            (Area { right: left, ..middle }, look.border),
            (Area { left: right, ..middle }, look.border),
        ] {
            if let Some(strip) = strip.meet(part) {
                band.fill(strip, colour);
            }
        }
    }

    /// Draws the rows that have corners in them.
    fn draw_ends(&self, band: &mut Band, part: Area, corner: &[CornerRow]) {
        let Area { top, bottom, .. } = self.area;
        let upper = Area { bottom: top + corner.len() as i32, ..self.area };
        let lower = Area { top: bottom - corner.len() as i32, ..self.area };
        for end in [upper, lower].into_iter().filter_map(|end| end.meet(part)) {
            band.edit(end, false, |y, row| {
                self.draw_row(row, end.left, &corner[(y - top).min(bottom - 1 - y) as usize]);
            });
        }
    }

    /// `row` starts at the screen's column `start`.
    fn draw_row(&self, row: &mut [Rgba], start: i32, corner: &CornerRow) {
        let mut left = self.area.left - start + corner.inset;
        let mut right = self.area.right - start - corner.inset;
        for &colour in &corner.edge {
            for x in [left, right - 1] {
                if let Some(pixel) = usize::try_from(x).ok().and_then(|x| row.get_mut(x)) {
                    *pixel = colour.over(*pixel);
                }
            }
            (left, right) = (left + 1, right - 1);
        }
        let [left, right] = [left, right].map(|x| x.clamp(0, row.len() as i32) as usize);
        pixel::fill(&mut row[left..right], corner.rest);
    }
}
