//! Which piece or place a tap or a key means.

use crate::klotski::rules::{Cell, Layout, Piece, Way};

/// The ways that a tap on `piece` could mean. In a lane, the one back from how a tap has just
/// `moved` it does not count, so more taps take it further.
pub fn ways(layout: &Layout, piece: Piece, moved: Option<Way>) -> Vec<Way> {
    let mut ways: Vec<Way> = layout.open_ways(piece).collect();
    if ways.len() == 2 {
        ways.retain(|way| moved != Some(way.reversed()));
    }
    ways
}

/// The nearest corner that `piece` can slide to so as to cover `cell`.
pub fn corner_over(layout: &Layout, piece: Piece, cell: Cell) -> Option<Cell> {
    let reach = layout.reach(piece).into_iter();
    let covering = reach.filter(|&(corner, _)| piece.shape.covers(corner, cell));
    covering.min_by_key(|(_, step)| step.ways().count()).map(|(corner, _)| corner)
}

/// The pieces that can go `way`, the nearest to `from` first.
pub fn able_to_go(layout: &Layout, way: Way, from: Cell) -> Vec<Piece> {
    let mut able = layout.pieces().to_vec();
    able.retain(|&it| layout.has_room(it, it.corner.towards(way)));
    able.sort_by_key(|piece| {
        from.row.abs_diff(piece.corner.row) + from.column.abs_diff(piece.corner.column)
    });
    able
}

/// The next piece after `letter` that can move, in reading order and round again.
pub fn next_free(layout: &Layout, letter: Option<char>, backwards: bool) -> Option<Piece> {
    let mut pieces = layout.pieces().to_vec();
    pieces.sort_by_key(|piece| piece.corner);
    if backwards {
        pieces.reverse();
    }
    let place = pieces.iter().position(|piece| Some(piece.letter) == letter);
    pieces.rotate_left(place.map_or(0, |place| place + 1));
    pieces.into_iter().find(|&piece| layout.open_ways(piece).next().is_some())
}
