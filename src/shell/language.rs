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
    /// These two are looked for only when it matters, which is not at an English launch.
    has_chinese_font: Option<bool>,
    lacks_bold_chinese: Option<bool>,
    /// The player has been told why the language that is wanted is not shown.
    refused: bool,
    names: Rc<VecModel<SharedString>>,
}

impl LanguageChooser {
    pub fn new(cx: &Context) -> Self {
        let names = Rc::new(VecModel::default());
        cx.global::<Settings>().set_languages(names.clone().into());
        Self {
            locale: cx.platform.language(),
            has_chinese_font: None,
            lacks_bold_chinese: None,
            refused: false,
            names,
        }
    }

    /// Uses the player's choice, or else the system's. A language that no font can show gives way to English.
    pub fn select(&mut self, cx: &Context, notices: &NoticeBoard) {
        let wanted = cx.session().settings().language.or(Language::nearest(&self.locale));
        let is_shown = wanted.map_or(Some(true), |language| self.can_show(cx, language));
        let refused = is_shown == Some(false);
        match (std::mem::replace(&mut self.refused, refused), refused) {
            (false, true) => notices.warn(WarningKind::NoChineseFont, "", ""),
            (true, false) => notices.withdraw(WarningKind::NoChineseFont),
            _ => {}
        }
        let language = wanted.filter(|_| is_shown == Some(true)).unwrap_or(&ENGLISH);
        language.spoken_in(&self.locale).select();
        let lacks_bold = language.is_chinese()
            && *self.lacks_bold_chinese.get_or_insert_with(fonts::lack_bold_chinese);
        cx.global::<Device>().set_lacks_bold(lacks_bold);
        if cx.screen == Screen::Privacy {
            super::privacy::show(cx);
        }
        // Every offered language is bundled, so this cannot fail.
        slint::select_bundled_translation(language.folder).ok();
        if cx.screen == Screen::Settings {
            self.list(cx);
        }
    }

    /// Names each language in itself, if that can be shown.
    pub fn list(&mut self, cx: &Context) {
        let names = Language::offered().map(|language| match self.can_show(cx, language) {
            Some(true) => language.own_name().into(),
            _ => language.english_name().into(),
        });
        let shown = cx.global::<Settings>();
        let all: Vec<_> = [shown.invoke_automatic()].into_iter().chain(names).collect();
        update(&self.names, all);
    }

    /// `None` while its font is on its way.
    fn can_show(&mut self, cx: &Context, language: &Language) -> Option<bool> {
        if !language.is_chinese() {
            return Some(true);
        }
        self.has_chinese_font = self.has_chinese_font.or_else(|| cx.platform.has_chinese_font());
        self.has_chinese_font
    }
}
