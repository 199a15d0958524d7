//! What the jigsaw's view keeps, and the moves that every kind of input ends in.

use std::rc::Rc;

use super::geometry::cell;
use super::hand::{Hand, Sprite};
use super::tray::Tray;
use crate::games::jigsaw::paint::Pieces;
use crate::games::jigsaw::rules::{Landing, Move, Pose, Spot, Table};
use crate::input::Bounds;
use crate::platform::Cue;
use crate::view::actions::{self, making};
use crate::view::stage::{Scroll, Stage};
use crate::view::{Context, Worker};

#[derive(Default)]
pub struct JigsawView {
    pub stage: Stage,
    /// The game's table as it was last shown.
    pub table: Option<Rc<Table>>,
    /// It keeps the current game's picture, and is cleared when that changes.
    pub painter: Worker<Option<Pieces>>,
    /// Paints the picture that replaces a draft, and whether it has been asked to.
    pub sharpener: Worker,
    pub sharpening: bool,
    pub tray: Tray,
    pub grab: Grab,
    pub hand: Option<Hand>,
    pub sprite: Option<Sprite>,
    /// The hand's picture stays here after a drop, until the table is painted with the pieces.
    pub sprite_pose: Option<Pose>,
    /// The piece at the keyboard's cursor.
    pub chosen: Option<u16>,
    pub hinted: Option<u16>,
    pub previewing: bool,
    /// The size that the uncut picture was last asked for at.
    pub whole: Option<[u32; 2]>,
}

/// What a press landed on.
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

impl JigsawView {
    pub fn hold(&mut self, hand: Option<Hand>) {
        let old = std::mem::replace(&mut self.hand, hand);
        if old.map(|it| (it.piece, it.turn)) != hand.map(|it| (it.piece, it.turn)) {
            self.stage.patches.outdate();
        }
    }

    /// Empties the hand at `to`.
    pub fn put_down(&mut self, cx: &mut Context, table: &Table, piece: u16, to: Spot) {
        self.hold(None);
        let made = Move { piece, to };
        if table.spot(piece) != to && actions::act(cx, making::<Table>(made)).is_ok() {
            let loose = table.clone().play(made) == Ok(Landing::Loose);
            actions::cue(cx, if loose { Cue::Slide } else { Cue::Snap });
        }
    }

    /// Gives `piece` a quarter turn, in the hand or where it lies.
    pub fn turn(&mut self, cx: &mut Context, table: &Table, piece: u16) {
        let to = match (self.hand, table.spot(piece)) {
            _ if !table.turning() => return,
            (Some(hand), _) => return self.hold(Some(Hand { turn: (hand.turn + 1) % 4, ..hand })),
            (None, Spot::Tray { index, turn }) => Spot::Tray { index, turn: (turn + 1) % 4 },
            (None, Spot::Table(pose)) => Spot::Table(pose.turned_about(table.centre(piece, pose))),
        };
        self.put_down(cx, table, piece, to);
    }

    /// Scrolls the tray or the table to `piece`.
    pub fn reveal(&mut self, piece: u16) {
        if let Some((scroll, place)) = self.locate(piece) {
            scroll.reveal(place);
        }
    }

    /// The table or the tray, whichever shows `piece`, and its place there.
    pub fn locate(&mut self, piece: u16) -> Option<(&mut Scroll, Bounds)> {
        let table = self.table.as_ref()?;
        if let Some(pose) = table.pose(piece) {
            return Some((&mut self.stage.view, cell(table, piece, pose)));
        }
        let index = self.tray.waiting(table).iter().position(|&it| it == piece)?;
        Some((&mut self.stage.dock, self.tray.slot(index)))
    }
}
