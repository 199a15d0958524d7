//! Putting a tray in order, and pieces into one. Each gives a move, and makes none.

use std::cmp::Reverse;

use super::Table;
use crate::jigsaw::rules::{Move, Put, Side, Spot};

/// A colour whose strongest and weakest channels are closer than this, out of 255, is a grey.
const GREY: u8 = 24;
/// The colour wheel is parted into this many bands.
const BANDS: f32 = 12.0;

impl Table {
    /// Puts the single ones among `pieces` in `tray`, from `index` on.
    pub fn stowing(&self, pieces: &[u16], tray: u8, index: u16) -> Move {
        self.stowing_turned(pieces.iter().map(|&piece| (piece, self.turn(piece))), tray, index)
    }

    /// The same, for pieces that each come with the turn that they are to have.
    pub fn stowing_turned(
        &self,
        pieces: impl Iterator<Item = (u16, u8)>,
        tray: u8,
        index: u16,
    ) -> Move {
        let single = pieces.filter(|&(piece, _)| self.is_single(piece));
        let put = |((piece, turn), index)| Put { piece, to: Spot::Tray { tray, index, turn } };
        single.zip(index..).map(put).collect()
    }

    /// Puts every single piece on the table at the end of `tray`.
    pub fn sweeping(&self, tray: u8) -> Move {
        self.stowing(&self.loose, tray, self.tray(tray).len() as u16)
    }

    /// Orders `tray` by each piece's mean colour: round the wheel, and then the greys. Bands run
    /// from light to dark and back in turn, so that neighbours in the tray stay alike.
    pub fn sorting_by_colour(&self, tray: u8, colours: &[[u8; 3]]) -> Move {
        self.sorting(tray, |piece| {
            let colour = colours[usize::from(piece)];
            let [red, green, blue] = colour.map(f32::from);
            let hue = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
            let chroma = colour.iter().max().zip(colour.iter().min()).map_or(0, |(a, b)| a - b);
            let band = (hue / std::f32::consts::TAU * BANDS).round().rem_euclid(BANDS);
            let band = if chroma < GREY { BANDS } else { band } as i32;
            let light = (3.0 * red + 6.0 * green + blue) as i32;
            (band, if band % 2 == 0 { -light } else { light })
        })
    }

    /// Orders `tray` by outline: corners, edges, and then the rest by their count of tabs. It goes
    /// by how a piece lies, so it never tells which way is up.
    pub fn sorting_by_shape(&self, tray: u8) -> Move {
        self.sorting(tray, |piece| {
            let mut sides = self.cut.sides(piece);
            sides.rotate_right(self.turn(piece).into());
            let count = |side| sides.iter().filter(|&&it| it == side).count();
            let alike_when_turned = (0..4).map(|by| [0, 1, 2, 3].map(|at| sides[(at + by) % 4]));
            (Reverse(count(Side::Flat)), count(Side::Tab), alike_when_turned.min(), sides)
        })
    }

    /// Pieces that tie stay in order, so one sort refines another.
    fn sorting<K: Ord>(&self, tray: u8, key: impl Fn(u16) -> K) -> Move {
        let mut pieces = self.tray(tray).to_vec();
        pieces.sort_by_cached_key(|&piece| key(piece));
        self.stowing(if pieces == self.tray(tray) { &[] } else { &pieces }, tray, 0)
    }
}
