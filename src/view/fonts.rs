//! The built-in font, and the system's for Chinese.

use std::path::PathBuf;
use std::sync::Arc;

use slint::fontique_011::fontique::{
    Attributes, Blob, Collection, FamilyId, FontWeight, GenericFamily, QueryStatus, Script,
    SourceCache, SourceId, SourceInfo, SourceKind, Synthesis,
};
use slint::fontique_011::shared_collection;

pub const BUILT_IN: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

/// Named outright, since a system's own fallback may prefer Japanese or traditional forms.
const CHINESE: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

const CHINESE_SAMPLE: &str = "华设图";

pub struct SystemFont {
    pub path: PathBuf,
    /// Which of the file's fonts it is. One file often holds Japanese, Korean and both Chinese forms.
    pub index: u32,
}

impl SystemFont {
    fn add_to(&self, fonts: &mut Collection) -> Option<FamilyId> {
        // This maps the file, and does not read its tens of megabytes.
        let source = SourceInfo::new(SourceId::new(), SourceKind::Path(self.path.as_path().into()));
        let mut families =
            fonts.register_fonts(SourceCache::default().get(&source)?, None).into_iter();
        let family =
            families.find(|(_, members)| members.iter().any(|it| it.index() == self.index));
        family.map(|(id, _)| id)
    }
}

/// Makes Inter the app's font and the last resort, so that English needs no system font. Slint
/// must have its platform by now.
pub fn register(chinese: &[SystemFont]) {
    // There Slint has the same Inter built in, and a second copy would be half a megabyte to download.
    if cfg!(target_family = "wasm") {
        return;
    }
    let mut fonts = shared_collection();
    let inter = fonts.register_fonts(Blob::new(Arc::new(BUILT_IN)), None);
    let mut families: Vec<_> = inter.into_iter().map(|(id, _)| id).collect();
    families.extend(chinese.iter().filter_map(|font| font.add_to(&mut fonts)));
    families.extend(CHINESE.iter().find_map(|name| fonts.family_id(name)));
    fonts.append_generic_families(GenericFamily::SansSerif, families.into_iter());
}

/// Adds a font that a browser has fetched.
pub fn add(file: Vec<u8>) {
    let mut fonts = shared_collection();
    let families = fonts.register_fonts(Blob::new(Arc::new(file)), None);
    fonts.append_generic_families(GenericFamily::SansSerif, families.into_iter().map(|(id, _)| id));
}

/// Whether any font that Slint would try has simplified Chinese.
pub fn cover_chinese() -> bool {
    bold_font_for(CHINESE_SAMPLE).is_some()
}

/// Whether every character of `text` would show.
pub fn cover(text: &str) -> bool {
    text.chars().all(|sign| sign.is_ascii() || bold_font_for(&sign.to_string()).is_some())
}

/// Whether bold Chinese would look like any other. Slint does not thicken a font by itself.
pub fn lack_bold_chinese() -> bool {
    bold_font_for(CHINESE_SAMPLE).is_some_and(|synthesis| synthesis.embolden())
}

/// What would have to be done to the font that Slint takes for `text` in bold.
fn bold_font_for(text: &str) -> Option<Synthesis> {
    let (mut fonts, mut files, mut found) = (shared_collection(), SourceCache::default(), None);
    let mut query = fonts.query(&mut files);
    query.set_families([GenericFamily::SansSerif, GenericFamily::SystemUi]);
    query.set_attributes(Attributes { weight: FontWeight::BOLD, ..Attributes::default() });
    query.set_fallbacks(Script::from_bytes(*b"Hani"));
    query.matches_with(|font| {
        let has = |glyph| font.charmap().and_then(|map| map.map(glyph)).is_some_and(|id| id != 0);
        found = text.chars().all(has).then_some(font.synthesis);
        if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}
