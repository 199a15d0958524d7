//! The list of levels, and what the screens say of the layout in play.

use super::text;
use crate::games::klotski::opening;
use crate::games::klotski::paint::layout_name;
use crate::games::klotski::rules::{KIND, KlotskiKey, Layout, Level, three_star_steps};
use crate::play::Key;
use crate::view::show::{model, record_row};
use crate::view::ui::{Klotski, KlotskiLevels, LevelCard, LevelName};
use crate::view::{Context, View, actions, forward};

pub struct LevelsView;

impl View for LevelsView {
    fn show_game(&mut self, cx: &Context) {
        let (game, shown) = (cx.session().game(), cx.global::<Klotski>());
        let (Some(log), Some(fewest)) = (game.log::<Layout>(), game.terms.par) else { return };
        shown.set_fewest(fewest as i32);
        shown.set_three_star_steps(three_star_steps(fewest) as i32);
        shown.set_start_picture(layout_name(&log.start).into());
    }

    fn show_records(&mut self, cx: &Context) {
        let (session, shown) = (cx.session(), cx.global::<KlotskiLevels>());
        let card = |level: Level| LevelCard {
            record: record_row(session, &KlotskiKey::Level(level).into()),
            fewest: level.fewest_steps() as i32,
            picture: layout_name(level.text()).into(),
        };
        let (traditional, easy): (Vec<_>, Vec<_>) =
            Level::all().partition(|it| it.is_traditional());
        shown.set_easy(model(easy.into_iter().map(card)));
        shown.set_traditional(model(traditional.into_iter().map(card)));
        let records = session.summary().by_size(&KIND);
        shown.set_solved(records.iter().filter(|(key, _)| key.sets_records()).count() as i32);
        let first_open = Key::from(KlotskiKey::first_open(session.summary()));
        let just_won = cx.plays(&KIND) && session.game().is_won();
        let latest = session.latest(&KIND).filter(|_| !just_won);
        let next = latest.filter(|key| key.sets_records() || session.is_unfinished(key));
        shown.set_next(record_row(session, next.unwrap_or(&first_open)));
    }
}

impl LevelsView {
    pub fn new(cx: &Context) -> Self {
        let name =
            |it: Level| LevelName { english: it.english().into(), chinese: it.chinese().into() };
        cx.global::<KlotskiLevels>().set_names(model(Level::all().map(name)));
        cx.global::<Klotski>().on_again(forward!(cx, => again(cx)));
        cx.global::<Klotski>().on_copy(forward!(cx, => text::copy_current(cx)));
        Self
    }
}

/// Plays a layout that has just been won once more.
fn again(cx: &mut Context) -> Option<()> {
    let game = cx.session().game();
    let (start, fewest) = (game.log::<Layout>()?.start.clone(), game.terms.par?);
    actions::switch(cx, |session, now| opening::layout(session, &start, fewest, now));
    Some(())
}
