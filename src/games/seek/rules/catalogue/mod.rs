//! Every item, in a table for each footprint. The pictures are Twemoji (CC BY 4.0), and the names
//! and categories are model-written.
//!
//! A player who taps a fair answer must never be told that it is wrong. So nothing is listed whose
//! category could be argued (a tomato, an aeroplane's wheels), and no kind is a sort of another: a
//! taxi is just a car.
//!
//! A save that holds an item cannot be read without it, so add items freely but do not remove them.

mod big;
mod entry;
mod long;
mod small;
mod tall;
#[cfg(test)]
mod tests;
mod wide;

pub use entry::Entry;

use super::footprint::Footprint;

/// The entries that fill `footprint`.
pub fn table(footprint: Footprint) -> &'static [Entry] {
    match footprint {
        Footprint::Big => big::BIG,
        Footprint::Long => long::LONG,
        Footprint::Pole => long::POLE,
        Footprint::Wide => wide::WIDE,
        Footprint::Tall => tall::TALL,
        Footprint::Small => small::SMALL,
    }
}
