//! What the tests and benchmarks need of particular games.

use slint::{ComponentHandle, Model};

use super::eyes::{Eyes, bounds, middle};
use crate::dice::Dice;
use crate::games::seek::rules::Round;
use crate::view::ui::{BoardPicture, Guide, Jigsaw, Sliding};

/// Lays out a scene of Seek, and returns how many things it has.
pub fn deal_scene(level: u8, seed: u64) -> usize {
    Round::deal(level, true, &mut Dice::seeded(seed)).scene().things().len()
}

impl Eyes {
    /// Where tile `number` is drawn at this instant.
    pub fn tile_at(&self, number: usize) -> (f32, f32) {
        middle(bounds(&self.called(&format!("Tile {number}")).expect("a visible tile")))
    }

    /// The board that the tiles show or are heading for, in rows notation.
    pub fn board(&self) -> String {
        let sliding = self.0.global::<Sliding>();
        let mut rows =
            vec![vec!["0".to_owned(); sliding.get_columns() as usize]; sliding.get_rows() as usize];
        for tile in sliding.get_tiles().iter() {
            rows[tile.row.round() as usize][tile.column.round() as usize] = tile.number.to_string();
        }
        rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
    }

    /// Whether the guide points at a tile. Quicker than reading every text.
    pub fn has_hint(&self) -> bool {
        self.0.global::<Guide>().get_tile() > 0
    }

    /// Whether a jigsaw's table, and every piece that shows in its tray, has been painted.
    pub fn has_pieces(&self) -> bool {
        let tray = self.0.global::<Jigsaw>().get_tray();
        self.has_stage() && tray.iter().all(|piece| piece.pixels.size().width > 0)
    }

    /// Whether the tiles have their picture.
    pub fn has_picture(&self) -> bool {
        self.0.global::<BoardPicture>().get_ready()
    }
}
