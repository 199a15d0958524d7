//! A few rows of the screen, in which plain fills are put off until it is known that they will be visible.
//!
//! Slint draws back to front: paper, a card on the paper, a picture on the card. Here a fill only notes its colour in
//! each cell that it covers completely. A cell is written when something is blended into it, or when the frame ends. It
//! is not written at all if it was covered again, or already held that colour.

use std::ops::Range;

use huarong_core::picture::Area;

use super::pixel::{self, Rgba};

/// The rows in a band: few enough for the band to stay in the processor's cache while all its shapes are drawn.
pub const ROWS: usize = 32;
pub const CELL_WIDTH: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// A colour that the cell is to be filled with. The fill has been put off.
    due: Option<Rgba>,
    /// The colour that all the cell's pixels are known to have.
    plain: Option<Rgba>,
}

/// Every area that is given to a band must lie within the band's own `area`.
pub struct Band<'a> {
    pub area: Area,
    pub pixels: &'a mut [Rgba],
    pub cells: &'a mut [Cell],
}

impl Band<'_> {
    pub fn fill(&mut self, area: Area, colour: Rgba) {
        if colour.is_clear() {
            return;
        }
        let whole = self.cells_within(area);
        // Cells whose fill cannot be put off are painted in runs. The current run starts at this column.
        let mut run = area.left;
        for index in cells_touching(area) {
            let cell = &mut self.cells[index];
            let below = cell.due.or(cell.plain);
            let after =
                if colour.is_opaque() { Some(colour) } else { below.map(|it| colour.over(it)) };
            if after.is_some() && (whole.contains(&index) || after == below) {
                cell.due = after;
                self.paint(Area { left: run, right: edge(index), ..area }, colour);
                run = edge(index + 1);
            }
        }
        self.paint(Area { left: run, ..area }, colour);
    }

    fn paint(&mut self, area: Area, colour: Rgba) {
        if area.left < area.right {
            self.edit(area, colour.is_opaque(), |_, row| pixel::fill(row, colour));
        }
    }

    /// Calls `draw` with each row of `area` and the row's number. If `replaces` promises that `draw` overwrites every
    /// pixel, the row may not yet hold what lies below.
    pub fn edit(&mut self, area: Area, replaces: bool, mut draw: impl FnMut(i32, &mut [Rgba])) {
        if replaces {
            self.cells_within(area).for_each(|index| self.cells[index].due = None);
        }
        self.settle(cells_touching(area));
        self.cells[cells_touching(area)].fill(Cell::default());
        area.rows().zip(self.rows(area)).for_each(|(y, row)| draw(y, row));
    }

    /// The rows of `area` as they are in memory, without the fills that have been put off.
    pub fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [Rgba]> {
        let width = self.area.right as usize;
        let [top, bottom] = [area.top, area.bottom].map(|y| (y - self.area.top) as usize * width);
        let rows = self.pixels[top..bottom].chunks_exact_mut(width);
        rows.map(move |row| &mut row[area.left as usize..area.right as usize])
    }

    /// Reads `area` into the processor's cache in order, which is quicker than fetching it piecemeal
    /// as the shapes need it.
    pub fn fetch(&mut self, area: Area) {
        const CACHE_LINE: usize = 64 / size_of::<Rgba>();
        let firsts = self.rows(area).flat_map(|row| row.iter().step_by(CACHE_LINE));
        std::hint::black_box(firsts.fold(0, |all, pixel| all ^ pixel.0));
    }

    /// Writes the fills that have been put off.
    pub fn finish(&mut self) {
        self.settle(0..self.cells.len());
    }

    /// Writes what is due in these cells. Neighbours of one colour are written together, since
    /// memory is quickest along a row.
    fn settle(&mut self, cells: Range<usize>) {
        let (width, mut left) = (self.area.right as usize, cells.start * CELL_WIDTH);
        let needed = |cell: &Cell| cell.due.filter(|_| cell.due != cell.plain);
        for run in self.cells[cells].chunk_by_mut(|one, next| needed(one) == needed(next)) {
            let right = width.min(left + run.len() * CELL_WIDTH);
            if let Some(colour) = needed(&run[0]) {
                self.pixels.chunks_exact_mut(width).for_each(|row| row[left..right].fill(colour));
            }
            run.iter_mut().for_each(|cell| cell.plain = cell.due.take().or(cell.plain));
            left = right;
        }
    }

    /// The cells that `area` covers whole.
    fn cells_within(&self, area: Area) -> Range<usize> {
        let end = match area {
            _ if area.rows() != self.area.rows() => 0,
            _ if area.right == self.area.right => self.cells.len(),
            _ => area.right as usize / CELL_WIDTH,
        };
        (area.left as usize).div_ceil(CELL_WIDTH)..end
    }
}

fn cells_touching(area: Area) -> Range<usize> {
    area.left as usize / CELL_WIDTH..(area.right as usize).div_ceil(CELL_WIDTH)
}

/// The first column of a cell.
fn edge(index: usize) -> i32 {
    (index * CELL_WIDTH) as i32
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    const COLOURS: [u32; 5] = [0xff10_2030, 0xffee_ddcc, 0x8040_0080, 0x1010_1010, 0];

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn putting_fills_off_changes_no_pixel(
            (width, height) in (1..150_i32, 1..5_i32),
            steps in prop::collection::vec(((-40..120, -6..3, 0..200, 0..14), 0..5_usize, 0..6), 0..40),
        ) {
            let mut plain = vec![Rgba::default(); (width * height) as usize];
            let cells = &mut vec![Cell::default(); (width as usize).div_ceil(CELL_WIDTH)];
            let mut band = Band { area: Area::sized(0, 0, width, height), pixels: &mut plain.clone(), cells };
            for ((x, y, across, down), colour, way) in steps {
                let Some(area) = Area::sized(x, y, across, down).meet(band.area) else { continue };
                let colour = Rgba(COLOURS[colour]);
                if way == 0 { band.paint(area, colour) } else { band.fill(area, colour) }
                if way == 1 {
                    band.finish();
                }
                for y in area.rows() {
                    pixel::fill(&mut plain[(y * width + area.left) as usize..][..area.width() as usize], colour);
                }
            }
            band.finish();
            prop_assert!(*band.pixels == plain);
        }
    }
}
