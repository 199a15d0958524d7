//! Numbers the shapes of a pattern: the cells its tiles take up, and which of the regions left
//! between them holds the gap. The gap roams its region for free, so its exact cell is no matter.

use std::array::from_fn;

use super::grid::neighbours;
use crate::sliding::rules::Size;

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

/// The shapes that share a set of taken cells, packed so that all of them stay in cache: the first
/// shape's number, and above it each cell's region.
#[derive(Clone, Copy)]
struct Family(u64);

impl Family {
    /// Six tiles cannot cut a board into more than eight regions.
    const REGION_BITS: usize = 3;

    fn new(first: usize, regions: &[Cells]) -> Self {
        let field = |region: usize| move |cell| (region as u64) << Self::offset(cell);
        let fields =
            (0..regions.len()).flat_map(|region| members(regions[region]).map(field(region)));
        Self(first as u64 | fields.sum::<u64>())
    }

    fn offset(cell: usize) -> usize {
        u16::BITS as usize + Self::REGION_BITS * cell
    }

    fn shape(self, gap: usize) -> u16 {
        self.0 as u16 + (self.0 >> Self::offset(gap)) as u16 % (1 << Self::REGION_BITS)
    }
}

pub struct Shapes {
    /// In ascending order of the taken cells.
    families: Vec<Family>,
    /// How many families have a lesser high byte of taken cells.
    by_high: [u16; 256],
    /// How many lesser low bytes have as many cells.
    by_low: [u16; 256],
    edges: Vec<Vec<Edge>>,
}

impl Shapes {
    pub fn new(size: Size, tiles: usize) -> Self {
        let adjacent: Vec<Cells> = (0..size.cells())
            .map(|cell| neighbours(size, cell).iter().map(|(next, _)| 1 << next).sum())
            .collect();
        let all = Cells::MAX >> (MAX_CELLS - size.cells());
        let sets: Vec<_> = (0..=all).filter(|set| set.count_ones() as usize == tiles).collect();
        let (mut families, mut found) = (Vec::new(), Vec::new());
        for &taken in &sets {
            let regions: Vec<_> = regions(all & !taken, &adjacent).collect();
            families.push(Family::new(found.len(), &regions));
            found.extend(regions.into_iter().map(|region| (taken, region)));
        }
        let by_high =
            from_fn(|high| sets.partition_point(|&set| usize::from(set >> 8) < high) as u16);
        let peers = |low: usize| (0..low).filter(move |byte| byte.count_ones() == low.count_ones());
        let by_low = from_fn(|low| peers(low).count() as u16);
        let shapes = Self { families, by_high, by_low, edges: Vec::new() };
        let edges = found.iter().map(|&(taken, region)| shapes.moves(taken, region, &adjacent));
        Self { edges: edges.collect(), ..shapes }
    }

    pub fn count(&self) -> usize {
        self.edges.len()
    }

    pub fn find(&self, taken: Cells, gap: usize) -> u16 {
        let [low, high] = taken.to_le_bytes().map(usize::from);
        self.families[usize::from(self.by_high[high] + self.by_low[low])].shape(gap)
    }

    pub fn edges(&self, shape: u16) -> &[Edge] {
        &self.edges[usize::from(shape)]
    }

    /// The move of the tile at `from` into the gap at `to`.
    #[inline]
    pub fn edge(&self, taken: Cells, from: usize, to: usize) -> Edge {
        let others = taken & !(1 << from);
        let place = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as u8;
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
