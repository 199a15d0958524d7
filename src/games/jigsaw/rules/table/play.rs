//! Making a move: keeping it on the table, and snapping.

use super::{Place, Table};
use crate::jigsaw::rules::{Cut, Landing, Move, Pose, Put, Refusal, Spot, TRAYS, UNIT};

/// How far a piece jumps to its place or to a neighbour.
const SNAP: u32 = UNIT as u32 / 4;

/// Pieces that move as one.
pub(super) struct Group {
    pub pieces: Vec<u16>,
    /// By piece, whether it is among them.
    holds: Vec<bool>,
}

impl Table {
    /// Makes a move, or changes nothing if it is refused.
    ///
    /// Every group is taken up before any is put down, so that none snaps to where another was. A
    /// group snaps to its place if that is near, or else to the nearest true neighbour, and draws
    /// in the other neighbours within reach. A picture finished elsewhere goes home too.
    pub fn play(&mut self, made: impl Into<Move>) -> Result<Landing, Refusal> {
        let Move(puts) = made.into();
        let groups = puts.iter().map(|&put| self.take_up(put)).collect::<Result<Vec<_>, _>>()?;
        let mut lifted = vec![false; self.places.len()];
        let mut pieces = groups.iter().flat_map(|group| &group.pieces);
        if puts.is_empty()
            || pieces.any(|&it| std::mem::replace(&mut lifted[usize::from(it)], true))
        {
            return Err(Refusal::Muddled);
        }
        for list in self.trays.iter_mut().chain([&mut self.loose]) {
            list.retain(|&piece| !lifted[usize::from(piece)]);
        }
        for &piece in groups.iter().flat_map(|group| &group.pieces) {
            self.places[usize::from(piece)] = Place::Tray { tray: 0, turn: 0 };
        }
        let put_down = |(&Put { piece, to }, group)| match to {
            Spot::Table(pose) => self.land(group, pose),
            Spot::Tray { tray, index, turn } => {
                let pieces = &mut self.trays[usize::from(tray)];
                pieces.insert(pieces.len().min(index.into()), piece);
                self.places[usize::from(piece)] = Place::Tray { tray, turn };
                Landing::Loose
            }
        };
        Ok(puts.iter().zip(groups).map(put_down).fold(Landing::Loose, Landing::max))
    }

    /// The group that `put` moves, if it may.
    fn take_up(&self, Put { piece, to }: Put) -> Result<Group, Refusal> {
        let tray = if let Spot::Tray { tray, .. } = to { Some(usize::from(tray)) } else { None };
        if piece >= self.grid().count() || tray >= Some(TRAYS) {
            return Err(Refusal::Unknown);
        }
        if self.is_placed(piece) {
            return Err(Refusal::Locked);
        }
        if to.turn() > if self.turning() { 3 } else { 0 } {
            return Err(Refusal::Turned);
        }
        if tray.is_some() && !self.is_single(piece) {
            return Err(Refusal::Joined);
        }
        Ok(self.gather(piece))
    }

    /// `piece` and all that is joined to it.
    pub(super) fn gather(&self, piece: u16) -> Group {
        let mut group = Group { pieces: vec![piece], holds: vec![false; self.places.len()] };
        group.holds[usize::from(piece)] = true;
        if let Some(pose) = self.pose(piece) {
            self.grow(&mut group, |other| other == pose);
        }
        group
    }

    fn land(&mut self, mut group: Group, dropped: Pose) -> Landing {
        let carried = group.pieces.len();
        let mut pose = self.confine(&group, dropped);
        if let Some(snapped) = self.snap(&group, pose) {
            pose = snapped;
            // A group that has grown may overhang the table, and meet more on its way back.
            loop {
                self.grow(&mut group, |other| {
                    other != Pose::HOME && pose.gap(other, SNAP).is_some()
                });
                let confined = self.confine(&group, pose);
                if std::mem::replace(&mut pose, confined) == confined {
                    break;
                }
            }
        }
        if group.pieces.len() == self.places.len() {
            pose = Pose::HOME;
        }
        for &piece in &group.pieces {
            self.places[usize::from(piece)] = Place::Table(pose);
        }
        if group.pieces.len() > carried {
            self.loose.retain(|&first| !group.holds[usize::from(first)]);
        }
        if pose == Pose::HOME {
            self.placed += group.pieces.len() as u16;
            return Landing::Placed;
        }
        self.loose.extend(group.pieces.iter().min());
        if group.pieces.len() > carried { Landing::Joined } else { Landing::Loose }
    }

    /// The pose that `group` jumps to when it is let go at `pose`, if any.
    fn snap(&self, group: &Group, pose: Pose) -> Option<Pose> {
        if pose.gap(Pose::HOME, SNAP).is_some() {
            return Some(Pose::HOME);
        }
        let grid = self.grid();
        let neighbours = group.pieces.iter().flat_map(|&piece| grid.neighbours(piece)).flatten();
        let others = neighbours.filter(|&other| !group.holds[usize::from(other)]);
        let near = others.filter_map(|other| {
            let theirs = self.pose(other)?;
            Some((pose.gap(theirs, SNAP)?, other, theirs))
        });
        near.min_by_key(|&(gap, other, _)| (gap, other)).map(|(.., theirs)| theirs)
    }

    /// Adds the neighbours whose pose `fits`, and theirs in turn.
    fn grow(&self, group: &mut Group, fits: impl Fn(Pose) -> bool) {
        let mut next = 0;
        while let Some(&piece) = group.pieces.get(next) {
            for other in self.grid().neighbours(piece).into_iter().flatten() {
                if !group.holds[usize::from(other)] && self.pose(other).is_some_and(&fits) {
                    group.holds[usize::from(other)] = true;
                    group.pieces.push(other);
                }
            }
            next += 1;
        }
    }

    /// The pose nearest to `pose` that has all of `group` on the table, tabs included.
    fn confine(&self, group: &Group, pose: Pose) -> Pose {
        let cells = group.pieces.iter().map(|&piece| self.grid().cell_of(piece));
        let all = cells.fold([i32::MAX, i32::MAX, 0, 0], |a, b| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        });
        let (all, table) = (Pose { x: 0, y: 0, ..pose }.carry(all), self.bounds());
        let keep = |at: i32, axis: usize| {
            let (least, most) = (table[axis] - all[axis], table[axis + 2] - all[axis + 2]);
            at.clamp(least + Cut::OVERHANG, most - Cut::OVERHANG)
        };
        Pose { x: keep(pose.x, 0), y: keep(pose.y, 1), ..pose }
    }
}
