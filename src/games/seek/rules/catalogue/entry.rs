//! A line of the catalogue.

use twemoji_assets::svg::SvgTwemojiAsset;

use crate::games::seek::rules::Name;
use crate::games::seek::rules::category::Category;

pub struct Entry {
    /// Named one by one, because a look-up by emoji would link all four thousand.
    pub picture: &'static SvgTwemojiAsset,
    /// The degrees clockwise that line the picture up with its footprint.
    pub angle: i16,
    /// The name of its kind.
    pub name: Name,
    /// Every category that it belongs to.
    pub categories: &'static [Category],
}

pub const fn entry(
    picture: &'static SvgTwemojiAsset,
    angle: i16,
    english: &'static str,
    chinese: &'static str,
    categories: &'static [Category],
) -> Entry {
    Entry { picture, angle, name: Name { english, chinese }, categories }
}
