//! Offering the lesson to a player who has stalled, once on each board.

use huarong_core::play::GameId;
use huarong_view::bind;
use huarong_view::ui::{GuideMode, LessonOffer};

use super::Cx;
use crate::sliding::rules::stall::{StallWatch, standing};
use crate::sliding::rules::{SlidingPuzzle, solver};
use crate::sliding::view::tiles::stage_name;

#[derive(Default)]
pub struct Offer {
    watch: Option<(GameId, StallWatch)>,
    is_shown: bool,
}

impl Offer {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<LessonOffer>();
        shown.on_answer(bind!(cx, |game, accepted| {
            cx.ui.invoke_reset_focus();
            game.offer.set_shown(cx, false);
            if accepted {
                game.request_help(cx, GuideMode::Hint);
            }
        }));
        shown.set_open(false);
        Self::default()
    }

    /// The offer stays until it is answered, or the player gets further.
    pub fn show(&mut self, cx: &mut Cx, is_helped: bool) {
        let (play, board) = (cx.play(), cx.position().board());
        let (moves, time) = (play.moves(), play.clock().elapsed(cx.platform.now()));
        self.watch.take_if(|(id, _)| *id != play.id || is_helped);
        let (_, watch) =
            self.watch.get_or_insert_with(|| (play.id, StallWatch::new(board, moves, time)));
        let is_stalled = watch.follow(board, moves, time) && is_welcome(cx);
        let is_new = is_stalled && !play.own_options().offered;
        if let Some((stage, at_end)) = is_new.then(|| standing(board)).flatten() {
            let shown = cx.global::<LessonOffer>();
            shown.set_stage(stage_name(stage));
            shown.set_at_end(at_end);
            cx.change_unseen(|session, _| {
                session.amend_own_options::<SlidingPuzzle>(|it| it.offered = true)
            });
        }
        self.set_shown(cx, is_new || (self.is_shown && is_stalled));
    }

    fn set_shown(&mut self, cx: &Cx, is_shown: bool) {
        self.is_shown = is_shown;
        cx.global::<LessonOffer>().set_open(is_shown);
    }
}

/// A challenge or a race is not to be interrupted.
fn is_welcome(cx: &Cx) -> bool {
    let play = cx.play();
    play.is_under_way()
        && play.options.limit.is_none()
        && !cx.mode().variant.is_race()
        && solver::is_in_method_order(play.position())
}
