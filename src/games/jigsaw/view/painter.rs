//! Painting the table, on a thread that keeps the picture.

use huarong_core::input::Bounds;
use huarong_core::picture::{Picture, art};
use huarong_view::Bitmap;
use huarong_view::show::rgb;
use huarong_view::stage::{StageGame, Thumbnail};
use huarong_view::ui::{Jigsaw, Stage, ThumbnailMeasures};

use super::geometry::frame;
use super::hand::Hand;
use super::state::JigsawController;
use super::{Cx, picture};
use crate::jigsaw::paint::{Pieces, TableLook};
use crate::jigsaw::rules::Table;

/// The longest side of the uncut picture, in device pixels. No picture is kept larger.
const LARGEST_WHOLE: f32 = 3072.0;

/// What the painter's thread says while it loads the picture.
enum Loading {
    Progress(f32),
    PhotoGone,
}

impl JigsawController {
    /// Paints the table and the hand together, so that a piece is never in both or in neither.
    pub fn paint_table(&mut self, cx: &Cx, table: &Table) {
        let Some(order) = self.stage.order(cx) else { return };
        let (scale, camera) = (order.scale, self.stage.view.camera);
        let hand = self.hand.as_ref().map(|hand| hand.look(scale));
        let repaint = hand.as_ref() != self.sprite.as_ref().map(|(look, _)| look);
        let (ghost, colours) = (cx.own_settings().ghost, (&self.stage.backdrop()).into());
        let mut look = TableLook::at_rest(table.clone(), scale, ghost, colours);
        look.selected = (self.selected.iter().copied().collect(), rgb(self.measures.glow));
        // Of a very large hand, only as much is painted as one drag is likely to bring into view.
        let near = camera.seen().grown(camera.seen().width.max(camera.seen().height) / 2.0);
        let within = self.hand.as_ref().map(|hand| hand.centre(camera)).map(|centre| {
            [near.x - centre.x, near.y - centre.y, near.width, near.height]
                .map(|it| (it * scale) as i32)
        });
        let job = move |pieces: &mut Pieces| {
            let groups = hand.as_ref().map(|hand| hand.groups(&look.table)).unwrap_or_default();
            look.lifted = groups.iter().flat_map(|(pieces, _)| pieces).copied().collect();
            let layout = pieces.lay_out(&look);
            let delivery = order.fulfil(|it| layout.signature(it), |it| pieces.paint(&layout, it));
            let sprite = hand.zip(within).filter(|_| repaint).map(|(hand, within)| {
                let layer = pieces.lifted(&groups, scale, within);
                let (width, height) = (layer.pixels.width() as i32, layer.pixels.height() as i32);
                let sides = [layer.left, layer.top, width, height];
                let [x, y, width, height] = sides.map(|pixels| pixels as f32 / scale);
                ((hand, Bounds { x, y, width, height }), Bitmap::clear(&layer.pixels))
            });
            (delivery, sprite.unzip(), pieces.draft_of)
        };
        self.paint(cx, job, move |game, cx, (delivery, (sprite, pixels), draft_of)| {
            if repaint {
                game.sprite = sprite;
                cx.global::<Jigsaw>().set_hand(pixels.map(Bitmap::into_image).unwrap_or_default());
            }
            game.deliver(cx, delivery);
            draft_of.inspect(|&art| game.sharpen(cx, art));
        });
    }

    pub fn paint_tray(&mut self, cx: &Cx, table: &Table) {
        let held = self.hand.as_ref().map(Hand::pieces).unwrap_or_default();
        let is_selected = |piece| self.selected.contains(&piece);
        let wanted = self.tray.show(cx, self.stage.dock.camera, table, &held, is_selected);
        if wanted.is_empty() {
            return;
        }
        let job = move |pieces: &mut Pieces| {
            let one =
                |key @ (piece, turn, side)| (key, Bitmap::clear(&pieces.single(piece, turn, side)));
            wanted.into_iter().map(one).collect::<Vec<_>>()
        };
        self.paint(cx, job, |game, cx, painted| {
            game.tray.deliver(painted.into_iter().map(|(key, it)| (key, it.into_image())));
            game.redraw(cx);
        });
    }

    /// The uncut picture, for the lid and for the finish.
    pub fn paint_whole(&mut self, cx: &Cx, table: &Table) {
        let camera = self.stage.view.camera;
        let finish = table.is_solved().then(|| camera.to_view(frame(table)));
        let Some(area) = finish.or(self.lid.bounds(camera.view)) else { return };
        let scale = cx.density().min(LARGEST_WHOLE / area.width.max(area.height));
        let size @ [width, height] =
            [area.width, area.height].map(|it| (it * scale).round() as u32);
        if !self.awaits_whole && self.whole.replace(size) != Some(size) {
            self.awaits_whole = true;
            let job = move |pieces: &mut Pieces| Bitmap::opaque(&pieces.whole(width, height));
            self.paint(cx, job, |game, cx, whole| {
                game.awaits_whole = false;
                cx.global::<Jigsaw>().set_whole(whole.into_image());
                game.redraw(cx);
            });
        }
    }

    /// The frame, with the ghost to say which picture it is. It is empty, since Home has no clock.
    pub fn paint_frame(&self, cx: &Cx, room: &ThumbnailMeasures) {
        let table = cx.play().start().clone();
        let subject = (table.grid(), &cx.session().game().options.picture);
        let Some(thumbnail) = Thumbnail::wanted(cx, &subject, room) else { return };
        let Bounds { width, height, .. } = frame(&table);
        let scale = (room.width as f32 / width).min(room.height as f32 / height);
        let look = TableLook::at_rest(table, scale, true, (&room.backdrop).into());
        let area = [0, 0, (width * scale) as i32, (height * scale) as i32];
        let job = move |pieces: &mut Pieces| {
            Thumbnail::rounded(&pieces.paint(&pieces.lay_out(&look), area))
        };
        self.paint(cx, job, |_, cx, pixels| thumbnail.show(cx, pixels));
    }

    /// Does `job` with the current game's pieces. The first job has to load their picture.
    pub fn paint<T: Send + 'static>(
        &self,
        cx: &Cx,
        job: impl FnOnce(&mut Pieces) -> T + Send + 'static,
        finish: impl FnOnce(&mut Self, &mut Cx, T) + 'static,
    ) {
        let framing = cx.session().game().options.picture.clone();
        let (Some(table), Some(framing)) = (&self.table, framing) else { return };
        let (library, cut) = (cx.library.clone(), table.cut().clone());
        let news = cx.sender(|_, cx, news| match news {
            Loading::Progress(share) => cx.global::<Stage>().set_progress(share),
            Loading::PhotoGone => cx.toast(cx.global::<Jigsaw>().invoke_picture_replaced()),
        });
        let load = move || {
            let picture = library.open_kept(&framing.id).unwrap_or_else(|| {
                news.send(Loading::PhotoGone);
                Picture::Art(art::FIRST).into()
            });
            news.send(Loading::Progress(0.4));
            let pieces = picture::first_pieces(&picture, framing.crop, cut);
            news.send(Loading::Progress(0.8));
            pieces
        };
        let job = |pieces: &mut Option<Pieces>| job(pieces.get_or_insert_with(load));
        self.painter.run_or(cx, job, finish, Self::abandon);
    }
}
