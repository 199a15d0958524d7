//! Where every piece is.

mod deal;
mod pick;
mod play;
mod sort;
mod spread;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cut, Grid, Pose, Spot, TRAYS};

/// A puzzle in any state. Only [`Self::play`] accepts a piece that the grid lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    cut: Arc<Cut>,
    start: Arc<Start>,
    /// By piece.
    places: Vec<Place>,
    trays: [Vec<u16>; TRAYS],
    /// The first piece of each loose group, the last moved last.
    loose: Vec<u16>,
    placed: u16,
}

/// A [`Spot`] without the index in the tray, which changes as other pieces come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Place {
    Tray { tray: u8, turn: u8 },
    Table(Pose),
}

/// The tray as it was dealt.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Start {
    tray: Vec<u16>,
    /// By piece, if pieces turn.
    turns: Option<Vec<u8>>,
}

impl Table {
    /// The shapes of the pieces.
    pub fn cut(&self) -> &Arc<Cut> {
        &self.cut
    }

    /// The rows and columns.
    pub fn grid(&self) -> Grid {
        self.cut.grid()
    }

    /// Whether pieces are dealt turned, and may be turned.
    pub fn turning(&self) -> bool {
        self.start.turns.is_some()
    }

    /// Whether every piece is placed.
    pub fn is_solved(&self) -> bool {
        self.placed == self.grid().count()
    }

    /// How far the puzzle has come: the pieces that are placed or joined to another. Only a finished
    /// puzzle counts them all.
    pub fn joined(&self) -> u16 {
        let joined =
            (0..self.grid().count()).filter(|&piece| !self.is_single(piece)).count() as u16;
        joined.min(self.grid().count() - u16::from(!self.is_solved()))
    }

    /// Whether `piece` is locked in the frame.
    pub fn is_placed(&self, piece: u16) -> bool {
        self.pose(piece) == Some(Pose::HOME)
    }

    /// Whether `piece` has a flat side.
    pub fn is_edge(&self, piece: u16) -> bool {
        self.grid().neighbours(piece).contains(&None)
    }

    /// The pieces in one of the [`TRAYS`], in order.
    pub fn tray(&self, tray: u8) -> &[u16] {
        &self.trays[usize::from(tray)]
    }

    /// Where `piece` is.
    pub fn spot(&self, piece: u16) -> Spot {
        match self.places[usize::from(piece)] {
            Place::Table(pose) => Spot::Table(pose),
            Place::Tray { tray, turn } => {
                let index = self.tray(tray).iter().take_while(|&&it| it != piece).count() as u16;
                Spot::Tray { tray, index, turn }
            }
        }
    }

    /// The quarter turns of `piece`, wherever it is.
    pub fn turn(&self, piece: u16) -> u8 {
        let (Place::Tray { turn, .. } | Place::Table(Pose { turn, .. })) =
            self.places[usize::from(piece)];
        turn
    }

    /// Whether `piece` is neither placed nor joined, and so fits in a tray.
    pub fn is_single(&self, piece: u16) -> bool {
        let mut neighbours = self.grid().neighbours(piece).into_iter().flatten();
        let is_alone =
            |pose| pose != Pose::HOME && neighbours.all(|it| self.pose(it) != Some(pose));
        self.pose(piece).is_none_or(is_alone)
    }

    /// How `piece` lies, unless it is in the tray.
    pub fn pose(&self, piece: u16) -> Option<Pose> {
        match self.places[usize::from(piece)] {
            Place::Table(pose) => Some(pose),
            Place::Tray { .. } => None,
        }
    }

    /// `piece` and all that is joined to it, in reading order.
    pub fn group(&self, piece: u16) -> Vec<u16> {
        if self.is_single(piece) {
            return vec![piece];
        }
        let mut pieces = self.gather(piece).pieces;
        pieces.sort_unstable();
        pieces
    }

    /// The groups on the table from the bottom up, none empty. All placed pieces come first, as
    /// one. Larger groups lie beneath smaller ones, so that nothing small is ever buried.
    pub fn stack(&self) -> Vec<Vec<u16>> {
        let mut stack: Vec<_> = self.loose.iter().map(|&piece| self.group(piece)).collect();
        stack.sort_by_key(|group| Reverse(group.len()));
        if self.placed > 0 {
            stack.insert(0, (0..self.grid().count()).filter(|&at| self.is_placed(at)).collect());
        }
        stack
    }

    /// The table's left, top, right and bottom: the frame and half its longer side all round.
    pub fn bounds(&self) -> [i32; 4] {
        let [width, height] = self.grid().extent();
        let margin = width.max(height) / 2;
        [-margin, -margin, width + margin, height + margin]
    }

    /// Left, top, right and bottom of the frame and every loose piece, with a border.
    pub fn used(&self) -> [i32; 4] {
        let [width, height] = self.grid().extent();
        let border = width.max(height) / 20;
        let loose = (0..self.grid().count()).filter(|&piece| !self.is_placed(piece));
        let loose = loose.filter_map(|piece| Some(self.pose(piece)?.carry(self.cut.reach(piece))));
        loose.fold([-border, -border, width + border, height + border], |a, b| {
            let by = border / 2;
            [a[0].min(b[0] - by), a[1].min(b[1] - by), a[2].max(b[2] + by), a[3].max(b[3] + by)]
        })
    }

    /// Where the middle of the cell of `piece` lies at `pose`.
    pub fn centre(&self, piece: u16, pose: Pose) -> [i32; 2] {
        let [left, top, right, bottom] = self.grid().cell_of(piece);
        pose.to_table([left.midpoint(right), top.midpoint(bottom)])
    }

    /// The pose that lays the middle of the cell of `piece` on `centre`.
    pub fn pose_at(&self, piece: u16, turn: u8, centre: [i32; 2]) -> Pose {
        Pose::carrying(self.centre(piece, Pose::HOME), centre, turn)
    }

    /// A piece worth placing next: the one most enclosed by placed pieces and the frame, which
    /// at first is a corner.
    pub fn hint(&self) -> Option<u16> {
        let support = |&piece: &u16| {
            let sides = self.grid().neighbours(piece);
            let placed = sides.iter().flatten().filter(|&&other| self.is_placed(other)).count();
            let flat = sides.iter().filter(|side| side.is_none()).count();
            (placed > 0, placed + flat, Reverse(piece))
        };
        (0..self.grid().count()).filter(|&piece| !self.is_placed(piece)).max_by_key(support)
    }
}
