//! The games. Each has its rules, its art and its controllers in a folder of its own.

#![forbid(unsafe_code)]
// Without the `view` feature there are no controllers, so only the tests call the gestures and the painters.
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

    /// The games, in the order in which Home lists them. A new player starts in the first game.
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
