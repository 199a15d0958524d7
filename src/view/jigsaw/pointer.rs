//! Fingers, the mouse and its wheel.

use std::rc::Rc;

use super::hand::{self, Hand, Hold};
use super::{cell, table, tray, whole, zoom};
use crate::play::fingers::Act;
use crate::play::gesture::Point;
use crate::puzzle::jigsaw::{Spot, Table, UNIT};
use crate::view::App;

/// A finger may miss a piece by this much.
const FORGIVENESS: f32 = 10.0;
/// A piece smaller than a fingertip is carried this far above it.
const FINGERTIP: f32 = 48.0;

/// What the press landed on.
#[derive(Clone, Copy, Default)]
pub enum Grab {
    #[default]
    Nothing,
    Table,
    Loose(u16),
    /// It is `scrolling` once it has set off along the tray.
    Tray {
        piece: Option<u16>,
        scrolling: bool,
    },
}

pub fn act(app: &Rc<App>, act: Act, mouse: bool) {
    let (Some(table), stage, grab) = (table(app), &app.stage, &app.jigsaw.grab) else { return };
    match (act, grab.get(), hand::get(app)) {
        (Act::Press(at), ..) => press(app, &table, at, mouse),
        (Act::Cancel, ..) => {
            grab.take();
            hand::set(app, None);
        }
        (Act::Pinch(pull), ..) => zoom::by(app, pull.growth, pull.from, pull.to),
        (Act::Tap(_), Grab::Loose(piece) | Grab::Tray { piece: Some(piece), .. }, _) => {
            hand::turn(app, &table, piece)
        }
        (Act::Drag { to, .. }, _, Some(hand @ Hand { hold: Hold::Pointer { grip, .. }, .. })) => {
            hand::set(app, Some(Hand { hold: Hold::Pointer { at: to, grip }, ..hand }));
        }
        (Act::Drag { from, to }, Grab::Table, _) => stage.view.pan(to - from),
        (Act::Drag { from, to }, Grab::Loose(piece), _) => {
            lift(app, &table, piece, from, to, mouse)
        }
        (Act::Drag { from, to }, Grab::Tray { piece, scrolling }, _) => {
            let (along, across) = tray::split(app, to - from);
            let pulled = (!scrolling && across.abs() > 0.6 * along.abs())
                || stage.view.camera().view.holds(to);
            if let Some(piece) = piece.filter(|_| pulled) {
                return lift(app, &table, piece, from, to, mouse);
            }
            grab.set(Grab::Tray { piece, scrolling: true });
            stage.dock.pan(to - from);
        }
        (Act::Release { at, .. }, _, Some(hand)) => release(app, &table, hand, at),
        (Act::Release { speed, .. }, Grab::Table, _) => stage.view.fling(speed),
        (Act::Release { speed, .. }, Grab::Tray { .. }, _) => stage.dock.fling(speed),
        _ => {}
    }
}

pub fn wheel(app: &Rc<App>, at: Point, travel: Point) {
    if app.stage.dock.camera().view.holds(at) {
        let along = travel.x + travel.y;
        app.stage.dock.send(Point { x: along, y: along } * 1.5);
    } else {
        zoom::by(
            app,
            (travel.y / 300.0).clamp(-1.0, 1.0).exp2(),
            at,
            at + Point { y: 0.0, ..travel },
        );
    }
}

fn press(app: &App, table: &Table, at: Point, mouse: bool) {
    let camera = app.stage.view.camera();
    app.stage.view.stop();
    app.stage.dock.stop();
    app.jigsaw.chosen.take();
    hand::set(app, None);
    app.jigsaw.grab.set(if camera.view.holds(at) {
        let forgiveness = if mouse { 2.0 } else { FORGIVENESS } / camera.scale;
        table.pick(whole(camera.to_world(at)), forgiveness as i32).map_or(Grab::Table, Grab::Loose)
    } else {
        Grab::Tray {
            piece: tray::waiting(app, table).get(tray::slot_at(app, at)).copied(),
            scrolling: false,
        }
    });
}

fn lift(app: &App, table: &Table, piece: u16, from: Point, at: Point, mouse: bool) {
    let camera = app.stage.view.camera();
    let mut grip = table
        .pose(piece)
        .map_or(Point::default(), |pose| camera.to_world(from) - cell(table, piece, pose).middle());
    if !mouse && camera.scale * (UNIT as f32) < FINGERTIP {
        grip.y += FINGERTIP / camera.scale;
    }
    hand::set(
        app,
        Some(Hand { piece, turn: table.spot(piece).turn(), hold: Hold::Pointer { at, grip } }),
    );
}

fn release(app: &Rc<App>, table: &Table, hand: Hand, at: Point) {
    let (Hold::Pointer { grip, .. }, camera) = (hand.hold, app.stage.view.camera()) else { return };
    let hand = Hand { hold: Hold::Pointer { at, grip }, ..hand };
    // A piece carried above the finger can be on the table while the finger is not.
    let on_table = camera.view.holds(at)
        || (table.pose(hand.piece).is_none() && camera.seen().holds(hand.centre(app)));
    let to = if on_table || table.group(hand.piece).len() > 1 {
        Spot::Table(hand.pose(app, table))
    } else {
        Spot::Tray { index: tray::index_at(app, table, at), turn: hand.turn }
    };
    hand::put_down(app, hand.piece, to);
}
