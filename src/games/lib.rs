//! The games. Each has its rules, its art and its controllers in a folder of its own.

#![forbid(unsafe_code)]
// Without the controllers, nothing calls the gestures and the painters but their tests.
#![cfg_attr(not(feature = "view"), allow(dead_code, unused_imports))]

pub mod jigsaw;
pub mod klotski;
pub mod seek;
pub mod sliding;

#[cfg(feature = "view")]
pub use list::{GAMES, kinds};

#[cfg(feature = "view")]
mod list {
    use std::sync::LazyLock;

    use huarong_core::play::{GameKind, Games};
    use huarong_view::Listing;

    /// In the order of Home. A new player starts in the first.
    pub static GAMES: &[Listing] = &[
        Listing::of::<crate::sliding::rules::SlidingPuzzle>(),
        Listing::of::<crate::jigsaw::rules::JigsawPuzzle>(),
        Listing::of::<crate::seek::rules::SeekPuzzle>(),
        Listing::of::<crate::klotski::rules::KlotskiPuzzle>(),
    ];

    /// The same games, as the store knows them.
    pub fn kinds() -> Games {
        static KINDS: LazyLock<Vec<&GameKind>> =
            LazyLock::new(|| GAMES.iter().map(|game| game.kind).collect());
        &KINDS
    }
}
