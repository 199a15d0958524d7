//! What the replay's screen needs of a game, however that game shows its moves.

use huarong_core::play::{Game, HeldPlay, Puzzle};

use crate::{Context, Owner, Scope};

/// The controller of the replay's screen.
pub trait Replayer: Sized + 'static {
    type Puzzle: Puzzle;

    /// Binds the screen to `game`.
    fn new(cx: &mut Scope<Self>, game: HeldPlay<Self::Puzzle>) -> Self;

    /// Stops playing. The shell calls this whenever a screen comes into view, and when the app is suspended.
    fn halt(&mut self, cx: &Scope<Self>);
}

/// Makes a puzzle's [`Replayer`] for a game. `None` if the game belongs to another puzzle.
pub type OpenReplay = fn(&mut Context, Game) -> Option<Box<dyn AnyReplay>>;

/// The [`OpenReplay`] for the replayer `R`.
pub fn open_replay<R: Replayer>(cx: &mut Context, game: Game) -> Option<Box<dyn AnyReplay>> {
    let game = HeldPlay::recover(game)?;
    Some(Box::new(Owner::new(cx, |cx| R::new(cx, game))))
}

/// Any game's [`Replayer`].
pub trait AnyReplay {
    fn halt(&self, cx: &mut Context);
}

impl<R: Replayer> AnyReplay for Owner<R> {
    fn halt(&self, cx: &mut Context) {
        self.call(cx, |replay, cx| replay.halt(cx));
    }
}
