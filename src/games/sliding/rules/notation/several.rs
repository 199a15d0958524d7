//! Telling the boards of a text apart: one a line, grids with blank lines between, or one grid.

use huarong_core::play::text::{
    MAX_TEXT, Report, depth_after, is_fence, plain, within_limit, words,
};

use super::board::{label, read};
use super::{ParseError, cells};
use crate::sliding::rules::{Board, Size};

/// A board, or the reason why some text is none.
pub type Parsed = Result<Board, ParseError>;

/// Every board in `text`. There is at least one verdict.
pub fn read_all(text: &str) -> Vec<Parsed> {
    let Some(text) = within_limit(text) else { return vec![Err(ParseError::TooLong)] };
    let (text, mut report) = (plain(&text.replace("\r\n", "\n")), Report::default());
    let lines: Vec<_> = text.lines().flat_map(|line| report.take(line, is_board)).collect();
    let whole = lines.join("\n").parse::<Board>();
    if whole.is_ok() {
        return vec![whole];
    }
    let mut reader = Reader::default();
    let mut each: Vec<_> = lines.iter().flat_map(|line| reader.take_board_line(line)).collect();
    each.extend(reader.finish());
    if each.iter().any(Result::is_ok) { each } else { vec![whole] }
}

/// The only board in `text`.
pub fn read_one(text: &str) -> Parsed {
    let mut boards = read_all(text).into_iter().collect::<Result<Vec<_>, _>>()?;
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(ParseError::Several(count)),
    }
}

/// Takes a text line by line, and gives each board as soon as it is sure of it.
#[derive(Default)]
pub struct Reader {
    report: Report,
    form: Form,
    /// Lines that blank ones have set apart, and what they read as. They may yet be parts of a grid.
    blocks: Vec<(Vec<Line>, Parsed)>,
    open: Vec<Line>,
    /// Of the open lines: whether two have no blank one between, and whether a blank one follows.
    close_set: bool,
    after_blank: bool,
    /// The bytes and rows that are held, and the brackets that are open in them.
    bytes: usize,
    rows: usize,
    depth: usize,
    /// The number that the last line started with.
    label: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Form {
    #[default]
    Unknown,
    Lines,
    Grids,
    Refused,
}

struct Line {
    text: String,
    alone: Parsed,
    is_row: bool,
}

impl Reader {
    /// Whether the rest of the text need not be read.
    pub fn has_stopped(&self) -> bool {
        self.form == Form::Refused
    }

    pub fn take(&mut self, line: &str) -> Vec<Parsed> {
        if line.len() > MAX_TEXT {
            return self.take_board_line(line);
        }
        let line = plain(line);
        let parts = self.report.take(&line, is_board);
        parts.into_iter().flat_map(|part| self.take_board_line(part)).collect()
    }

    fn take_board_line(&mut self, line: &str) -> Vec<Parsed> {
        let (alone, text) = (read(line, self.label.saturating_add(1)), plain(line));
        self.label = label(&text).map_or(self.label, |(label, ..)| label);
        match (self.form, &alone) {
            (Form::Refused, _) | (Form::Lines, Err(ParseError::Empty)) => Vec::new(),
            (
                _,
                Err(error @ (ParseError::TooLong | ParseError::SaveFile | ParseError::DailyShare)),
            ) => self.refuse(error.clone()),
            (Form::Lines, _) => vec![alone],
            _ if is_fence(&text) || words(&text).next().is_none() => self.take_blank(),
            _ => self.hold(text, alone),
        }
    }

    /// The text has ended.
    pub fn finish(mut self) -> Vec<Parsed> {
        self.close_block();
        if self.form == Form::Unknown {
            let whole = grid(self.held());
            let all_grids = self.blocks.iter().all(|(lines, _)| lines.len() > 1);
            self.form = match whole {
                Err(_) if self.boards() > 1 || (all_grids && self.boards() == 1) => Form::Grids,
                Err(_) if self.look_like_boards() => Form::Lines,
                _ => return vec![whole],
            };
        }
        self.release()
    }

    fn take_blank(&mut self) -> Vec<Parsed> {
        // A single blank line after every row is only double spacing.
        if std::mem::replace(&mut self.after_blank, true) || self.close_set {
            self.close_block();
        }
        // Both would have a tile 1, so they are no halves of a grid.
        if self.boards() > 1 {
            self.form = Form::Grids;
        }
        if self.form == Form::Grids { self.release() } else { Vec::new() }
    }

    fn hold(&mut self, text: String, alone: Parsed) -> Vec<Parsed> {
        // A grid's row can pass for a board (`1 2 3 0`), but only one row can, and never with a
        // gap as well as rows or a size of its own.
        let is_list = alone.is_ok()
            && (self.open.iter().any(|line| line.alone.is_ok())
                || is_notation(&text) && has_gap(&text));
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let is_row = numbers.count() > 1 && self.depth == 0;
        self.depth = depth_after(self.depth, &text);
        self.close_set |= !std::mem::take(&mut self.after_blank) && !self.open.is_empty();
        (self.bytes, self.rows) = (self.bytes + text.len() + 1, self.rows + usize::from(is_row));
        self.open.push(Line { text, alone, is_row });
        // One more than a board has, for a size on a line of its own.
        let overfull = self.rows > Size::SIDES.end() + 1;
        if is_list || (overfull && self.look_like_boards()) {
            self.close_block();
            self.form = Form::Lines;
        } else if overfull && self.boards() > 0 {
            self.form = Form::Grids;
        } else if overfull {
            return self.refuse(ParseError::TooManyRows);
        } else if self.bytes > MAX_TEXT {
            return self.refuse(ParseError::TooLong);
        } else {
            return Vec::new();
        }
        self.release()
    }

    fn close_block(&mut self) {
        let lines = std::mem::take(&mut self.open);
        self.close_set = false;
        if !lines.is_empty() {
            let read = grid(lines.iter());
            self.blocks.push((lines, read));
        }
    }

    /// The verdicts on the closed blocks.
    fn release(&mut self) -> Vec<Parsed> {
        let by_line = self.form == Form::Lines;
        let verdicts = |(lines, read): (Vec<Line>, Parsed)| match read {
            Err(_) if by_line => lines.into_iter().map(|line| line.alone).collect(),
            read => vec![read],
        };
        self.bytes = self.open.iter().map(|line| line.text.len() + 1).sum();
        self.rows = self.open.iter().filter(|line| line.is_row).count();
        let all = self.blocks.drain(..).flat_map(verdicts);
        all.filter(|it| *it != Err(ParseError::Empty)).collect()
    }

    fn refuse(&mut self, reason: ParseError) -> Vec<Parsed> {
        *self = Self { form: Form::Refused, ..Self::default() };
        vec![Err(reason)]
    }

    fn held(&self) -> impl Iterator<Item = &Line> + Clone {
        self.blocks.iter().flat_map(|(lines, _)| lines).chain(&self.open)
    }

    /// How many of the blocks are boards.
    fn boards(&self) -> usize {
        self.blocks.iter().filter(|(_, read)| read.is_ok()).count()
    }

    /// Whether several lines were each meant as a board, valid or not.
    fn look_like_boards(&self) -> bool {
        self.held().filter(|line| is_notation(&line.text)).count() > 1
    }
}

fn grid<'a>(lines: impl Iterator<Item = &'a Line> + Clone) -> Parsed {
    let read = |all: bool| {
        let kept = lines.clone().filter(|line| all || line.alone != Err(ParseError::Empty));
        kept.map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n").parse::<Board>()
    };
    // A line such as `2:` may be the grid's number rather than its size.
    read(true).or_else(|error| read(false).or(Err(error)))
}

fn is_board(text: &str) -> bool {
    text.parse::<Board>().is_ok()
}

/// Whether a line has rows or a size of its own.
fn is_notation(line: &str) -> bool {
    line.split(['/', ':', '#']).filter(|part| !part.trim().is_empty()).count() > 1
}

fn has_gap(line: &str) -> bool {
    line.split(['/', ':']).flat_map(words).any(|word| cells::tile(word) == Ok(0))
}
