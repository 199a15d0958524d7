//! From the marks in twenty cells to pieces. What could be read in two ways is refused.

use huarong_core::play::text::{Excerpt, is_gap, number};

use super::ParseError;
use crate::klotski::rules::{Cell, Layout, Piece, Shape, Way};

/// These mean an empty cell, as do the usual ways to write a gap other than x.
const EMPTY: [&str; 9] = ["@", "#", "·", "•", "○", "〇", "空", "空格", "empty"];
/// These mean an empty cell only if nothing else does, since they may as well name a piece.
const MAYBE_EMPTY: [&str; 8] = ["0", "x", "X", "o", "O", "一", "口", "无"];
const SOLDIER: [&str; 6] = ["兵", "卒", "小兵", "小卒", "士兵", "soldier"];
/// Names that may be spelt out over a piece, a character to each half.
const NAMES: [&str; 11] =
    ["曹操", "关羽", "關羽", "张飞", "張飛", "赵云", "趙雲", "马超", "馬超", "黄忠", "黃忠"];

pub struct Reading {
    pub layout: Layout,
    /// Some piece had no one character to itself, so the pieces have Huarong's letters.
    pub is_relettered: bool,
}

/// A mark and its cells, in reading order.
#[derive(Clone)]
struct Group<'a> {
    mark: &'a str,
    cells: Vec<Cell>,
}

/// Reads marks that are exactly one to a piece, with `.` for an empty cell.
pub fn lettered(marks: &[String]) -> Result<Reading, ParseError> {
    assemble(groups(marks).into_iter().filter(|group| group.mark != ".").collect())
}

/// Reads marks as people write them.
pub fn read(marks: &[String]) -> Result<Reading, ParseError> {
    // The editor can copy a full tray, on which o is a piece.
    let is_own = |read: &Reading| !read.is_relettered && read.layout == read.layout.relettered();
    if let Some(own) = lettered(marks).ok().filter(is_own) {
        return Ok(own);
    }
    let groups = groups(marks);
    let has_numbers = marks.iter().any(|mark| number::<u16>(mark).is_some_and(|it| it > 0));
    let is_empty = |mark: &str| {
        is_gap(mark) && !MAYBE_EMPTY.contains(&mark)
            || EMPTY.contains(&mark.to_lowercase().as_str())
            || mark == "0" && !has_numbers
    };
    let mut choices: Vec<&Group> = groups.iter().filter(|group| is_empty(group.mark)).collect();
    if let [one, other, ..] = choices[..] {
        return Err(ParseError::TwoEmptyMarks(one.name(), other.name()));
    } else if choices.is_empty() {
        choices.extend(
            groups.iter().filter(|it| MAYBE_EMPTY.contains(&it.mark) && it.cells.len() > 1),
        );
    }
    let mut readings: Vec<_> =
        choices.iter().map(|&empty| (empty, round(empty, &groups))).collect();
    // The best comes first: one that can be read, with the two empty cells of tradition.
    let rank =
        |(empty, reading): &(&Group, Result<_, _>)| (reading.is_err(), empty.cells.len() != 2);
    readings.sort_by_key(rank);
    if let [one, other, ..] = &readings[..]
        && one.1.is_ok()
        && rank(one) == rank(other)
    {
        return Err(ParseError::TwoEmptyMarks(one.0.name(), other.0.name()));
    }
    readings.into_iter().next().map_or(Err(ParseError::NoEmptyCell), |(_, reading)| reading)
}

fn groups(marks: &[String]) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    for (cell, mark) in Cell::all().zip(marks) {
        match groups.iter_mut().find(|group| group.mark == mark) {
            Some(group) => group.cells.push(cell),
            None => groups.push(Group { mark, cells: vec![cell] }),
        }
    }
    groups
}

/// The pieces round the `empty` cells.
fn round(empty: &Group, groups: &[Group]) -> Result<Reading, ParseError> {
    let mut groups: Vec<_> = groups.iter().filter(|it| it.mark != empty.mark).cloned().collect();
    join_names(&mut groups);
    let is_named_soldier = |group: &Group| SOLDIER.contains(&group.mark.to_lowercase().as_str());
    let has_soldiers = groups.iter().any(|it| it.cells.len() == 1 || is_named_soldier(it));
    let squares = groups.iter().filter(|group| group.shape() == Some(Shape::Square)).count();
    let is_s = |group: &Group| group.mark.eq_ignore_ascii_case("s");
    let is_no_piece = |group: &&Group| match group.shape() {
        Some(shape) => shape == Shape::Square && squares > 1 && is_s(group),
        None => !is_named_soldier(group),
    };
    let shared = match groups.iter().filter(is_no_piece).collect::<Vec<_>>()[..] {
        [one, other, ..] => return Err(ParseError::ShapeCode(one.name(), other.name())),
        // Cells that all touch in pairs may be generals, unless they complete the traditional set.
        [one] if !has_soldiers => {
            let is_traditional = (one.cells.len(), empty.cells.len()) == (4, 2);
            (is_traditional || is_s(one) || one.has_lone_cell()).then_some(one.mark)
        }
        _ => None,
    };
    // Four stars or noughts may be the soldiers, with some mark that we do not know for empty.
    let is_plain = ["", ".", "_", "0", "空"].contains(&empty.mark);
    if !is_plain && empty.cells.len() == 4 && !has_soldiers && shared.is_none() {
        return Err(ParseError::NoEmptyCell);
    }
    let pieces = groups.iter().flat_map(|group| {
        let is_shared = is_named_soldier(group) || shared == Some(group.mark);
        let parts = group.cells.chunks(if is_shared { 1 } else { group.cells.len() });
        parts.map(|cells| Group { mark: group.mark, cells: cells.into() })
    });
    assemble(pieces.collect())
}

/// Makes one piece of the two halves of each of the [`NAMES`].
fn join_names(groups: &mut Vec<Group>) {
    for name in NAMES {
        let (family, given) = name.split_at(name.len() / 2);
        let find = |mark| groups.iter().position(|group| group.mark == mark);
        let Some((first, second)) = find(family).zip(find(given)) else { continue };
        let mut whole =
            Group { mark: name, cells: [first, second].map(|at| &groups[at].cells[..]).concat() };
        whole.cells.sort();
        if whole.shape().is_some() {
            groups[first] = whole;
            groups.remove(second);
        }
    }
}

/// The layout with a piece for each group.
fn assemble(groups: Vec<Group>) -> Result<Reading, ParseError> {
    if let Some(odd) = groups.iter().find(|group| !group.mark.chars().all(char::is_alphanumeric)) {
        return Err(ParseError::NotAMark(odd.name()));
    }
    let piece = |group: &Group| {
        let (letter, shape) = (group.mark.chars().next().unwrap_or('.'), group.shape());
        Ok(Piece { letter, shape: shape.ok_or_else(|| group.flaw())?, corner: group.cells[0] })
    };
    let layout = Layout::of(groups.iter().map(piece).collect::<Result<_, _>>()?);
    let mut squares = groups.iter().filter(|group| group.shape() == Some(Shape::Square));
    if let (one, Some(other)) = (squares.next().ok_or(ParseError::NoSquare)?, squares.next()) {
        return Err(ParseError::TwoSquares(one.name(), other.name()));
    }
    let has_own_letter = |group: &Group| {
        group.mark.chars().count() == 1
            && groups.iter().filter(|it| it.mark == group.mark).count() == 1
    };
    let is_relettered = !groups.iter().all(has_own_letter);
    Ok(Reading { layout: if is_relettered { layout.relettered() } else { layout }, is_relettered })
}

impl Group<'_> {
    fn name(&self) -> Excerpt {
        Excerpt::of(if self.mark.is_empty() { "\" \"" } else { self.mark })
    }

    fn shape(&self) -> Option<Shape> {
        let covers = |shape: &Shape| shape.cells(self.cells[0]).eq(self.cells.iter().copied());
        Shape::ALL.into_iter().find(covers)
    }

    fn has_lone_cell(&self) -> bool {
        self.cells.iter().any(|&cell| !touches(cell, &self.cells))
    }

    /// Why these cells are no piece.
    fn flaw(&self) -> ParseError {
        let (corner, last) = (self.cells[0], self.cells[self.cells.len() - 1]);
        let mut joined = vec![corner];
        while let Some(&cell) =
            self.cells.iter().find(|&&cell| !joined.contains(&cell) && touches(cell, &joined))
        {
            joined.push(cell);
        }
        let boxed = Cell::all().filter(|cell| {
            (corner.row..=last.row).contains(&cell.row)
                && (corner.column..=last.column).contains(&cell.column)
        });
        if joined.len() < self.cells.len() {
            ParseError::Split(self.name())
        } else if boxed.eq(self.cells.iter().copied()) {
            ParseError::TooLarge(self.name())
        } else {
            ParseError::Bent(self.name())
        }
    }
}

fn touches(cell: Cell, others: &[Cell]) -> bool {
    Way::ALL.iter().any(|&way| others.contains(&cell.towards(way)))
}
