//! Which screen is shown, and what Back returns to.

use huarong_core::session::{Now, Session};
use huarong_view::ui::{Dialog, Nav, Screen, Settings};
use huarong_view::{Context, Effect, Input, Listing, Page, PageInput, bind, forward};

use super::{Cx, Shell, privacy};

/// A screen, and which page it is if it is a game's own.
type Route = (Screen, Option<Page>);

const HOME: Route = (Screen::Home, None);

#[derive(Default)]
pub struct Navigation {
    /// The screens above Home. The last is the screen in view.
    stack: Vec<Route>,
    /// How far the screen in view is scrolled, and how far the screens below it were.
    offset: f32,
    scrolled: Vec<(Route, f32)>,
    /// How many times the screen has changed.
    turns: i32,
}

impl Navigation {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Nav>();
        shown.on_go(forward!(cx, screen => cx.emit(Effect::Go(screen))));
        shown.on_open_page(
            forward!(cx, game, name => if let Some(game) = Listing::named(cx.games, &game) {
                cx.emit(Effect::OpenPage(Page { game: game.kind, name }));
            }),
        );
        shown.on_back(bind!(cx, |shell| shell.press_back(cx)));
        shown.on_open_dialog(forward!(cx, dialog => set_dialog(cx, dialog)));
        shown.on_scrolled_to(bind!(cx, |shell, offset| shell.nav.scrolled_to(cx, offset)));
        Self::default()
    }

    /// How many screens are above Home.
    #[cfg(feature = "web")]
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// Restores the scroll position of a screen that is returned to. A new screen starts at its top.
    fn keep_scroll(&mut self, cx: &Context, left: Route, reached: &Route) {
        self.scrolled.push((left, self.offset));
        self.scrolled.retain(|(route, _)| *route == HOME || self.stack.contains(route));
        let kept = self.scrolled.iter().position(|(route, _)| route == reached);
        let offset = kept.map_or(0.0, |index| self.scrolled.swap_remove(index).1);
        self.scrolled_to(cx, offset);
    }

    fn scrolled_to(&mut self, cx: &Context, offset: f32) {
        self.offset = offset;
        cx.global::<Nav>().set_offset(offset);
    }
}

impl Shell {
    pub fn go(&mut self, cx: &mut Cx, screen: Screen, page: Option<Page>) {
        let (route, stack) = ((screen, page), &mut self.nav.stack);
        let kept = stack.iter().take_while(|&open| *open != route).count();
        stack.truncate(if route == HOME { 0 } else { kept });
        // The picture's setup screen is only a step on the way, so Back does not return to it, except from Help.
        stack.retain(|&(open, _)| open != Screen::Picture || screen == Screen::Help);
        stack.extend((route != HOME).then_some(route));
        self.arrive(cx);
    }

    /// On a game's screen the controller gets the press, since it may have something of its own to close first.
    fn press_back(&mut self, cx: &mut Cx) {
        match (cx.screen, cx.dialog) {
            _ if cx.session().has_file_job() => {}
            (Screen::Game, Dialog::None) => self.games.controller(cx).input(cx, Input::Back),
            (_, Dialog::None) => self.go_back(cx),
            _ => set_dialog(cx, Dialog::None),
        }
    }

    pub fn go_back(&mut self, cx: &mut Cx) {
        self.nav.stack.pop();
        self.arrive(cx);
    }

    pub fn close(&mut self, cx: &mut Cx, screen: Screen) {
        self.nav.stack.retain(|&(open, _)| open != screen);
        self.arrive(cx);
    }

    /// Shows the screen at the top of the stack, afresh.
    pub fn arrive(&mut self, cx: &mut Cx) {
        let waits = cx.session().is_waiting();
        self.nav.stack.retain(|_| !waits);
        let top = self.nav.stack.last().cloned();
        let reached = top.unwrap_or(if waits { (Screen::Waiting, None) } else { HOME });
        if (cx.screen, &cx.page) != (reached.0, &reached.1) {
            self.turn_to(cx, reached);
        }
        self.let_go(cx);
        let (screen, in_game) = (cx.screen, self.nav.stack.contains(&(Screen::Game, None)));
        cx.change(|session, now| tend_game(session, screen, in_game, now));
        self.show_game(cx);
        set_dialog(cx, Dialog::None);
        self.notices.dismiss_toast(cx);
        self.fill_screen(cx);

        // The screen is switched last, so that the new screen is never built from the old screen's figures.
        let shown = cx.global::<Nav>();
        shown.set_screen(screen);
        shown.set_game(self.games.in_view(cx).map_or("", |game| game.name).into());
        shown.set_page(cx.page.as_ref().map(|page| page.name.clone()).unwrap_or_default());
        shown.set_turns(self.nav.turns);
    }

    /// Frees what the screen in view holds, and puts `reached` in view.
    fn turn_to(&mut self, cx: &mut Cx, reached: Route) {
        let left = cx.screen;
        self.games.all_pages().for_each(|pages| pages.input(cx, PageInput::Left));
        self.nav.turns += 1;
        self.nav.keep_scroll(cx, (left, cx.page.clone()), &reached);
        (cx.screen, cx.page) = reached;
        self.games.controller(cx).input(cx, Input::ScreenChanged);
        self.fling.stop();
        self.paintings.begin_round(cx);
        self.detail.stop_reading();
        self.data.withdraw_offer(cx);
        // The list of past games is kept for a replay or a review, which returns to that list.
        if ![left, cx.screen].iter().any(|screen| matches!(screen, Screen::Replay | Screen::Page)) {
            self.past.clear(cx);
        }
        if left == Screen::Gallery {
            self.shelf.list(cx, None);
        }
        // The wall is kept for a replay, which returns to the wall at the same scroll position.
        if !matches!(cx.screen, Screen::Gallery | Screen::Replay) {
            self.wall.list(cx, None);
        }
    }

    /// Fills the screen in view with its data.
    pub fn fill_screen(&mut self, cx: &mut Cx) {
        self.games.halt_replay(cx);
        self.shelf.read_once(cx);
        if cx.screen != Screen::Picture {
            self.setup.close(cx);
        }
        match cx.screen {
            Screen::Game => return self.gallery.leave(cx),
            Screen::Gallery => self.gallery.show(cx, &mut self.shelf, &mut self.wall),
            Screen::Picture => self.setup.show(cx),
            Screen::Detail => self.detail.read(cx, self.past.order),
            Screen::Past => self.past.read(cx),
            Screen::Privacy => privacy::show(cx),
            Screen::Settings => self.settings.language.list(cx),
            _ => {}
        }
        self.show_progress(cx);
    }
}

/// Runs the clock only on the game's screen, and replaces a finished game once the player has left it.
fn tend_game(session: &mut Session, screen: Screen, in_game: bool, now: Now) {
    session.check_time(now);
    if !in_game && session.game().is_over() {
        session.new_game(now);
    }
    session.set_in_game(in_game);
    if screen == Screen::Game { session.resume(now) } else { session.hold_clock(now) }
}

pub fn set_dialog(cx: &mut Context, dialog: Dialog) {
    if dialog == Dialog::None {
        cx.ui.invoke_reset_focus();
        cx.global::<Settings>().set_binding(-1);
    }
    cx.dialog = dialog;
    cx.global::<Nav>().set_dialog(dialog);
}
