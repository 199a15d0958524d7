//! What a phone or a browser tells the app: the system's settings, and whether the app is hidden.

#[cfg(feature = "android")]
use huarong_core::{lang::Language, play::Settings};
use huarong_view::Input;
use huarong_view::ui::Device;

use super::{App, Cx, Shell};

/// Android's largest text size, which every screen is tested at. A browser can ask for more.
pub const LARGEST_TEXT: f32 = 2.0;

/// What the player has set for every app.
#[derive(Clone, Copy)]
pub struct SystemSettings {
    pub dark: bool,
    pub text_scale: f32,
    /// What bold text adds to every font weight.
    pub added_weight: i32,
    pub removes_animations: bool,
}

impl App {
    pub fn follow_system(&self, system: SystemSettings) {
        self.post(move |_, cx| {
            let device = cx.global::<Device>();
            device.set_dark(system.dark);
            device.set_text_scale(system.text_scale.min(LARGEST_TEXT));
            device.set_added_weight(system.added_weight);
            device.set_removes_animations(system.removes_animations);
            cx.removes_animations = system.removes_animations;
        });
    }

    /// The system's language has changed to `tag`, such as `zh-Hans-CN`.
    pub fn set_system_language(&self, tag: &str) {
        let tag = tag.to_owned();
        self.post(move |shell, cx| shell.set_system_language(cx, tag));
    }

    /// The player has chosen this app's language in the system's settings. An empty `tag` follows the system.
    #[cfg(feature = "android")]
    pub fn choose_language(&self, tag: &str) {
        let language = Language::nearest(tag);
        self.post(move |shell, cx| {
            shell.store_settings(cx, Settings { language, ..cx.session().settings() });
        });
    }

    /// While the app is hidden, it frees most pictures that were not in view.
    pub fn set_hidden(&self, hidden: bool) {
        self.post(move |shell, cx| match (std::mem::replace(&mut cx.hidden, hidden), hidden) {
            (false, true) => shell.free_pictures(cx),
            (true, false) => cx.change(|_, _| ()),
            _ => {}
        });
    }
}

impl Shell {
    fn set_system_language(&mut self, cx: &mut Cx, locale: String) {
        // Android says this at every change of its configuration, such as a rotation.
        if std::mem::replace(&mut self.settings.language.locale, locale)
            == self.settings.language.locale
        {
            return;
        }
        self.show_language(cx);
    }

    pub(super) fn show_language(&mut self, cx: &mut Cx) {
        self.settings.language.select(cx, &self.notices);
        // Rust has written some names and numbers in the old language.
        cx.change(|_, _| ());
        self.show_progress(cx);
        self.past.show(cx);
    }

    fn free_pictures(&mut self, cx: &mut Cx) {
        self.fling.stop();
        self.games.controller(cx).input(cx, Input::Hidden);
        self.paintings.free_unseen();
        self.gallery.free_unseen(cx);
        cx.toolbox.library.free_kept();
    }
}
