//! The stages of a solve. Each finishes a row or a column at the edge of what remains of the board.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Goal, Size};

/// What a stage finishes. Rows and columns are the whole board's, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    Row(usize),
    Column(usize),
    /// All that remains, once that is a 2×2 or a single line.
    Last,
}

/// The cells from `first` to `last`, which hold the gap's home. Those outside are finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remainder {
    size: Size,
    goal: Goal,
    pub first: Cell,
    last: Cell,
}

/// A remainder, turned so that one stage's line is its top row and counts up from the left.
#[derive(Clone, Copy)]
pub struct Edge {
    start: Cell,
    along: Direction,
    inwards: Direction,
    pub length: usize,
    pub depth: usize,
}

impl Edge {
    /// The board's cell that is at this `column` and `row` once turned.
    pub fn cell(self, column: usize, row: usize) -> Cell {
        let (along, inwards) = (self.along.step(), self.inwards.step());
        let reach = |along: isize, inwards: isize| along * column as isize + inwards * row as isize;
        Cell {
            column: self.start.column.wrapping_add_signed(reach(along.0, inwards.0)),
            row: self.start.row.wrapping_add_signed(reach(along.1, inwards.1)),
        }
    }

    /// The board's direction that is `way` once turned.
    pub fn direction(self, way: Direction) -> Direction {
        way.turned(self.along, self.inwards)
    }

    /// The line's cells, its lowest tile's first.
    pub fn line(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |column| self.cell(column, 0))
    }
}

impl Remainder {
    pub fn whole(board: &Board) -> Self {
        let size = board.size();
        Self { size, goal: board.goal(), first: size.cell(0), last: size.cell(size.cells() - 1) }
    }

    pub fn width(self) -> usize {
        self.last.column + 1 - self.first.column
    }

    pub fn height(self) -> usize {
        self.last.row + 1 - self.first.row
    }

    /// The stages that can come next, rows first. The gap's own lines are left to the end.
    pub fn stages(self) -> Vec<Stage> {
        if let (1, _) | (_, 1) | (2, 2) = (self.width(), self.height()) {
            return vec![Stage::Last];
        }
        let (Self { first, last, .. }, gap) = (self, self.goal.home(self.size, 0));
        let rows = [first.row, last.row].into_iter().filter(|&row| row != gap.row);
        let columns =
            [first.column, last.column].into_iter().filter(|&column| column != gap.column);
        rows.map(Stage::Row).chain(columns.map(Stage::Column)).collect()
    }

    /// The stages in the method's order. Each is the line with the lowest numbers that leaves two lines to move in.
    pub fn method(self) -> impl Iterator<Item = (Self, Stage)> {
        let next = |rest: Self| {
            let highest = |&stage: &Stage| {
                rest.edge(stage).map(|edge| rest.owner(edge.cell(edge.length - 1, 0)))
            };
            let leaves_room = |&stage: &Stage| rest.edge(stage).is_some_and(|edge| edge.depth > 2);
            (
                rest,
                rest.stages()
                    .into_iter()
                    .filter(leaves_room)
                    .min_by_key(highest)
                    .unwrap_or(Stage::Last),
            )
        };
        std::iter::successors(Some(next(self)), move |&(rest, stage)| rest.after(stage).map(next))
    }

    /// Every cell but the gap's home, in the method's order. Each comes with its stage, and with whether it is
    /// one of the last two of a line.
    pub fn method_cells(self) -> impl Iterator<Item = (Cell, Stage, bool)> {
        self.method().flat_map(|(rest, stage)| {
            let cells = rest.homes(stage);
            let pair = cells.len().saturating_sub(2);
            cells.into_iter().enumerate().map(move |(place, cell)| (cell, stage, place >= pair))
        })
    }

    /// `None` for the last stage, which is no line at an edge.
    pub fn edge(self, stage: Stage) -> Option<Edge> {
        use Direction::{Down, Left, Right, Up};
        let (first, width, height) = (self.first, self.width(), self.height());
        let edge = match stage {
            Stage::Row(row) => Edge {
                start: Cell { row, ..first },
                along: Right,
                inwards: if row == first.row { Down } else { Up },
                length: width,
                depth: height,
            },
            Stage::Column(column) => Edge {
                start: Cell { column, ..first },
                along: Down,
                inwards: if column == first.column { Right } else { Left },
                length: height,
                depth: width,
            },
            Stage::Last => return None,
        };
        let end = edge.cell(edge.length - 1, 0);
        let counts_up = self.owner(edge.start) < self.owner(end);
        Some(if counts_up {
            edge
        } else {
            Edge { start: end, along: edge.along.reversed(), ..edge }
        })
    }

    /// What remains once `stage` is done.
    pub fn after(mut self, stage: Stage) -> Option<Self> {
        match stage {
            Stage::Row(row) if row == self.first.row => self.first.row += 1,
            Stage::Row(_) => self.last.row -= 1,
            Stage::Column(column) if column == self.first.column => self.first.column += 1,
            Stage::Column(_) => self.last.column -= 1,
            Stage::Last => return None,
        }
        Some(self)
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last, .. } = self;
        let line = move |row| (first.column..=last.column).map(move |column| Cell { column, row });
        (first.row..=last.row).flat_map(line)
    }

    /// The tiles that `stage` brings home.
    pub fn tiles(self, stage: Stage) -> Vec<u16> {
        self.homes(stage).into_iter().map(|cell| self.owner(cell)).collect()
    }

    /// The tiles that are home once `stage` is done, with those that were finished before it.
    pub fn done_by(self, stage: Stage) -> Vec<u16> {
        let is_finished = |&tile: &u16| {
            let Cell { column, row } = self.goal.home(self.size, tile);
            !(self.first.row..=self.last.row).contains(&row)
                || !(self.first.column..=self.last.column).contains(&column)
        };
        (1..self.size.cells() as u16).filter(is_finished).chain(self.tiles(stage)).collect()
    }

    fn homes(self, stage: Stage) -> Vec<Cell> {
        match self.edge(stage) {
            Some(edge) => edge.line().collect(),
            None => self.cells().filter(|&cell| self.owner(cell) != 0).collect(),
        }
    }

    fn owner(self, cell: Cell) -> u16 {
        self.goal.tile_at(self.size, cell)
    }
}
