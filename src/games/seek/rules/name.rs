//! Names in both languages.

/// What something is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    /// As in mid-sentence, with no article.
    pub english: &'static str,
    /// In simplified characters, with no measure word.
    pub chinese: &'static str,
}
