//! Laying pieces out round the frame.

use std::collections::HashSet;

use super::Table;
use crate::jigsaw::rules::{Cut, Move, Put, Spot};

/// What is tried in turn: the gap between cells, and from a cell's centre to the frame. At the
/// first no tabs meet, and even the last gap is too wide for a snap.
const SPACINGS: [(i32, i32); 4] = [(2 * Cut::OVERHANG, 785), (430, 700), (290, 620), (290, 100)];

impl Table {
    /// Lays `pieces` from a tray in the free places nearest to the frame, clockwise in their order,
    /// so that a sorted tray stays sorted. Any that find no room are left out.
    pub fn spreading(&self, pieces: &[u16]) -> Move {
        let mut places = Vec::new();
        for (gap, clearance) in SPACINGS {
            if places.len() < pieces.len() {
                places = self.free_places(gap, clearance);
            }
        }
        let [width, height] = self.grid().extent();
        places.sort_by_key(|&[x, y]| (-x).max(x - width).max(-y).max(y - height));
        places.truncate(pieces.len());
        let angle = |&[x, y]: &[i32; 2]| ((width / 2 - x) as f32).atan2((y - height / 2) as f32);
        places.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        let put = |(&piece, centre)| Put {
            piece,
            to: Spot::Table(self.pose_at(piece, self.turn(piece), centre)),
        };
        pieces.iter().zip(places).map(put).collect()
    }

    /// Centres on a lattice over the table that are clear of the frame and of every loose piece.
    fn free_places(&self, gap: i32, clearance: i32) -> Vec<[i32; 2]> {
        let (cell, extent, table) = (self.grid().cell(), self.grid().extent(), self.bounds());
        let cell = if self.turning() { [self.grid().longer_side(); 2] } else { cell };
        let pitch = cell.map(|side| side + gap);
        let [across, down] = [0, 1].map(|axis| {
            let inset = cell[axis] / 2 + Cut::OVERHANG;
            let (first, last) = (table[axis] + inset, table[axis + 2] - inset);
            let steps = ((last - first) / pitch[axis]).max(1);
            (0..=steps).map(|step| first + (last - first) * step / steps).collect::<Vec<_>>()
        });
        let mut taken = HashSet::new();
        for piece in (0..self.grid().count()).filter(|&piece| !self.is_placed(piece)) {
            let Some([x, y]) = self.pose(piece).map(|pose| self.centre(piece, pose)) else {
                continue;
            };
            for &column in across.iter().filter(|&&it| (it - x).abs() < pitch[0]) {
                let rows = down.iter().filter(|&&it| (it - y).abs() < pitch[1]);
                taken.extend(rows.map(|&row| [column, row]));
            }
        }
        let is_outside =
            |at: &[i32; 2]| (0..2).any(|axis| at[axis].min(extent[axis] - at[axis]) <= -clearance);
        let all = down.iter().flat_map(|&y| across.iter().map(move |&x| [x, y]));
        all.filter(|at| is_outside(at) && !taken.contains(at)).collect()
    }
}
