//! Getting the picture to cut. A built-in one is slow to paint large, so a draft is shown first.

use std::sync::Arc;

use huarong_core::picture::art::Painter;
use huarong_core::picture::{Crop, Picture};
use huarong_view::stage::StageGame;

use super::Cx;
use super::state::JigsawController;
use crate::jigsaw::paint::Pieces;
use crate::jigsaw::rules::{Cut, UNIT};

/// The picture is kept at this many pixels to a piece, within [`SIDES`] on its longer side.
const DETAIL: f32 = 400.0;
const SIDES: (f32, f32) = (1800.0, 3072.0);
/// About the width of the frame on a phone.
const DRAFT_SIDE: f32 = 1000.0;

/// A photo's pieces, or a draft of a built-in picture's.
pub fn first_pieces(picture: &Picture, crop: Crop, cut: Arc<Cut>) -> Pieces {
    let &Picture::Art(art) = picture else { return pieces(picture, crop, cut, SIDES) };
    let mut draft = pieces(picture, crop, cut, (DRAFT_SIDE, DRAFT_SIDE));
    draft.draft_of = Some(art);
    draft
}

fn pieces(picture: &Picture, crop: Crop, cut: Arc<Cut>, (least, most): (f32, f32)) -> Pieces {
    let [width, height] = cut.grid().extent().map(|side| side as f32);
    let longer = width.max(height);
    let scale = (longer / UNIT as f32 * DETAIL).clamp(least, most) / longer;
    Pieces::new(picture.draw(crop, (width * scale) as u32, (height * scale) as u32), cut)
}

impl JigsawController {
    /// Has `art` painted at full size, once, while the player plays on with the draft.
    pub fn sharpen(&mut self, cx: &Cx, art: Painter) {
        let (Some(table), Some(framing)) = (&self.table, &cx.session().game().options.picture)
        else {
            return;
        };
        if !std::mem::replace(&mut self.sharpening, true) {
            let (crop, cut) = (framing.crop, table.cut().clone());
            let job = move |(): &mut ()| pieces(&Picture::Art(art), crop, cut, SIDES);
            self.sharpener.run(cx, job, |game, cx, sharp| {
                game.paint(cx, |pieces| *pieces = sharp, |game, cx, ()| game.paint_again(cx));
            });
        }
    }

    /// Has everything painted again. The old pictures stay in view until the new ones come.
    fn paint_again(&mut self, cx: &Cx) {
        self.tray.outdate();
        self.whole = None;
        self.stage.patches.outdate();
        self.redraw(cx);
    }
}
