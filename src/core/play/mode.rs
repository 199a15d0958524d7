//! What a game's records and unfinished games are filed under, and how a game is dealt there.

use std::any::Any;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Game, Play, Puzzle};
use crate::dice::Dice;

/// One size and variant of a game. It is saved as text fields: `size`, `variant` and any others that it needs.
pub trait Mode: Any + Clone + Debug + Ord + Send + Sync + Serialize + DeserializeOwned {
    type Puzzle: Puzzle<Mode = Self>;

    /// A measure of size, by which two modes are compared: the number of cells or pieces, or the level.
    fn count(&self) -> usize;

    fn deal(&self, deal: Deal<Self::Puzzle>) -> Game;

    /// Whether a saved game belongs to this mode.
    fn admits(&self, play: Play<Self::Puzzle>) -> bool;

    /// Whether the game offers this mode. Saved fields may be readable, yet name a size that is not on offer.
    fn exists(&self) -> bool {
        true
    }

    /// What "new game" leads to.
    fn next(&self, _last: Play<Self::Puzzle>, deal: Deal<Self::Puzzle>) -> Next<Self> {
        Next::Deal(self.deal(deal))
    }

    /// The mode to deal in instead, if this mode cannot deal a game on demand.
    fn fallback_mode(&self) -> Option<Self> {
        None
    }

    fn scoring(&self) -> Scoring {
        Scoring::Ranked
    }

    fn filing(&self) -> Filing {
        Filing::One
    }

    /// The name that tells a game from this mode's other unfinished games, if the [`Filing`] asks for one.
    fn name_of(&self, _play: Play<Self::Puzzle>) -> Option<String> {
        None
    }

    /// How a game on a picture cuts that picture.
    fn cuts(&self, _play: Play<Self::Puzzle>) -> Cuts {
        Cuts::WHOLE
    }

    /// How many parts of a game on a picture are in place, and how many it has.
    fn parts_done(&self, _play: Play<Self::Puzzle>) -> (usize, usize) {
        (0, 0)
    }
}

/// What a new game is dealt from.
pub struct Deal<'a, P: Puzzle> {
    pub settings: &'a P::Settings,
    /// The width over the height of the picture that the player has chosen, if there is one.
    pub aspect: Option<f32>,
    pub dice: &'a mut Dice,
}

pub enum Next<M> {
    /// Play this game in place of the last one.
    Deal(Game),
    /// Play this game at this mode, or resume its board if that is already under way there.
    Board(M, Game),
    /// Go to whichever game is being played at this mode.
    Elsewhere(M),
}

/// What a mode's results count for.
#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    /// A solve can set a best time, earn stars and finish a picture.
    Ranked,
    /// A game cannot be won. It is played for its score until the time is up.
    Endless,
    /// Solves are counted, but set no record.
    Counted,
    /// Solves are listed, but stay out of the game's totals.
    Listed,
    /// Results are not among the past games or the exported ones.
    Hidden,
}

/// How a mode tells its unfinished games apart. Each game has an address of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Filing {
    /// The mode keeps only one unfinished game.
    One,
    /// One game for each picture. These are the games on the shelf.
    ByPicture,
    /// By [`Mode::name_of`]. The app sets the boards, so any help must be remembered for when the
    /// same board comes again.
    SetBoards,
    /// By [`Mode::name_of`]. The player makes the boards, so a board is worth keeping even before its first move.
    OwnBoards,
}

/// The grid that a picture is cut into.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Cuts {
    pub columns: u16,
    pub rows: u16,
    /// A piece's width over its height.
    pub cell: f32,
}

impl Cuts {
    pub const WHOLE: Self = Self { columns: 1, rows: 1, cell: 1.0 };

    /// The whole grid's width over its height.
    pub fn aspect(self) -> f32 {
        f32::from(self.columns) * self.cell / f32::from(self.rows)
    }
}
