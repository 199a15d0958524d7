//! Seek's painted places: a backdrop for each chapter, the map that joins them, and the finale.

mod brush;
mod ending;
mod fireworks;
mod garden;
mod kitchen;
mod landmarks;
mod leaf;
mod map;
mod motifs;
mod new_year;
mod seaside;
mod town;
mod workshop;

pub use brush::WIDTH;
pub use ending::ending;
use huarong_core::picture::art::kit::Sheet;
pub use leaf::{LEAF_VARIETIES, leaf};
pub use map::map;

/// One for each chapter, in order. Each is opaque, [`WIDTH`] by 1000 units.
///
/// Things are hunted on these, so they hold only buildings, land and pattern: nothing that could
/// be taken for a thing. They are painted afresh for every patch, so they use few gradients.
pub const BACKDROPS: [fn(&mut Sheet); 6] =
    [kitchen::paint, seaside::paint, garden::paint, town::paint, workshop::paint, new_year::paint];
