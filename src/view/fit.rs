//! Finds the type size at which a text fits its place, for the markup's `Fit`.
//!
//! Slint cannot do this itself, because a size that depended on Slint's own measure would be a binding loop. We add up
//! the widths of the built-in font's letters, without kerning, which errs on the wide side.

use skrifa::instance::Size;
use skrifa::{FontRef, MetadataProvider};
use slint::ComponentHandle;

use crate::fonts;
use crate::ui::{AppWindow, Fit};

/// Sizes come in steps, so that the renderer's cache of glyphs stays small.
const STEP: f32 = 0.5;
/// One line reads better than two, as long as its type is at least this share of theirs.
const ONE_LINE_SHARE: f32 = 0.85;

pub fn connect(ui: &AppWindow) {
    let (fit, font) = (ui.global::<Fit>(), fonts::latin());
    let own = font.clone();
    fit.on_ems(move |text, weight| Measured::new(own.data(), &text, weight).width());
    fit.on_size(move |text, weight, space| {
        let measured = Measured::new(font.data(), &text, weight);
        // Slint rounds a text's width up to whole pixels.
        let width = space.width - 1.0;
        let sizes = std::iter::successors(Some(space.largest), |size| {
            Some((size / STEP).ceil() * STEP - STEP)
        });
        let sizes = sizes.take_while(|&size| size > space.least);
        let largest = |height: f32| {
            let fits = |&size: &f32| {
                let lines = measured.lines(width / size);
                lines.is_some_and(|lines| lines == 1 || lines as f32 * size * space.line <= height)
            };
            sizes.clone().find(fits)
        };
        let wrapped = largest(space.height).unwrap_or(space.least.min(space.largest));
        let is_brief = space.height < 3.0 * space.largest * space.line;
        largest(0.0).filter(|&size| is_brief && size >= wrapped * ONE_LINE_SHARE).unwrap_or(wrapped)
    });
}

/// A text's characters, each with its width in ems.
struct Measured(Vec<(char, f32)>);

impl Measured {
    fn new(font: &[u8], text: &str, weight: i32) -> Self {
        let font = FontRef::new(font).expect("the built-in font");
        let location = font.axes().location([("wght", weight as f32)]);
        let (glyphs, metrics) = (font.charmap(), font.glyph_metrics(Size::new(1000.0), &location));
        // What the font lacks is Chinese, where every character is one em wide.
        let width = |sign| {
            glyphs.map(sign).and_then(|glyph| metrics.advance_width(glyph)).unwrap_or(1000.0)
        };
        Self(
            text.chars()
                .map(|sign| (sign, if sign == '\n' { 0.0 } else { width(sign) / 1000.0 }))
                .collect(),
        )
    }

    fn width(&self) -> f32 {
        self.0.iter().map(|(_, width)| width).sum()
    }

    /// How many lines of this many ems the text takes. `None` if a word is longer than a line.
    fn lines(&self, ems: f32) -> Option<usize> {
        let (mut lines, mut used) = (1, 0.0);
        for word in
            self.0.split_inclusive(|&(sign, _)| matches!(sign, ' ' | '-' | '\n' | '\u{3000}'..))
        {
            let whole: f32 = word.iter().map(|(_, width)| width).sum();
            let (last, last_width) = word[word.len() - 1];
            let ink = if last == ' ' { whole - last_width } else { whole };
            if ink > ems {
                return None;
            }
            (lines, used) =
                if used + ink > ems { (lines + 1, whole) } else { (lines, used + whole) };
            if last == '\n' {
                (lines, used) = (lines + 1, 0.0);
            }
        }
        Some(lines)
    }
}
