//! The list of past games: all of them, or those at one size.

use std::collections::BTreeSet;

use super::data::DataView;
use crate::picture::PictureId;
use crate::play::Key;
use crate::progress::{GameResult, Outcome, PastGame};
use crate::store::{Edit, Library};
use crate::view::show::{game_key, model};
use crate::view::ui::{Dialog, Past, PastEntry, Screen};
use crate::view::{Context, Event, Request, View, Worker, actions, bind};

const PAGE: usize = 30;

#[derive(Default)]
pub struct PastView {
    reader: Worker,
    /// Oldest first. The last `shown` are on the screen.
    games: Vec<PastGame>,
    shown: usize,
    /// The photos that have been deleted. Their games cannot be taken up.
    gone: BTreeSet<PictureId>,
    /// The result that the player is being asked about.
    doomed: Option<PastGame>,
}

impl View for PastView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match *event {
            // A replay comes back to the list that it was opened from.
            Event::Left(left) if ![left, cx.screen].contains(&Screen::Replay) => {
                self.reader.cancel();
                self.shown = PAGE;
                self.games.clear();
                self.show(cx);
            }
            Event::Arrived if cx.screen == Screen::Past => self.read(cx),
            _ => {}
        }
    }
}

impl PastView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Past>();
        shown.on_more(bind!(cx, |view| {
            cx.ui.invoke_reset_focus();
            view.shown += PAGE;
            if cx.screen == Screen::Past { view.read(cx) } else { view.show(cx) }
        }));
        shown.on_open(bind!(cx, |view, index| view.fetch(cx, index, |cx, result| {
            cx.ask(Request::Replay(result.game.into()));
        })));
        shown.on_take_up(bind!(cx, |view, index| view.fetch(cx, index, take_up)));
        shown.on_ask_to_delete(bind!(cx, |view, index| {
            view.doomed = view.at(index);
            cx.ask(Request::Dialog(Dialog::DeleteResult));
        }));
        shown.on_delete(bind!(cx, |view| view.doomed.take().map(|past| {
            cx.change(|session, now| session.let_go(past.game, now));
            cx.call(move |data: &mut DataView, cx| {
                data.edit(cx, move || Ok(Edit::Delete(past.id)))
            });
        })));
        Self::default()
    }

    /// Lists `games` and, among them, those that can still be taken back: all, or the ones `at` a key.
    pub fn list(&mut self, cx: &mut Context, mut games: Vec<PastGame>, at: Option<&Key>) {
        for held in cx
            .session()
            .replaced_games()
            .filter(|held| at.map_or(held.key.is_listed(), |key| held.key == *key))
        {
            let place = games
                .iter()
                .rposition(|past| past.ended <= held.ended)
                .map_or(0, |index| index + 1);
            games.insert(place, held);
        }
        self.games = games;
        self.show(cx);
        let mut photos: Vec<_> = self
            .games
            .iter()
            .filter(|past| past.can_be_taken_up())
            .filter_map(|past| past.picture.clone())
            .collect();
        photos.retain(|id| Library::file(id).is_some());
        if !photos.is_empty() {
            let library = cx.library.clone();
            let look =
                move |(): &mut ()| photos.into_iter().filter(|id| library.lacks(id)).collect();
            self.reader.run(cx, look, |view: &mut Self, cx, gone| {
                view.gone = gone;
                view.show(cx);
            });
        }
    }

    /// Lists the games of every kind.
    fn read(&self, cx: &mut Context) {
        cx.save();
        let (archive, count) = (cx.session().archive(), self.shown + 1);
        self.reader.run(
            cx,
            move |()| archive.latest(count),
            |view: &mut Self, cx, games| view.list(cx, games, None),
        );
    }

    fn show(&self, cx: &Context) {
        let entry = |game: &PastGame| PastEntry {
            key: game_key(&game.key),
            date: game.ended.format("%Y-%m-%d %H:%M").to_string().into(),
            moves: game.moves as i32,
            time: cx.session().time_text_in(game.key.kind(), game.time).into(),
            solved: game.is_solved(),
            assisted: game.assisted,
            stars: game.stars.into(),
            score: game.score.unwrap_or(0) as i32,
            par: game.par.unwrap_or(0) as i32,
            unfinished: game.can_be_taken_up()
                && game.picture.as_ref().is_none_or(|id| !self.gone.contains(id)),
            set_aside: game.outcome == Outcome::SetAside,
        };
        cx.global::<Past>().set_has_more(self.games.len() > self.shown);
        cx.global::<Past>().set_entries(model(self.games.iter().rev().take(self.shown).map(entry)));
    }

    /// Reads the result in this row. A game that could be taken back becomes a result first, since its
    /// board is about to be seen off the clock.
    fn fetch(&self, cx: &mut Context, index: i32, take: fn(&mut Context, GameResult)) {
        let (Some(past), archive) = (self.at(index), cx.session().archive()) else { return };
        cx.change(|session, now| session.let_go(past.game, now));
        cx.save();
        let find = move |(): &mut ()| archive.find(&past);
        self.reader.run(cx, find, move |_: &mut Self, cx, found| {
            found.into_iter().for_each(|result| take(cx, result))
        });
    }

    fn at(&self, index: i32) -> Option<PastGame> {
        self.games.iter().rev().nth(index as usize).cloned()
    }
}

fn take_up(cx: &mut Context, result: GameResult) {
    actions::switch(cx, |session, now| session.take_up(result, now));
    cx.ask(Request::Go(Screen::Game));
    cx.toast(cx.words().invoke_taken_up());
    actions::offer_take_back(cx, cx.words().invoke_taken_up());
}
