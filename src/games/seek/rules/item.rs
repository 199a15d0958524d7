//! The pictures that can be hidden in a scene.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::catalogue::{Entry, LOOK_ALIKES, SHAPELY, TABLES};
use super::footprint::Footprint;

/// The whole catalogue, in the order of its emoji.
static INDEX: LazyLock<Vec<(char, Footprint, &Entry)>> = LazyLock::new(|| {
    let lines = TABLES.iter().flat_map(|&(footprint, entries)| {
        let emoji = |entry: &Entry| entry.picture.emoji.chars().next();
        entries.iter().filter_map(move |entry| Some((emoji(entry)?, footprint, entry)))
    });
    let mut index: Vec<_> = lines.collect();
    index.sort_unstable_by_key(|line| line.0);
    index
});

pub type Items = BTreeSet<Item>;

/// One picture in the catalogue. Items with the same name are of one kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Item(u16);

impl Item {
    /// The whole catalogue.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..INDEX.len() as u16).map(Self)
    }

    /// Its picture, before any turn.
    pub fn svg(self) -> &'static str {
        self.line().2.picture.data.0
    }

    /// The name of its kind, in British English. `seek.po` translates it.
    pub fn name(self) -> &'static str {
        self.line().2.name
    }

    /// The items that one of the catalogue's sets lists.
    pub(super) fn listed(emoji: &str) -> impl Iterator<Item = Self> {
        emoji.chars().filter_map(Self::of)
    }

    /// Its kind, and whatever could be taken for one of them.
    pub(super) fn lookalikes(self) -> Items {
        static GROUPS: LazyLock<Vec<Vec<Item>>> =
            LazyLock::new(|| LOOK_ALIKES.iter().map(|it| Item::listed(it).collect()).collect());
        let name = self.name();
        let kind: Vec<_> = Self::all().filter(|other| other.name() == name).collect();
        let groups = GROUPS.iter().filter(|group| kind.iter().any(|it| group.contains(it)));
        groups.flatten().chain(&kind).copied().collect()
    }

    /// Whether its outline alone tells what it is.
    pub(super) fn is_shapely(self) -> bool {
        SHAPELY.contains(self.line().0)
    }

    /// The footprint that it fills best.
    pub(super) fn footprint(self) -> Footprint {
        self.line().1
    }

    /// The degrees clockwise that line the picture up with `footprint`.
    pub(super) fn angle_in(self, footprint: Footprint) -> i16 {
        self.line().2.angle + if footprint.crosses(self.footprint()) { 90 } else { 0 }
    }

    /// The item whose code point is `text` in hexadecimal.
    pub fn read(text: &str) -> Option<Self> {
        Self::of(char::from_u32(u32::from_str_radix(text, 16).ok()?)?)
    }

    /// The inverse of [`Self::read`], which stays the same when the catalogue is rearranged.
    pub fn written(self) -> String {
        format!("{:x}", u32::from(self.line().0))
    }

    fn of(emoji: char) -> Option<Self> {
        INDEX.binary_search_by_key(&emoji, |line| line.0).ok().map(|at| Self(at as u16))
    }

    fn line(self) -> (char, Footprint, &'static Entry) {
        INDEX[usize::from(self.0)]
    }
}

impl fmt::Debug for Item {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} ({})", self.name(), self.written())
    }
}
