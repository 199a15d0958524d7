//! The frames of a time-lapse: the table after any number of a game's moves.

use huarong_core::picture::{Crop, Picture};
use huarong_core::play::Play;
use resvg::tiny_skia::Pixmap;

use super::previews::{fitting, overview, pieces_for};
use super::{Colours, Pieces};
use crate::jigsaw::rules::{JigsawPuzzle, Move, Table};

pub struct Film {
    start: Table,
    moves: Vec<Move>,
    /// The table of the last frame, and how many moves that had.
    reached: (Table, usize),
    /// Every part of the table that a piece ever lay on, so that the camera can stand still.
    used: [i32; 4],
    pieces: Pieces,
    size: [u32; 2],
}

impl Film {
    /// A film of frames of this `size`.
    pub fn new(play: Play<JigsawPuzzle>, picture: &Picture, size: [u32; 2]) -> Self {
        let (start, moves): (_, Vec<Move>) = (play.start().clone(), play.log.made().collect());
        let mut table = start.clone();
        let used = moves.iter().fold(start.used(), |[left, top, right, bottom], made| {
            table.play(made.clone()).ok();
            let now = table.used();
            [left.min(now[0]), top.min(now[1]), right.max(now[2]), bottom.max(now[3])]
        });
        let crop = play.options.picture.as_ref().map_or(Crop::default(), |framing| framing.crop);
        let pieces = pieces_for(&start, picture, crop, fitting(start.used(), size));
        Self { reached: (start.clone(), 0), start, moves, used, pieces, size }
    }

    /// The table after `count` moves. A finished picture fills the frame.
    pub fn frame(&mut self, count: usize, colours: Colours) -> Pixmap {
        if count < self.reached.1 {
            self.reached = (self.start.clone(), 0);
        }
        let (table, made) = &mut self.reached;
        for next in &self.moves[std::mem::replace(made, count)..count] {
            table.play(next.clone()).ok();
        }
        let part = if table.is_solved() { table.used() } else { self.used };
        overview(&mut self.pieces, table, part, self.size, false, colours)
    }
}
