//! What a game implements to be on the screen.

use std::borrow::Cow;
use std::time::Duration;

use huarong_core::input::{Bounds, Sample};
use huarong_core::picture::Picture;
use huarong_core::play::{Game, HeldPlay, Link, MoveOf, Play, Puzzle, Refusal};
use huarong_core::session::{Now, Session};
use resvg::tiny_skia::Pixmap;
use slint::Color;

use crate::ui::Backdrop;
use crate::{Context, Markup, OpenReplay, Scope, actions};

/// A puzzle's controllers, and what it paints for the shared screens.
pub trait PuzzleUi: Puzzle {
    type Controller: Controller<Puzzle = Self>;
    type Pages: Pages;

    /// The functions of its `game.slint`, from [`markup!`](crate::markup).
    const MARKUP: Markup;
    const REPLAY: Option<OpenReplay> = None;
    /// The names that this puzzle's links begin with, such as `board` in `#board=…`.
    const LINKS: &[&str] = &[];

    /// Opens the puzzle that `_link` leads to, or tells the player why not. Anyone may have made the link.
    fn follow_link(_pages: &mut Self::Pages, _cx: &mut Scope<Self::Pages>, _link: &Link) {}

    /// Opens a review of an ended game, and returns whether it did. If not, the shell opens the game's replay.
    fn review(_pages: &mut Self::Pages, _cx: &mut Scope<Self::Pages>, _play: Play<Self>) -> bool {
        false
    }

    /// The mode to begin at if no game of this puzzle is under way.
    fn first_mode(_session: &Session) -> Self::Mode {
        Self::usual_mode()
    }

    /// Formats the time of a finished game.
    fn time_text(session: &Session, time: Duration) -> String {
        session.time_text(time)
    }

    /// Paints the picture that this puzzle's markup asks for as `NAME` or `NAME/…`. The width and the
    /// height are at least 1.
    fn paint(_name: &str, _width: u32, _height: u32) -> Option<Pixmap> {
        None
    }

    /// Paints a game on the shelf in its current position, `side` pixels square.
    fn miniature(
        _play: Play<Self>,
        _picture: &Picture,
        _side: u32,
        _on: &Backdrop,
    ) -> Option<Pixmap> {
        None
    }

    /// The lines along which a game cuts its picture, unless they are a plain grid.
    fn cut_lines(_play: Play<Self>, _width: u32, _height: u32, _ink: [Color; 2]) -> Option<Pixmap> {
        None
    }
}

/// Plays the current game. A controller is alive only while the current game belongs to its puzzle.
pub trait Controller: Sized + 'static {
    type Puzzle: PuzzleUi;

    /// Binds the callbacks of the game's screen.
    fn open(cx: &mut Scope<Self>, pages: &<Self::Puzzle as PuzzleUi>::Pages) -> Self;

    /// Updates the screen after a change to the session.
    fn show(&mut self, cx: &mut Scope<Self>);

    fn input(&mut self, cx: &mut Scope<Self>, input: Input);

    fn surface(&mut self, _cx: &Scope<Self>) -> Surface {
        Surface::default()
    }

    /// Called when another puzzle's game has become current. Clears whatever must not stay in the markup.
    fn close(&mut self, _cx: &Context) {}
}

/// What the shell passes on to the current game's controller.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A finger or the mouse on the board.
    Pointer(Sample),
    /// The player has pressed Back on the game's screen. The usual answer is [`Effect::Back`](crate::Effect::Back).
    Back,
    /// The player wants a new game. The usual answer is [`actions::new_game`].
    NewGame,
    /// Undo or redo is about to move the puzzle. Stop whatever else was moving it.
    Interrupt,
    /// Forget every finger on the puzzle.
    LetGo,
    /// The app is out of sight, or busy with its files.
    Suspend,
    /// None of the game is in view, and memory is needed. Free whatever can be painted again.
    Hidden,
    /// Another screen is in view, so whatever the markup has measured is out of date.
    ScreenChanged,
    /// A photo has been added or deleted.
    PhotosChanged,
    /// The results and the photos have been read from their files again.
    Reloaded,
}

/// Keeps a puzzle's settings, its card on Home and its own pages. It is alive whichever game is current.
pub trait Pages: Sized + 'static {
    fn new(cx: &mut Scope<Self>) -> Self;

    /// Called when the records or the language have changed, or a screen that may show them has come into view.
    fn show(&mut self, cx: &mut Scope<Self>);

    fn input(&mut self, cx: &mut Scope<Self>, input: PageInput);

    fn surface(&self, _cx: &Context) -> Surface {
        Surface::default()
    }
}

/// What the shell passes on to a puzzle's pages.
#[derive(Clone, Copy, Debug)]
pub enum PageInput {
    /// The app is starting, and has not been told which game to open. The first screen comes next.
    Launching,
    /// The first screen is in view. The launch began at this time.
    Launched(Now),
    /// The settings and the results have been read from their files again.
    Reloaded,
    /// A move has won or lost a game of this puzzle.
    GameOver,
    /// A finger or the mouse on the page that is in view.
    Pointer(Sample),
    /// Forget every finger on the page that is in view.
    LetGo,
    /// The player has chosen the launcher's shortcut for today's puzzle.
    Today,
    /// The screen in view is about to be left. Every puzzle gets this, whoever the screen belongs to.
    Left,
}

/// What the hosts need to know of the board that is in view.
#[derive(Default)]
pub struct Surface {
    pub grip: Option<Grip>,
    /// Where a swipe is a move, and must not be taken for the system's Back gesture.
    pub swipe_area: Option<Bounds>,
    /// Whether a screen reader can page backwards, and forwards.
    pub can_page: [bool; 2],
}

/// What happens to a new finger, wherever it lands, while another finger is already down on the board.
pub enum Grip {
    /// The new finger joins the first, as in a pinch.
    Shared,
    /// The new finger is ignored.
    Sole,
}

/// The current game, in its puzzle's own types.
impl<P: PuzzleUi, C: Controller<Puzzle = P>> Scope<'_, C> {
    pub fn play(&self) -> Play<'_, P> {
        Play::recover(self.session().game()).expect(OPEN)
    }

    pub fn position(&self) -> &P::Position {
        self.play().position()
    }

    pub fn mode(&self) -> P::Mode {
        self.session().of::<P>().current().expect(OPEN).0
    }

    pub fn own_settings(&self) -> Cow<'_, P::Settings> {
        self.session().of::<P>().settings()
    }

    pub fn make(&mut self, made: MoveOf<P>) -> Result<(), Refusal> {
        self.act(|play, now| play.make(made, now))
    }

    /// Runs `action`, which makes or undoes moves.
    pub fn act(
        &mut self,
        action: impl FnOnce(&mut HeldPlay<P, &mut Game>, Duration) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        actions::act(self, |game, now| action(&mut HeldPlay::recover(game).expect(OPEN), now))
    }

    /// As [`Self::act`], for a solution that plays itself. If `action` wins the game, the game is marked as watched.
    pub fn play_out(
        &mut self,
        action: impl FnOnce(&mut HeldPlay<P, &mut Game>, Duration) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        actions::act(self, |game, now| {
            action(&mut HeldPlay::recover(&mut *game).expect(OPEN), now)?;
            game.watched = game.is_won();
            Ok(())
        })
    }
}

const OPEN: &str = "a controller is dropped when another puzzle's game becomes current";
