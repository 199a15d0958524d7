//! Numbers the shapes of a pattern: the cells its tiles take up, and which of the regions left
//! between them holds the gap. The gap roams its region for free, so its exact cell is no matter.

use super::grid::neighbours;
use crate::puzzle::sliding::Size;

/// A set of cells, one bit each.
pub type Cells = u16;

pub const MAX_CELLS: usize = Cells::BITS as usize;

/// A move of one of the pattern's tiles.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The shape it leads to.
    pub shape: u16,
    /// The tile's place in reading order, before and after.
    pub places: [u8; 2],
}

pub struct Shapes {
    /// For each set of taken cells, its row in `by_gap`.
    rows: Vec<u16>,
    by_gap: Vec<[u16; MAX_CELLS]>,
    edges: Vec<Vec<Edge>>,
}

impl Shapes {
    pub fn new(size: Size, tiles: usize) -> Self {
        let adjacent: Vec<Cells> = (0..size.cells())
            .map(|cell| neighbours(size, cell).iter().map(|(next, _)| 1 << next).sum())
            .collect();
        let all = Cells::MAX >> (MAX_CELLS - size.cells());
        let mut shapes =
            Self { rows: vec![0; 1 << size.cells()], by_gap: Vec::new(), edges: Vec::new() };
        let mut found = Vec::new();
        for taken in (0..=all).filter(|taken| taken.count_ones() as usize == tiles) {
            let mut by_gap = [0; MAX_CELLS];
            for region in regions(all & !taken, &adjacent) {
                members(region).for_each(|gap| by_gap[gap] = found.len() as u16);
                found.push((taken, region));
            }
            shapes.rows[usize::from(taken)] = shapes.by_gap.len() as u16;
            shapes.by_gap.push(by_gap);
        }
        let edges = found.iter().map(|&(taken, region)| shapes.moves(taken, region, &adjacent));
        Self { edges: edges.collect(), ..shapes }
    }

    pub fn count(&self) -> usize {
        self.edges.len()
    }

    pub fn find(&self, taken: Cells, gap: usize) -> u16 {
        self.by_gap[usize::from(self.rows[usize::from(taken)])][gap % MAX_CELLS]
    }

    pub fn edges(&self, shape: u16) -> &[Edge] {
        &self.edges[usize::from(shape)]
    }

    /// The move of the tile at `from` into the gap at `to`.
    #[inline]
    pub fn edge(&self, taken: Cells, from: usize, to: usize) -> Edge {
        let others = taken & !(1 << from);
        let place = |cell: usize| count(others & ((1 << cell) - 1));
        Edge { shape: self.find(others | 1 << to, from), places: [place(from), place(to)] }
    }

    fn moves(&self, taken: Cells, region: Cells, adjacent: &[Cells]) -> Vec<Edge> {
        let of_tile = |from: usize| {
            members(adjacent[from] & region).map(move |to| self.edge(taken, from, to))
        };
        members(taken).flat_map(of_tile).collect()
    }
}

/// The positions of the set bits, ascending.
pub fn members(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// `count_ones` by table, as baseline x86-64 has no instruction for it.
fn count(cells: Cells) -> u8 {
    const ONES: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 0);
        while byte < ones.len() {
            ones[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        ones
    };
    cells.to_le_bytes().into_iter().map(|byte| ONES[usize::from(byte)]).sum()
}

/// The connected parts of `free`.
fn regions(mut free: Cells, adjacent: &[Cells]) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let mut region = 0;
        let mut rim: Cells = 1 << members(free).next()?;
        while rim != 0 {
            region |= rim;
            free &= !rim;
            rim = members(rim).fold(0, |reach, cell| reach | adjacent[cell]) & free;
        }
        Some(region)
    })
}
