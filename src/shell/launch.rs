//! The first screen, and waiting for it while another instance has the folder.

use super::current;
use super::notices::NoticesView;
use crate::session::{Now, Session};
use crate::store::{News, Problem};
use crate::view::ui::Screen;
use crate::view::{Context, Event, Request, View, actions};

/// Chooses the game to open on, and says whether that replaced another.
pub type Opening = Box<dyn FnOnce(&mut Session, Now) -> bool>;

pub struct LaunchView {
    pub opening: Option<Opening>,
}

impl View for LaunchView {}

impl LaunchView {
    /// Opens where the player left off, unless there is an opening.
    pub fn begin(&mut self, cx: &mut Context) {
        if cx.session().is_waiting() {
            return cx.ask(Request::Refresh);
        }
        let in_game = cx.session().place().in_game;
        match self.opening.take() {
            Some(opening) => actions::enter(cx, opening),
            None => {
                cx.tell(Event::Launched);
                cx.ask(Request::Go(if in_game { Screen::Game } else { Screen::Home }));
            }
        }
        let launch = cx.now();
        cx.call(move |_: &mut Self, cx| {
            if cx.session().key().kind().paused_at_launch {
                cx.change(|session, _| session.hold_clock(launch));
            }
        });
    }

    /// Takes what the writer has found.
    pub fn take(&mut self, cx: &mut Context, news: News) {
        match news {
            News::Problem(Problem::InUse) => {
                current::suspend(cx);
                cx.change(Session::wait);
                cx.ask(Request::Refresh);
            }
            News::Freed(saved) => {
                let games = cx.games;
                cx.change_unseen(|session, _| session.take_over(games, *saved));
                cx.tell(Event::Reloaded);
                cx.call(Self::begin);
            }
            News::Records(found) => {
                cx.change(|session, _| session.absorb(*found));
                cx.show_records();
            }
            News::Problem(problem) => cx.ask(Request::Report(problem)),
            News::Failure(failure) => {
                cx.call(|view: &mut NoticesView, cx| view.show_failure(cx, failure))
            }
        }
    }
}
