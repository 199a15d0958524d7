//! The board in words, for a screen reader.

use std::cell::Cell;

use slint::ComponentHandle;

use crate::play::GameId;
use crate::puzzle::sliding::Gap;
use crate::view::App;
use crate::view::ui::Sliding;

/// Where the gap last was, in which game and on which of its boards.
#[derive(Default)]
pub struct State(Cell<Option<(GameId, usize, Gap)>>);

pub fn show(app: &App) {
    let (session, sliding) = (app.session.borrow(), app.ui.global::<Sliding>());
    let (game, Some(board)) = (session.game(), session.game().board()) else { return };
    let (gap, leg) = (board.gap(), game.position().leg());
    let last = app.sliding.reading.0.replace(Some((game.id, leg, gap)));
    match last.filter(|&(id, old_leg, _)| (id, old_leg) == (game.id, leg)) {
        None => sliding.set_moved(0),
        Some((.., old)) => {
            if let Some(slide) = old.slide_from(gap.cell) {
                sliding.set_moved(board.tile(old.cell).into());
                sliding.set_moved_way(super::way(slide.direction));
            }
        }
    }
    sliding.set_gap_column(gap.cell.column as i32);
    sliding.set_gap_row(gap.cell.row as i32);
    let blind = sliding.get_blind();
    let word = |&tile: &u16| match tile {
        0 => sliding.get_gap_word().to_string(),
        _ if blind => "?".to_owned(),
        _ => tile.to_string(),
    };
    let rows = board.tiles().chunks(board.size().width());
    let rows: Vec<String> =
        rows.map(|row| row.iter().map(word).collect::<Vec<_>>().join(", ")).collect();
    sliding.set_reading(rows.join("; ").into());
}
