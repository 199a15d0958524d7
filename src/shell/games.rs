//! The games as the shell holds them: every game's pages, the current game's controller, and a replay.

use huarong_core::play::{Game, GameKind};
use huarong_view::ui::Screen;
use huarong_view::{AnyController, AnyPages, AnyReplay, Context, Effect, Listing, PageInput};

pub struct Games {
    pages: Vec<(&'static GameKind, Box<dyn AnyPages>)>,
    open: (&'static GameKind, Box<dyn AnyController>),
    replay: Option<(&'static GameKind, Box<dyn AnyReplay>)>,
}

impl Games {
    pub fn new(cx: &mut Context) -> Self {
        let pages: Vec<_> = cx.games.iter().map(|game| (game.kind, (game.pages)(cx))).collect();
        let kind = cx.session().mode().kind();
        Self { open: (kind, find(&pages, kind).open(cx)), pages, replay: None }
    }

    /// Replaces the controller if the current game belongs to another puzzle.
    pub fn follow_session(&mut self, cx: &mut Context) {
        let kind = cx.session().mode().kind();
        if kind != self.open.0 {
            self.open.1.close(cx);
            self.open = (kind, self.pages_of(kind).open(cx));
        }
    }

    /// The current game's controller.
    pub fn controller(&mut self, cx: &mut Context) -> &dyn AnyController {
        self.follow_session(cx);
        &*self.open.1
    }

    /// Makes every game's pages afresh, as at a launch.
    pub fn restart(&mut self, cx: &mut Context) {
        self.open.1.close(cx);
        *self = Self::new(cx);
    }

    pub fn all_pages(&self) -> impl Iterator<Item = &dyn AnyPages> {
        self.pages.iter().map(|(_, pages)| &**pages)
    }

    pub fn pages_of(&self, kind: &GameKind) -> &dyn AnyPages {
        find(&self.pages, kind)
    }

    pub fn current_pages(&self, cx: &Context) -> &dyn AnyPages {
        self.pages_of(cx.session().mode().kind())
    }

    /// If a game's page is in view, passes `input` on to that game.
    pub fn tell_page(&self, cx: &mut Context, input: PageInput) {
        if let Some(page) = &cx.page {
            self.pages_of(page.game).input(cx, input);
        }
    }

    /// Goes to the review of an ended game, or else to its replay.
    pub fn look_back(&mut self, cx: &mut Context, kind: &'static GameKind, game: Game) {
        if !self.pages_of(kind).review(cx, &game) {
            self.open_replay(cx, kind, game);
        }
    }

    /// Goes to the replay of `game`. The markup offers that only for a game that has replays.
    pub fn open_replay(&mut self, cx: &mut Context, kind: &'static GameKind, game: Game) {
        let open = Listing::named(cx.games, kind.name).and_then(|listing| listing.replay);
        if let Some(replay) = open.and_then(|open| open(cx, game)) {
            self.replay = Some((kind, replay));
            cx.emit(Effect::Go(Screen::Replay));
        }
    }

    pub fn halt_replay(&self, cx: &mut Context) {
        self.replay.iter().for_each(|(_, replay)| replay.halt(cx));
    }

    /// The game that the screen in view belongs to.
    pub fn in_view(&self, cx: &Context) -> Option<&'static GameKind> {
        match cx.screen {
            Screen::Game => Some(cx.session().mode().kind()),
            Screen::Replay => self.replay.as_ref().map(|&(kind, _)| kind),
            _ => cx.page.as_ref().map(|page| page.game),
        }
    }
}

fn find<'a>(pages: &'a [(&GameKind, Box<dyn AnyPages>)], kind: &GameKind) -> &'a dyn AnyPages {
    &*pages.iter().find(|(listed, _)| *listed == kind).expect("every game is listed").1
}
