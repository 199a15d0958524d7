//! The time of each board of a relay or a marathon, as it goes.

use huarong_core::play::{GameId, TimeStyle};
use huarong_view::show::{model, short_time};
use huarong_view::ui::{Sliding, Split};

use super::Cx;
use crate::sliding::rules::splits;

#[derive(Default)]
pub struct Splits {
    /// The game, its board, whether it is won, and how times are written.
    shown: Option<(GameId, usize, bool, TimeStyle)>,
}

impl Splits {
    pub fn show(&mut self, cx: &Cx) {
        let (session, game) = (cx.session(), cx.session().game());
        let log = cx.play().log;
        let now = (game.id, log.position.leg(), game.is_won(), session.time_style());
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
