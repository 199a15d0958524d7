//! The keys that a player can rebind.

use serde::{Deserialize, Serialize};

/// A key for each of up, down, left, right, undo, redo, new, restart, pause and hint, no two alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(pub [char; 10]);

impl Default for Keys {
    fn default() -> Self {
        Self(['w', 's', 'a', 'd', 'z', 'y', 'n', 'r', 'p', 'h'])
    }
}

impl Keys {
    /// The command that `key` stands for.
    pub fn command(self, key: &str) -> Option<usize> {
        let key = key.parse::<char>().ok()?;
        self.0.iter().position(|&bound| bound == key)
    }

    /// With `key` for `command`. A command that had that key gets this one's old key, so none is
    /// ever left without. `None` for a key that types nothing, or that opens the help.
    pub fn bound(mut self, command: usize, key: &str) -> Option<Self> {
        let typed = key
            .parse()
            .ok()
            .filter(|it: &char| (it.is_ascii_graphic() && *it != '?') || it.is_alphabetic())?;
        let other = self.command(key);
        let old = std::mem::replace(self.0.get_mut(command)?, typed);
        if let Some(other) = other {
            self.0[other] = old;
        }
        Some(self)
    }
}
