//! Names in both languages.

use super::catalogue::AMERICAN;

/// What something is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    /// As in mid-sentence, with no article.
    pub english: &'static str,
    /// In simplified characters, with no measure word.
    pub chinese: &'static str,
}

impl Name {
    /// The English, as it is said in America.
    pub fn american(self) -> &'static str {
        AMERICAN.iter().find(|it| it.0 == self.english).map_or(self.english, |it| it.1)
    }
}
