//! The built-in font, and the system's for Chinese.

use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, GenericFamily, QueryStatus, Script, SourceCache};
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

/// Makes Inter the app's font and the last resort, so that English needs no system font. Slint
/// must have its platform by now.
pub fn register() {
    let mut fonts = shared_collection();
    let inter = fonts.register_fonts(Blob::new(Arc::new(BUILT_IN)), None);
    let mut families: Vec<_> = inter.into_iter().map(|(id, _)| id).collect();
    families.extend(CHINESE.iter().find_map(|name| fonts.family_id(name)));
    fonts.append_generic_families(GenericFamily::SansSerif, families.into_iter());
}

/// Whether any font that Slint would try has simplified Chinese.
pub fn cover_chinese() -> bool {
    let (mut fonts, mut files, mut found) = (shared_collection(), SourceCache::default(), false);
    let mut query = fonts.query(&mut files);
    query.set_families([GenericFamily::SansSerif, GenericFamily::SystemUi]);
    query.set_fallbacks(Script::from_bytes(*b"Hani"));
    query.matches_with(|font| {
        let has = |glyph| font.charmap().and_then(|map| map.map(glyph)).is_some_and(|id| id != 0);
        found = "华设图".chars().all(has);
        if found { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}
