//! Painting the table, on a thread that keeps the picture.

use std::rc::Rc;
use std::sync::Arc;

use slint::ComponentHandle;

use super::hand::{self, Look};
use super::{frame, table};
use crate::picture::pieces::{Colours, Pieces, Sight};
use crate::picture::{Framing, Picture, art};
use crate::play::camera::Bounds;
use crate::puzzle::jigsaw::{Cut, Table, UNIT};
use crate::store::Library;
use crate::view::bitmap::Bitmap;
use crate::view::mail::Sender;
use crate::view::stage::{self, Thumbnail, patches};
use crate::view::ui::{Grounds, Stage, ToastKind};
use crate::view::{App, notices};

/// The picture is kept at this many pixels to a piece, within [`SIDES`] on its longer side.
const DETAIL: f32 = 400.0;
const SIDES: (f32, f32) = (1800.0, 3072.0);

/// The painter of the current game. It is cleared when that changes.
#[derive(Default)]
pub struct Easel(Option<Pieces>);

impl Easel {
    fn open(
        &mut self,
        library: &Library,
        framing: Framing,
        cut: Arc<Cut>,
        post: &Sender,
    ) -> &mut Pieces {
        self.0.get_or_insert_with(|| {
            let progress =
                |share| post.send(move |app| app.ui.global::<Stage>().set_progress(share));
            let picture = library.open(&framing.id).unwrap_or_else(|| {
                post.send(|app| notices::toast(app, ToastKind::PictureReplaced, ""));
                Picture::Art(art::FIRST)
            });
            progress(0.4);
            let [width, height] = cut.grid().extent().map(|side| side as f32);
            let longer = width.max(height);
            let scale = (longer / UNIT as f32 * DETAIL).clamp(SIDES.0, SIDES.1) / longer;
            let pixels =
                picture.draw(framing.crop, (width * scale) as u32, (height * scale) as u32);
            progress(0.8);
            Pieces::new(pixels, cut)
        })
    }
}

/// Does `job` with the current game's painter.
pub fn run<T: Send + 'static>(
    app: &App,
    job: impl FnOnce(&mut Pieces) -> T + Send + 'static,
    finish: impl FnOnce(&Rc<App>, T) + Send + 'static,
) {
    let (Some(table), Some(framing)) =
        (table(app), app.session.borrow().game().terms.picture.clone())
    else {
        return;
    };
    let (library, cut, post) =
        (app.pictures.library.clone(), table.cut().clone(), app.mail.sender());
    app.jigsaw.painter.run_or(
        app,
        move |easel| job(easel.open(&library, framing, cut, &post)),
        finish,
        patches::abandon,
    );
}

/// Paints the table and the hand together, so that a piece is never in both or in neither.
pub fn paint(app: &App, table: &Table) {
    let Some(request) = patches::request(app) else { return };
    let (scale, held) = (request.scale, hand::get(app));
    let look = held.map(|hand| Look { piece: hand.piece, turn: hand.turn, scale });
    let repaint = look != hand::look(app);
    let sight = Sight {
        table: table.clone(),
        scale,
        lifted: held.map(|hand| table.group(hand.piece)).unwrap_or_default(),
        ghost: app.session.borrow().settings().ghost,
        colours: colours(&stage::grounds(app)),
    };
    // Of a very large group, only as much is painted as one drag is likely to bring into view.
    let seen = app.stage.view.camera().seen();
    let near = seen.grown(seen.width.max(seen.height) / 2.0);
    let within = held.map(|hand| hand.pose(app, table)).map(|pose| {
        [near.x - pose.x as f32, near.y - pose.y as f32, near.width, near.height]
            .map(|it| (it * scale) as i32)
    });
    let job = move |pieces: &mut Pieces| {
        let survey = pieces.survey(&sight);
        let delivery =
            request.fulfil(|area| survey.signature(area), |area| pieces.paint(&survey, area));
        let sprite = look.zip(within).filter(|_| repaint).map(|(look, within)| {
            let layer = pieces.lifted(&sight.lifted, look.turn, scale, within);
            let (width, height) =
                (layer.pixels.width() as f32 / scale, layer.pixels.height() as f32 / scale);
            let bounds =
                Bounds { x: layer.left as f32 / scale, y: layer.top as f32 / scale, width, height };
            (look, bounds, Bitmap::clear(&layer.pixels))
        });
        (delivery, sprite)
    };
    run(app, job, move |app, (delivery, sprite)| {
        if repaint {
            hand::painted(
                app,
                sprite.map(|(look, bounds, pixels)| (look, bounds, pixels.into_image())),
            );
        }
        patches::deliver(app, delivery);
    });
}

/// The frame, with the ghost to say which picture it is. It is empty, since Home has no clock.
pub fn thumbnail(app: &App, order: Thumbnail) {
    let Some(table) = app.session.borrow().game().start().table().cloned() else { return };
    let Bounds { width, height, .. } = frame(&table);
    let scale = (order.width as f32 / width).min(order.height as f32 / height);
    let colours = colours(&order.grounds);
    let sight = Sight { table, scale, lifted: Vec::new(), ghost: true, colours };
    let area = [0, 0, (width * scale) as i32, (height * scale) as i32];
    run(
        app,
        move |pieces| Thumbnail::frame(&pieces.paint(&pieces.survey(&sight), area)),
        Thumbnail::hang,
    );
}

fn colours(grounds: &Grounds) -> Colours {
    let [outside, table, frame] = [grounds.outside, grounds.table, grounds.frame].map(stage::rgb);
    Colours { outside, table, frame }
}
