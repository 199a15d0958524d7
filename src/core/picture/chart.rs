//! A figure over a run of games, with the best so far and an average.

use resvg::tiny_skia::{
    FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

/// Each list has a value for every game, or a hole.
#[derive(Default)]
pub struct Chart {
    pub games: Vec<Option<u64>>,
    pub best: Vec<Option<u64>>,
    pub average: Vec<Option<u64>>,
}

/// Sizes are in device pixels. `inks` are those of the games, the best and the average.
#[derive(Clone, Copy)]
pub struct Style {
    pub width: u32,
    pub height: u32,
    pub line: f32,
    pub inks: [[u8; 3]; 3],
}

impl Chart {
    /// The values at the bottom and the top, as whole multiples of `unit`. A few very high games
    /// are drawn at the top, so that they do not flatten the rest.
    pub fn range(&self, unit: u64) -> (u64, u64) {
        let mut values: Vec<u64> = self.games.iter().flatten().copied().collect();
        values.sort_unstable();
        let usual = values.get(values.len().saturating_sub(1 + values.len() / 50));
        let high = self.best.iter().flatten().last().max(usual).copied().unwrap_or(0);
        let low = values.first().map_or(0, |low| low / unit);
        // An even span has a whole middle.
        let span = high.div_ceil(unit).saturating_sub(low).max(1).next_multiple_of(2);
        (low * unit, (low + span).saturating_mul(unit))
    }

    pub fn paint(&self, (low, high): (u64, u64), style: Style) -> Option<Pixmap> {
        let mut pixels = Pixmap::new(style.width, style.height)?;
        let (count, inset) = (self.games.len(), 2.0 * style.line);
        let place = |index: usize, value: u64| {
            let along = if count > 1 { index as f32 / (count - 1) as f32 } else { 0.5 };
            let up = ((value - low.min(value)) as f32 / (high - low) as f32).min(1.0);
            let inside = |share: f32, side: u32| inset + share * (side as f32 - 2.0 * inset);
            (inside(along, style.width), inside(1.0 - up, style.height))
        };
        let ink = |which: usize, alpha| {
            let ([red, green, blue], mut paint) = (style.inks[which], Paint::default());
            paint.set_color_rgba8(red, green, blue, alpha);
            paint
        };
        // More than a few to a pixel would show nothing more.
        let stride = count.div_ceil(2 * style.width as usize).max(1);
        let radius = style.line * if count > 150 { 0.7 } else { 1.5 };
        let paint = ink(0, 190);
        for (index, value) in self.games.iter().enumerate().step_by(stride) {
            let at = value.map(|value| place(index, value));
            if let Some(dot) = at.and_then(|(x, y)| PathBuilder::from_circle(x, y, radius)) {
                pixels.fill_path(&dot, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
        let dashes = StrokeDash::new(vec![3.0 * style.line, 2.0 * style.line], 0.0);
        for (which, values, dash) in [(1, &self.best, dashes), (2, &self.average, None)] {
            let (mut path, mut last) = (PathBuilder::new(), None);
            for (index, value) in values.iter().enumerate().step_by(stride) {
                let at = value.map(|value| place(index, value));
                match (std::mem::replace(&mut last, at), at) {
                    (None, Some((x, y))) => path.move_to(x, y),
                    (Some((_, before)), Some((x, y))) => {
                        // A record stands until the game that beats it.
                        path.line_to(x, if which == 1 { before } else { y });
                        path.line_to(x, y);
                    }
                    (_, None) => {}
                }
            }
            let stroke =
                Stroke { width: style.line, line_join: LineJoin::Round, dash, ..Stroke::default() };
            if let Some(path) = path.finish() {
                pixels.stroke_path(&path, &ink(which, 255), &stroke, Transform::identity(), None);
            }
        }
        Some(pixels)
    }
}
