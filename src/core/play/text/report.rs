//! Picking the boards out of a report of games: a copied result, a list of times or a CSV file.

use super::formatting::{MAX_TEXT, number};

/// Filters a text line by line. A text that is not a report passes through unchanged.
#[derive(Default)]
pub struct Report {
    place: Place,
    has_begun: bool,
}

/// Where a line stands in a copied result, which is a heading, its boards and then its moves.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Outside,
    UnderHeading,
    UnderBoard,
}

impl Report {
    /// The parts of `line` that should be read: nothing, the whole line, or each board in it.
    pub fn take<'a>(&mut self, line: &'a str, is_board: fn(&str) -> bool) -> Vec<&'a str> {
        let place = std::mem::take(&mut self.place);
        if line.trim().is_empty() {
            return vec![line];
        }
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        let has_rows = line.contains('/');
        if is_heading(line) {
            self.place = Place::UnderHeading;
            return Vec::new();
        }
        if !has_rows && (place == Place::UnderBoard || has_begun && is_solution(line)) {
            return Vec::new();
        }
        if has_rows && place != Place::Outside {
            self.place = Place::UnderBoard;
        }
        let boards = |list: &'a str| list.split(',').filter(|it| it.contains('/') && is_board(it));
        match after_time(line) {
            // A relay has several boards after one time.
            Some(rest) if boards(rest).count() == rest.split(',').count() => boards(rest).collect(),
            Some(rest) => vec![rest],
            None if is_from_csv(line) => boards(line).collect(),
            None => vec![line],
        }
    }
}

/// `text`, or `None` if it is too long. A copied result is cut short instead, because only its moves are long.
pub fn within_limit(text: &str) -> Option<&str> {
    let start = &text[..text.floor_char_boundary(MAX_TEXT)];
    (start.len() == text.len() || start.lines().next().is_some_and(is_heading)).then_some(start)
}

/// Whether `line` is a heading such as `Huarong 4x4: 52 moves in 0:21.40`. The time sets it apart from a board's name.
fn is_heading(line: &str) -> bool {
    line.trim_start().starts_with("Huarong ")
        && line.split_whitespace().any(|word| is_time(word.trim_end_matches(',')))
}

/// Whether `line` is marked as a solution, either by a caption or in the way that `huarong solve` prints it.
pub fn is_solution(line: &str) -> bool {
    let caption = line.split_once(':').map(|(name, _)| name.trim().to_lowercase());
    let grade = line.split_whitespace().nth(1);
    matches!(caption.as_deref(), Some("solution" | "解法"))
        || matches!(grade, Some("optimal" | "best"))
}

/// What follows the time in a line such as `3. (0:21.40) BOARD`.
pub fn after_time(line: &str) -> Option<&str> {
    fn first_word(text: &str) -> Option<(&str, &str)> {
        text.trim().split_once(char::is_whitespace)
    }
    let (first, rest) = first_word(line)?;
    let is_numbered = first.strip_suffix(['.', ')']).and_then(number::<u32>).is_some();
    let (time, rest) = if is_numbered { first_word(rest)? } else { (first, rest) };
    // A spreadsheet may write a tile as 4.00.
    let may_be_tile = !is_numbered && super::formatting::whole_number(time).is_some();
    (is_time(time) && !may_be_tile).then_some(rest.trim_start())
}

/// `21.40`, `0:21.400` or `DNF`, perhaps in brackets or with a penalty's plus.
fn is_time(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', '+']);
    let is_number = |part| number::<u32>(part).is_some();
    word.starts_with("DNF")
        || word.split_once('.').is_some_and(|(whole, fraction)| {
            whole.split(':').all(is_number) && fraction.len() > 1 && is_number(fraction)
        })
}

/// The header or a row of `huarong stats --format csv`.
fn is_from_csv(line: &str) -> bool {
    let date = line.split(',').next().unwrap_or_default();
    line.starts_with("date,game,") || chrono::DateTime::parse_from_rfc3339(date).is_ok()
}
