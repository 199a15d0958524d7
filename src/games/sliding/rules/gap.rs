//! Which slides are legal. That depends on the gap alone, not on the tiles.

use super::{Cell, Direction, Size, Slide};

/// The gap's place on a board of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub size: Size,
    pub cell: Cell,
}

impl Gap {
    /// The gap after `slide`, or `None` if there are not that many tiles to push.
    pub fn after(self, slide: Slide) -> Option<Self> {
        let (across, down) = slide.direction.step();
        let tiles = isize::from(slide.tiles);
        let column = self.cell.column.checked_add_signed(-across * tiles)?;
        let row = self.cell.row.checked_add_signed(-down * tiles)?;
        (tiles > 0 && column < self.size.width() && row < self.size.height())
            .then_some(Self { cell: Cell { column, row }, ..self })
    }

    /// The slide that pushes the tile at `cell`, if that is in line with the gap.
    pub fn slide_from(self, cell: Cell) -> Option<Slide> {
        let across = self.cell.column as isize - cell.column as isize;
        let down = self.cell.row as isize - cell.row as isize;
        let step = (across.signum(), down.signum());
        let direction = Direction::ALL.into_iter().find(|way| way.step() == step)?;
        Some(Slide { direction, tiles: (across + down).unsigned_abs() as u8 })
    }
}
