//! The controls of any game's replay.

use std::time::Duration;

use super::show::{model, short_time};
use super::ui::{Playback, ReplaySlide, Screen};
use super::{Autoplay, Context, Event, Request, View, bind, forward};
use crate::play::{GameId, GameKind};

/// What a game hands over to have a replay of its own played.
pub struct Recording {
    pub id: GameId,
    pub kind: &'static GameKind,
    /// Each entry of the log as text, how many moves it counts for, and what the clock showed.
    pub slides: Vec<(String, u32, Duration)>,
    /// Has the game's boards shown after this many moves.
    pub show: fn(&Context, usize),
}

#[derive(Default)]
pub struct PlaybackView {
    recording: Option<Recording>,
    /// The moves of the player or the solver, whichever made more.
    length: usize,
    position: usize,
    player: Autoplay,
}

impl View for PlaybackView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Arrived | Event::Suspended = event {
            self.halt(cx);
        }
    }
}

impl PlaybackView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Playback>();
        shown.on_open_current(forward!(cx, => {
            cx.ask(Request::Replay(cx.session().game().clone().into()));
        }));
        shown.on_go_to(bind!(cx, |view, position| {
            view.halt(cx);
            view.go_to(cx, position.max(0) as usize);
        }));
        shown.on_pace(bind!(cx, |view, running, speed| view.set_pace(cx, running, speed)));
        Self::default()
    }

    pub fn open(&mut self, cx: &Context, recording: Recording) {
        let (shown, mut end) = (cx.global::<Playback>(), 0);
        shown.set_slides(model(recording.slides.iter().map(|(text, moves, at)| {
            end += *moves as i32;
            ReplaySlide { text: text.into(), time: short_time(cx.session(), *at), end }
        })));
        shown.set_game(recording.kind.name.into());
        shown.set_moves(end);
        shown.set_par(0);
        (self.recording, self.length) = (Some(recording), end as usize);
        self.go_to(cx, 0);
        cx.ask(Request::Go(Screen::Replay));
    }

    /// The solver has a line of this many `moves` for game `id`.
    pub fn set_par(&mut self, cx: &Context, id: GameId, moves: usize, optimal: bool) {
        if self.recording.as_ref().is_some_and(|it| it.id == id) {
            cx.global::<Playback>().set_par(moves as i32);
            cx.global::<Playback>().set_optimal(optimal);
            self.length = self.length.max(moves);
            self.go_to(cx, self.position);
        }
    }

    fn halt(&self, cx: &Context) {
        cx.global::<Playback>().set_running(false);
        self.player.stop();
    }

    fn set_pace(&mut self, cx: &Context, running: bool, speed: i32) {
        cx.global::<Playback>().set_speed(speed);
        if !running {
            return self.halt(cx);
        }
        cx.global::<Playback>().set_running(true);
        if self.position == self.length {
            self.go_to(cx, 0);
        }
        let play = bind!(cx, |view, moves| {
            view.go_to(cx, view.position + moves);
            if view.position == view.length {
                view.halt(cx);
            }
        });
        self.player.start(speed, play);
    }

    fn go_to(&mut self, cx: &Context, position: usize) {
        self.position = position.min(self.length);
        let (Some(recording), shown) = (&self.recording, cx.global::<Playback>()) else { return };
        let singly = (1..).zip(&recording.slides).flat_map(|(number, &(_, moves, at))| {
            std::iter::repeat_n((number, at), moves as usize)
        });
        let (number, at) = singly.take(self.position).last().unwrap_or_default();
        shown.set_slides_made(number);
        shown.set_time(cx.session().time_text(at).into());
        shown.set_position(self.position as i32);
        (recording.show)(cx, self.position);
    }
}
