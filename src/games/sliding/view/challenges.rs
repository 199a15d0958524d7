//! The challenges screen: limits, and the exact campaign.

use crate::games::sliding::opening;
use crate::games::sliding::rules::{Size, campaign, limits};
use crate::play::{Limit, clock_text};
use crate::view::actions::enter;
use crate::view::show::{model, text};
use crate::view::ui::{Challenge, Challenges, ExactEntry};
use crate::view::{Context, View, forward};

pub struct ChallengesView;

impl View for ChallengesView {
    fn show_records(&mut self, cx: &Context) {
        let solved = &cx.session().summary().puzzles;
        let entry = |number: u16| {
            let moves = campaign::puzzle(number)?.1 as i32;
            Some(ExactEntry { number: number.into(), moves, solved: solved.contains(&number) })
        };
        cx.global::<Challenges>().set_puzzles(model((1..=campaign::COUNT).filter_map(entry)));
        cx.global::<Challenges>().set_solved(solved.len() as i32);
    }
}

impl ChallengesView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Challenges>();
        shown.on_describe(|challenge| match limit(challenge) {
            Some((_, Limit::Moves(moves))) => text(Some(moves)),
            other => text(other.and_then(|(_, limit)| limit.duration()).map(clock_text)),
        });
        shown.on_start(forward!(cx, challenge => limit(challenge).map(|(size, limit)| {
            enter(cx, |session, now| opening::challenge(session, size, limit, now));
        })));
        shown.on_open_exact(forward!(cx, number => {
            enter(cx, |session, now| opening::exact(session, number as u16, now))
        }));
        Self
    }
}

fn limit(Challenge { columns, rows, timed, quarters }: Challenge) -> Option<(Size, Limit)> {
    let size = Size::new(columns as usize, rows as usize).ok()?;
    Some((size, limits::offered(size, timed, quarters as u32)))
}
