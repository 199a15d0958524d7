//! A page, a menu or a list that scrolls, as Slint's own `Flickable`.

use std::ops::ControlFlow;

use huarong_core::input::Bounds;
use i_slint_core::item_tree::{ItemRc, ItemWeak};
use i_slint_core::items::Flickable;
use i_slint_core::lengths::LogicalLength;
use i_slint_core::window::WindowInner;
use slint::Window;

/// A snapshot of a page, which does not keep the page's screen alive. Lengths are in logical pixels.
#[derive(Clone)]
pub struct Page {
    item: ItemWeak,
    pub bounds: Bounds,
    pub scrolled: f32,
    /// How far the page can be scrolled.
    pub overflow: f32,
}

impl Page {
    /// `item`, if it is a page with more on it than fits.
    pub fn of(item: &ItemRc) -> Option<Self> {
        let flickable = item.downcast::<Flickable>()?;
        let (flickable, size) = (flickable.as_pin_ref(), item.geometry().size);
        let corner = item.map_to_window(item.geometry().origin);
        let bounds = Bounds { x: corner.x, y: corner.y, width: size.width, height: size.height };
        let overflow = flickable.content_height().get() - size.height;
        let scrolled = -flickable.content_y().get();
        (overflow >= 1.0).then(|| Self { item: item.downgrade(), bounds, scrolled, overflow })
    }

    pub fn all(window: &Window) -> Vec<Self> {
        let mut pages = Vec::new();
        ItemRc::new_root(WindowInner::from_pub(window).component()).visit_descendants(|item| {
            pages.extend(Self::of(item));
            ControlFlow::<()>::Continue(())
        });
        pages
    }

    /// A new snapshot of the page, or `None` if the page has gone.
    pub fn afresh(&self) -> Option<Self> {
        Self::of(&self.item.upgrade()?)
    }

    /// Scrolls as near to `offset` as the page's ends allow. This also stops any scrolling of Slint's own.
    pub fn scroll_to(&mut self, offset: f32) {
        self.scrolled = offset.clamp(0.0, self.overflow);
        if let Some(flickable) = self.item.upgrade().and_then(|item| item.downcast::<Flickable>()) {
            flickable.content_y.set(LogicalLength::new(-self.scrolled));
        }
    }
}
