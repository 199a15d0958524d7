//! A chart of one figure, such as the time, against the date. Lines show the best value so far and the usual value.

use resvg::tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};
use serde::{Deserialize, Serialize};

/// `along` runs from 0 at the first game to 1 at the last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    pub along: f32,
    pub value: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Chart {
    pub games: Vec<Dot>,
    pub best: Vec<Dot>,
    pub usual: Vec<Dot>,
}

/// Sizes are in device pixels. `inks` are the colours of the games' dots, the best line and the usual line.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Style {
    pub width: u32,
    pub height: u32,
    pub line: f32,
    pub inks: [[u8; 3]; 3],
}

impl Chart {
    /// The values at the bottom and the top of the chart, as whole multiples of `unit`. The few highest games may
    /// exceed the range and are drawn at the top, so that they do not flatten the rest.
    pub fn range(&self, unit: u64) -> (u64, u64) {
        let mut values: Vec<u64> = self.games.iter().map(|dot| dot.value).collect();
        values.sort_unstable();
        let usual = values.get(values.len().saturating_sub(1 + values.len() / 50));
        let high = self.best.last().map(|dot| &dot.value).max(usual).copied().unwrap_or(0);
        let low = values.first().map_or(0, |low| low / unit);
        // With an even span, the middle of the axis is a whole number of units too.
        let span = high.div_ceil(unit).saturating_sub(low).max(1).next_multiple_of(2);
        (low * unit, (low + span).saturating_mul(unit))
    }

    pub fn paint(&self, (low, high): (u64, u64), style: Style) -> Option<Pixmap> {
        let mut pixels = Pixmap::new(style.width, style.height)?;
        let (count, inset) = (self.games.len(), 2.0 * style.line);
        let place = |&Dot { along, value }: &Dot| {
            let up = ((value - low.min(value)) as f32 / (high - low) as f32).min(1.0);
            let inside = |share: f32, side: u32| inset + share * (side as f32 - 2.0 * inset);
            (inside(along, style.width), inside(1.0 - up, style.height))
        };
        let ink = |which: usize, alpha| {
            let ([red, green, blue], mut paint) = (style.inks[which], Paint::default());
            paint.set_color_rgba8(red, green, blue, alpha);
            paint
        };
        // More than a few dots per pixel of width would add no detail.
        let stride = |dots: &[Dot]| dots.len().div_ceil(4 * style.width as usize).max(1);
        let (radius, alpha) = if count > 150 { (0.7, 110) } else { (1.3, 150) };
        let paint = ink(0, alpha);
        for (x, y) in self.games.iter().step_by(stride(&self.games)).map(place) {
            if let Some(dot) = PathBuilder::from_circle(x, y, style.line * radius) {
                pixels.fill_path(&dot, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
        let dashes = StrokeDash::new(vec![2.0 * style.line, 2.5 * style.line], 0.0);
        for (which, dots, dash, width) in
            [(1, &self.best, dashes, 0.8), (2, &self.usual, None, 1.4)]
        {
            let (mut path, mut last) = (PathBuilder::new(), None);
            for (x, y) in dots.iter().step_by(stride(dots)).chain(dots.last()).map(place) {
                match last.replace(y) {
                    None => path.move_to(x, y),
                    Some(before) => {
                        // The best line goes in steps, because a record stands until the game that beats it.
                        path.line_to(x, if which == 1 { before } else { y });
                        path.line_to(x, y);
                    }
                }
            }
            let (width, line_cap, line_join) =
                (style.line * width, LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
            if let Some(path) = path.finish() {
                pixels.stroke_path(&path, &ink(which, 255), &stroke, Transform::identity(), None);
            }
        }
        Some(pixels)
    }
}
