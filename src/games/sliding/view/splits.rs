//! The time of each board of a relay or a marathon, as it goes.

use crate::games::sliding::rules::{Course, splits};
use crate::play::GameId;
use crate::view::show::{model, short_time};
use crate::view::ui::{Sliding, Split};
use crate::view::{Context, View};

#[derive(Default)]
pub struct SplitsView {
    /// The game, its board, whether it is won and whether times have thousandths.
    shown: Option<(GameId, usize, bool, bool)>,
}

impl View for SplitsView {
    fn show_game(&mut self, cx: &Context) {
        let (session, game) = (cx.session(), cx.session().game());
        let Some(log) = game.log::<Course>() else { return };
        let now = (game.id, log.position.leg(), game.is_won(), session.settings().milliseconds);
        if self.shown.replace(now) != Some(now) {
            let split = |(size, time)| Split {
                size: format!("{size}").replace('x', "×").into(),
                time: short_time(session, time),
                ..Split::default()
            };
            cx.global::<Sliding>().set_splits(model(splits::of_boards(log).into_iter().map(split)));
        }
    }
}
