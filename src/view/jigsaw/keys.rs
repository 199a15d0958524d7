//! The keyboard and a screen reader: choose a piece, lift it, carry it cell by cell and drop it.

use std::rc::Rc;

use super::hand::{self, Hand, Hold};
use super::{aids, bounds, cell, table, tray};
use crate::platform::Cue;
use crate::play::camera::Bounds;
use crate::play::gesture::Point;
use crate::puzzle::jigsaw::{Pose, Spot, Table, UNIT};
use crate::view::ui::StageKey;
use crate::view::{App, play, stage};

pub fn press(app: &Rc<App>, key: StageKey, step: Point) {
    let (Some(table), held) = (table(app), hand::get(app)) else { return };
    let piece = held.map(|hand| hand.piece).or(app.jigsaw.chosen.get());
    match (key, held, piece) {
        (StageKey::Hint, ..) => aids::hint(app, &table),
        (StageKey::Cancel, ..) => stage::let_go(app),
        (StageKey::Turn, _, Some(piece)) => hand::turn(app, &table, piece),
        _ if stage::is_held(app) => {}
        (StageKey::Step, Some(hand), _) => {
            let [width, height] = table.grid().cell().map(|side| side as f32);
            carry(
                app,
                &table,
                hand,
                hand.centre(app) + Point { x: step.x * width, y: step.y * height },
            );
        }
        (StageKey::Step, ..) | (StageKey::Confirm, _, None) => choose(app, &table, step),
        (StageKey::Confirm, Some(hand), _) => {
            hand::put_down(app, hand.piece, Spot::Table(hand.pose(app, &table)))
        }
        (StageKey::Confirm, None, Some(piece)) => {
            let lying = table.pose(piece).map(|pose| cell(&table, piece, pose).middle());
            let centre = lying.unwrap_or(app.stage.view.camera().focus);
            let hand = Hand { piece, turn: table.spot(piece).turn(), hold: Hold::Keys { centre } };
            carry(app, &table, hand, centre);
        }
        (StageKey::PutAway, _, Some(piece)) => {
            hand::put_down(app, piece, Spot::Tray { index: 0, turn: table.spot(piece).turn() });
            aids::reveal(app, piece);
        }
        _ => {}
    }
    if let Some(piece) = piece.filter(|_| app.jigsaw.chosen.get().is_none() && !stage::is_held(app))
    {
        move_on(app, &table, piece);
    }
}

/// Left and right go through the pieces in the tray, up and down through those on the table.
fn choose(app: &App, table: &Table, step: Point) {
    let mut loose: Vec<u16> =
        table.stack().iter().map(|group| group[0]).filter(|&it| !table.is_placed(it)).collect();
    loose.sort_unstable();
    let waiting = tray::waiting(app, table);
    let pieces =
        if waiting.is_empty() || (step.y != 0.0 && !loose.is_empty()) { loose } else { waiting };
    let now = pieces.iter().position(|&piece| Some(piece) == app.jigsaw.chosen.get());
    let next = now.map_or(0, |now| {
        (now + if step.x + step.y > 0.0 { 1 } else { pieces.len() - 1 }) % pieces.len()
    });
    if let Some(&piece) = pieces.get(next) {
        app.jigsaw.chosen.set(Some(piece));
        aids::reveal(app, piece);
    }
}

/// Carries the hand to the middle of the cell at `to`, where a piece that belongs will snap.
fn carry(app: &App, table: &Table, hand: Hand, to: Point) {
    let [width, height] = table.grid().cell().map(|side| side as f32);
    let middle = |at: f32, side: f32| ((at / side).floor() + 0.5) * side;
    let centre = Point { x: middle(to.x, width), y: middle(to.y, height) };
    if bounds(table.bounds()).holds(centre) {
        hand::set(app, Some(Hand { hold: Hold::Keys { centre }, ..hand }));
        app.stage.view.reveal(
            Bounds { x: centre.x, y: centre.y, ..Bounds::default() }.grown(UNIT as f32 * 0.55),
        );
    } else if hand::get(app).is_none() {
        hand::set(app, Some(hand));
    }
}

/// After a piece has gone home, the cursor is on the one that took its slot in the tray.
fn move_on(app: &App, before: &Table, piece: u16) {
    let slot = tray::waiting(app, before).iter().position(|&it| it == piece);
    if let Some(table) = table(app).filter(|table| table.is_placed(piece)) {
        let waiting = tray::waiting(app, &table);
        app.jigsaw.chosen.set(waiting.get(slot.unwrap_or(0)).or(waiting.last()).copied());
    }
}

/// A screen reader chooses the piece that belongs at this column and row.
pub fn take(app: &Rc<App>, column: i32, row: i32) {
    app.jigsaw.chosen.set(table(app).and_then(|table| piece_at(&table, column, row)));
    stage::redraw(app);
}

/// It tries the chosen piece in a cell. A wrong one stays where it was, and so within its reach.
pub fn put(app: &Rc<App>, column: i32, row: i32) {
    match app.jigsaw.chosen.get() {
        Some(piece)
            if table(app).and_then(|table| piece_at(&table, column, row)) == Some(piece) =>
        {
            hand::put_down(app, piece, Spot::Table(Pose::HOME))
        }
        _ => play::cue(app, Cue::Miss),
    }
}

fn piece_at(table: &Table, column: i32, row: i32) -> Option<u16> {
    let piece = (row - 1) * i32::from(table.grid().columns()) + column - 1;
    piece.try_into().ok().filter(|&piece| piece < table.grid().count())
}
