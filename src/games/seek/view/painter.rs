//! The scene, painted on a thread of its own.

use super::state::SeekView;
use crate::dice::Dice;
use crate::games::seek::paint::{SceneLook, Scenery};
use crate::games::seek::rules::Round;
use crate::view::Context;
use crate::view::stage::{StageGame, thumbnail_of};
use crate::view::ui::{Backdrop, ThumbnailMeasures};

impl SeekView {
    pub fn paint_scene(&mut self, cx: &Context, round: &Round) {
        let Some(order) = self.stage.order(cx) else { return };
        // What was missed has to show, whatever it lay under.
        let bare = cx.session().game().is_over();
        let look = SceneLook { bare, ..look(round, order.scale, &self.stage.backdrop()) };
        let job = move |scenery: &mut Scenery| {
            order.fulfil(|area| look.signature(area), |area| scenery.paint(&look, area))
        };
        self.painter.run_or(cx, job, Self::deliver, Self::abandon);
    }

    /// Another scene of the same chapter, since home must not give the game's away.
    pub fn paint_decoy(&self, cx: &Context, round: &Round, room: ThumbnailMeasures) {
        let level = round.level();
        let job = move |_: &mut Scenery| {
            let decoy = Round::deal(level, false, &mut Dice::seeded(8));
            let look = look(&decoy, 1.0, &room.backdrop);
            thumbnail_of(&Scenery::glimpse(look, room.width, room.height))
        };
        self.painter.run(cx, job, Self::show_thumbnail);
    }
}

pub fn look(round: &Round, cell: f32, backdrop: &Backdrop) -> SceneLook {
    let [outside, veil] =
        [backdrop.outside, backdrop.veil].map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
    SceneLook { outside, veil, ..SceneLook::of(round.clone(), cell.round() as i32) }
}
