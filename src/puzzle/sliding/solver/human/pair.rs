//! The last two tiles of a row or column, which can only go in together.

use super::Aim;
use super::bench::Bench;
use crate::puzzle::sliding::{Cell, Size};

/// The cells in which a pair is handled. For a row they lie like this; a column is the transpose.
///
/// ```text
/// inner   corner
/// porch   queue
/// refuge
/// ```
pub struct Pair {
    /// The first tile's home.
    inner: Cell,
    /// The second tile's home, where the first is parked.
    corner: Cell,
    /// The only way into `inner` while the corner is taken.
    porch: Cell,
    /// Where the second tile lines up.
    queue: Cell,
    /// Where the second tile is safe from the moves that park the first.
    refuge: Cell,
}

impl Pair {
    pub fn ending_row(size: Size, row: usize) -> Self {
        Self::laid_out(|along, out| Cell { column: size.width() - 2 + along, row: row + out })
    }

    pub fn ending_column(size: Size, column: usize) -> Self {
        Self::laid_out(|along, out| Cell { column: column + out, row: size.height() - 2 + along })
    }

    fn laid_out(cell: impl Fn(usize, usize) -> Cell) -> Self {
        Self {
            inner: cell(0, 0),
            corner: cell(1, 0),
            porch: cell(0, 1),
            queue: cell(1, 1),
            refuge: cell(0, 2),
        }
    }

    /// Brings both tiles home and pins them.
    pub fn place(&self, bench: &mut Bench) {
        let (first, second) = (bench.owner(self.inner), bench.owner(self.corner));
        if !holds(bench, &[(self.inner, first), (self.corner, second)]) {
            let half_turned = [(self.inner, first), (self.corner, 0), (self.queue, second)];
            if !holds(bench, &half_turned) {
                self.park(bench, first, second);
                self.line_up(bench, first, second);
                self.start_turn(bench);
            }
            bench.walk(&[self.queue]);
            bench.end_lesson(Aim::TurnIn, second, first);
        }
        bench.pin(self.inner);
        bench.pin(self.corner);
    }

    /// Leaves `first` in the corner and `second` free to line up.
    fn park(&self, bench: &mut Bench, first: u16, second: u16) {
        if !self.is_trapped(bench, first, second) {
            bench.carry(first, self.corner);
            bench.end_lesson(Aim::Park, first, second);
        }
        if self.is_trapped(bench, first, second) {
            bench.carry(second, self.refuge);
            bench.end_lesson(Aim::Free, second, first);
            bench.carry(first, self.corner);
            bench.end_lesson(Aim::Park, first, second);
        }
    }

    /// Whether `second` is in the dead end behind `first`, or is bound to be pushed into it.
    fn is_trapped(&self, bench: &Bench, first: u16, second: u16) -> bool {
        holds(bench, &[(self.corner, first), (self.inner, second)])
            || holds(bench, &[(self.corner, first), (self.inner, 0), (self.porch, second)])
            || holds(bench, &[(self.inner, first), (self.porch, second)])
    }

    fn line_up(&self, bench: &mut Bench, first: u16, second: u16) {
        bench.pin(self.corner);
        bench.carry(second, self.queue);
        bench.unpin(self.corner);
        bench.end_lesson(Aim::LineUp, second, first);
    }

    /// Walks the gap round the lined-up tiles and slides the first one home.
    fn start_turn(&self, bench: &mut Bench) {
        bench.pin(self.queue);
        bench.walk(&[self.corner]);
        bench.unpin(self.queue);
    }
}

fn holds(bench: &Bench, layout: &[(Cell, u16)]) -> bool {
    layout.iter().all(|&(cell, tile)| bench.board().tile(cell) == tile)
}
