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
    /// The names that its links begin with, as `board` does in `#board=…`.
    const LINKS: &[&str] = &[];

    /// Opens the puzzle of one of its links, or says why not. Anyone may have made the link.
    fn follow_link(_pages: &mut Self::Pages, _cx: &mut Scope<Self::Pages>, _link: &Link) {}

    /// Opens a review of an ended game, and says whether it has. A game with none has its replay opened.
    fn review(_pages: &mut Self::Pages, _cx: &mut Scope<Self::Pages>, _play: Play<Self>) -> bool {
        false
    }

    /// Where to begin if no game of it is under way.
    fn first_mode(_session: &Session) -> Self::Mode {
        Self::usual_mode()
    }

    /// The time of a finished game.
    fn time_text(session: &Session, time: Duration) -> String {
        session.time_text(time)
    }

    /// The painting that its markup asks for as `NAME` or `NAME/…`, at a width and a height of at least 1.
    fn paint(_name: &str, _width: u32, _height: u32) -> Option<Pixmap> {
        None
    }

    /// A game on the shelf as it stands, `side` pixels square.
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

/// Plays the current game. It is alive only while that game is its puzzle's.
pub trait Controller: Sized + 'static {
    type Puzzle: PuzzleUi;

    /// Binds the callbacks of the game's screen.
    fn open(cx: &mut Scope<Self>, pages: &<Self::Puzzle as PuzzleUi>::Pages) -> Self;

    /// Follows a change to the session.
    fn show(&mut self, cx: &mut Scope<Self>);

    fn input(&mut self, cx: &mut Scope<Self>, input: Input);

    fn surface(&mut self, _cx: &Scope<Self>) -> Surface {
        Surface::default()
    }

    /// Another puzzle's game has become current. Clears what must not stay in the markup.
    fn close(&mut self, _cx: &Context) {}
}

/// What the shell passes on to the current game's controller.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A finger or the mouse on the board.
    Pointer(Sample),
    /// The player has pressed Back on the game's screen. Usually that is [`Effect::Back`](crate::Effect::Back).
    Back,
    /// The player wants a new game. Usually that is [`actions::new_game`].
    NewGame,
    /// Undo or redo is about to move the puzzle, whatever else was moving it.
    Interrupt,
    /// Every finger on the puzzle is to be forgotten.
    LetGo,
    /// The app is out of sight, or busy with its files.
    Suspend,
    /// None of the game is in view, and memory is wanted. Whatever can be painted again is to be freed.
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

    /// The records or the language have changed, or a screen that may show them has come into view.
    fn show(&mut self, cx: &mut Scope<Self>);

    fn input(&mut self, cx: &mut Scope<Self>, input: PageInput);

    fn surface(&self, _cx: &Context) -> Surface {
        Surface::default()
    }
}

/// What the shell passes on to a puzzle's pages.
#[derive(Clone, Copy, Debug)]
pub enum PageInput {
    /// The app is starting with no game named to open on, and the first screen comes next.
    Launching,
    /// The first screen is in view. The launch began at this time.
    Launched(Now),
    /// The settings and the results have been read from their files again.
    Reloaded,
    /// A move has won or lost a game of this puzzle.
    GameOver,
    /// A finger or the mouse on the page that is in view.
    Pointer(Sample),
    /// Every finger on that page is to be forgotten.
    LetGo,
    /// The player has chosen the launcher's shortcut for today's puzzle.
    Today,
    /// The screen in view is about to go, whether that is a page of this puzzle or not.
    Left,
}

/// What the hosts need to know of the board that is in view.
#[derive(Default)]
pub struct Surface {
    pub grip: Option<Grip>,
    /// Where a swipe is a move, and must not be taken for the system's Back gesture.
    pub swipe_area: Option<Bounds>,
    /// Whether a screen reader can page back, and on.
    pub can_page: [bool; 2],
}

/// What a finger that is already down means for the next one, wherever that lands.
pub enum Grip {
    /// The next one joins it, as in a pinch.
    Shared,
    /// The next one is ignored.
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

    /// Has `action` make or undo moves.
    pub fn act(
        &mut self,
        action: impl FnOnce(&mut HeldPlay<P, &mut Game>, Duration) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        actions::act(self, |game, now| action(&mut HeldPlay::recover(game).expect(OPEN), now))
    }

    /// As [`Self::act`], for a solution that plays itself. A game that this wins was only watched.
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
