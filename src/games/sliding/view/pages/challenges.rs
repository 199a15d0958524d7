//! Limits, and the chapters of exact puzzles.

use huarong_core::play::{Limit, clock_text};
use huarong_view::actions::enter;
use huarong_view::show::{model, text};
use huarong_view::ui::{Challenge, Challenges, Chapter, ExactEntry};
use huarong_view::{Context, forward};

use crate::sliding::opening;
use crate::sliding::rules::{Size, SlidingPuzzle, campaign, limits};

pub fn show(cx: &Context) {
    let solved = &cx.session().of::<SlidingPuzzle>().progress().puzzles;
    let entry = |number: u16| {
        let moves = campaign::puzzle(number)?.1 as i32;
        Some(ExactEntry { number: number.into(), moves, solved: solved.contains(&number) })
    };
    let (puzzles, shown): (Vec<_>, _) =
        ((1..=campaign::COUNT).filter_map(entry).collect(), cx.global::<Challenges>());
    let chapter = |puzzles: &[ExactEntry]| Chapter {
        solved: puzzles.iter().filter(|puzzle| puzzle.solved).count() as i32,
        puzzles: model(puzzles.iter().cloned()),
    };
    shown.set_chapters(model(puzzles.chunks(campaign::CHAPTER.into()).map(chapter)));
    shown.set_next(puzzles.iter().find(|puzzle| !puzzle.solved).map_or(1, |it| it.number));
    shown.set_solved(solved.len() as i32);
}

pub fn connect(cx: &Context) {
    let shown = cx.global::<Challenges>();
    shown.set_count(campaign::COUNT.into());
    shown.set_chapter_length(campaign::CHAPTER.into());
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
}

fn limit(Challenge { columns, rows, timed, quarters }: Challenge) -> Option<(Size, Limit)> {
    let size = Size::new(columns as usize, rows as usize).ok()?;
    Some((size, limits::offered(size, timed, quarters as u32)))
}
