//! One step of the method.

use serde::{Deserialize, Serialize};

use crate::sliding::rules::{Cell, Direction, Stage};

/// What a lesson sets out to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Bring `tile` home.
    Home,
    /// Park `tile`, the first of a line's last two, in the corner that is `partner`'s home.
    Park,
    /// Bring `tile` next to `partner`: on the side that is still unfinished.
    LineUp,
    /// Move `tile` out of the way, since parking `partner` traps it. `partner` is parked afterwards.
    Free,
    /// Turn `partner` and `tile` in together.
    TurnIn,
    /// Turn the last three tiles round until they are home. `tile` is the first of them.
    Finish,
}

/// One step of the method.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub stage: Stage,
    pub aim: Aim,
    pub tile: u16,
    /// The other of a line's last two tiles, or 0 if `tile` is placed alone.
    pub partner: u16,
    /// Where `tile` is when the step ends.
    pub target: Cell,
    /// Never empty.
    pub moves: Vec<Direction>,
}
