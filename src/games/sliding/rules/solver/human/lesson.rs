//! One step of the method.

use crate::sliding::rules::{Cell, Direction, Size, Stage};

/// What a lesson sets out to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Bring `tile` home.
    Home,
    /// Park `tile`, the first of a line's last two, in the corner that is `partner`'s home.
    Park,
    /// Bring `tile` next to `partner`: below it for a row, beside it for a column.
    LineUp,
    /// Move `tile` out of the way, since parking `partner` traps it. `partner` is parked afterwards.
    Free,
    /// Turn `partner` and `tile` in together.
    TurnIn,
    /// Turn the last three tiles round until they are home. `tile` is the first of them.
    Finish,
}

/// One step of the method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub aim: Aim,
    pub tile: u16,
    /// The other of a line's last two tiles, or 0 if `tile` is placed alone.
    pub partner: u16,
    /// Where `tile` is when the step ends.
    pub target: Cell,
    /// Never empty.
    pub moves: Vec<Direction>,
}

impl Lesson {
    pub fn stage(&self, size: Size) -> Stage {
        Stage::in_method(size, size.home(self.tile))
    }
}
