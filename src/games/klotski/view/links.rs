//! Links to a layout.

use huarong_core::play::Link;
use huarong_core::tr;
use huarong_view::{Context, Job, Worker, actions, links};

use super::PagesCx;
use crate::klotski::opening;
use crate::klotski::rules::{Layout, notation, solver};

const LAYOUT: &str = "layout";
pub const NAMES: &[&str] = &[LAYOUT];

pub fn share(cx: &Context, layout: &Layout) {
    if let Some(link) = links::write(cx, &[(LAYOUT, &layout.relettered().to_string())]) {
        links::share(cx, link, cx.words().invoke_link_copied());
    }
}

/// Plays the layout of `link`, once `checker` has found that it can be solved.
pub fn follow(cx: &PagesCx, checker: &Worker, link: &Link) {
    let layout = match notation::read_one(link.subject().1) {
        Ok(layout) if layout.is_won() => {
            return links::refuse(cx, tr!("its layout is solved already"));
        }
        Ok(layout) => layout,
        Err(cause) => return links::refuse(cx, cause),
    };
    let count = Job::new(layout.clone(), |_, layout| solver::fewest_steps(&layout));
    checker.cancel();
    checker.run(cx, count, move |_, cx, fewest| match fewest {
        Some(fewest) => {
            actions::enter(cx, |session, now| opening::layout(session, &layout, fewest, now))
        }
        None => links::refuse(cx, tr!("its layout cannot be solved")),
    });
}
