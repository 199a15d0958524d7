//! The lines of the catalogue.

use twemoji_assets::svg::SvgTwemojiAsset;

pub struct Entry {
    /// Named one by one, because a look-up by emoji would link all four thousand.
    pub picture: &'static SvgTwemojiAsset,
    /// The degrees clockwise that line the picture up with its footprint.
    pub angle: i16,
    /// The name of its kind, as in mid-sentence and with no article.
    pub name: &'static str,
}

pub const fn entry(picture: &'static SvgTwemojiAsset, angle: i16, name: &'static str) -> Entry {
    Entry { picture, angle, name }
}

/// A riddle, an attribute or a category.
#[derive(Debug, PartialEq, Eq)]
pub struct Clue {
    /// Saves hold this.
    pub id: &'static str,
    pub words: &'static str,
    /// What answers it beyond dispute.
    pub fits: &'static str,
    /// What a player might take for an answer, and so stays out of its scene.
    pub arguable: &'static str,
}
