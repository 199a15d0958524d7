//! What views say to each other.

use slint::SharedString;

use super::ui::{Dialog, Screen, StageKey, StageMeasures, ThumbnailMeasures};
use crate::input::{Point, Sample};
use crate::play::Game;
use crate::store::Problem;

/// Something that has happened. Every view hears it.
pub enum Event {
    /// The app has started, with no game named to open on. The first screen comes next.
    Launched,
    /// A move was made, undone or redone. The game has been shown since.
    Moved,
    /// Every finger on the puzzle is to be forgotten. The game is shown next.
    LetGo,
    /// A key or a button acts, whatever else was moving the puzzle. The game is shown next.
    Interrupted,
    /// The app is out of sight.
    Suspended,
    /// This screen has gone.
    Left(Screen),
    /// The screen in view is to be shown afresh.
    Arrived,
    /// A photo has come or gone.
    PhotosChanged,
    /// The session has been read from its files again.
    Reloaded,
    StageMeasured(StageMeasures),
    ThumbnailMeasured(ThumbnailMeasures),
}

/// Something to be done. The first view that can does it, and the games' views are asked first.
pub enum Request {
    /// One that is already open is returned to, so Back never goes round in circles.
    Go(Screen),
    Back,
    /// Closes this screen, wherever it is among those that Back returns to.
    Close(Screen),
    /// Shows the screen in view afresh.
    Refresh,
    Dialog(Dialog),
    NewGame,
    Replay(Box<Game>),
    Toast(SharedString, ToastKind),
    DismissToast,
    Report(Problem),
    /// A finger or the mouse on the board, stage or crop that is in view.
    Pointer(Sample),
    /// Where the wheel turned over the stage, and how far.
    Wheel(Point, Point),
    /// A key on the stage, with a step of one unit in its direction.
    StageKey(StageKey, Point),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ToastKind {
    Plain,
    /// It only confirms what the player did, and soon goes.
    Brief,
    /// It has a button that takes a new game or a restart back.
    TakeBack,
}
