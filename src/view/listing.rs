//! A game with its types erased, as the shell lists it.

use std::time::Duration;

use huarong_core::picture::Picture;
use huarong_core::play::{AnyMode, Game, GameKind, Link, Play};
use huarong_core::session::Session;
use resvg::tiny_skia::Pixmap;
use slint::{Color, SharedString};

use crate::ui::{AppWindow, Backdrop, GameMode, GameRow, KeyPress, ModeWords};
use crate::{Context, Controller, Input, OpenReplay, Owner, PageInput, Pages, PuzzleUi, Surface};

/// The items of [`PuzzleUi`].
pub struct Listing {
    pub kind: &'static GameKind,
    pub markup: Markup,
    pub pages: fn(&mut Context) -> Box<dyn AnyPages>,
    pub replay: Option<OpenReplay>,
    pub links: &'static [&'static str],
    pub first_mode: fn(&Session) -> AnyMode,
    pub time_text: fn(&Session, Duration) -> String,
    pub paint: fn(&str, u32, u32) -> Option<Pixmap>,
    pub miniature: fn(&Game, &Picture, u32, &Backdrop) -> Option<Pixmap>,
    pub cut_lines: fn(&Game, u32, u32, [Color; 2]) -> Option<Pixmap>,
}

impl Listing {
    pub const fn of<P: PuzzleUi>() -> Self {
        Self {
            kind: P::KIND,
            markup: P::MARKUP,
            pages: |cx| Box::new(PagesOf::<P>(Owner::new(cx, P::Pages::new))),
            replay: P::REPLAY,
            links: P::LINKS,
            first_mode: |session| P::first_mode(session).into(),
            time_text: P::time_text,
            paint: P::paint,
            miniature: |game, picture, side, on| {
                P::miniature(Play::recover(game)?, picture, side, on)
            },
            cut_lines: |game, width, height, ink| {
                P::cut_lines(Play::recover(game)?, width, height, ink)
            },
        }
    }

    pub fn named(games: &'static [Self], name: &str) -> Option<&'static Self> {
        games.iter().find(|game| game.kind.name == name)
    }
}

/// The functions of a game's `game.slint`. `Games` in `ui/play/info.slint` explains them.
pub struct Markup {
    pub row: fn(&AppWindow) -> GameRow,
    pub describe: fn(&AppWindow, GameMode) -> ModeWords,
    pub moves: fn(&AppWindow, i32) -> SharedString,
    pub visit: fn(&AppWindow),
    pub intercept: fn(&AppWindow, KeyPress) -> bool,
    pub pressed: fn(&AppWindow, KeyPress) -> bool,
}

/// The [`Markup`] that calls the functions of the Slint global `$global`.
#[macro_export]
macro_rules! markup {
    ($global:ident) => {{
        use slint::Global;
        use $crate::ui::$global;
        $crate::Markup {
            row: |ui| $global::get(ui).invoke_row(),
            describe: |ui, mode| $global::get(ui).invoke_describe(mode),
            moves: |ui, count| $global::get(ui).invoke_moves(count),
            visit: |ui| $global::get(ui).invoke_visit(),
            intercept: |ui, press| $global::get(ui).invoke_intercept(press),
            pressed: |ui, press| $global::get(ui).invoke_pressed(press),
        }
    }};
}

/// Any game's [`Pages`].
pub trait AnyPages {
    /// Makes the game's controller.
    fn open(&self, cx: &mut Context) -> Box<dyn AnyController>;
    /// As [`PuzzleUi::review`].
    fn review(&self, cx: &mut Context, game: &Game) -> bool;
    fn follow_link(&self, cx: &mut Context, link: &Link);
    fn show(&self, cx: &mut Context);
    fn input(&self, cx: &mut Context, input: PageInput);
    fn surface(&self, cx: &mut Context) -> Surface;
}

struct PagesOf<P: PuzzleUi>(Owner<P::Pages>);

impl<P: PuzzleUi> AnyPages for PagesOf<P> {
    fn open(&self, cx: &mut Context) -> Box<dyn AnyController> {
        self.0.call(cx, |pages, cx| Box::new(Owner::new(cx, |cx| P::Controller::open(cx, pages))))
    }

    fn review(&self, cx: &mut Context, game: &Game) -> bool {
        Play::recover(game)
            .is_some_and(|play| self.0.call(cx, |pages, cx| P::review(pages, cx, play)))
    }

    fn follow_link(&self, cx: &mut Context, link: &Link) {
        self.0.call(cx, |pages, cx| P::follow_link(pages, cx, link));
    }

    fn show(&self, cx: &mut Context) {
        self.0.call(cx, Pages::show);
    }

    fn input(&self, cx: &mut Context, input: PageInput) {
        self.0.call(cx, |pages, cx| pages.input(cx, input));
    }

    fn surface(&self, cx: &mut Context) -> Surface {
        self.0.call(cx, |pages, cx| pages.surface(cx))
    }
}

/// Any game's [`Controller`].
pub trait AnyController {
    fn show(&self, cx: &mut Context);
    fn input(&self, cx: &mut Context, input: Input);
    fn surface(&self, cx: &mut Context) -> Surface;
    fn close(&self, cx: &mut Context);
}

impl<C: Controller> AnyController for Owner<C> {
    fn show(&self, cx: &mut Context) {
        self.call(cx, C::show);
    }

    fn input(&self, cx: &mut Context, input: Input) {
        self.call(cx, |controller, cx| controller.input(cx, input));
    }

    fn surface(&self, cx: &mut Context) -> Surface {
        self.call(cx, |controller, cx| controller.surface(cx))
    }

    fn close(&self, cx: &mut Context) {
        self.call(cx, |controller, cx| controller.close(cx));
    }
}
