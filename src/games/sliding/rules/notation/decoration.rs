//! Taking off what people put round a board: fences, rules, captions, code and brackets.

use huarong_core::play::text::{OPENERS, content_lines, is_gap, unbracket, words};

use super::ParseError;
use super::cells::tile;
use crate::sliding::rules::Size;

/// The size that `text` states before a colon, and its tiles with `/` or a new line between rows.
pub fn strip_formatting(text: &str) -> Result<(Option<Size>, String), ParseError> {
    let lines = content_lines(text);
    let captions = lines.iter().take_while(|line| is_caption(line)).count();
    let text = lines[captions.min(lines.len().saturating_sub(1))..].join("\n");
    let (stated, tiles) = match text.split_once(':') {
        Some((name, tiles)) if is_caption(name) && !tiles.trim().is_empty() => (None, tiles),
        Some((size, tiles)) => (Some(size.trim_start_matches(['"', '`']).parse()?), tiles),
        None => (None, text.as_str()),
    };
    let is_name = |group: &str| !words(group).any(|word| tile(word).is_ok());
    let is_square = |list: &str| words(list).count().isqrt().pow(2) == words(list).count();
    Ok((stated, unhyphenated(&unbracket(tiles, is_name, is_square))))
}

/// A hyphen right between two cells parts them. Any other is the gap, or part of `-1`.
fn unhyphenated(text: &str) -> String {
    let is_cell = |c: char| c.is_ascii_digit() || "_.*xX".contains(c);
    let parts = |at: usize| text[..at].ends_with(is_cell) && text[at + 1..].starts_with(is_cell);
    text.char_indices().map(|(at, c)| if c == '-' && parts(at) { ' ' } else { c }).collect()
}

/// Words that name a board, such as `Start` or `Puzzle 3:`.
pub fn is_caption(line: &str) -> bool {
    let is_name = |word: &str| {
        word.contains(char::is_alphabetic) && !word.contains(char::is_numeric) && !is_gap(word)
    };
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    words(line).any(is_name) && numbers.count() < 2 && !line.trim_end().ends_with(OPENERS)
}
