//! From the text of one layout to the marks in its twenty cells.

use huarong_core::lang;
use huarong_core::play::text::{OPENERS, WALLS, is_seam, unbracket, whole_number, words};

use super::ParseError;
use crate::klotski::rules::{COLUMNS, Level, ROWS};

pub const WIDTH: usize = COLUMNS as usize;
pub const HEIGHT: usize = ROWS as usize;
const CELLS: usize = WIDTH * HEIGHT;

/// The marks in reading order. A cell that was left blank has the mark "".
pub fn marks(lines: &[&str]) -> Result<Vec<String>, ParseError> {
    if is_code(lines) {
        return Err(ParseError::Code);
    }
    let text = lines.join("\n");
    let text = text.split_once(':').map_or(&*text, |(_name, rest)| rest);
    let list = text.find(OPENERS).filter(|&at| !text[..at].contains(['/', '\n']));
    let text = unbracket(&text[list.unwrap_or(0)..], |_| false, |list| cells(list).len() == CELLS);
    let mut rows: Vec<&str> =
        text.split(['/', '\n']).filter(|row| words(row).count() > 0).collect();
    // A name or a number may stand before a layout of one line.
    if let [first, second, ..] = &mut rows[..]
        && let Some(last) = words(first).last()
        && lines.len() == 1
        && last.chars().count() == WIDTH
        && words(second).count() == 1
    {
        *first = last;
    }
    tray(rows.iter().map(|row| cells(row)).collect()).or_else(|error| {
        let rows = rows.iter().map(|row| with_blanks(row).unwrap_or_else(|| cells(row)));
        // Beside a dot, a blank is a slip and not an empty cell.
        tray(rows.collect()).ok().filter(|_| !text.contains('.')).ok_or(error)
    })
}

/// The marks of `rows`, if those are the tray's. Twenty cells need not be parted into rows.
pub fn tray(rows: Vec<Vec<String>>) -> Result<Vec<String>, ParseError> {
    let odd = (1..).zip(rows.iter().map(Vec::len)).find(|&(_, found)| found != WIDTH);
    let is_list = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    match (rows.len(), odd) {
        (0, _) => Err(ParseError::Empty),
        _ if is_list && rows.iter().flatten().count() == CELLS => Ok(rows.concat()),
        (HEIGHT, None) => Ok(rows.concat()),
        (HEIGHT, Some((row, found))) => Err(ParseError::Cells { row, found }),
        (count, _) => Err(ParseError::Rows(count)),
    }
}

/// The cells of a row are its words if it has the right number of them, and otherwise its characters.
pub fn cells(row: &str) -> Vec<String> {
    let words: Vec<&str> = words(row).collect();
    // `10 8 0` lacks a cell, and is not `1080`.
    let are_numbers = row.contains(|c: char| c.is_ascii_digit())
        && words.len() > 1
        && words.iter().any(|word| word.chars().count() != WIDTH);
    if [WIDTH, CELLS].contains(&words.len()) || are_numbers {
        words.into_iter().map(mark).collect()
    } else {
        words.concat().chars().map(String::from).collect()
    }
}

fn mark(word: &str) -> String {
    whole_number(word).map_or(word.into(), |number| number.to_string())
}

/// The cells of a row that shows where its blank ones are, by its separators or its spacing.
fn with_blanks(row: &str) -> Option<Vec<String>> {
    let boxed = row.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let row = boxed.unwrap_or(row);
    let fields: Vec<String> = if row.contains(WALLS) {
        row.split(WALLS).map(String::from).collect()
    } else if row.len() == 2 * WIDTH - 1 && row.chars().skip(1).step_by(2).all(|c| c == ' ') {
        row.chars().step_by(2).map(String::from).collect()
    } else {
        // A Chinese character is as wide as two spaces.
        let is_wide = !row.is_ascii() && row.chars().count() > WIDTH;
        row.replace("  ", if is_wide { " " } else { "  " }).chars().map(String::from).collect()
    };
    let marks = fields.iter().map(|field| mark(field.trim_matches(is_seam)));
    (fields.len() == WIDTH).then(|| marks.collect())
}

/// A hexadecimal number, a JSON object or a map with walls, whose meaning only its program knows.
fn is_code(lines: &[&str]) -> bool {
    let is_number = |line: &str| {
        (7..=16).contains(&line.len())
            && line.chars().all(|c| c.is_ascii_hexdigit())
            && line.contains(|c: char| c.is_ascii_digit())
    };
    lines.iter().all(|line| is_number(line.trim())) && !lines.is_empty()
        || lines.concat().matches("\":").count() > 1
        || lines.iter().any(|line| line.trim() == "######")
}

/// Whether a line was meant as a whole layout, valid or not.
pub fn is_meant_as_whole(line: &str) -> bool {
    let is_long = cells(line).iter().filter(|cell| !"-+=".contains(*cell)).count() > CELLS - WIDTH;
    line.matches('/').count() > 1
        || is_long && (words(line).count() == 1 || cells(line).len() == CELLS && !is_name(line))
}

pub fn is_level_name(line: &str) -> bool {
    Level::all().any(|level| lang::translations(level.name()).any(|name| name == line.trim()))
}

/// Whether a line is written as a name or a size is, and a layout is not.
pub fn is_name(line: &str) -> bool {
    let (line, cells) = (line.trim(), cells(line));
    let mut signs = line.chars();
    let is_capitalised = signs.next().is_some_and(char::is_uppercase)
        && signs.next().is_some_and(char::is_lowercase);
    match cells.len() {
        _ if line.contains('/') || cells.len() > CELLS / 2 && !line.contains(' ') => false,
        _ if is_capitalised || line.ends_with(':') => true,
        // Most Chinese names are as long as a row, but have no empty cell and no character twice running.
        WIDTH => {
            let is_doubled =
                line.chars().zip(line.chars().skip(1)).any(|(a, b)| a == b && !a.is_ascii());
            !line.is_ascii() && !is_doubled && !line.contains(['.', '空', '□'])
        }
        count => count < CELLS && line.contains([' ', 'x', '*', '#']) || !line.is_ascii(),
    }
}
