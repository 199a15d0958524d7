//! The languages, and the texts that Rust translates: errors, and the names of things in the games.
//!
//! A language is a folder in `ui/lang`. The source is British English. Like Slint, this module keeps the
//! language in use for each thread. Only the window's thread selects one, so the commands speak English.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, ErrorKind};

use icu_locale_core::subtags::Region;
use icu_locale_core::{LanguageIdentifier, Locale};

#[derive(Clone, Copy, Debug)]
pub struct Language {
    /// A BCP 47 identifier, such as `zh-CN`.
    pub id: &'static str,
    pub folder: &'static str,
    /// `None` for a region's own words, which are not offered as a language.
    english_name: Option<&'static str>,
    /// Each source text with its translation, sorted by the source text.
    texts: &'static [(&'static str, &'static str)],
    /// The translated privacy statement, as Markdown.
    pub privacy: Option<&'static str>,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Language {}

/// The two ways to write Chinese. Even the characters that they share are drawn differently, so each has its own font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChineseScript {
    Simplified,
    Traditional,
}

impl ChineseScript {
    pub const ALL: [Self; 2] = [Self::Simplified, Self::Traditional];

    /// The script's name in ISO 15924.
    pub fn code(self) -> &'static str {
        ["Hans", "Hant"][self as usize]
    }

    pub fn with_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|script| script.code() == code)
    }

    fn of(locale: &LanguageIdentifier) -> Option<Self> {
        let named = locale.script.and_then(|script| Self::with_code(script.as_str()));
        let usual = match locale.region.as_ref().map(Region::as_str) {
            Some("TW" | "HK" | "MO") => Self::Traditional,
            _ => Self::Simplified,
        };
        (locale.language.as_str() == "zh").then_some(named.unwrap_or(usual))
    }
}

static TRANSLATED: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub static ENGLISH: Language =
    Language { id: "en", folder: "en", english_name: Some("English"), texts: &[], privacy: None };

/// The regions whose English uses British words for things. Elsewhere the American words are better known.
const BRITISH: [&str; 12] =
    ["AU", "GB", "HK", "IE", "IN", "KE", "MT", "NG", "NZ", "PK", "SG", "ZA"];

thread_local! {
    static IN_USE: Cell<&'static Language> = const { Cell::new(&ENGLISH) };
}

impl Language {
    /// The languages that the player can choose, English first.
    pub fn offered() -> impl Iterator<Item = &'static Self> {
        [&ENGLISH].into_iter().chain(TRANSLATED).filter(|it| it.english_name.is_some())
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        [&ENGLISH].into_iter().chain(TRANSLATED).find(|language| language.id == id)
    }

    /// The offered language that best suits a system's `locale`, such as `zh-Hant-HK`. The script counts before the region.
    pub fn nearest(locale: &str) -> Option<&'static Self> {
        let wanted = identifier(locale);
        let differences = |ours: LanguageIdentifier| {
            (ChineseScript::of(&ours) != ChineseScript::of(&wanted), ours.region != wanted.region)
        };
        Self::offered()
            .filter(|language| identifier(language.id).language == wanted.language)
            .min_by_key(|language| differences(identifier(language.id)))
    }

    /// This language as it is spoken in the region of a system's `locale`.
    pub fn spoken_in(&'static self, locale: &str) -> &'static Self {
        let is_british = identifier(locale).region.is_some_and(|it| BRITISH.contains(&it.as_str()));
        Self::with_id("en-US").filter(|_| self.id == ENGLISH.id && !is_british).unwrap_or(self)
    }

    /// `None` for any language but Chinese.
    pub fn chinese_script(&self) -> Option<ChineseScript> {
        ChineseScript::of(&identifier(self.id))
    }

    pub fn own_name(&self) -> &'static str {
        self.translate("English")
    }

    pub fn english_name(&self) -> &'static str {
        self.english_name.unwrap_or(self.id)
    }

    /// Selects this language for the current thread.
    pub fn select(&'static self) {
        IN_USE.set(self);
    }

    pub fn in_use() -> &'static Self {
        IN_USE.get()
    }

    /// Runs `say` with this language selected.
    pub fn speak<T>(&'static self, say: impl FnOnce() -> T) -> T {
        let (before, said) = (IN_USE.replace(self), say());
        IN_USE.set(before);
        said
    }

    /// Returns `source` itself if this language has no translation of it.
    pub fn translate(&self, source: &'static str) -> &'static str {
        let found = self.texts.binary_search_by_key(&source, |&(source, _)| source);
        found.map_or(source, |index| self.texts[index].1)
    }

    /// Every source text that this language translates.
    pub fn sources(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.texts.iter().map(|&(source, _)| source)
    }
}

fn identifier(locale: &str) -> LanguageIdentifier {
    // POSIX and gettext write `en_GB`.
    Locale::try_from_str(&locale.replace('_', "-"))
        .map_or(LanguageIdentifier::UNKNOWN, |locale| locale.id)
}

/// `source` in the language in use.
pub fn translate(source: &'static str) -> &'static str {
    IN_USE.get().translate(source)
}

/// What stands between the whole part of a number and its fraction, in the language in use.
pub fn decimal_mark() -> &'static str {
    translate(".")
}

/// `number` with this many decimal places, in the language in use.
pub fn decimal(number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', decimal_mark())
}

/// `source` in every language that translates it.
pub fn translations(source: &'static str) -> impl Iterator<Item = &'static str> {
    TRANSLATED.iter().map(move |it| it.translate(source)).filter(move |&text| text != source)
}

/// As `format!`, in the language in use. A translation may reorder the values as `{1}` and `{0}`.
#[macro_export]
macro_rules! tr {
    ($source:literal $(, $value:expr)* $(,)?) => {
        $crate::lang::fill($crate::lang::translate($source), &[$(&$value),*])
    };
}

#[doc(hidden)]
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (next, part) in parts.enumerate() {
        let (index, rest) = part.split_once('}').unwrap_or(("", part));
        text.extend(values.get(index.parse().unwrap_or(next)).map(ToString::to_string));
        text.push_str(rest);
    }
    text
}

/// Why a file could not be used. A rare cause is left in the system's own words.
pub fn cause(error: &io::Error) -> String {
    match (error.get_ref(), error.kind()) {
        (Some(ours), _) => ours.to_string(),
        (_, ErrorKind::PermissionDenied) => tr!("Permission denied"),
        (_, ErrorKind::NotFound) => tr!("No such file or directory"),
        (_, ErrorKind::StorageFull) => tr!("No space left on device"),
        (_, ErrorKind::ReadOnlyFilesystem) => tr!("Read-only file system"),
        // The error's number tells a player nothing.
        _ => error.to_string().split(" (os error").next().unwrap_or_default().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gives_its_language_and_its_regions_words() {
        let spoken = |locale| Language::nearest(locale).unwrap_or(&ENGLISH).spoken_in(locale).id;
        for (id, locales) in [
            ("zh-CN", "zh zh-CN zh-SG zh-Hans zh-Hans-HK zh-Hans-TW"),
            ("zh-TW", "zh-TW zh_TW zh-HK zh-MO zh-Hant zh-Hant-CN zh-TW-u-nu-hanidec"),
            ("es", "es es-MX es-419"),
            ("de", "de de-AT de_CH"),
            ("en", "en-GB"),
            ("en-US", "en-CA xx-FR C "),
        ] {
            locales.split(' ').for_each(|locale| assert_eq!(spoken(locale), id, "{locale}"));
        }
    }

    #[test]
    fn a_text_with_no_translation_stays_english_and_numbers_follow_the_language() {
        let german = Language::with_id("de").unwrap();
        assert_eq!(german.translate("not in any catalogue"), "not in any catalogue");
        assert_eq!([german.speak(|| decimal(1.256, 2)), decimal(1.256, 2)], ["1,26", "1.26"]);
    }

    #[test]
    fn values_are_filled_in_order_or_by_number_and_stay_text() {
        assert_eq!(fill("{} of {}", &[&"{1}", &2]), "{1} of 2");
        assert_eq!(fill("{1}, {0}", &[&"a", &"b"]), "b, a");
    }
}
