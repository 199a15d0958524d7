//! The scene, painted on a thread of its own.

use huarong_core::dice::Dice;
use huarong_view::show::rgba;
use huarong_view::stage::{StageGame, Thumbnail};
use huarong_view::ui::{Backdrop, ThumbnailMeasures};

use super::Cx;
use super::state::SeekController;
use crate::seek::paint::{SceneLook, Scenery};
use crate::seek::rules::Round;

impl SeekController {
    pub fn paint_scene(&mut self, cx: &Cx, round: &Round) {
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
    pub fn paint_decoy(&self, cx: &Cx, round: &Round, room: ThumbnailMeasures) {
        let level = round.level();
        let Some(thumbnail) = Thumbnail::wanted(cx, &level, &room) else { return };
        let job = move |_: &mut Scenery| {
            let decoy = Round::deal(level, false, &mut Dice::seeded(8));
            let look = look(&decoy, 1.0, &room.backdrop);
            Thumbnail::rounded(&Scenery::glimpse(look, room.width, room.height))
        };
        self.painter.run(cx, job, |_, cx, pixels| thumbnail.show(cx, pixels));
    }
}

pub fn look(round: &Round, cell: f32, backdrop: &Backdrop) -> SceneLook {
    let [outside, veil] = [backdrop.outside, backdrop.veil].map(rgba);
    SceneLook { outside, veil, ..SceneLook::of(round.clone(), cell.round() as i32) }
}
