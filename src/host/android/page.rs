//! A page or a menu that scrolls, for TalkBack to swipe on through.

use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::items::Flickable;
use i_slint_core::lengths::LogicalLength;

/// How much of a page one scroll moves. The rest stays in view, with TalkBack's focus in it.
const STEP: f32 = 0.75;

/// Lengths are in logical pixels.
pub struct Page {
    pub item: ItemRc,
    pub scrolled: f32,
    /// How far it can be scrolled.
    pub overflow: f32,
}

impl Page {
    /// `item`, if it is a page with more on it than fits.
    pub fn of(item: &ItemRc) -> Option<Self> {
        let flickable = item.downcast::<Flickable>()?;
        let flickable = flickable.as_pin_ref();
        let overflow = flickable.content_height().get() - item.geometry().height();
        let scrolled = -flickable.content_y().get();
        (overflow >= 1.0).then(|| Self { item: item.clone(), scrolled, overflow })
    }

    /// The page that `item` lies on.
    pub fn under(item: &ItemRc) -> Option<Self> {
        let parent = |item: &ItemRc| item.parent_item(ParentItemTraversalMode::StopAtPopups);
        std::iter::successors(parent(item), parent).find_map(|item| Self::of(&item))
    }

    /// Scrolls on for a `step` of 1 and back for -1, at once. Says whether there was room to.
    pub fn scroll(&self, step: i32) -> bool {
        let travel = step as f32 * STEP * self.item.geometry().height();
        let to = (self.scrolled + travel).clamp(0.0, self.overflow);
        if let Some(flickable) = self.item.downcast::<Flickable>() {
            flickable.content_y.set(LogicalLength::new(-to));
        }
        to != self.scrolled
    }
}
