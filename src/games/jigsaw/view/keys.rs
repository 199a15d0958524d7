//! The keyboard and a screen reader: choose a piece, lift it, carry it cell by cell and drop it.

use super::geometry::{bounds, cell};
use super::hand::{Hand, Hold};
use super::state::JigsawView;
use super::zoom;
use crate::games::jigsaw::rules::{Pose, Spot, Table, UNIT};
use crate::input::{Bounds, Point};
use crate::platform::Cue;
use crate::session::Session;
use crate::view::stage::StageGame;
use crate::view::ui::StageKey;
use crate::view::{Context, actions};

impl JigsawView {
    pub fn strike(&mut self, cx: &mut Context, table: &Table, key: StageKey, step: Point) {
        let (piece, camera) =
            (self.hand.map(|it| it.piece).or(self.chosen), self.stage.view.camera);
        match (key, self.hand, piece) {
            (StageKey::Hint, ..) => self.hint(cx, table),
            (StageKey::Cancel, ..) => self.let_go(cx),
            (StageKey::Turn, _, Some(piece)) => self.turn(cx, table, piece),
            _ if self.stage.is_held() => {}
            (StageKey::Step, Some(hand), _) => {
                let [width, height] = table.grid().cell().map(|side| side as f32);
                let travel = Point { x: step.x * width, y: step.y * height };
                self.carry(table, hand, hand.centre(camera) + travel);
            }
            (StageKey::Step, ..) | (StageKey::Confirm, _, None) => self.choose(table, step),
            (StageKey::Confirm, Some(hand), _) => {
                self.put_down(cx, table, hand.piece, Spot::Table(hand.pose(camera, table)));
            }
            (StageKey::Confirm, None, Some(piece)) => {
                let lying = table.pose(piece).map(|pose| cell(table, piece, pose).middle());
                let (centre, turn) = (lying.unwrap_or(camera.focus), table.spot(piece).turn());
                self.carry(table, Hand { piece, turn, hold: Hold::Keys { centre } }, centre);
            }
            (StageKey::PutAway, _, Some(piece)) => {
                let turn = table.spot(piece).turn();
                self.put_down(cx, table, piece, Spot::Tray { index: 0, turn });
                cx.call(move |view: &mut Self, _| view.reveal(piece));
            }
            _ => {}
        }
        if let Some(piece) = piece {
            let slot = self.tray.waiting(table).iter().position(|&it| it == piece);
            cx.call(move |view: &mut Self, _| view.move_on(piece, slot.unwrap_or(0)));
        }
    }

    /// A screen reader chooses the piece that belongs at this column and row.
    pub fn take_up(&mut self, cx: &Context, column: i32, row: i32) {
        self.chosen = self.piece_of(column, row);
        self.redraw(cx);
    }

    /// It tries the chosen piece in a cell. A wrong one stays where it was, and so within its reach.
    pub fn try_in(&mut self, cx: &mut Context, column: i32, row: i32) {
        let piece = self.piece_of(column, row).filter(|&it| self.chosen == Some(it));
        match piece.zip(self.table.clone()) {
            Some((piece, table)) => self.put_down(cx, &table, piece, Spot::Table(Pose::HOME)),
            None => actions::cue(cx, Cue::Miss),
        }
    }

    /// Rings a piece worth placing, and its place.
    fn hint(&mut self, cx: &mut Context, table: &Table) {
        let Some(piece) = table.hint() else { return };
        self.let_go(cx);
        (self.previewing, self.hinted, self.chosen) =
            (false, Some(piece), self.chosen.and(Some(piece)));
        self.tray.edges_only &= table.is_edge(piece);
        cx.change(Session::assist);
        if table.pose(piece).is_some() {
            zoom::fit(cx, &mut self.stage.view, table);
        } else {
            self.stage.view.reveal(cell(table, piece, Pose::HOME));
            cx.call(move |view: &mut Self, _| view.reveal(piece));
        }
    }

    /// Left and right go through the pieces in the tray, up and down through those on the table.
    fn choose(&mut self, table: &Table, step: Point) {
        let mut loose: Vec<u16> =
            table.stack().iter().map(|group| group[0]).filter(|&it| !table.is_placed(it)).collect();
        loose.sort_unstable();
        let waiting = self.tray.waiting(table);
        let on_table = waiting.is_empty() || (step.y != 0.0 && !loose.is_empty());
        let pieces = if on_table { loose } else { waiting };
        let now = pieces.iter().position(|&piece| Some(piece) == self.chosen);
        let ahead = if step.x + step.y > 0.0 { 1 } else { pieces.len().saturating_sub(1) };
        if let Some(&piece) = pieces.get(now.map_or(0, |now| (now + ahead) % pieces.len())) {
            self.chosen = Some(piece);
            self.reveal(piece);
        }
    }

    /// Carries the hand to the middle of the cell at `to`, where a piece that belongs will snap.
    fn carry(&mut self, table: &Table, hand: Hand, to: Point) {
        let [width, height] = table.grid().cell().map(|side| side as f32);
        let middle = |at: f32, side: f32| ((at / side).floor() + 0.5) * side;
        let centre @ Point { x, y } = Point { x: middle(to.x, width), y: middle(to.y, height) };
        if bounds(table.bounds()).holds(centre) {
            self.hold(Some(Hand { hold: Hold::Keys { centre }, ..hand }));
            self.stage.view.reveal(Bounds { x, y, ..Bounds::default() }.grown(UNIT as f32 * 0.55));
        } else if self.hand.is_none() {
            self.hold(Some(hand));
        }
    }

    /// After a piece has gone home, the cursor is on the one that took its `slot` in the tray.
    fn move_on(&mut self, piece: u16, slot: usize) {
        let free = self.chosen.is_none() && !self.stage.is_held();
        if let Some(table) = self.table.as_ref().filter(|table| free && table.is_placed(piece)) {
            let waiting = self.tray.waiting(table);
            self.chosen = waiting.get(slot).or(waiting.last()).copied();
        }
    }

    fn piece_of(&self, column: i32, row: i32) -> Option<u16> {
        let grid = self.table.as_ref()?.grid();
        let piece = (row - 1) * i32::from(grid.columns()) + column - 1;
        piece.try_into().ok().filter(|&piece| piece < grid.count())
    }
}
