//! The scene, painted off the UI thread.

use huarong_core::dice::Dice;
use huarong_view::show::rgba;
use huarong_view::stage::{StageGame, Thumbnail};
use huarong_view::ui::{Backdrop, ThumbnailMeasures};
use huarong_view::{Job, Tools};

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
        let job = Job::new((order, look), |tools: &mut Tools<Scenery>, (order, look)| {
            order.fulfil(|area| look.signature(area), |area| tools.kept.paint(&look, area))
        });
        self.painter.run_or(cx, job, Self::deliver, Self::abandon);
    }

    /// Another scene of the same chapter, since home must not give the game's away.
    pub fn paint_decoy(&self, cx: &Cx, round: &Round, room: ThumbnailMeasures) {
        let level = round.level();
        let Some(thumbnail) = Thumbnail::wanted(cx, &level, &room) else { return };
        let inks = [room.backdrop.outside, room.backdrop.veil].map(rgba);
        let order = (level, inks, room.width, room.height);
        let job = Job::new(order, |_, (level, [outside, veil], width, height)| {
            let decoy = SceneLook::of(Round::deal(level, false, &mut Dice::seeded(8)), 1);
            Thumbnail::rounded(&Scenery::glimpse(
                SceneLook { outside, veil, ..decoy },
                width,
                height,
            ))
        });
        self.painter.run(cx, job, |_, cx, pixels| thumbnail.show(cx, pixels));
    }
}

pub fn look(round: &Round, cell: f32, backdrop: &Backdrop) -> SceneLook {
    let [outside, veil] = [backdrop.outside, backdrop.veil].map(rgba);
    SceneLook { outside, veil, ..SceneLook::of(round.clone(), cell.round() as i32) }
}
