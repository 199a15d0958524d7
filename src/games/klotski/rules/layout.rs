//! Pieces on the tray, and where each can go.

use serde::{Deserialize, Serialize};

use super::{Cell, Piece, Shape, Step, Way};

/// Pieces that do not overlap. They keep their order as they move, and so their roles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(Vec<Piece>);

impl Layout {
    /// These pieces, which must fit, in reading order.
    pub(super) fn of(mut pieces: Vec<Piece>) -> Self {
        pieces.sort_by_key(|piece| piece.corner);
        Self(pieces)
    }

    /// The same picture as Huarong writes it: `C` is Cao Cao, and the rest follow the alphabet.
    pub fn relettered(&self) -> Self {
        let (mut layout, mut letters) = (Self::of(self.0.clone()), ('a'..).filter(|&it| it != 'c'));
        for piece in &mut layout.0 {
            let next = (piece.shape != Shape::Square).then(|| letters.next()).flatten();
            piece.letter = next.unwrap_or('C');
        }
        layout
    }

    /// Reads back what `Display` wrote of any layout, even one that cannot be played.
    pub fn from_sketch(text: &str) -> Self {
        let marks: Vec<char> = text.chars().filter(|&mark| mark != '/').collect();
        let mark = |cell: Cell| {
            marks.get(cell.index() as usize).filter(|it| cell.is_on_tray() && it.is_alphabetic())
        };
        Cell::all().fold(Self::default(), |layout, corner| {
            let is_drawn = |shape: &Shape| {
                mark(corner).is_some() && shape.cells(corner).all(|cell| mark(cell) == mark(corner))
            };
            let largest =
                Shape::ALL.into_iter().find(is_drawn).filter(|_| layout.piece_at(corner).is_none());
            largest.and_then(|shape| layout.with(shape, corner)).unwrap_or(layout)
        })
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub fn piece(&self, letter: char) -> Option<Piece> {
        self.0.iter().copied().find(|piece| piece.letter == letter)
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.0.iter().copied().find(|piece| piece.covers(cell))
    }

    pub fn cao_cao(&self) -> Option<Piece> {
        self.0.iter().copied().find(|piece| piece.shape == Shape::Square)
    }

    pub fn is_won(&self) -> bool {
        self.cao_cao().is_some_and(|piece| piece.corner == Cell::GOAL)
    }

    /// With a new piece, if it has room. There is only one Cao Cao, so a second takes his place.
    pub fn with(&self, shape: Shape, corner: Cell) -> Option<Self> {
        let old = self.cao_cao().filter(|_| shape == Shape::Square);
        let mut layout = old.map_or(self.clone(), |old| self.without(old));
        let piece = Piece { letter: ' ', shape, corner };
        layout.has_room(piece, corner).then(|| layout.0.push(piece))?;
        Some(layout.relettered())
    }

    pub fn without(&self, piece: Piece) -> Self {
        Self(self.0.iter().copied().filter(|&other| other != piece).collect())
    }

    /// Whether `piece` could stand at `corner`, once it has left its own cells.
    pub fn has_room(&self, piece: Piece, corner: Cell) -> bool {
        let free = |cell| self.piece_at(cell).is_none_or(|other| other.letter == piece.letter);
        piece.shape.cells(corner).all(|cell| cell.is_on_tray() && free(cell))
    }

    pub fn open_ways(&self, piece: Piece) -> impl Iterator<Item = Way> {
        Way::ALL.into_iter().filter(move |&way| self.has_room(piece, piece.corner.towards(way)))
    }

    /// Every corner that `piece` can slide to, its own first, and the step there with the fewest turns.
    pub fn reach(&self, piece: Piece) -> Vec<(Cell, Step)> {
        let (mut found, mut next) = (vec![(piece.corner, Step::still(piece.letter))], 0);
        while let Some(&(from, so_far)) = found.get(next) {
            for way in Way::ALL {
                let mut step = Some(so_far);
                for corner in from.onwards(way).take_while(|&it| self.has_room(piece, it)) {
                    step = step.and_then(|step| step.then(way));
                    let is_new = found.iter().all(|&(known, _)| known != corner);
                    found.extend(step.filter(|_| is_new).map(|step| (corner, step)));
                }
            }
            next += 1;
        }
        found
    }

    pub fn step_to(&self, piece: Piece, corner: Cell) -> Option<Step> {
        self.reach(piece).into_iter().skip(1).find(|it| it.0 == corner).map(|(_, step)| step)
    }

    /// Makes `step` if its piece is free all the way and ends somewhere else, and says whether it did.
    pub fn take(&mut self, step: Step) -> bool {
        let Some(piece) = self.piece(step.letter) else { return false };
        let end = step.cells(piece.corner).last().filter(|&end| end != piece.corner);
        let end = end.filter(|_| step.cells(piece.corner).all(|it| self.has_room(piece, it)));
        end.map(|end| self.put(piece, end)).is_some()
    }

    fn put(&mut self, piece: Piece, corner: Cell) {
        self.0.iter_mut().filter(|it| **it == piece).for_each(|it| it.corner = corner);
    }
}
