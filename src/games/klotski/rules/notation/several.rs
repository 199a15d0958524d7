//! Telling the layouts of a text apart: one a line, or grids with a blank line or a name between.

use huarong_core::play::text::{
    MAX_TEXT, Report, content_lines, depth_after, is_fence, plain, within_limit,
};

use super::ParseError;
use super::grid::{self, HEIGHT, WIDTH, is_level_name, is_name};
use super::marks::{self, Reading};
use crate::klotski::rules::Layout;

/// The most lines of names and sizes that may stand above a layout.
const NAMES: usize = 3;

/// A layout, or the reason why some text is none.
pub type Parsed = Result<Reading, ParseError>;

/// Every layout in `text`. There is at least one verdict.
pub fn read_all(text: &str) -> Vec<Parsed> {
    let Some(text) = within_limit(text) else { return vec![Err(ParseError::TooLong)] };
    let (text, mut reader) = (plain(&text.replace("\r\n", "\n")), Reader::default());
    let mut all: Vec<_> = text.lines().flat_map(|line| reader.take(line)).collect();
    all.extend(reader.finish());
    all
}

/// The only layout in `text`.
pub fn read_one(text: &str) -> Result<Layout, ParseError> {
    let mut all = read_all(text).into_iter().collect::<Result<Vec<_>, _>>()?;
    match all.len() {
        1 => Ok(all.remove(0).layout),
        count => Err(ParseError::Several(count)),
    }
}

/// Takes a text line by line, and gives each layout as soon as it is sure of it.
#[derive(Default)]
pub struct Reader {
    report: Report,
    held: Held,
    has_answered: bool,
    /// Nothing more is read after a text that is too long.
    pub has_stopped: bool,
}

/// Lines that may yet be part of a grid.
#[derive(Default)]
struct Held {
    text: String,
    lines: usize,
    /// How many of the lines are as wide as the tray, and how many brackets are open after them.
    rows: usize,
    depth: usize,
    /// How many blank lines have come since the last of them, and whether one came just before it.
    blanks: usize,
    is_spaced: bool,
}

impl Reader {
    pub fn take(&mut self, line: &str) -> Vec<Parsed> {
        let verdicts = if self.has_stopped {
            Vec::new()
        } else if self.held.text.len() + line.len() > MAX_TEXT {
            self.has_stopped = true;
            vec![Err(ParseError::TooLong)]
        } else {
            let line = plain(line);
            let parts = self.report.take(&line, |text| text.parse::<Layout>().is_ok());
            parts.into_iter().flat_map(|part| self.take_part(part)).flatten().collect()
        };
        self.has_answered |= !verdicts.is_empty();
        verdicts
    }

    /// The text has ended.
    pub fn finish(mut self) -> Option<Parsed> {
        let last = self.release().filter(|_| !self.has_stopped);
        last.or((!self.has_answered).then_some(Err(ParseError::Empty)))
    }

    fn take_part(&mut self, line: &str) -> [Option<Parsed>; 2] {
        let held = &mut self.held;
        if line.trim().is_empty() || is_fence(line) {
            held.blanks += 1;
            // A blank line after every row is only double spacing.
            let is_grid = match held.is_spaced {
                true => held.blanks > 1 && held.rows >= HEIGHT,
                false => held.rows > 1 || held.lines > NAMES,
            };
            return [(is_grid && held.depth == 0).then(|| self.release()).flatten(), None];
        }
        if held.depth == 0 && depth_after(0, line) == 0 {
            let alone = read(line);
            if alone.is_ok() || grid::is_meant_as_whole(line) {
                if held.lines <= NAMES && held.text.lines().all(is_name) {
                    *held = Held::default();
                }
                return [self.release(), Some(alone)];
            }
        }
        let is_row = grid::cells(line).len() == WIDTH && !is_level_name(line);
        let ends_grid = !is_row
            && (HEIGHT..=HEIGHT + NAMES).contains(&held.rows)
            && is_name(line)
            && held.lines <= 3 * HEIGHT
            && read(&held.text).is_ok();
        let verdict = ends_grid.then(|| self.release()).flatten();
        self.held.push(line, is_row);
        [verdict, None]
    }

    fn release(&mut self) -> Option<Parsed> {
        let verdict = read(&std::mem::take(&mut self.held).text);
        Some(verdict).filter(|verdict| !matches!(verdict, Err(ParseError::Empty)))
    }
}

impl Held {
    fn push(&mut self, line: &str, is_row: bool) {
        self.is_spaced = std::mem::take(&mut self.blanks) > 0;
        self.text.extend([line, "\n"]);
        self.lines += 1;
        self.rows += usize::from(is_row);
        self.depth = depth_after(self.depth, line);
    }
}

/// Reads one layout, with as few of its first lines left out as names as will do.
fn read(text: &str) -> Parsed {
    let mut lines = content_lines(text);
    if lines.len() > 1 {
        lines.retain(|line| !is_level_name(line));
    }
    let may_be_name = |line: &&&str| is_name(line) || grid::cells(line).len() != WIDTH;
    let names = lines.iter().take(NAMES).take_while(may_be_name).count();
    let tries = (0..=names).map(|skipped| marks::read(&grid::marks(&lines[skipped..])?));
    // Of the failures, the one that got furthest names the cause.
    let rank = |verdict: &Parsed| match verdict {
        Ok(_) => 0,
        Err(ParseError::Code) => 1,
        Err(ParseError::Cells { .. }) => 3,
        Err(ParseError::Rows(_) | ParseError::Empty) => 4,
        Err(_) => 2,
    };
    tries.min_by_key(rank).unwrap_or(Err(ParseError::Empty))
}
