//! The keys that a player can rebind.

use serde::{Deserialize, Serialize};

/// The keys for up, down, left, right, undo, redo, new, restart, pause and hint. No two are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(pub [char; 10]);

impl Default for Keys {
    fn default() -> Self {
        Self(['w', 's', 'a', 'd', 'z', 'y', 'n', 'r', 'p', 'h'])
    }
}

/// How many of the keys are for moving.
const WAYS: usize = 4;

/// What a key press stands for.
#[derive(Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The key's name as the shortcuts know it, or empty if the press means nothing.
    pub key: String,
    /// Without Ctrl this key would move a tile, so the shortcut for its letter needs Ctrl.
    pub covered: bool,
}

impl Keys {
    /// Interprets a press that types `typed`, on the key where an English keyboard has the character `place`.
    ///
    /// W A S D are recognised by their place. Other keys are recognised by their letter, or by their place if that
    /// letter is not Latin. A key that the player has rebound is recognised by what it types.
    pub fn meaning(self, typed: &str, place: Option<char>, control: bool) -> Meaning {
        let plain = |key: String| Meaning { key, covered: false };
        let place = place.filter(|_| !typed.contains(char::is_control));
        let Some(place) = place.map(String::from) else { return plain(typed.into()) };
        let is_usual = |index: usize| self.0[index] == Self::default().0[index];
        let steers = |key: &str| self.command(key).is_some_and(|it| it < WAYS && is_usual(it));
        let rebound = self.command(typed).is_some_and(|index| !is_usual(index));
        let foreign = !typed.is_ascii() && place.contains(char::is_alphabetic);
        match control {
            true if foreign => plain(place),
            true => {
                Meaning { key: typed.into(), covered: steers(&place) && !steers(typed) && !rebound }
            }
            false if rebound => plain(typed.into()),
            false if foreign || steers(&place) => plain(place),
            // AZERTY swaps W and Z. Going by place for both leaves undo where an English keyboard has it.
            false if steers(typed) => plain(if place == "z" { place } else { String::new() }),
            false => plain(typed.into()),
        }
    }

    /// The command that `key` stands for.
    pub fn command(self, key: &str) -> Option<usize> {
        let key = key.parse::<char>().ok()?;
        self.0.iter().position(|&bound| bound == key)
    }

    /// Binds `key` to `command`. If another command had that key, the two swap, so every command keeps a key.
    /// `None` for a key that types nothing, or that opens the help.
    pub fn bound(mut self, command: usize, key: &str) -> Option<Self> {
        let fits = |it: &char| (it.is_ascii_graphic() && *it != '?') || it.is_alphabetic();
        let typed = key.parse().ok().filter(fits)?;
        let other = self.command(key);
        let old = std::mem::replace(self.0.get_mut(command)?, typed);
        if let Some(other) = other {
            self.0[other] = old;
        }
        Some(self)
    }
}
