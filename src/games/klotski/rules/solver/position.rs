//! A layout in one word, with pieces of a shape alike, and the steps from it as bit arithmetic.
//!
//! A *plane* has a bit for each cell, in reading order. The word holds the planes of the singles,
//! of the upright pieces' corners and of the flat pieces' corners. Cao Cao is two upright pieces
//! with a flat one across their tops, which nothing else can be and which mirrors as they do.

use serde::{Deserialize, Serialize};

use super::super::{Cell, Layout, Piece, Shape};

const TRAY: u64 = 0xf_ffff;
const NOT_LEFT: u64 = 0xe_eeee;
const NOT_RIGHT: u64 = 0x7_7777;
const LEFT_HALF: u64 = 0x3_3333;
/// Where the second and third planes start. No upright piece has its corner in the last row.
const UPRIGHT: u32 = 20;
const FLAT: u32 = 36;
/// How much of the word is used.
pub const BITS: u32 = FLAT + 19;

/// A shape at the first cell.
struct Form {
    /// Its part of the word.
    bits: u64,
    covers: u64,
    /// How many bits its second column and its second row are from its corner, or 0.
    across: u32,
    down: u32,
    columns: u64,
}

/// In the order of `Shape::ALL`.
const FORMS: [Form; 4] = [
    Form { bits: 3 << UPRIGHT | 1 << FLAT, covers: 0x33, across: 1, down: 4, columns: NOT_RIGHT },
    Form { bits: 1 << UPRIGHT, covers: 0x11, across: 0, down: 4, columns: TRAY },
    Form { bits: 1 << FLAT, covers: 0x03, across: 1, down: 0, columns: NOT_RIGHT },
    Form { bits: 1, covers: 0x01, across: 0, down: 0, columns: TRAY },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(Hash))]
pub struct Position(u64);

/// A position, and the corner of the piece that has just moved, if any.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub position: Position,
    moved: u32,
    /// The index of the arrival before it, in a search.
    pub parent: u32,
}

impl Position {
    pub fn of(layout: &Layout) -> Self {
        let pieces = layout.pieces().iter();
        Self(pieces.map(|it| FORMS[it.shape as usize].bits << it.corner.index()).sum())
    }

    /// Every position with Cao Cao at the gate and so many upright, flat and single pieces.
    pub fn won_with(uprights: u32, flats: u32, singles: u32) -> Vec<Self> {
        let (square, gate, mut found) = (&FORMS[0], Cell::GOAL.index(), Vec::new());
        Self(square.bits << gate).fill(
            TRAY & !(square.covers << gate),
            [uprights, flats, singles],
            &mut found,
        );
        found
    }

    /// Finds each way to put the pieces that are `left` on the `free` cells.
    fn fill(self, free: u64, left: [u32; 3], found: &mut Vec<Self>) {
        let needed = 2 * (left[0] + left[1]) + left[2];
        if needed == 0 {
            return found.push(self);
        }
        let cell = free.trailing_zeros();
        for (index, form) in FORMS[1..].iter().enumerate().filter(|&(index, _)| left[index] > 0) {
            let (covered, mut left) = (form.covers << cell, left);
            if covered & !free == 0 && form.columns >> cell & 1 == 1 {
                left[index] -= 1;
                Self(self.0 | form.bits << cell).fill(free & !covered, left, found);
            }
        }
        if free.count_ones() > needed {
            self.fill(free & (free - 1), left, found);
        }
    }

    pub fn layout(self) -> Layout {
        let piece = |corner: u32| {
            let has = |shape: &Shape| {
                let bits = FORMS[*shape as usize].bits << corner;
                // The plane of the flat pieces starts where the last row of upright ones would be.
                self.0 & bits == bits && (shape.height() == 1 || corner < FLAT - UPRIGHT)
            };
            let shape = Shape::ALL.into_iter().find(has)?;
            Some(Piece { letter: ' ', shape, corner: Cell::at(corner as i8) })
        };
        Layout::of(bits(self.corners()).filter_map(piece).collect()).relettered()
    }

    pub fn as_start(self) -> Arrival {
        Arrival { position: self, moved: 0, parent: u32::MAX }
    }

    pub fn is_won(self) -> bool {
        (self.0 >> UPRIGHT & self.0 >> FLAT) >> Cell::GOAL.index() & 1 == 1
    }

    /// The corner that a piece leaves and the one that it takes, in the step from here to `next`.
    pub fn step_to(self, next: Self) -> (Cell, Cell) {
        let corner = |here: Self, there: Self| {
            Cell::at((here.corners() & !there.corners()).trailing_zeros() as i8)
        };
        (corner(self, next), corner(next, self))
    }

    fn corners(self) -> u64 {
        let (uprights, flats) = (self.0 >> UPRIGHT & 0xffff, self.0 >> FLAT);
        self.0 & TRAY | (uprights | flats) & !((uprights & flats) << 1)
    }

    /// The same for a position and its mirror image, which are equally far from the gate.
    pub fn folded(self) -> u64 {
        self.0.min(self.mirrored().0)
    }

    pub fn mirrored(self) -> Self {
        let swap = |word: u64, mask: u64, by: u32| (word & mask) << by | word >> by & mask;
        let turned = swap(swap(self.0, u64::MAX / 3, 1), u64::MAX / 5, 2);
        // A flat piece's corner has become its right end.
        let flats = turned & TRAY << FLAT;
        Self(turned ^ flats ^ flats >> 1)
    }
}

impl Arrival {
    /// Visits where each step leads. The piece that has just moved is left alone, since wherever it
    /// can go now it could have gone in that step.
    #[inline]
    pub fn each_next(self, index: u32, mut visit: impl FnMut(Self)) {
        let word = self.position.0;
        let (singles, uprights, flats) = (word & TRAY, word >> UPRIGHT & 0xffff, word >> FLAT);
        let empty = TRAY & !(singles | uprights | uprights << 4 | flats | flats << 1);
        let square = uprights & flats;
        let (uprights, flats) = (uprights & !(square * 3), flats & !square);
        let (tall, wide) = (empty & empty >> 4, empty & empty >> 1 & NOT_RIGHT);
        let free = singles & around(empty)
            | uprights & (empty << 4 | empty >> 8 | beside(tall))
            | flats & (wide << 4 | wide >> 4 | empty << 1 & NOT_LEFT | empty >> 2 & LEFT_HALF)
            | square & (wide << 4 | wide >> 8 | tall << 1 & NOT_LEFT | tall >> 2 & LEFT_HALF);
        for from in bits(free & !u64::from(self.moved)) {
            let has = |plane: u64| (plane >> from & 1) as usize;
            let form = &FORMS[(has(uprights) + 2 * has(flats) + 3 * has(singles)) % 4];
            let room = empty | form.covers << from;
            let room = room & room >> form.across & form.columns;
            let room = room & room >> form.down;
            let spread = |reach| reach | around(reach) & room;
            // Two cells is as far as most pieces get, and doing that unasked spares a branch.
            let mut reach = spread(spread(1 << from));
            while spread(reach) != reach {
                reach = spread(reach);
            }
            for to in bits(reach ^ 1 << from) {
                let position = Position(word ^ form.bits << from ^ form.bits << to);
                visit(Self { position, moved: 1 << to, parent: index });
            }
        }
    }
}

fn beside(plane: u64) -> u64 {
    plane << 1 & NOT_LEFT | plane >> 1 & NOT_RIGHT
}

fn around(plane: u64) -> u64 {
    beside(plane) | plane << 4 | plane >> 4
}

fn bits(mut plane: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (plane != 0).then(|| plane.trailing_zeros())?;
        plane &= plane - 1;
        Some(lowest)
    })
}
