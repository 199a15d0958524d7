//! What the jigsaw's controller keeps, and the moves that every kind of input ends in.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use huarong_core::input::{Bounds, Camera, Point};
use huarong_core::play::GameId;
use huarong_view::platform::Cue;
use huarong_view::stage::{Scroll, Stage};
use huarong_view::ui::{Jigsaw, JigsawMeasures};
use huarong_view::{GameClock, Ticker, Worker, actions};
use slint::Timer;

use super::Cx;
use super::geometry::cell;
use super::hand::{Hand, Hold, Sprite};
use super::lid::Lid;
use super::tray::Tray;
use crate::jigsaw::paint::Pieces;
use crate::jigsaw::rules::{Landing, Move, Put, Spot, Table};

#[derive(Default)]
pub struct JigsawController {
    pub stage: Stage,
    pub clock: GameClock,
    pub measures: JigsawMeasures,
    /// The game's table as it was last shown.
    pub table: Option<Rc<Table>>,
    /// It keeps the current game's picture, and is cleared when that changes.
    pub painter: Worker<Option<Pieces>>,
    /// Paints the picture that replaces a draft, and whether it has been asked to.
    pub sharpener: Worker<Option<Pieces>>,
    pub sharpening: bool,
    /// The camera as the last fit left it, and whether the lid was in view then.
    pub fitted: (Camera, bool),
    /// The camera as the saved view left it, until the player moves it.
    pub restored: Camera,
    /// The game and its camera as last drawn, and the wait for that to rest before it is saved.
    pub viewed: Option<(GameId, Camera)>,
    pub resting: Timer,
    pub tray: Tray,
    pub lid: Lid,
    /// The pages keep the lid here once this controller has closed.
    pub kept_lid: Rc<Cell<Lid>>,
    pub grab: Grab,
    /// Shift was down at the last press.
    pub shifted: bool,
    /// Runs while a press rests, until that begins a box.
    pub holding: Timer,
    pub edge: EdgePan,
    pub hand: Option<Hand>,
    pub sprite: Option<Sprite>,
    /// The hand's picture stays here after a drop, until the table is painted with the pieces.
    pub sprite_centre: Point,
    /// Whole groups on the table, and pieces in the tray that is open.
    pub selected: BTreeSet<u16>,
    /// The piece at the keyboard's cursor.
    pub chosen: Option<u16>,
    pub hinted: Option<u16>,
    /// The size that the uncut picture was last asked for at, and whether it is still to come.
    pub whole: Option<[u32; 2]>,
    pub awaits_whole: bool,
}

/// The pan that follows a piece held at the edge.
#[derive(Default)]
pub struct EdgePan {
    pub ticker: Ticker,
    /// The time up to which the table has been panned. It starts a dwell ahead.
    pub until: Duration,
    /// The frame and the loose pieces, on the table.
    pub used: [i32; 4],
}

/// What a press landed on.
#[derive(Clone, Copy, Default)]
pub enum Grab {
    #[default]
    Nothing,
    Table,
    Lid,
    Loose(u16),
    /// The press is `scrolling` once it has begun to move along the tray.
    Tray {
        piece: Option<u16>,
        scrolling: bool,
    },
    /// It selects from `anchor`, a point of the tray or of the table, to `to` in the window.
    Box {
        in_tray: bool,
        piece: Option<u16>,
        anchor: Point,
        to: Point,
    },
}

impl JigsawController {
    /// Takes `piece` up, and with it the selection if it is part of that.
    pub fn lift(&mut self, table: &Table, piece: u16, hold: Hold) {
        if !self.selected.contains(&piece) {
            self.selected.clear();
        }
        let own = table.group(piece);
        let others: Vec<u16> =
            self.selected_groups(table).into_iter().filter(|it| !own.contains(it)).collect();
        self.hand = Some(Hand::new(table, piece, &others, hold));
        self.stage.patches.outdate();
    }

    pub fn empty_hand(&mut self) {
        if self.hand.take().is_some() {
            self.stage.patches.outdate();
        }
    }

    /// Makes a move, unless it would change nothing. Either way nothing is held after it.
    pub fn make(&mut self, cx: &mut Cx, table: &Table, made: impl Into<Move>) {
        let (made, mut after) = (made.into(), table.clone());
        self.grab = Grab::Nothing;
        self.empty_hand();
        if made.0.iter().any(|put| table.spot(put.piece) != put.to)
            && let Ok(landing) = after.play(made.clone())
            && cx.make(made).is_ok()
        {
            actions::cue(cx, if landing == Landing::Loose { Cue::Slide } else { Cue::Snap });
        }
    }

    /// Puts the hand, or else the selection, in `tray` from `index` on. Joined pieces stay.
    pub fn stow(&mut self, cx: &mut Cx, table: &Table, tray: u8, index: u16) {
        let made = match &self.hand {
            Some(hand) => hand.stowing(table, tray, index),
            None => table.stowing(&self.selected_groups(table), tray, index),
        };
        if made.0.is_empty() {
            cx.toast(cx.global::<Jigsaw>().invoke_joined());
        }
        self.deselect();
        self.make(cx, table, made);
    }

    /// Gives `piece` a quarter turn, in the hand or where it lies.
    pub fn turn(&mut self, cx: &mut Cx, table: &Table, piece: u16) {
        let to = match (&mut self.hand, table.spot(piece)) {
            _ if !table.turning() => return,
            (Some(hand), _) => {
                hand.turn();
                return self.stage.patches.outdate();
            }
            (None, Spot::Tray { tray, index, turn }) => {
                Spot::Tray { tray, index, turn: (turn + 1) % 4 }
            }
            (None, Spot::Table(pose)) => Spot::Table(pose.turned_about(table.centre(piece, pose))),
        };
        self.make(cx, table, Put { piece, to });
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
        let index = self.tray.waiting.iter().position(|&it| it == piece)?;
        Some((&mut self.stage.dock, self.tray.slot(index)))
    }

    /// Adds the group of `piece` to the selection, or takes it out.
    pub fn toggle_selected(&mut self, table: &Table, piece: u16) {
        let adding = !self.selected.contains(&piece);
        for piece in table.group(piece) {
            _ = if adding { self.selected.insert(piece) } else { self.selected.remove(&piece) };
        }
        self.stage.patches.outdate();
    }

    /// Says whether anything was selected.
    pub fn deselect(&mut self) -> bool {
        self.stage.patches.outdate();
        !std::mem::take(&mut self.selected).is_empty()
    }

    /// Keeps the selection to what can be seen and moved, and each of its groups whole.
    pub fn mend_selection(&mut self, table: &Table) {
        let groups = self.selected_groups(table);
        self.selected = groups.into_iter().flat_map(|piece| table.group(piece)).collect();
    }

    /// One piece of each selected group: those in the tray in its order, and then the table's.
    fn selected_groups(&self, table: &Table) -> Vec<u16> {
        if self.selected.is_empty() {
            return Vec::new();
        }
        let is_selected = |piece: &u16| self.selected.contains(piece) && !table.is_placed(*piece);
        let lying =
            table.stack().into_iter().filter_map(|group| group.into_iter().find(is_selected));
        self.tray.waiting.iter().copied().filter(is_selected).chain(lying).collect()
    }
}
