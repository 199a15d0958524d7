//! The pieces being carried. Nothing is a move until they are put down.

use std::cell::Cell;
use std::rc::Rc;

use slint::{ComponentHandle, Image};

use super::{frame, named, table, whole};
use crate::platform::Cue;
use crate::play;
use crate::play::camera::Bounds;
use crate::play::gesture::Point;
use crate::puzzle::jigsaw::{Landing, Move, Pose, Spot, Table};
use crate::session::Action;
use crate::view::stage::{self, patches};
use crate::view::ui::Jigsaw;
use crate::view::{self, App};

#[derive(Default)]
pub struct State {
    hand: Cell<Option<Hand>>,
    /// What the picture on show was painted for, and where that lies at a pose with no shift.
    sprite: Cell<Option<(Look, Bounds)>>,
    /// The picture stays here after a drop, until the table has been painted with the pieces.
    pose: Cell<Option<Pose>>,
}

#[derive(Clone, Copy)]
pub struct Hand {
    /// It brings along all that is joined to it.
    pub piece: u16,
    pub turn: u8,
    pub hold: Hold,
}

#[derive(Clone, Copy)]
pub enum Hold {
    /// `grip` leads from the piece's centre to the pointer, on the table.
    Pointer {
        at: Point,
        grip: Point,
    },
    Keys {
        centre: Point,
    },
}

/// All that the picture of a hand depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub piece: u16,
    pub turn: u8,
    pub scale: f32,
}

impl Hand {
    pub fn centre(self, app: &App) -> Point {
        match self.hold {
            Hold::Pointer { at, grip } => app.stage.view.camera().to_world(at) - grip,
            Hold::Keys { centre } => centre,
        }
    }

    pub fn pose(self, app: &App, table: &Table) -> Pose {
        table.pose_at(self.piece, self.turn, whole(self.centre(app)))
    }
}

pub fn get(app: &App) -> Option<Hand> {
    app.jigsaw.hand.hand.get()
}

pub fn set(app: &App, hand: Option<Hand>) {
    let old = app.jigsaw.hand.hand.replace(hand);
    if old.map(|it| (it.piece, it.turn)) != hand.map(|it| (it.piece, it.turn)) {
        patches::outdate(app);
    }
    app.ui.global::<Jigsaw>().set_carrying(hand.is_some());
}

pub fn reset(app: &App) {
    set(app, None);
    painted(app, None);
}

/// Empties the hand at `to`.
pub fn put_down(app: &Rc<App>, piece: u16, to: Spot) {
    set(app, None);
    let Some(table) = table(app).filter(|table| table.spot(piece) != to) else { return };
    let made = Move { piece, to };
    let landing = Table::clone(&table).play(made);
    if view::play::act(app, Action::Move(play::Move::Piece(made))).is_ok() {
        view::play::cue(app, if landing == Ok(Landing::Loose) { Cue::Slide } else { Cue::Snap });
    }
}

/// Gives `piece` a quarter turn, in the hand or where it lies.
pub fn turn(app: &Rc<App>, table: &Table, piece: u16) {
    match (get(app), table.spot(piece)) {
        _ if !table.turning() => {}
        (Some(hand), _) => set(app, Some(Hand { turn: (hand.turn + 1) % 4, ..hand })),
        (None, Spot::Tray { index, turn }) => {
            put_down(app, piece, Spot::Tray { index, turn: (turn + 1) % 4 })
        }
        (None, Spot::Table(pose)) => {
            put_down(app, piece, Spot::Table(pose.turned_about(table.centre(piece, pose))))
        }
    }
}

pub fn look(app: &App) -> Option<Look> {
    app.jigsaw.hand.sprite.get().map(|(look, _)| look)
}

/// Shows a new picture of the hand, or none.
pub fn painted(app: &App, sprite: Option<(Look, Bounds, Image)>) {
    app.jigsaw.hand.sprite.set(sprite.as_ref().map(|&(look, bounds, _)| (look, bounds)));
    app.ui.global::<Jigsaw>().set_hand(sprite.map(|(.., pixels)| pixels).unwrap_or_default());
}

pub fn show(app: &App, table: &Table) {
    let (state, jigsaw) = (&app.jigsaw.hand, app.ui.global::<Jigsaw>());
    let steered = get(app).filter(|hand| matches!(hand.hold, Hold::Keys { .. }));
    let over =
        steered.map(|hand| hand.centre(app)).filter(|&at| frame(table).holds(at)).map(|at| {
            let ([x, y], [width, height]) = (whole(at), table.grid().cell());
            named(table, (y / height) as u16 * table.grid().columns() + (x / width) as u16)
        });
    jigsaw.set_over(over.unwrap_or_default());
    let Some((look, bounds)) = state.sprite.get() else { return };
    if let Some(hand) = get(app).filter(|hand| hand.piece == look.piece) {
        state.pose.set(Some(Hand { turn: look.turn, ..hand }.pose(app, table)));
    }
    if let Some(pose) = state.pose.get() {
        let lying = Bounds { x: bounds.x + pose.x as f32, y: bounds.y + pose.y as f32, ..bounds };
        jigsaw.set_hand_area(stage::area(app.stage.view.camera().to_view(lying)));
    }
}
