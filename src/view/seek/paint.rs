//! Seek's pictures, painted on a thread of their own.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Image, Timer, TimerMode, VecModel};

use super::place;
use crate::picture::scene::{Scenery, Sight};
use crate::puzzle::Dice;
use crate::puzzle::seek::{Event, Hunt, Item};
use crate::view::bitmap::Bitmap;
use crate::view::stage::{self, Thumbnail, patches};
use crate::view::ui::{Flash, Grounds, Seek};
use crate::view::work::Worker;
use crate::view::{App, bind};

const FLASH: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct State {
    painter: Worker<Scenery>,
    /// The prompts' pictures by item and side. One is empty while it is being painted.
    pictures: RefCell<HashMap<(Item, u32), Image>>,
    flashes: Rc<VecModel<Flash>>,
    flash_timer: Timer,
}

pub fn connect(app: &App) {
    app.ui.global::<Seek>().set_flashes(app.seek.paint.flashes.clone().into());
}

pub fn reset(app: &App) {
    app.seek.paint.painter.clear();
    app.seek.paint.pictures.take();
    app.seek.paint.flashes.clear();
}

pub fn scene(app: &App, hunt: Hunt) {
    let Some(request) = patches::request(app) else { return };
    let sight = sight(hunt, request.scale, &stage::grounds(app));
    let job = move |scenery: &mut Scenery| {
        request.fulfil(|area| sight.signature(area), |area| scenery.paint(&sight, area))
    };
    app.seek.paint.painter.run_or(app, job, patches::deliver, patches::abandon);
}

/// `item` as a prompt shows it.
pub fn picture(app: &App, item: Item) -> Image {
    let side = (app.ui.global::<Seek>().get_picture_size() * app.density()).round() as u32;
    let paint = || {
        let job =
            move |scenery: &mut Scenery| Bitmap::clear(&scenery.sprites.draw(item, 0, side, side));
        app.seek.paint.painter.run(app, job, move |app, bitmap| {
            app.seek.paint.pictures.borrow_mut().insert((item, side), bitmap.into_image());
            super::show(app);
        });
        Image::default()
    };
    app.seek.paint.pictures.borrow_mut().entry((item, side)).or_insert_with(paint).clone()
}

/// Shows what came of a tap.
pub fn flash(app: &App, hunt: Hunt, event: Event) {
    let seconds = |ms: u64| (ms / 1000) as i32;
    let (index, slot, points, seconds) = match event {
        Event::Found { thing, slot, points, bonus_ms } => {
            (thing, slot as i32, points as i32, seconds(bonus_ms))
        }
        Event::Wrong { thing, lost_ms } => (thing, 0, 0, -seconds(lost_ms)),
        Event::Hinted { .. } => return,
    };
    let camera = app.stage.view.camera();
    let (area, thing) = (
        stage::area(camera.to_view(place(&hunt, index))),
        hunt.scene().things()[usize::from(index)],
    );
    let sight = sight(hunt, camera.scale * app.density(), &Grounds::default());
    let job =
        move |scenery: &mut Scenery| Bitmap::clear(&scenery.thing(&sight, index, thing).pixels);
    app.seek.paint.painter.run(app, job, move |app, bitmap| {
        let state = &app.seek.paint;
        state.flashes.set_vec([Flash {
            area,
            picture: bitmap.into_image(),
            slot,
            points,
            seconds,
        }]);
        state.flash_timer.start(
            TimerMode::SingleShot,
            FLASH,
            bind!(app, || app.seek.paint.flashes.clear()),
        );
    });
}

/// Another scene than the game's, which home must not give away.
pub fn thumbnail(app: &App, order: Thumbnail) {
    let job = move |_: &mut Scenery| {
        let decoy = Hunt::deal(1, false, &mut Dice::seeded(8));
        let sight = sight(decoy, order.height as f32 / 4.0, &order.grounds);
        Thumbnail::frame(&Scenery::default().paint(&sight, [0, 0, order.width, order.height]))
    };
    app.seek.paint.painter.run(app, job, Thumbnail::hang);
}

fn sight(hunt: Hunt, cell: f32, grounds: &Grounds) -> Sight {
    Sight {
        hunt,
        cell: (cell.round() as i32).max(1),
        cloth: [grounds.cloth, grounds.check].map(stage::rgb),
    }
}
