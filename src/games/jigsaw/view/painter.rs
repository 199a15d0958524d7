//! Painting the table, on a thread that keeps the picture.

use super::geometry::frame;
use super::hand::HandLook;
use super::picture;
use super::state::JigsawView;
use super::tray::PictureKey;
use crate::games::jigsaw::paint::{Colours, Pieces, TableLook};
use crate::games::jigsaw::rules::Table;
use crate::input::Bounds;
use crate::picture::{Picture, art};
use crate::view::show::rgb;
use crate::view::stage::{StageGame, thumbnail_of};
use crate::view::ui::{Backdrop, Jigsaw, Stage, ThumbnailMeasures};
use crate::view::{Bitmap, Context};

impl JigsawView {
    /// Paints the table and the hand together, so that a piece is never in both or in neither.
    pub fn paint_table(&mut self, cx: &Context, table: &Table) {
        let Some(order) = self.stage.order(cx) else { return };
        let (scale, camera) = (order.scale, self.stage.view.camera);
        let hand = self.hand.map(|hand| HandLook { piece: hand.piece, turn: hand.turn, scale });
        let repaint = hand != self.sprite.map(|(look, _)| look);
        let look = TableLook {
            table: table.clone(),
            scale,
            lifted: self.hand.map(|hand| table.group(hand.piece)).unwrap_or_default(),
            ghost: cx.session().settings().ghost,
            colours: colours(&self.stage.backdrop()),
        };
        // Of a very large group, only as much is painted as one drag is likely to bring into view.
        let near = camera.seen().grown(camera.seen().width.max(camera.seen().height) / 2.0);
        let within = self.hand.map(|hand| hand.pose(camera, table)).map(|pose| {
            [near.x - pose.x as f32, near.y - pose.y as f32, near.width, near.height]
                .map(|it| (it * scale) as i32)
        });
        let job = move |pieces: &mut Pieces| {
            let layout = pieces.lay_out(&look);
            let delivery = order.fulfil(|it| layout.signature(it), |it| pieces.paint(&layout, it));
            let sprite = hand.zip(within).filter(|_| repaint).map(|(hand, within)| {
                let layer = pieces.lifted(&look.lifted, hand.turn, scale, within);
                let (width, height) = (layer.pixels.width() as i32, layer.pixels.height() as i32);
                let sides = [layer.left, layer.top, width, height];
                let [x, y, width, height] = sides.map(|pixels| pixels as f32 / scale);
                ((hand, Bounds { x, y, width, height }), Bitmap::clear(&layer.pixels))
            });
            (delivery, sprite.unzip(), pieces.draft_of)
        };
        self.paint(cx, job, move |view, cx, (delivery, (sprite, pixels), draft_of)| {
            if repaint {
                view.sprite = sprite;
                cx.global::<Jigsaw>().set_hand(pixels.map(Bitmap::into_image).unwrap_or_default());
            }
            view.deliver(cx, delivery);
            draft_of.inspect(|&art| view.sharpen(cx, art));
        });
    }

    pub fn paint_tray(&self, cx: &Context, wanted: Vec<PictureKey>) {
        let job = move |pieces: &mut Pieces| {
            let one =
                |key @ (piece, turn, side)| (key, Bitmap::clear(&pieces.single(piece, turn, side)));
            wanted.into_iter().map(one).collect::<Vec<_>>()
        };
        self.paint(cx, job, |view, cx, painted| {
            view.tray.pictures.extend(painted.into_iter().map(|(key, it)| (key, it.into_image())));
            view.redraw(cx);
        });
    }

    /// The uncut picture, for the preview and for the finish.
    pub fn paint_whole(&mut self, cx: &Context, table: &Table) {
        let (camera, frame) = (self.stage.view.camera, frame(table));
        let scale = match table.is_solved() {
            true => camera.scale,
            false if self.previewing => camera.fitting(frame) * 0.96,
            false => return,
        };
        let size @ [width, height] =
            [frame.width, frame.height].map(|side| (side * scale * cx.density()).round() as u32);
        if self.whole.replace(size) != Some(size) {
            let job = move |pieces: &mut Pieces| Bitmap::opaque(&pieces.whole(width, height));
            self.paint(cx, job, |_, cx, whole| cx.global::<Jigsaw>().set_whole(whole.into_image()));
        }
    }

    /// The frame, with the ghost to say which picture it is. It is empty, since Home has no clock.
    pub fn paint_frame(&self, cx: &Context, room: &ThumbnailMeasures) {
        let Some(log) = cx.session().game().log::<Table>() else { return };
        let table = log.start.clone();
        let Bounds { width, height, .. } = frame(&table);
        let scale = (room.width as f32 / width).min(room.height as f32 / height);
        let colours = colours(&room.backdrop);
        let look = TableLook { table, scale, lifted: Vec::new(), ghost: true, colours };
        let area = [0, 0, (width * scale) as i32, (height * scale) as i32];
        let job =
            move |pieces: &mut Pieces| thumbnail_of(&pieces.paint(&pieces.lay_out(&look), area));
        self.paint(cx, job, Self::show_thumbnail);
    }

    /// Does `job` with the current game's pieces. The first job has to load their picture.
    pub fn paint<T: Send + 'static>(
        &self,
        cx: &Context,
        job: impl FnOnce(&mut Pieces) -> T + Send + 'static,
        finish: impl FnOnce(&mut Self, &mut Context, T) + Send + 'static,
    ) {
        let framing = cx.session().game().terms.picture.clone();
        let (Some(table), Some(framing)) = (&self.table, framing) else { return };
        let (library, cut, mail) = (cx.library.clone(), table.cut().clone(), cx.mail.clone());
        let load = move || {
            let progress =
                |share| mail.send(move |_: &mut Self, cx| cx.global::<Stage>().set_progress(share));
            let picture = library.open_kept(&framing.id).unwrap_or_else(|| {
                mail.send(|_: &mut Self, cx| {
                    cx.toast(cx.global::<Jigsaw>().invoke_picture_replaced())
                });
                Picture::Art(art::FIRST).into()
            });
            progress(0.4);
            let pieces = picture::first_pieces(&picture, framing.crop, cut);
            progress(0.8);
            pieces
        };
        let job = |pieces: &mut Option<Pieces>| job(pieces.get_or_insert_with(load));
        self.painter.run_or(cx, job, finish, Self::abandon);
    }
}

fn colours(backdrop: &Backdrop) -> Colours {
    let [outside, table, frame] = [backdrop.outside, backdrop.table, backdrop.frame].map(rgb);
    Colours { outside, table, frame }
}
