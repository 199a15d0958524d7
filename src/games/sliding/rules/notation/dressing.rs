//! Taking off what people put round a board: fences, rules, captions, code and brackets.

use super::ParseError;
use super::cells::{is_gap, tile, words};
use crate::games::sliding::rules::Size;

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// The size that `text` states before a colon, and its tiles with `/` or a new line between rows.
pub fn undress(text: &str) -> Result<(Option<Size>, String), ParseError> {
    let mut lines: Vec<&str> =
        text.lines().filter(|line| !is_fence(line) && !is_rule(line)).collect();
    lines.retain(|line| !line.trim().is_empty());
    let captions = lines.iter().take_while(|line| is_caption(line)).count();
    let text = lines[captions.min(lines.len().saturating_sub(1))..].join("\n");
    let (stated, tiles) = match text.split_once(':') {
        Some((name, tiles)) if is_caption(name) && !tiles.trim().is_empty() => (None, tiles),
        Some((size, tiles)) => (Some(size.trim_start_matches(['"', '`']).parse()?), tiles),
        None => (None, text.as_str()),
    };
    Ok((stated, unbracket(tiles)))
}

pub fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~"));
    language.is_some_and(|it| !it.contains(|c: char| c.is_ascii_digit()))
}

/// A line of a drawn box, or that under a table's header.
fn is_rule(line: &str) -> bool {
    line.matches(['-', '=']).nth(1).is_some() && line.chars().all(|c| "-=+|: \t".contains(c))
}

/// Words that name a board, such as `Start` or `Puzzle 3:`.
pub fn is_caption(line: &str) -> bool {
    let is_name = |word: &str| {
        word.contains(char::is_alphabetic) && !word.contains(char::is_numeric) && !is_gap(word)
    };
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    words(line).any(is_name) && numbers.count() < 2 && !line.trim_end().ends_with(OPENERS)
}

/// Makes rows of the innermost brackets of a list in any programming language.
fn unbracket(text: &str) -> String {
    if !text.contains(OPENERS) || !text.contains(CLOSERS) {
        return text.to_owned();
    }
    let value = text.split("dtype").next().and_then(|it| it.rsplit('=').next()).unwrap_or(text);
    let is_bracket = |c| OPENERS.contains(&c) || CLOSERS.contains(&c);
    let mut groups: Vec<&str> =
        value.split(is_bracket).filter(|it| words(it).next().is_some()).collect();
    // What comes before the first tile is a name such as `np.array`.
    let is_name = |group: &&&str| !words(group).any(|it| tile(it).is_ok());
    groups.drain(..groups.iter().take_while(is_name).count().min(groups.len().saturating_sub(1)));
    match groups[..] {
        [list] => {
            let count = words(list).count();
            let is_square = count.isqrt().pow(2) == count && !list.contains([';', '/']);
            // Lines in a flat list are rows only if it would be no board otherwise.
            if is_square { list.replace('\n', " ") } else { list.to_owned() }
        }
        _ if groups.iter().all(|cell| words(cell).count() == 1) => value.replace(is_bracket, " "),
        _ => groups.join("/").replace('\n', " "),
    }
}
