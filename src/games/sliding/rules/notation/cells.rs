//! Rows, the tiles in them, and the place of a gap that is written as nothing.

use huarong_core::play::text::{Excerpt, WALLS, is_gap, is_seam, whole_number, words};

use super::ParseError;

/// The rows that have any tile.
pub fn rows(text: &str) -> Vec<&str> {
    // Semicolons part rows in `1 2; 3 0`, and tiles in a spreadsheet's `1;2`.
    let semicolon_rows = text.trim().split(';').all(|part| words(part).count() != 1);
    let is_end = |c| c == '/' || (c == ';' && semicolon_rows);
    // Spaces at the edge of a line may be the gap, but not those beside a slash.
    let edge: &[char] = if text.contains(is_end) { &[' '] } else { &[] };
    let rows = text.split(|c| c == '\n' || is_end(c)).map(|row| row.trim_matches(edge));
    rows.filter(|row| words(row).next().is_some()).collect()
}

pub fn tile(word: &str) -> Result<u16, ParseError> {
    let tile = whole_number(word).or_else(|| is_gap(word).then_some(0));
    tile.ok_or_else(|| ParseError::NotATile(Excerpt::of(word)))
}

/// Before which tile of `rows[short]` there is room for one more, if the text shows one such place.
pub fn hole(rows: &[&str], short: usize) -> Option<usize> {
    let mut usual = [(0, 0); 3];
    if rows.len() == 1 {
        usual = [0, 1, 0].map(|walls| (walls, usize::MAX));
    }
    let full = rows.iter().enumerate().filter(|&(index, _)| index != short);
    for (side, width) in full.flat_map(|(_, row)| seams(row)) {
        usual[side] = usual[side].max(width);
    }
    let seams = seams(rows[short]).into_iter().enumerate();
    let wide: Vec<_> = seams.filter(|&(_, (side, width))| width > usual[side]).collect();
    let widest = wide.iter().map(|&(_, (_, width))| width).max();
    match wide.into_iter().filter(|&(_, (_, width))| Some(width) == widest).collect::<Vec<_>>()[..]
    {
        [(index, _)] => Some(index),
        // Editors trim the end of a text, where the gap belongs.
        [] if short > 0 && short + 1 == rows.len() => Some(words(rows[short]).count()),
        _ => None,
    }
}

/// What lies before (side 0), between (1) and after (2) the words: its walls and its characters.
fn seams(row: &str) -> Vec<(usize, (usize, usize))> {
    let (mut seams, mut in_word) = (vec![(0, (0, 0))], false);
    for c in row.chars() {
        if !is_seam(c) && !in_word {
            seams.push((1, (0, 0)));
        }
        in_word = !is_seam(c);
        if let Some((_, (walls, length))) = seams.last_mut().filter(|_| !in_word) {
            *walls += usize::from(WALLS.contains(&c));
            *length += 1;
        }
    }
    seams.last_mut().into_iter().for_each(|(side, _)| *side = 2);
    seams
}
