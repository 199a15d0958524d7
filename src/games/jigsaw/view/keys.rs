//! The keyboard and a screen reader: choose a piece, lift it, carry it cell by cell and drop it.

use huarong_core::input::{Bounds, Point};
use huarong_core::session::Session;
use huarong_view::actions;
use huarong_view::platform::Cue;
use huarong_view::stage::StageGame;
use huarong_view::ui::{PieceAction, StageKey};

use super::Cx;
use super::geometry::{bounds, cell};
use super::hand::{Hand, Hold};
use super::state::JigsawController;
use crate::jigsaw::rules::{Pose, Put, Spot, Table, UNIT};

impl JigsawController {
    pub fn strike(&mut self, cx: &mut Cx, table: &Table, key: StageKey, step: Point) {
        let (held, camera) = (self.hand.as_ref(), self.stage.view.camera);
        let piece = held.map(Hand::piece).or(self.chosen);
        let slot = self.tray.waiting.iter().position(|&it| Some(it) == piece);
        match (key, held.map(|hand| hand.centre(camera)), piece) {
            (StageKey::Hint, ..) => self.hint(cx, table),
            _ if self.stage.is_held() => {}
            (StageKey::Step, Some(centre), _) => {
                let [width, height] = table.grid().cell().map(|side| side as f32);
                self.carry(table, centre + Point { x: step.x * width, y: step.y * height });
            }
            (StageKey::Step, ..) => self.choose(table, step),
            (StageKey::Confirm, Some(_), _) => self.lay(cx, table),
            (StageKey::Confirm, None, _) => match piece.or(self.selected.first().copied()) {
                Some(piece) => {
                    let lying = table.pose(piece).map(|pose| cell(table, piece, pose).middle());
                    let centre = lying.unwrap_or(camera.focus);
                    self.lift(table, piece, Hold::Keys { centre });
                    self.carry(table, centre);
                }
                None => self.choose(table, step),
            },
            _ => {}
        }
        self.move_on(cx, piece, slot);
    }

    /// Acts on the piece that is carried, or else on the one at the cursor.
    pub fn handle_piece(&mut self, cx: &mut Cx, table: &Table, action: PieceAction) {
        let piece = self.hand.as_ref().map(Hand::piece).or(self.chosen);
        let slot = self.tray.waiting.iter().position(|&it| Some(it) == piece);
        match action {
            PieceAction::PutBack => self.let_go(cx),
            PieceAction::Turn => piece.into_iter().for_each(|piece| self.turn(cx, table, piece)),
            PieceAction::PutAway if self.stage.is_held() => {}
            PieceAction::PutAway => self.put_away(cx, table, piece),
        }
        self.move_on(cx, piece, slot);
    }

    /// Puts the selection, or else `piece`, in the tray that is open.
    fn put_away(&mut self, cx: &mut Cx, table: &Table, piece: Option<u16>) {
        if self.selected.is_empty() {
            self.selected.extend(piece);
        }
        if !self.selected.is_empty() {
            self.stow(cx, table, self.tray.open, 0);
            self.catch_up(cx);
            piece.into_iter().for_each(|piece| self.reveal(piece));
        }
    }

    pub fn select_chosen(&mut self, table: &Table) {
        if let Some(piece) = self.chosen.filter(|_| self.hand.is_none()) {
            self.toggle_selected(table, piece);
        }
    }

    /// A screen reader chooses the piece that belongs at this column and row. That selects it too,
    /// so that a tray's tab can take it.
    pub fn take_up(&mut self, cx: &Cx, column: i32, row: i32) {
        self.chosen = self.piece_of(column, row);
        self.selected = self.chosen.into_iter().collect();
        self.stage.patches.outdate();
        self.redraw(cx);
    }

    /// A screen reader tries the chosen piece in a cell. A wrong piece stays where it was, so that the reader
    /// can find it again.
    pub fn try_in(&mut self, cx: &mut Cx, column: i32, row: i32) {
        let piece = self.piece_of(column, row).filter(|&it| self.chosen == Some(it));
        match piece.zip(self.table.clone()) {
            Some((piece, table)) => {
                self.make(cx, &table, Put { piece, to: Spot::Table(Pose::HOME) })
            }
            None => actions::cue(cx, Cue::Miss),
        }
    }

    /// Rings a piece worth placing, and its place.
    fn hint(&mut self, cx: &mut Cx, table: &Table) {
        let Some(piece) = table.hint() else { return };
        self.let_go(cx);
        self.lid.shrink();
        (self.hinted, self.chosen) = (Some(piece), self.chosen.and(Some(piece)));
        self.tray.edges_only &= table.is_edge(piece);
        cx.change(Session::assist);
        if let Spot::Tray { tray, .. } = table.spot(piece) {
            self.open_tray(tray);
            self.stage.view.reveal(cell(table, piece, Pose::HOME));
            self.catch_up(cx);
            self.reveal(piece);
        } else {
            self.fit(table);
        }
    }

    /// Left and right go through the pieces in the tray, up and down through those on the table.
    fn choose(&mut self, table: &Table, step: Point) {
        let mut loose: Vec<u16> =
            table.stack().iter().map(|group| group[0]).filter(|&it| !table.is_placed(it)).collect();
        loose.sort_unstable();
        let waiting = self.tray.waiting.clone();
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
    fn carry(&mut self, table: &Table, to: Point) {
        let [width, height] = table.grid().cell().map(|side| side as f32);
        let middle = |at: f32, side: f32| ((at / side).floor() + 0.5) * side;
        let centre @ Point { x, y } = Point { x: middle(to.x, width), y: middle(to.y, height) };
        if let Some(hand) = self.hand.as_mut().filter(|_| bounds(table.bounds()).holds(centre)) {
            hand.hold = Hold::Keys { centre };
            self.stage.view.reveal(Bounds { x, y, ..Bounds::default() }.grown(UNIT as f32 * 0.55));
        }
    }

    /// After a piece has gone home, the cursor is on the one that took its `slot` in the tray.
    fn move_on(&mut self, cx: &Cx, piece: Option<u16>, slot: Option<usize>) {
        self.catch_up(cx);
        let free = self.chosen.is_none() && !self.stage.is_held();
        if free && piece.is_some_and(|piece| cx.position().is_placed(piece)) {
            let waiting = &self.tray.waiting;
            self.chosen = waiting.get(slot.unwrap_or(0)).or(waiting.last()).copied();
        }
    }

    fn piece_of(&self, column: i32, row: i32) -> Option<u16> {
        let grid = self.table.as_ref()?.grid();
        let piece = (row - 1) * i32::from(grid.columns()) + column - 1;
        piece.try_into().ok().filter(|&piece| piece < grid.count())
    }
}
