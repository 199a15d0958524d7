//! The list of past games: all of them, or those at one size.

use std::collections::BTreeSet;

use huarong_core::picture::PictureId;
use huarong_core::play::AnyMode;
use huarong_core::progress::{GameResult, Lap, Order, Outcome, PastGame, Record};
use huarong_core::store::Library;
use huarong_view::show::{date, game_mode, model, rate_text, text, time_at};
use huarong_view::ui::{Dialog, Past, PastEntry, Screen};
use huarong_view::{Effect, Job, Worker, actions, bind};

use super::file_work::Wish;
use super::{Cx, Shell};

const PAGE: usize = 30;

#[derive(Default)]
pub struct PastGames {
    reader: Worker,
    pub order: Order,
    /// Sorted with the oldest or the worst game first. The last `shown` games are on the screen.
    games: Vec<PastGame>,
    shown: usize,
    /// The photos that have been deleted. Their games cannot be taken up.
    gone: BTreeSet<PictureId>,
    /// The result that the player is being asked about.
    doomed: Option<PastGame>,
}

impl PastGames {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Past>();
        shown.on_more(bind!(cx, |shell| {
            cx.ui.invoke_reset_focus();
            shell.past.shown += PAGE;
            if cx.screen == Screen::Past { shell.past.read(cx) } else { shell.past.show(cx) }
        }));
        shown.on_sort(bind!(cx, |shell, index| {
            (shell.past.order, shell.past.shown) = (Order::ALL[index as usize], PAGE);
            if cx.screen == Screen::Past {
                shell.past.read(cx)
            } else {
                shell.detail.read(cx, shell.past.order)
            }
        }));
        shown.on_open(bind!(cx, |shell, index| shell.past.fetch(
            cx,
            index,
            |shell, cx, result| shell.games.look_back(cx, result.mode.kind(), result.game)
        )));
        shown.on_take_up(bind!(cx, |shell, index| shell.past.fetch(cx, index, take_up)));
        shown.on_ask_to_delete(bind!(cx, |shell, index| {
            shell.past.doomed = shell.past.at(index);
            cx.emit(Effect::Dialog(Dialog::DeleteResult));
        }));
        shown.on_delete(bind!(cx, |shell| shell.past.doomed.take().map(|past| {
            cx.change(|session, now| session.let_go(past.game, now));
            shell.edit(cx, Wish::Delete(past.id));
        })));
        Self::default()
    }

    pub fn clear(&mut self, cx: &Cx) {
        self.reader.cancel();
        (self.shown, self.order) = (PAGE, Order::Date);
        self.games.clear();
        self.show(cx);
    }

    /// Lists `games`, and adds the replaced games that can still be taken back: all of them, or those `at`
    /// one mode.
    pub fn list(&mut self, cx: &mut Cx, mut games: Vec<PastGame>, at: Option<&AnyMode>) {
        for held in cx
            .session()
            .replaced_games()
            .filter(|held| at.map_or(held.mode.is_listed(), |mode| held.mode == *mode))
        {
            let place = games
                .iter()
                .rposition(|past| self.order == Order::Date && past.ended <= held.ended)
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
            let library = cx.toolbox.library.clone();
            let look = move || photos.into_iter().filter(|id| library.lacks(id)).collect();
            self.reader.ask(cx, look, |shell, cx, gone| {
                shell.past.gone = gone;
                shell.past.show(cx);
            });
        }
    }

    /// Lists the games of every kind.
    pub fn read(&self, cx: &mut Cx) {
        cx.save();
        let read = Job::new((self.shown + 1, self.order), |tools, (count, order)| match order {
            Order::Date => tools.archive.latest(count),
            _ => order.sorted(tools.archive.at(AnyMode::is_listed)),
        });
        self.reader
            .run(cx, read.reading_history(), |shell, cx, games| shell.past.list(cx, games, None));
    }

    pub fn show(&self, cx: &Cx) {
        let record = |game: &PastGame| {
            if game.is_ranked() {
                cx.session().summary().record(&game.mode)
            } else {
                Record::default()
            }
        };
        let entry = |game: &PastGame| PastEntry {
            mode: game_mode(&game.mode),
            date: date(game.ended.date_naive()),
            clock: game.ended.format("%H:%M").to_string().into(),
            moves: game.moves as i32,
            time: time_at(cx, &game.mode, game.time).into(),
            solved: game.is_solved(),
            assisted: game.assisted,
            watched: game.watched,
            stars: game.stars.into(),
            score: game.score.unwrap_or(0) as i32,
            par: game.par.unwrap_or(0) as i32,
            unfinished: game.can_be_taken_up()
                && game.picture.as_ref().is_none_or(|id| !self.gone.contains(id)),
            set_aside: game.outcome == Outcome::SetAside,
            has_replay: cx.listing(&game.mode).replay.is_some(),
            rate: text(Lap::of(game).rate().filter(|_| !game.watched).map(rate_text)),
            best_time: record(game).best_time_ms == Some(Lap::of(game).ms),
            fewest_moves: record(game).fewest_moves == Some(game.moves),
        };
        cx.global::<Past>().set_order(self.order as i32);
        cx.global::<Past>().set_has_more(self.games.len() > self.shown);
        cx.global::<Past>().set_entries(model(self.games.iter().rev().take(self.shown).map(entry)));
    }

    /// Reads the result in this row. A game that could still be taken back becomes a result first, because the player
    /// is about to see its board without the clock running.
    fn fetch(&self, cx: &mut Cx, index: i32, take: fn(&mut Shell, &mut Cx, GameResult)) {
        let Some(past) = self.at(index) else { return };
        cx.change(|session, now| session.let_go(past.game, now));
        cx.save();
        self.reader.run(cx, find(past), move |shell, cx, found| {
            found.into_iter().for_each(|result| take(shell, cx, result))
        });
    }

    fn at(&self, index: i32) -> Option<PastGame> {
        self.games.iter().rev().nth(index as usize).cloned()
    }
}

/// A job that reads the whole result of `past`, with its moves.
pub fn find(past: PastGame) -> Job<(), PastGame, Option<GameResult>> {
    Job::new(past, |tools, past| tools.archive.find(&past)).reading_history()
}

fn take_up(_: &mut Shell, cx: &mut Cx, result: GameResult) {
    actions::switch(cx, |session, now| session.take_up(result, now));
    cx.emit(Effect::Go(Screen::Game));
    cx.toast(cx.words().invoke_taken_up());
    actions::offer_take_back(cx, cx.words().invoke_taken_up());
}
