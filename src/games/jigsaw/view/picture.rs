//! Getting the picture to cut. A built-in one is slow to paint large, so a draft is shown first.

use std::sync::Arc;

use huarong_core::picture::{Crop, Picture, PictureId, art};
use huarong_view::Job;
use huarong_view::stage::StageGame;
use huarong_view::ui::{Jigsaw, Stage};
use huarong_view::work::Plain;
use serde::{Deserialize, Serialize};

use super::Cx;
use super::state::JigsawController;
use crate::jigsaw::paint::Pieces;
use crate::jigsaw::rules::{Cut, UNIT};

/// The picture is kept at this many pixels to a piece, within [`SIDES`] on its longer side.
const DETAIL: f32 = 400.0;
const SIDES: (f32, f32) = (1800.0, 3072.0);
/// About the width of the frame on a phone.
const DRAFT_SIDE: f32 = 1000.0;

type Tools<'a> = huarong_view::Tools<'a, Option<Pieces>>;

/// What the pieces are made of. Every job is given this, since any may be the first.
#[derive(Serialize, Deserialize)]
pub struct Source {
    id: PictureId,
    crop: Crop,
    cut: Arc<Cut>,
}

/// What a job says while it loads the picture.
#[derive(Serialize, Deserialize)]
enum Loading {
    Progress(f32),
    PhotoGone,
}

impl Source {
    /// The pieces that are kept, or else a photo's, or a draft of a built-in picture's.
    pub fn pieces<'a>(self, tools: &'a mut Tools) -> &'a mut Pieces {
        let pieces = tools.kept.take().unwrap_or_else(|| {
            let picture = self.open(tools);
            tools.tell(Loading::Progress(0.4));
            let is_draft = matches!(*picture, Picture::Art(_));
            let mut pieces =
                self.cut_up(&picture, if is_draft { (DRAFT_SIDE, DRAFT_SIDE) } else { SIDES });
            pieces.is_draft = is_draft;
            tools.tell(Loading::Progress(0.8));
            pieces
        });
        tools.kept.insert(pieces)
    }

    fn open(&self, tools: &Tools) -> Arc<Picture> {
        tools.library.open_kept(&self.id).unwrap_or_else(|| {
            tools.tell(Loading::PhotoGone);
            Picture::Art(art::FIRST).into()
        })
    }

    fn cut_up(self, picture: &Picture, (least, most): (f32, f32)) -> Pieces {
        let [width, height] = self.cut.grid().extent().map(|side| side as f32);
        let longer = width.max(height);
        let scale = (longer / UNIT as f32 * DETAIL).clamp(least, most) / longer;
        let pixels = picture.draw(self.crop, (width * scale) as u32, (height * scale) as u32);
        Pieces::new(pixels, self.cut)
    }
}

impl JigsawController {
    fn source(&self, cx: &Cx) -> Option<Source> {
        let (framing, table) =
            (cx.session().game().options.picture.as_ref()?, self.table.as_ref()?);
        Some(Source { id: framing.id.clone(), crop: framing.crop, cut: table.cut().clone() })
    }

    /// Has the painter do `work` on the current game's pieces.
    pub fn paint<I: Plain, O: Plain>(
        &self,
        cx: &Cx,
        input: I,
        work: fn(&mut Tools, (Source, I)) -> O,
        finish: impl FnOnce(&mut Self, &mut Cx, O) + 'static,
    ) {
        let Some(source) = self.source(cx) else { return };
        let id = source.id.clone();
        let job =
            Job::new((source, input), work).opening(&id).telling(cx, |_, cx, news| match news {
                Loading::Progress(share) => cx.global::<Stage>().set_progress(share),
                Loading::PhotoGone => cx.toast(cx.global::<Jigsaw>().invoke_picture_replaced()),
            });
        self.painter.run_or(cx, job, finish, Self::abandon);
    }

    /// Has full-size pieces made, once, while the player plays on with the draft.
    pub fn sharpen(&mut self, cx: &Cx) {
        let Some(source) = self.source(cx) else { return };
        if !std::mem::replace(&mut self.sharpening, true) {
            let job = Job::new(source, |tools: &mut Tools, source| {
                let picture = Picture::Art(art::find(&source.id).unwrap_or(art::FIRST));
                *tools.kept = Some(source.cut_up(&picture, SIDES));
            });
            self.sharpener.run(cx, job, |game, cx, ()| {
                game.painter.take_over(cx, &game.sharpener, |game, cx| game.paint_again(cx));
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
