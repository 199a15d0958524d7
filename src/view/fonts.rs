//! The built-in font, and the system's fonts for Chinese.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

use huarong_core::lang::ChineseScript;
use slint::fontique_011::fontique::{
    Attributes, Blob, Collection, FamilyId, FontInfoOverride, FontWeight, GenericFamily,
    QueryStatus, Script, SourceCache, SourceId, SourceInfo, SourceKind, Synthesis,
};
use slint::fontique_011::shared_collection;

pub const BUILT_IN: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

thread_local! {
    /// The families that Slint tries, in order. A Latin family has no script.
    static FAMILIES: RefCell<Vec<(Option<ChineseScript>, FamilyId)>> = RefCell::default();
}

/// We ask for these by name, since a system's own fallback may draw the characters as another country does.
fn known_families(script: ChineseScript) -> &'static [&'static str] {
    match script {
        ChineseScript::Simplified => &[
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans SC",
            "PingFang SC",
            "Microsoft YaHei",
            "WenQuanYi Micro Hei",
        ],
        ChineseScript::Traditional => &[
            "Noto Sans CJK TC",
            "Noto Sans TC",
            "Source Han Sans TC",
            "PingFang TC",
            "Microsoft JhengHei",
        ],
    }
}

fn sample(script: ChineseScript) -> &'static str {
    match script {
        ChineseScript::Simplified => "华设图",
        ChineseScript::Traditional => "華設圖",
    }
}

pub struct SystemFont {
    pub script: ChineseScript,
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

/// Makes Inter the app's font and the last resort, so that English needs no system font. Call this after Slint has
/// its platform.
pub fn register(chinese: &[SystemFont]) {
    let mut fonts = shared_collection();
    // In a browser Slint has the same Inter built in, and a second copy would be half a megabyte to download.
    let latin: Vec<_> = if cfg!(target_family = "wasm") {
        fonts.generic_families(GenericFamily::SansSerif).collect()
    } else {
        let inter = fonts.register_fonts(Blob::new(Arc::new(BUILT_IN)), None);
        inter.into_iter().map(|(id, _)| id).collect()
    };
    let mut families: Vec<_> = latin.into_iter().map(|id| (None, id)).collect();
    for script in ChineseScript::ALL {
        let told = chinese.iter().filter(|font| font.script == script);
        let mut found: Vec<_> = told.filter_map(|font| font.add_to(&mut fonts)).collect();
        found.extend(known_families(script).iter().find_map(|name| fonts.family_id(name)));
        families.extend(found.into_iter().map(|id| (Some(script), id)));
    }
    FAMILIES.set(families);
    prefer(ChineseScript::Simplified);
}

/// The file of the font that draws Latin letters.
pub fn latin() -> Blob<u8> {
    let inter = FAMILIES.with_borrow(|families| shared_collection().family(families.first()?.1));
    inter.and_then(|family| family.default_font()?.load(None)).expect("Inter is registered")
}

/// Draws Chinese characters in the forms of `script` from now on.
pub fn prefer(script: ChineseScript) {
    let mut families = FAMILIES.with_borrow(Clone::clone);
    families.sort_by_key(|(own, _)| own.map(|own| own != script));
    shared_collection()
        .set_generic_families(GenericFamily::SansSerif, families.into_iter().map(|(_, id)| id));
}

/// Adds a font that a browser has fetched. It comes into use at the next [`prefer`].
pub fn add(script: ChineseScript, file: Vec<u8>) {
    let added = shared_collection().register_fonts(Blob::new(Arc::new(file)), None);
    FAMILIES.with_borrow_mut(|families| {
        families.extend(added.into_iter().map(|(id, _)| (Some(script), id)))
    });
}

/// Adds a font that is tried after all others.
pub fn add_last_resort(file: Vec<u8>) {
    // Fonts with one family name would be taken for weights of one font.
    let renamed = FontInfoOverride { family_name: Some("Last resort"), ..Default::default() };
    let mut fonts = shared_collection();
    let added = fonts.register_fonts(Blob::new(Arc::new(file)), Some(renamed));
    fonts.append_generic_families(GenericFamily::SystemUi, added.into_iter().map(|(id, _)| id));
}

/// Whether any font that Slint would try can show `script`.
pub fn cover_chinese(script: ChineseScript) -> bool {
    bold_font_for(sample(script)).is_some()
}

/// Whether every character of `text` would show.
pub fn cover(text: &str) -> bool {
    text.chars().all(|sign| sign.is_ascii() || bold_font_for(&sign.to_string()).is_some())
}

/// Whether the font for `script` has no bold. Slint does not thicken a font by itself.
pub fn lack_bold_chinese(script: ChineseScript) -> bool {
    bold_font_for(sample(script)).is_some_and(|synthesis| synthesis.embolden())
}

/// Finds the font that Slint would take for `text` in bold, and returns which styles that font would have to imitate.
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
