//! Manhattan distance plus linear conflicts: the heuristic that needs no tables.
//!
//! Tiles in their home row cannot pass each other there. All but an ascending run of them must
//! step out and back, at two moves each; likewise in columns.

use super::grid::Step;
use super::search::Heuristic;
use crate::sliding::rules::{Board, Cell, Size};

#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

pub struct Conflicts {
    size: Size,
    /// Each index as a cell, to keep divisions out of the search.
    cells: Vec<Cell>,
    /// Where each tile belongs.
    homes: Vec<Cell>,
}

impl Conflicts {
    /// For any board with the size and goal of `board`.
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let homes = (0..size.cells() as u16).map(|tile| board.home(tile)).collect();
        Self { size, cells: (0..size.cells()).map(|index| size.cell(index)).collect(), homes }
    }

    /// Where along `line` the tile belongs, if it belongs there.
    fn place(&self, tile: usize, line: Line) -> Option<usize> {
        let home = self.homes[tile];
        match line {
            Line::Row(row) => (tile != 0 && home.row == row).then_some(home.column),
            Line::Column(column) => (tile != 0 && home.column == column).then_some(home.row),
        }
    }

    /// The extra moves that the conflicts in `line` cost.
    fn detours(&self, line: Line, tile_at: impl Fn(usize) -> usize) -> usize {
        let (width, height) = (self.size.width(), self.size.height());
        let (start, stride, length) = match line {
            Line::Row(row) => (row * width, 1, width),
            Line::Column(column) => (column, width, height),
        };
        let tiles = (0..length).map(|place| tile_at(start + place * stride));
        2 * out_of_order(tiles.filter_map(|tile| self.place(tile, line)))
    }
}

impl Heuristic for Conflicts {
    type Estimate = usize;

    fn assess(&self, board: &Board) -> usize {
        let tile_at = |cell: usize| usize::from(board.tiles()[cell]);
        let taken = (0..self.size.cells()).filter(|&cell| tile_at(cell) != 0);
        let manhattan: usize =
            taken.map(|cell| self.homes[tile_at(cell)].distance(self.cells[cell])).sum();
        let rows = (0..self.size.height()).map(Line::Row);
        let lines = rows.chain((0..self.size.width()).map(Line::Column));
        manhattan + lines.map(|line| self.detours(line, tile_at)).sum::<usize>()
    }

    fn moves_left(estimate: &usize) -> usize {
        *estimate
    }

    fn advance(&self, estimate: &mut usize, tiles: &[u16], step: Step) {
        let (home, from, to) = (self.homes[step.tile], self.cells[step.from], self.cells[step.to]);
        // The only conflicts that can change are in a home line that the tile enters or leaves.
        let (line, was, now) = if from.row == to.row {
            let away = |cell: Cell| cell.column.abs_diff(home.column);
            (Line::Column(home.column), away(from), away(to))
        } else {
            (Line::Row(home.row), from.row.abs_diff(home.row), to.row.abs_diff(home.row))
        };
        *estimate = *estimate + now - was;
        if was == 0 || now == 0 {
            let before = |cell: usize| usize::from(tiles[cell]);
            let after = |cell| match cell {
                _ if cell == step.to => step.tile,
                _ if cell == step.from => 0,
                _ => before(cell),
            };
            *estimate = *estimate + self.detours(line, after) - self.detours(line, before);
        }
    }
}

/// How many of a line's `tiles`, given by where they belong, are left out of a longest ascending subsequence.
fn out_of_order(tiles: impl Iterator<Item = usize>) -> usize {
    // `ends[n]` is the least tile that ends an ascending subsequence of length n + 1.
    let mut ends = [0; *Size::SIDES.end()];
    let (mut count, mut longest) = (0, 0);
    for tile in tiles {
        let place = ends[..longest].partition_point(|&end| end < tile);
        ends[place] = tile;
        longest = longest.max(place + 1);
        count += 1;
    }
    count - longest
}
