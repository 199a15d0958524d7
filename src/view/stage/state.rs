//! Where the stage looks, and what is on it.

use std::time::Duration;

use huarong_core::input::{Act, Bounds, Camera, Fingers, Phase, Point, Sample};
use huarong_core::picture::Crop;
use huarong_core::play::GameId;
use slint::Image;

use super::patches::{Order, Patches};
use super::scroll::Scroll;
use crate::show::bounds;
use crate::ui::{self, Backdrop, StageMeasures, ThumbnailMeasures};
use crate::{Context, Ticker};

#[derive(Default)]
pub struct Stage {
    pub view: Scroll,
    pub dock: Scroll,
    pub patches: Patches,
    /// The game and the crop for which everything was painted.
    pub(super) game: Option<(GameId, Option<Crop>)>,
    pub(super) changes_shown: Option<u64>,
    /// `None` while the stage is not on the screen.
    pub(super) measures: Option<StageMeasures>,
    pub(super) fingers: Fingers,
    pub(super) glider: Ticker,
    pub(super) last_glide: Duration,
    /// The view's camera as last drawn, and whether a glide or a finger is still moving it.
    shown: Camera,
    moving: bool,
    /// The room for Home's small picture, and whether that picture has been asked for.
    pub(super) thumbnail: Option<ThumbnailMeasures>,
    pub(super) thumbnail_asked: bool,
}

impl Stage {
    pub fn backdrop(&self) -> Backdrop {
        self.measures.as_ref().map(|it| it.backdrop.clone()).unwrap_or_default()
    }

    /// The view and the dock, while they are on the screen.
    pub(super) fn areas(&self) -> Option<[Bounds; 2]> {
        self.measures.as_ref().map(|it| [&it.view, &it.dock].map(bounds))
    }

    /// Call this when another screen comes into view. That screen will measure the stage or the thumbnail afresh.
    pub fn forget_measures(&mut self, cx: &Context) {
        (self.measures, self.thumbnail) = (None, None);
        self.forget_thumbnail(cx);
    }

    /// Frees what has been painted.
    pub fn close(&mut self, cx: &Context) {
        self.patches.reset(cx);
        self.forget_thumbnail(cx);
    }

    pub fn is_moving(&self) -> bool {
        self.moving
    }

    pub fn is_held(&self) -> bool {
        self.fingers.is_held()
    }

    /// What to paint next, if anything. The answer goes to `StageGame::deliver`.
    pub fn order(&mut self, cx: &Context) -> Option<Order> {
        self.patches.order(self.view.camera, cx.density())
    }

    pub(super) fn feed(&mut self, sample: Sample) -> Option<Act> {
        let on_it = [&self.view, &self.dock].iter().any(|part| part.camera.view.holds(sample.at));
        (sample.phase != Phase::Down || on_it || self.is_held())
            .then(|| self.fingers.feed(sample))?
    }

    pub(super) fn show_motion(&mut self, cx: &Context) {
        let moved = std::mem::replace(&mut self.shown, self.view.camera) != self.view.camera;
        self.moving = self.view.is_gliding() || self.is_held() && (moved || self.moving);
        cx.global::<ui::Stage>().set_moving(self.moving);
    }

    pub(super) fn forget_thumbnail(&mut self, cx: &Context) {
        self.thumbnail_asked = false;
        cx.global::<ui::Stage>().set_thumbnail(Image::default());
    }

    /// Whether the view can scroll further in the direction of `step`.
    pub(super) fn has_room(&self, step: Point) -> bool {
        let camera = self.view.camera;
        camera.panned(step * -2.0).focus.distance(camera.focus) * camera.scale > 1.0
    }

    /// Scrolls by half a view, or by a page. Paging goes down to the bottom, and then on to the top of the next column,
    /// so that it reaches the whole world.
    pub(super) fn scroll(&mut self, step: Point, paging: bool) {
        let camera = self.view.camera;
        let Bounds { width, height, .. } = camera.view;
        let overhang = (camera.world.height * camera.scale - height).max(0.0);
        self.view.send(match (paging, self.has_room(step)) {
            (false, _) => Point { x: step.x * width, y: step.y * height } * -0.5,
            (true, true) => step * height * -0.8,
            (true, false) if !self.has_room(Point { x: step.y, y: 0.0 }) => Point::default(),
            (true, false) => Point { x: width * -0.8, y: overhang } * step.y,
        });
    }
}
