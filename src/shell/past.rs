//! The list of past games: all of them, or those at one size.

use super::data::DataView;
use crate::play::GameId;
use crate::progress::{GameResult, PastGame};
use crate::store::Edit;
use crate::view::show::{game_key, model};
use crate::view::ui::{Dialog, Past, PastEntry, Screen};
use crate::view::{Context, Event, Request, View, Worker, bind};

const PAGE: usize = 30;

#[derive(Default)]
pub struct PastView {
    reader: Worker,
    /// Oldest first. The last `shown` are on the screen.
    games: Vec<PastGame>,
    shown: usize,
    /// The result that the player is being asked about.
    doomed: Option<GameId>,
}

impl View for PastView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match *event {
            // A replay comes back to the list that it was opened from.
            Event::Left(left) if ![left, cx.screen].contains(&Screen::Replay) => {
                self.reader.cancel();
                self.shown = PAGE;
                self.list(cx, Vec::new());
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
        shown.on_open(bind!(cx, |view, index| view.open(cx, index)));
        shown.on_ask_to_delete(bind!(cx, |view, index| {
            view.doomed = view.id_at(index);
            cx.ask(Request::Dialog(Dialog::DeleteResult));
        }));
        shown.on_delete(bind!(cx, |view| view.doomed.take().map(|id| {
            cx.call(move |data: &mut DataView, cx| data.edit(cx, move || Ok(Edit::Delete(id))));
        })));
        Self::default()
    }

    pub fn list(&mut self, cx: &mut Context, games: Vec<PastGame>) {
        self.games = games;
        self.show(cx);
    }

    /// Lists the games of every kind.
    fn read(&self, cx: &mut Context) {
        cx.save();
        let (archive, count) = (cx.session().archive(), self.shown + 1);
        self.reader.run(cx, move |()| archive.latest(count), Self::list);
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
        };
        cx.global::<Past>().set_has_more(self.games.len() > self.shown);
        cx.global::<Past>().set_entries(model(self.games.iter().rev().take(self.shown).map(entry)));
    }

    fn open(&self, cx: &Context, index: i32) {
        let (Some(id), archive) = (self.id_at(index), cx.session().archive()) else { return };
        let find = move |(): &mut ()| archive.find(id);
        self.reader.run(cx, find, |_: &mut Self, cx, found| {
            if let Some(GameResult { game, .. }) = found {
                cx.ask(Request::Replay(game.into()));
            }
        });
    }

    fn id_at(&self, index: i32) -> Option<GameId> {
        self.games.iter().rev().nth(index as usize).map(|game| game.id)
    }
}
