//! The sliding puzzle's settings and pages, and its parts of Home and the progress.

mod challenges;
mod daily;
mod day;
mod drills;
mod ladder;
mod past_pars;
mod paste;
mod review;
mod settings;
mod sizes;
mod standings;

pub use daily::open_day;
pub use day::share_day;
pub use drills::path_stop;
use huarong_core::play::AnyMode;
use huarong_view::{PageInput, Pages, Scope};
pub use paste::playable;
pub use settings::in_effect;
use slint::SharedString;

use super::play::Looks;
use crate::sliding::opening;
use crate::sliding::rules::{Size, SlidingPuzzle, Variant};

type Cx<'a> = Scope<'a, SlidingPages>;

pub struct SlidingPages {
    ladder: ladder::LadderPage,
    calendar: daily::Calendar,
    day: day::ChosenDay,
    past_pars: past_pars::PastPars,
    pub review: review::ReviewPage,
    pub looks: Looks,
}

impl Pages for SlidingPages {
    fn new(cx: &mut Cx) -> Self {
        // How long a board was inspected is not saved, so a launch must not show the same one again.
        if in_effect(cx).inspection {
            cx.change(|session, _| {
                session.deal_again::<SlidingPuzzle>(|mode| mode.has_inspection())
            });
        }
        settings::connect(cx);
        challenges::connect(cx);
        paste::connect(cx);
        sizes::connect(cx);
        Self {
            ladder: ladder::LadderPage::new(cx),
            calendar: daily::Calendar::new(cx),
            day: day::ChosenDay::new(cx),
            past_pars: past_pars::PastPars::new(cx),
            review: review::ReviewPage::new(cx),
            looks: Looks::default(),
        }
    }

    fn show(&mut self, cx: &mut Cx) {
        drills::lead_on(cx);
        self.ladder.show(cx);
        sizes::show(cx, self.ladder.strength);
        drills::show(cx);
        challenges::show(cx);
        self.calendar.show(cx);
        standings::show(cx);
    }

    fn input(&mut self, cx: &mut Cx, input: PageInput) {
        match input {
            PageInput::Launching => {
                drills::welcome(cx);
                drills::lead_on(cx);
                cx.change_unseen(opening::resume_exact);
            }
            PageInput::Reloaded => {
                settings::show(cx);
                ladder::show_stars(cx);
                drills::skip_for_old_hands(cx);
                self.past_pars.catch_up(cx);
            }
            // The result shows the ladder, the streak or the chapter as the game has left them.
            PageInput::GameOver => {
                self.show(cx);
                self.past_pars.is_due = true;
            }
            PageInput::Today => daily::open_today(cx),
            PageInput::Left => {
                self.calendar.stop_watching();
                if std::mem::take(&mut self.past_pars.is_due) {
                    self.past_pars.catch_up(cx);
                }
            }
            PageInput::Launched(_) | PageInput::Pointer(_) | PageInput::LetGo => {}
        }
    }
}

/// The variant that the markup calls `name`.
fn variant(name: &str) -> Variant {
    serde_json::from_value(name.into()).unwrap_or_default()
}

fn variant_name(variant: Variant) -> SharedString {
    AnyMode::from(variant.at(Size::STARTER)).variant().into()
}
