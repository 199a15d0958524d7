//! The figures of a round: its score, its countdown, and what its win brings to a close.

use huarong_view::actions;
use huarong_view::platform::Cue;
use huarong_view::ui::{Close, Seek};

use super::pages::tally;
use super::state::{SeekController, clock_ms};
use super::{Cx, twists};
use crate::seek::rules::{Chapter, LEVELS, Round};

/// This many of a countdown's last seconds are heard.
const TICKS: u64 = 10;

impl SeekController {
    pub fn show_figures(&mut self, cx: &Cx, round: &Round) {
        let (shown, at_ms, (found, wanted)) = (cx.global::<Seek>(), clock_ms(cx), round.progress());
        shown.set_chapter(round.chapter() as i32);
        shown.set_twist(twists::shown(round.twist()));
        let coming = round.interlude().map(|(chapter, _)| chapter);
        shown.set_coming(coming.map_or(-1, |it| it as i32));
        shown.set_coming_twist(twists::shown(coming.and_then(Chapter::twist)));
        shown.set_cleared(round.scenes_cleared() as i32);
        shown.set_found(found.into());
        shown.set_wanted(wanted.into());
        shown.set_score(round.score() as i32);
        shown.set_combo(round.combo(at_ms) as i32);
        shown.set_hints(round.hints_left().into());
        shown.set_penalty((round.penalty_ms() / 1000) as i32);

        let (left, full) = round.countdown(at_ms).unwrap_or((1, 1));
        let seconds = left.div_ceil(1000);
        shown.set_time_share((left as f32 / full as f32).min(1.0));
        shown.set_seconds(seconds as i32);
        let has_fallen = std::mem::replace(&mut self.seconds, seconds) == seconds + 1;
        if has_fallen && seconds <= TICKS && cx.session().slot().is_running() {
            actions::cue(cx, Cue::Tick);
        }

        let chapter = round.chapter().levels();
        let (close, levels) = match round.level() {
            level if !round.is_solved() || level != *chapter.end() => (Close::None, chapter),
            level if level == *LEVELS.end() => (Close::Story, LEVELS),
            _ => (Close::Chapter, chapter),
        };
        shown.set_close(close);
        if close != Close::None {
            shown.set_tally(tally(cx.session(), levels, cx.mode().variant));
        }
    }
}
