//! What all games share on the screen: undo, pause, a new game and the result.

use std::time::Duration;

use huarong_core::play::{AnyMode, Game, Refusal, TimeStyle};
use huarong_core::progress::Record;
use huarong_core::session::Session;
use huarong_view::actions::{self, switch};
use huarong_view::show::{read_mode, record_row, text, time_at};
use huarong_view::ui::{Current, Ending, GameMode, Playback};
use huarong_view::{Context, Effect, Input, bind, forward};

use super::{Cx, Shell};

#[derive(Default)]
pub struct CurrentGame {
    over: bool,
    paused: bool,
    /// The mode on the screen, its record, and how times are written.
    heading: Option<(AnyMode, Record, TimeStyle)>,
}

impl CurrentGame {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Current>();
        shown.on_open(forward!(cx, mode => open(cx, &mode)));
        shown.on_undo(bind!(cx, |shell| shell.undo(cx)));
        shown.on_redo(bind!(cx, |shell| shell.command(cx, Game::redo)));
        shown.on_take_back(forward!(cx, => switch(cx, Session::take_back)));
        shown.on_restart(forward!(cx, => restart(cx)));
        shown.on_new_game(bind!(cx, |shell| shell.games.controller(cx).input(cx, Input::NewGame)));
        shown.on_toggle_pause(forward!(cx, => toggle_pause(cx)));
        cx.global::<Playback>().on_open_current(bind!(cx, |shell| {
            let (kind, game) = (cx.session().mode().kind(), cx.session().game().clone());
            shell.games.look_back(cx, kind, game);
        }));
        Self::default()
    }

    pub fn show(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<Current>());
        let (game, mode, beaten) = (session.game(), session.mode(), session.beaten());
        let same_kind = self.heading.as_ref().is_some_and(|(old, ..)| old.kind() == mode.kind());
        // Each of these changes removes controls, one of which may have the focus.
        if game.is_over() != self.over || (self.paused && !session.is_paused()) || !same_kind {
            cx.ui.invoke_reset_focus();
        }
        (self.over, self.paused) = (game.is_over(), session.is_paused());
        let heading = (mode.clone(), session.summary().record(mode), session.time_style());
        if self.heading.as_ref() != Some(&heading) {
            let row = record_row(cx, mode);
            shown.set_mode(row.mode);
            shown.set_best_time(row.best_time);
            shown.set_fewest_moves(row.fewest_moves);
            shown.set_best_score(row.best_score);
            self.heading = Some(heading);
        }
        shown.set_picture(text(game.options.picture.as_ref().map(|it| &it.id.0)));
        shown.set_moves(game.moves() as i32);
        shown.set_started(game.is_started());
        shown.set_paused(self.paused);
        shown.set_won(game.is_won());
        shown.set_lost(game.is_lost());
        shown.set_assisted(game.assisted);
        shown.set_watched(game.watched);
        shown.set_practice(game.practice);
        shown.set_can_undo(game.can_undo());
        shown.set_can_redo(game.can_redo());
        shown.set_can_take_back(can_take_back(session));
        if self.over {
            shown.set_ending(Ending {
                stars: session.result(cx.now().date).stars().into(),
                time: time_at(cx, mode, game.time()).into(),
                best_time: beaten.time,
                fewest_moves: beaten.moves,
                best_score: beaten.score,
            });
        }
    }
}

impl Shell {
    fn undo(&mut self, cx: &mut Cx) {
        if can_take_back(cx.session()) {
            switch(cx, Session::take_back);
        } else {
            self.command(cx, Game::undo);
        }
    }

    fn command(&mut self, cx: &mut Cx, action: fn(&mut Game, Duration) -> Result<(), Refusal>) {
        self.games.controller(cx).input(cx, Input::Interrupt);
        let outcome = actions::act(cx, action);
        actions::after_command(cx, outcome);
    }
}

fn open(cx: &mut Context, mode: &GameMode) {
    if let Some(mode) = read_mode(cx, mode) {
        let dealt = mode.fallback_mode().filter(|_| !cx.session().is_unfinished(&mode));
        actions::open(cx, dealt.unwrap_or(mode));
    }
}

fn can_take_back(session: &Session) -> bool {
    !session.game().has_steps() && session.slot().replaced.is_some()
}

fn restart(cx: &mut Context) {
    if cx.session().game().is_started() {
        switch(cx, Session::restart);
        actions::offer_take_back(cx, cx.words().invoke_restarted());
    }
}

fn toggle_pause(cx: &mut Context) {
    cx.emit(Effect::LetGo);
    cx.change(if cx.session().is_paused() { Session::resume } else { Session::pause });
}
