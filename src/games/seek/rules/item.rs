//! The pictures that can be hidden in a scene.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::catalogue::{self, Entry};
use super::category::Category;
use super::footprint::Footprint;
use super::name::Name;

/// One picture in the catalogue. Items with the same name are of one kind.
#[derive(Clone, Copy)]
pub struct Item(&'static Entry);

impl Item {
    /// The whole catalogue.
    pub fn all() -> impl Iterator<Item = Self> {
        Footprint::ALL.into_iter().flat_map(Self::shaped)
    }

    /// Its picture, before any turn.
    pub fn svg(self) -> &'static str {
        self.0.picture.data.0
    }

    /// The name of its kind.
    pub fn name(self) -> Name {
        self.0.name
    }

    /// The items that fill `footprint`.
    pub(super) fn shaped(footprint: Footprint) -> impl Iterator<Item = Self> {
        catalogue::table(footprint).iter().map(Self)
    }

    /// The degrees clockwise that line the picture up with its footprint.
    pub(super) fn base_angle(self) -> i16 {
        self.0.angle
    }

    pub(super) fn is_in(self, category: Category) -> bool {
        self.0.categories.contains(&category)
    }

    /// The code point of its emoji, which stays the same when the catalogue is rearranged.
    pub(super) fn code(self) -> u32 {
        self.0.picture.emoji.chars().next().map_or(0, u32::from)
    }

    /// The item whose code point is `text` in hexadecimal.
    pub(super) fn read(text: &str) -> Option<Self> {
        let code = u32::from_str_radix(text, 16).ok()?;
        Self::all().find(|item| item.code() == code)
    }

    /// The inverse of [`Self::read`].
    pub(super) fn written(self) -> String {
        format!("{:x}", self.code())
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Item {}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code().hash(state);
    }
}

impl fmt::Debug for Item {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} ({})", self.name().english, self.written())
    }
}
