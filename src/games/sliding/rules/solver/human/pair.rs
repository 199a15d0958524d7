//! The last two tiles of a row or column, which can only go in together.

use super::Aim;
use super::workspace::Workspace;
use crate::sliding::rules::{Cell, Edge};

/// The cells in which a pair is handled. For a top row they lie like this.
///
/// ```text
/// inner   corner
/// porch   queue
/// refuge
/// ```
pub struct Pair {
    /// The first tile's home.
    inner: Cell,
    /// The second tile's home, where the first is parked.
    corner: Cell,
    /// The only way into `inner` while the corner is taken.
    porch: Cell,
    /// Where the second tile lines up.
    queue: Cell,
    /// Where the second tile is safe from the moves that park the first.
    refuge: Cell,
}

impl Pair {
    pub fn ending(edge: Edge) -> Self {
        let cell = |along, inwards| edge.cell(edge.length - 2 + along, inwards);
        Self {
            inner: cell(0, 0),
            corner: cell(1, 0),
            porch: cell(0, 1),
            queue: cell(1, 1),
            refuge: cell(0, 2),
        }
    }

    /// Brings both tiles home and pins them.
    pub fn place(&self, workspace: &mut Workspace) {
        let (first, second) =
            (workspace.board().owner(self.inner), workspace.board().owner(self.corner));
        if !holds(workspace, &[(self.inner, first), (self.corner, second)]) {
            let half_turned = [(self.inner, first), (self.corner, 0), (self.queue, second)];
            if !holds(workspace, &half_turned) {
                self.park(workspace, first, second);
                self.line_up(workspace, first, second);
                self.start_turn(workspace);
            }
            workspace.walk(&[self.queue]);
            workspace.end_lesson(Aim::TurnIn, second, first);
        }
        workspace.pin(self.inner);
        workspace.pin(self.corner);
    }

    /// Leaves `first` in the corner and `second` free to line up.
    fn park(&self, workspace: &mut Workspace, first: u16, second: u16) {
        if !self.is_trapped(workspace, first, second) {
            workspace.carry(first, self.corner);
            workspace.end_lesson(Aim::Park, first, second);
        }
        if self.is_trapped(workspace, first, second) {
            workspace.carry(second, self.refuge);
            workspace.end_lesson(Aim::Free, second, first);
            workspace.carry(first, self.corner);
            workspace.end_lesson(Aim::Park, first, second);
        }
    }

    /// Whether `second` is in the dead end behind `first`, or is bound to be pushed into it.
    fn is_trapped(&self, workspace: &Workspace, first: u16, second: u16) -> bool {
        holds(workspace, &[(self.corner, first), (self.inner, second)])
            || holds(workspace, &[(self.corner, first), (self.inner, 0), (self.porch, second)])
            || holds(workspace, &[(self.inner, first), (self.porch, second)])
    }

    fn line_up(&self, workspace: &mut Workspace, first: u16, second: u16) {
        workspace.pin(self.corner);
        workspace.carry(second, self.queue);
        workspace.unpin(self.corner);
        workspace.end_lesson(Aim::LineUp, second, first);
    }

    /// Walks the gap round the lined-up tiles and slides the first one home.
    fn start_turn(&self, workspace: &mut Workspace) {
        workspace.pin(self.queue);
        workspace.walk(&[self.corner]);
        workspace.unpin(self.queue);
    }
}

fn holds(workspace: &Workspace, layout: &[(Cell, u16)]) -> bool {
    layout.iter().all(|&(cell, tile)| workspace.board().tile(cell) == tile)
}
