//! What a win has earned, and how it compares.

use std::time::Duration;

use huarong_core::play::{AnyMode, GameId, Mode, Play, Scoring, TimeStyle};
use huarong_core::progress::{AVERAGES, Lap, USUAL_SOLVES};
use huarong_view::show::{model, rate_text, short_time, text};
use huarong_view::ui::{BestAverage, Split, Tiles, Win};
use huarong_view::{Job, Worker, bind};

use super::Cx;
use crate::sliding::rules::ladder::{self, TILE_SET_STARS};
use crate::sliding::rules::stars::three_star_moves;
use crate::sliding::rules::{Level, SlidingPuzzle, Variant, path, rank, splits};
use crate::sliding::view::pages::path_stop;

/// A time within this share of the usual one is called the same.
const SAME: f32 = 0.02;

#[derive(Default)]
pub struct Rewards {
    /// The stars and the rank that the player had while the current game was still going.
    pub before: Option<(u32, u8)>,
    /// The won game whose rows and columns are shown.
    lined: Option<(GameId, TimeStyle)>,
    reader: Worker,
}

impl Rewards {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Win>().on_unfold(bind!(cx, |game| game.win.compare_lines(cx)));
        Self::default()
    }

    pub fn show(&mut self, cx: &Cx) {
        let (summary, play, shown) = (cx.session().summary(), cx.play(), cx.global::<Win>());
        let (stars, rank) = (ladder::stars(summary), rank::reached(cx.mode().size, summary));
        if !play.is_won() {
            self.before = Some((stars, rank));
        }
        let (had_stars, had_rank) = self.before.unwrap_or((stars, rank));
        let is_new = |needed: &u32| (had_stars + 1..=stars).contains(needed);
        cx.global::<Tiles>()
            .set_just_earned(TILE_SET_STARS.iter().rposition(is_new).unwrap_or(0) as i32);
        shown.set_rank(if rank > had_rank { rank.into() } else { 0 });
        if let Some(par) = play.options.par {
            shown.set_three_star_moves(three_star_moves(play.position().size(), par) as i32);
        }
        show_level(cx);
        if play.is_over() {
            show_comparison(cx);
            let lined = (play.id, cx.session().time_style());
            if self.lined.replace(lined) != Some(lined) {
                show_lines(cx, &[]);
            }
        }
    }

    /// Reads the solves before this one, for when each row and column is usually finished.
    fn compare_lines(&self, cx: &mut Cx) {
        cx.save();
        let (mode, id) = (cx.mode(), cx.play().id);
        let solves = cx.session().summary().form(&mode.into()).solves as usize;
        if mode.scoring() != Scoring::Ranked {
            return;
        }
        let read = Job::new((AnyMode::from(mode), id, solves), |tools, (mode, id, solves)| {
            let last = tools
                .archive
                .last_solves::<SlidingPuzzle>(solves.min(USUAL_SOLVES.end() + 1), |other| {
                    AnyMode::from(*other) == mode
                });
            let earlier = last.iter().map(|held| held.play()).filter(|play| play.id != id);
            splits::usual(&Vec::from_iter(earlier.take(*USUAL_SOLVES.end()).map(lines)))
        });
        self.reader.run(cx, read.reading_history(), move |_, cx, usual| {
            if cx.play().id == id {
                show_lines(cx, &usual);
            }
        });
    }
}

fn show_level(cx: &Cx) {
    let (summary, mode, play, shown) =
        (cx.session().summary(), cx.mode(), cx.play(), cx.global::<Win>());
    let solved = Level::of(mode).filter(|_| play.is_won());
    let level = solved.filter(|_| !play.watched);
    shown.set_withheld(solved.is_some_and(|level| level.wins(summary) == 0));
    shown.set_level(level.map_or(0, Level::side) as i32);
    shown.set_painting(level.map_or("", Level::painting).into());
    shown.set_new_painting(level.is_some_and(|level| level.wins(summary) == 1));
    shown.set_first_pass(
        mode.is_full_shuffle() && level.is_some_and(|level| level.passes(summary) == 1),
    );
    let offered = level.and(Level::offering(mode));
    shown.set_climbs(offered.is_some_and(|level| level.finishes(mode.variant, summary) == 1));
    let above = offered.and_then(Level::above).map(|above| above.at(mode.variant));
    shown
        .set_above(above.map(|above| path_stop(path::towards(above, summary))).unwrap_or_default());
}

fn show_comparison(cx: &Cx) {
    let (session, play, shown) = (cx.session(), cx.play(), cx.global::<Win>());
    let lap = Lap::of_game(play.game);
    let lead = |usual: u64| {
        Some((usual as f32 - lap.ms as f32) / 1000.0)
            .filter(|lead| lead.abs() >= (usual as f32 / 1000.0 * SAME).max(0.05))
    };
    shown.set_compared(session.beaten().usual.is_some());
    shown.set_lead(session.beaten().usual.and_then(lead).unwrap_or(0.0));
    shown.set_rate(text(lap.rate().filter(|_| !play.watched).map(rate_text)));
    let first_move = play.log.steps.iter().next().filter(|_| cx.mode().variant == Variant::Blind);
    shown.set_memorised(first_move.map_or(0.0, |(_, at)| at.as_secs_f32()));
    let best = |(count, ms): (usize, Option<u64>)| {
        Some(BestAverage {
            count: count as i32,
            time: session.time_text(Duration::from_millis(ms?)).into(),
        })
    };
    shown.set_best_averages(model(
        AVERAGES.into_iter().zip(session.beaten().averages).rev().filter_map(best),
    ));
}

/// When each row and column of a won game of one board was finished.
fn lines(play: Play<SlidingPuzzle>) -> Vec<Duration> {
    let is_whole = play.start().starts().len() == 1 && play.start().asked().is_empty();
    if play.is_won() && is_whole { splits::of_lines(play.log) } else { Vec::new() }
}

fn show_lines(cx: &Cx, usual: &[Duration]) {
    let split = |(line, time): (usize, Duration)| Split {
        time: short_time(cx.session(), time),
        compared: line < usual.len(),
        lead: usual.get(line).map_or(0.0, |usual| usual.as_secs_f32() - time.as_secs_f32()),
        ..Split::default()
    };
    cx.global::<Win>().set_lines(model(lines(cx.play()).into_iter().enumerate().map(split)));
}
