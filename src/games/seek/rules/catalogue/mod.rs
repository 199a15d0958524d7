//! Every item, and what is known of it. The pictures are Twemoji (CC BY 4.0), and all the rest is
//! model-labelled. A set of items is written as a string of their emoji.
//!
//! A save that holds an item or a clue cannot be read without it, so add them freely but do not
//! remove them.

mod alike;
mod entry;
mod guests;
mod homes;
mod long;
mod riddles;
mod square;
mod tall;
#[cfg(test)]
mod tests;
mod wide;

pub use alike::LOOK_ALIKES;
pub use entry::{Clue, Entry};
pub use guests::GUESTS;
pub use homes::{HOMES, LEAFY, SHAPELY};
pub use riddles::CLUES;

use super::footprint::Footprint;

/// The entries, by the footprint that their angles suit.
pub static TABLES: [(Footprint, &[Entry]); 5] = [
    (Footprint::Big, square::SQUARE),
    (Footprint::Long, long::LONG),
    (Footprint::Pole, long::POLE),
    (Footprint::Wide, wide::WIDE),
    (Footprint::Tall, tall::TALL),
];
