//! Painting the table, by a worker that keeps the picture.

use huarong_core::input::Bounds;
use huarong_view::show::rgb;
use huarong_view::stage::{Delivery, Order, StageGame, Thumbnail};
use huarong_view::ui::{Jigsaw, ThumbnailMeasures};
use huarong_view::{Bitmap, Tools};

use super::Cx;
use super::geometry::frame;
use super::hand::{Hand, HandLook};
use super::picture::Source;
use super::state::JigsawController;
use crate::jigsaw::paint::{Pieces, TableLook};
use crate::jigsaw::rules::Table;

/// The longest side of the uncut picture, in device pixels. No picture is kept larger.
const LARGEST_WHOLE: f32 = 3072.0;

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
        let input = (order, look, hand, within.filter(|_| repaint));
        self.paint(cx, input, paint_order, move |game, cx, (delivery, sprite, is_draft)| {
            let (sprite, pixels) = sprite.unzip();
            if repaint {
                game.sprite = sprite;
                cx.global::<Jigsaw>().set_hand(pixels.map(Bitmap::into_image).unwrap_or_default());
            }
            game.deliver(cx, delivery);
            if is_draft {
                game.sharpen(cx);
            }
        });
    }

    pub fn paint_tray(&mut self, cx: &Cx, table: &Table) {
        let held = self.hand.as_ref().map(Hand::pieces).unwrap_or_default();
        let is_selected = |piece| self.selected.contains(&piece);
        let wanted = self.tray.show(cx, self.stage.dock.camera, table, &held, is_selected);
        if wanted.is_empty() {
            return;
        }
        self.paint(
            cx,
            wanted,
            |tools, (source, wanted)| {
                let pieces = source.pieces(tools);
                let one = |key @ (piece, turn, side)| {
                    (key, Bitmap::clear(&pieces.single(piece, turn, side)))
                };
                wanted.into_iter().map(one).collect::<Vec<_>>()
            },
            |game, cx, painted| {
                game.tray.deliver(painted.into_iter().map(|(key, it)| (key, it.into_image())));
                game.redraw(cx);
            },
        );
    }

    /// The uncut picture, for the lid and for the finish.
    pub fn paint_whole(&mut self, cx: &Cx, table: &Table) {
        let camera = self.stage.view.camera;
        let finish = table.is_solved().then(|| camera.to_view(frame(table)));
        let Some(area) = finish.or(self.lid.bounds(camera.view)) else { return };
        let scale = cx.density().min(LARGEST_WHOLE / area.width.max(area.height));
        let size = [area.width, area.height].map(|it| (it * scale).round() as u32);
        if !self.awaits_whole && self.whole.replace(size) != Some(size) {
            self.awaits_whole = true;
            self.paint(
                cx,
                size,
                |tools, (source, [width, height])| {
                    Bitmap::opaque(&source.pieces(tools).whole(width, height))
                },
                |game, cx, whole| {
                    game.awaits_whole = false;
                    cx.global::<Jigsaw>().set_whole(whole.into_image());
                    game.redraw(cx);
                },
            );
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
        self.paint(
            cx,
            (look, area),
            |tools, (source, (look, area))| {
                let pieces = source.pieces(tools);
                Thumbnail::rounded(&pieces.paint(&pieces.lay_out(&look), area))
            },
            |_, cx, pixels| thumbnail.show(cx, pixels),
        );
    }
}

/// The patches, the table, what is in the hand, and where that is to be painted if it has changed.
type TableOrder = (Order, TableLook, Option<HandLook>, Option<[i32; 4]>);
/// The hand's picture, with what it shows and where it lies.
type Sprite = ((HandLook, Bounds), Bitmap);

/// Also says whether the pieces are a draft.
fn paint_order(
    tools: &mut Tools<Option<Pieces>>,
    (source, (order, mut look, hand, within)): (Source, TableOrder),
) -> (Delivery, Option<Sprite>, bool) {
    let (pieces, scale) = (source.pieces(tools), order.scale);
    let groups = hand.as_ref().map(|hand| hand.groups(&look.table)).unwrap_or_default();
    look.lifted = groups.iter().flat_map(|(pieces, _)| pieces).copied().collect();
    let layout = pieces.lay_out(&look);
    let delivery = order.fulfil(|area| layout.signature(area), |area| pieces.paint(&layout, area));
    let sprite = hand.zip(within).map(|(hand, within)| {
        let layer = pieces.lifted(&groups, scale, within);
        let (width, height) = (layer.pixels.width() as i32, layer.pixels.height() as i32);
        let sides = [layer.left, layer.top, width, height];
        let [x, y, width, height] = sides.map(|pixels| pixels as f32 / scale);
        ((hand, Bounds { x, y, width, height }), Bitmap::clear(&layer.pixels))
    });
    (delivery, sprite, pieces.is_draft)
}
