//! What all games share on the screen: undo, pause, a new game and the result.

use crate::play::{Game, Key};
use crate::progress::{GameResult, Outcome, Record};
use crate::session::Session;
use crate::view::actions::{self, command, switch};
use crate::view::show::{read_key, record_row, text};
use crate::view::ui::{Current, Dialog, Ending, GameKey};
use crate::view::{Context, Event, Request, View, forward};

#[derive(Default)]
pub struct CurrentView {
    over: bool,
    paused: bool,
    /// The key on the screen, its record, and whether that is shown to the millisecond.
    heading: Option<(Key, Record, bool)>,
}

impl View for CurrentView {
    fn show_game(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Current>());
        let (game, key, beaten) = (session.game(), session.key(), session.beaten());
        let same_kind = self.heading.as_ref().is_some_and(|(old, ..)| old.kind() == key.kind());
        // Each of these takes away controls, one of which may have the focus.
        if game.is_over() != self.over || (self.paused && !session.is_paused()) || !same_kind {
            cx.ui.invoke_reset_focus();
        }
        (self.over, self.paused) = (game.is_over(), session.is_paused());
        let heading = (key.clone(), session.summary().record(key), session.settings().milliseconds);
        if self.heading.as_ref() != Some(&heading) {
            let row = record_row(session, key);
            shown.set_key(row.key);
            shown.set_best_time(row.best_time);
            shown.set_fewest_moves(row.fewest_moves);
            shown.set_best_score(row.best_score);
            self.heading = Some(heading);
        }
        shown.set_picture(text(game.terms.picture.as_ref().map(|it| &it.id.0)));
        shown.set_moves(game.moves() as i32);
        shown.set_started(game.is_started());
        shown.set_paused(self.paused);
        shown.set_won(game.is_won());
        shown.set_lost(game.is_lost());
        shown.set_assisted(game.assisted);
        shown.set_practice(game.practice);
        shown.set_can_undo(game.can_undo());
        shown.set_can_redo(game.can_redo());
        shown.set_can_take_back(can_take_back(session));
        if self.over {
            let (ended, outcome) = (cx.now().date, Outcome::of(game));
            let result = GameResult { key: key.clone(), ended, outcome, game: game.clone() };
            shown.set_ending(Ending {
                stars: result.stars().into(),
                time: session.time_text_in(key.kind(), game.time()).into(),
                best_time: beaten.time,
                fewest_moves: beaten.moves,
                best_score: beaten.score,
            });
        }
    }

    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        let (ours, session) = (matches!(request, Request::NewGame), cx.session());
        if ours && session.key().kind().is_leisurely && session.game().is_under_way() {
            // Nothing stays in the hand under the question.
            switch(cx, |_, _| ());
            cx.ask(Request::Dialog(Dialog::StartAgain));
        } else if ours {
            new_game(cx);
        }
        ours
    }
}

impl CurrentView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Current>();
        shown.on_open(forward!(cx, key => open(cx, &key)));
        shown.on_undo(forward!(cx, => undo(cx)));
        shown.on_redo(forward!(cx, => command(cx, Game::redo).ok()));
        shown.on_take_back(forward!(cx, => switch(cx, Session::take_back)));
        shown.on_restart(forward!(cx, => restart(cx)));
        shown.on_new_game(forward!(cx, => cx.ask(Request::NewGame)));
        shown.on_start_again(forward!(cx, => {
            cx.close_dialog();
            new_game(cx)
        }));
        shown.on_toggle_pause(forward!(cx, => toggle_pause(cx)));
        Self::default()
    }
}

/// The app is out of sight: a running game pauses.
pub fn suspend(cx: &mut Context) {
    cx.tell(Event::Suspended);
    if cx.session().slot().is_running() || cx.session().is_inspecting() {
        cx.tell(Event::LetGo);
        cx.change(Session::pause);
    }
}

fn open(cx: &mut Context, key: &GameKey) {
    if let Some(key) = read_key(cx.games, key) {
        let dealt = key.stand_in().filter(|_| !cx.session().is_unfinished(&key));
        actions::open(cx, dealt.unwrap_or(key));
    }
}

fn new_game(cx: &mut Context) {
    if switch(cx, Session::new_game) {
        actions::announce_new_game(cx);
    }
}

fn can_take_back(session: &Session) -> bool {
    !session.game().has_steps() && session.slot().replaced.is_some()
}

fn undo(cx: &mut Context) {
    if can_take_back(cx.session()) {
        switch(cx, Session::take_back);
    } else {
        command(cx, Game::undo).ok();
    }
}

fn restart(cx: &mut Context) {
    if cx.session().game().is_started() {
        switch(cx, Session::restart);
        actions::offer_take_back(cx, cx.words().invoke_restarted());
    }
}

fn toggle_pause(cx: &mut Context) {
    cx.tell(Event::LetGo);
    cx.change(if cx.session().is_paused() { Session::resume } else { Session::pause });
}
