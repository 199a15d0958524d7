//! Which language is in use.

use std::rc::Rc;

use huarong_core::lang::{ENGLISH, Language};
use huarong_view::show::update;
use huarong_view::ui::{Device, Screen, Settings, WarningKind};
use huarong_view::{Context, fonts};
use slint::{SharedString, VecModel};

use super::notices::NoticeBoard;

pub struct LanguageChooser {
    /// The system's locale, such as `en-GB`.
    pub locale: String,
    /// The player has been told why the wanted language cannot be shown.
    refused: bool,
    names: Rc<VecModel<SharedString>>,
}

impl LanguageChooser {
    pub fn new(cx: &Context) -> Self {
        let names = Rc::new(VecModel::default());
        cx.global::<Settings>().set_languages(names.clone().into());
        Self { locale: cx.platform.language(), refused: false, names }
    }

    /// Uses the player's choice, or else the system's. A language that no font can show gives way to English.
    pub fn select(&mut self, cx: &Context, notices: &NoticeBoard) {
        let wanted = cx.session().settings().language.or(Language::nearest(&self.locale));
        let script = wanted.and_then(Language::chinese_script);
        if let Some(script) = script {
            cx.platform.fetch_chinese_font(script);
            fonts::prefer(script);
        }
        let is_shown = wanted.map_or(Some(true), |language| can_show(cx, language));
        let refused = is_shown == Some(false);
        match (std::mem::replace(&mut self.refused, refused), refused) {
            (false, true) => notices.warn(WarningKind::NoChineseFont, "", ""),
            (true, false) => notices.withdraw(WarningKind::NoChineseFont),
            _ => {}
        }
        let language = wanted.filter(|_| is_shown == Some(true)).unwrap_or(&ENGLISH);
        language.spoken_in(&self.locale).select();
        let lacks_bold = language.chinese_script().is_some_and(fonts::lack_bold_chinese);
        cx.global::<Device>().set_lacks_bold(lacks_bold);
        if cx.screen == Screen::Privacy {
            super::privacy::show(cx);
        }
        // A language whose translator has not reached the markup yet is not bundled.
        slint::select_bundled_translation(language.folder)
            .or_else(|_| slint::select_bundled_translation(ENGLISH.folder))
            .ok();
        if cx.screen == Screen::Settings {
            self.list(cx);
        }
    }

    /// Lists each language by its own name, or by its English name if no font can show that.
    pub fn list(&self, cx: &Context) {
        let names = Language::offered().map(|language| match can_show(cx, language) {
            Some(false) => language.english_name().into(),
            _ => language.own_name().into(),
        });
        let shown = cx.global::<Settings>();
        let all: Vec<_> = [shown.invoke_automatic()].into_iter().chain(names).collect();
        update(&self.names, all);
    }
}

/// `None` if the language's font has not been downloaded yet.
fn can_show(cx: &Context, language: &Language) -> Option<bool> {
    language.chinese_script().map_or(Some(true), |script| cx.platform.has_chinese_font(script))
}
