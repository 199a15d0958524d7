//! Opens the first screen, or the puzzle of a link. Both wait while another instance has the data folder.

use huarong_core::session::{Now, Session};
use huarong_core::store::{News, Problem};
use huarong_view::ui::Screen;
use huarong_view::{Effect, PageInput, actions, links};

use super::{Cx, Shell};

/// Chooses the game to open on, and returns whether that replaced another game.
pub type Opening = Box<dyn FnOnce(&mut Session, Now) -> bool>;

impl Shell {
    /// Opens where the player left off, unless an [`Opening`] chooses a game.
    pub fn launch(&mut self, cx: &mut Cx) {
        if cx.session().is_waiting() {
            return self.arrive(cx);
        }
        let in_game = cx.session().place().in_game;
        match self.opening.take() {
            Some(opening) => actions::enter(cx, opening),
            None => {
                self.games.all_pages().for_each(|pages| pages.input(cx, PageInput::Launching));
                cx.emit(Effect::Go(if in_game { Screen::Game } else { Screen::Home }));
            }
        }
        let launch = cx.now();
        self.settle(cx);
        self.games.current_pages(cx).input(cx, PageInput::Launched(launch));
        self.follow_waiting_link(cx);
    }

    pub fn follow_link(&mut self, cx: &mut Cx, text: String) {
        if cx.session().is_waiting() || cx.session().has_file_job() {
            self.link = Some(text);
            return;
        }
        let link = match links::find(cx, &text) {
            Ok(link) => link,
            Err(cause) => return links::refuse(cx, cause),
        };
        if let Some(game) = cx.games.iter().find(|game| game.links.contains(&link.subject().0)) {
            self.games.pages_of(game.kind).follow_link(cx, &link);
        }
    }

    pub fn follow_waiting_link(&mut self, cx: &Cx) {
        if let Some(text) = self.link.take() {
            cx.emit(Effect::FollowLink(text));
        }
    }

    /// Takes what the store's writer has found.
    pub fn take_news(&mut self, cx: &mut Cx, news: News) {
        match news {
            News::Problem(Problem::InUse) => {
                self.suspend(cx);
                cx.change(Session::wait);
                cx.emit(Effect::Refresh);
            }
            News::Freed(saved) => {
                cx.change_unseen(|session, _| session.take_over(huarong_games::kinds(), *saved));
                self.games.restart(cx);
                self.reloaded(cx);
                self.launch(cx);
            }
            News::Records(found) => {
                cx.change(|session, _| session.absorb(*found));
                cx.emit(Effect::ShowProgress);
            }
            News::Problem(problem) => self.notices.report(&problem),
            News::Failure(failure) => self.notices.show_failure(cx, failure),
        }
    }
}
