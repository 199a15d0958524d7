//! Quoting a player's text in a message.

/// The start of some offending text, short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    pub fn of(text: &str) -> Self {
        let mut chars = text.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut start: String = chars.by_ref().take(20).collect();
        start.extend(chars.next().map(|_| '…'));
        Self(start)
    }
}

impl std::fmt::Display for Excerpt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
