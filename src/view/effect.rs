//! What a controller wants of the shell.

use huarong_core::play::{Game, GameKind};
use huarong_core::store::Problem;
use slint::SharedString;

use crate::platform::Cue;
use crate::ui::{Dialog, Screen};

/// The shell carries these out in order, once the controller has returned.
#[derive(Debug)]
pub enum Effect {
    /// Goes to a screen. If that screen is open already, goes back to it, so that Back never goes round in circles.
    Go(Screen),
    OpenPage(Page),
    /// Goes to the replay of this game.
    Replay(&'static GameKind, Box<Game>),
    /// Goes to the review of this ended game, or else to its replay.
    LookBack(&'static GameKind, Box<Game>),
    /// Opens the puzzle that the link in this text leads to, or says why not.
    FollowLink(String),
    Back,
    /// Closes this screen, even if other screens are open above it.
    Close(Screen),
    /// Shows the screen in view afresh.
    Refresh,
    Dialog(Dialog),
    Toast(SharedString, ToastKind),
    DismissToast,
    /// Dismisses the toast only if it is of this kind.
    WithdrawToast(ToastKind),
    Report(Problem),
    /// A sound and a vibration, each only if the player has it switched on.
    Cue(Cue),
    /// Forgets every finger on the puzzle.
    LetGo,
    /// The app is out of sight, or busy with its files.
    Suspend,
    /// A move has won or lost the current game.
    GameOver,
    /// The records have changed.
    ShowProgress,
}

/// A page of a game's own, by the name that the game's markup has for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub game: &'static GameKind,
    pub name: SharedString,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToastKind {
    Plain,
    /// Only confirms what the player did, and soon goes.
    Brief,
    /// Has a button that takes a new game or a restart back.
    TakeBack,
    /// Asks whether the player is still there, and stays until that is known.
    StillThere,
}
