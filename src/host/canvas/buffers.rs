//! Keeping a texture's pixels until the end of the frame.
//!
//! Slint lends the pixels for one call only. A picture is too large to copy for every frame, so its buffer is looked up
//! by address among the window's images, and shared.

use std::collections::BTreeMap;
use std::ops::Range;

use i_slint_core::graphics::{ImageInner, SharedImageBuffer};
use i_slint_core::item_tree::{ItemVisitorResult, TraversalOrder, visit_items};
use i_slint_core::items::{ClippedImage, ImageItem, ItemRef};
use i_slint_core::properties::evaluate_no_tracking;
use i_slint_core::window::WindowInner;
use slint::Window;

pub enum Bytes {
    Copied(Box<[u8]>),
    Shared(SharedImageBuffer, Range<usize>),
}

impl Bytes {
    pub fn get(&self) -> &[u8] {
        match self {
            Self::Copied(bytes) => bytes,
            Self::Shared(buffer, range) => &bytes_of(buffer)[range.clone()],
        }
    }
}

/// The buffers of the window's images, as last gathered. While a buffer is held here, no other buffer can have its
/// address and nothing can change it.
#[derive(Default)]
pub struct Buffers {
    by_address: BTreeMap<usize, SharedImageBuffer>,
    is_fresh: bool,
}

impl Buffers {
    /// Marks the buffers as out of date, since the images may change before the next frame.
    pub fn end_frame(&mut self) {
        self.is_fresh = false;
    }

    pub fn keep(&mut self, lent: &[u8], window: &Window) -> Bytes {
        if let Some(shared) = self.find(lent) {
            return shared;
        }
        if !std::mem::replace(&mut self.is_fresh, true) {
            // With tracking, the item that is being drawn would come to depend on every image.
            evaluate_no_tracking(|| self.gather(window));
        }
        self.find(lent).unwrap_or_else(|| Bytes::Copied(lent.into()))
    }

    fn find(&self, lent: &[u8]) -> Option<Bytes> {
        let (address, buffer) = self.by_address.range(..=lent.as_ptr().addr()).next_back()?;
        let start = lent.as_ptr().addr() - address;
        let range = start..start + lent.len();
        (range.end <= bytes_of(buffer).len()).then(|| Bytes::Shared(buffer.clone(), range))
    }

    fn gather(&mut self, window: &Window) {
        self.by_address.clear();
        let visit = |_: &_, item: std::pin::Pin<ItemRef>, _, (): &()| {
            let plain = ItemRef::downcast_pin::<ImageItem>(item).map(|it| it.source());
            let image =
                plain.or_else(|| Some(ItemRef::downcast_pin::<ClippedImage>(item)?.source()));
            if let Some(ImageInner::EmbeddedImage { buffer, .. }) =
                image.as_ref().map(<&ImageInner>::from)
            {
                self.by_address.insert(bytes_of(buffer).as_ptr().addr(), buffer.clone());
            }
            ItemVisitorResult::Continue(())
        };
        visit_items(
            &WindowInner::from_pub(window).component(),
            TraversalOrder::BackToFront,
            visit,
            (),
        );
    }
}

fn bytes_of(buffer: &SharedImageBuffer) -> &[u8] {
    match buffer {
        SharedImageBuffer::RGB8(pixels) => pixels.as_bytes(),
        SharedImageBuffer::RGBA8(pixels) | SharedImageBuffer::RGBA8Premultiplied(pixels) => {
            pixels.as_bytes()
        }
    }
}
