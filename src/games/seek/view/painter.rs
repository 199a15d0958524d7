//! Seek's pictures, painted on a thread of their own.

use std::time::Duration;

use slint::{Image, TimerMode};

use super::state::{SeekView, cells};
use crate::dice::Dice;
use crate::games::seek::paint::{SceneLook, Scenery};
use crate::games::seek::rules::{Item, Round};
use crate::view::show::{area, rgb};
use crate::view::stage::{StageGame, thumbnail_of};
use crate::view::ui::{Backdrop, Flash, Seek, ThumbnailMeasures};
use crate::view::{Bitmap, Context, bind};

const FLASH: Duration = Duration::from_millis(700);

impl SeekView {
    pub fn paint_scene(&mut self, cx: &Context, round: &Round) {
        let Some(order) = self.stage.order(cx) else { return };
        let look = look(round.clone(), order.scale, &self.stage.backdrop());
        let job = move |scenery: &mut Scenery| {
            order.fulfil(|area| look.signature(area), |area| scenery.paint(&look, area))
        };
        self.painter.run_or(cx, job, Self::deliver, Self::abandon);
    }

    /// `item` as a prompt shows it.
    pub fn picture(&mut self, cx: &Context, item: Item) -> Image {
        let side = (cx.global::<Seek>().invoke_picture_size() * cx.density()).round() as u32;
        let paint = || {
            let job = move |it: &mut Scenery| Bitmap::clear(&it.sprites.draw(item, 0, side, side));
            self.painter.run(cx, job, move |view: &mut Self, cx, bitmap| {
                view.pictures.insert((item, side), bitmap.into_image());
                view.show(cx);
            });
            Image::default()
        };
        self.pictures.entry((item, side)).or_insert_with(paint).clone()
    }

    /// Shows what came of a tap on thing `index`.
    pub fn flash(&self, cx: &Context, round: &Round, index: u16, figures: [i32; 3]) {
        let [slot, points, seconds] = figures;
        let (camera, thing) = (self.stage.view.camera, round.scene().things()[usize::from(index)]);
        let area = area(camera.to_view(cells(thing)));
        let look = look(round.clone(), camera.scale * cx.density(), &Backdrop::default());
        let job = move |it: &mut Scenery| Bitmap::clear(&it.thing(&look, index, thing).pixels);
        self.painter.run(cx, job, move |view: &mut Self, cx, bitmap| {
            let (picture, end) = (bitmap.into_image(), bind!(cx, |it| it.flashes.clear()));
            view.flashes.set_vec([Flash { area, picture, slot, points, seconds }]);
            view.flash_timer.start(TimerMode::SingleShot, FLASH, end);
        });
    }

    /// Another scene than the game's, which home must not give away.
    pub fn paint_decoy(&self, cx: &Context, room: ThumbnailMeasures) {
        let job = move |_: &mut Scenery| {
            let decoy = Round::deal(1, false, &mut Dice::seeded(8));
            let look = look(decoy, room.height as f32 / 4.0, &room.backdrop);
            thumbnail_of(&Scenery::default().paint(&look, [0, 0, room.width, room.height]))
        };
        self.painter.run(cx, job, Self::show_thumbnail);
    }
}

fn look(round: Round, cell: f32, backdrop: &Backdrop) -> SceneLook {
    let cloth = [backdrop.cloth, backdrop.check].map(rgb);
    SceneLook { round, cell: (cell.round() as i32).max(1), cloth }
}
