//! The settings, the keys and the language.

use slint::SharedString;

use super::notices::NoticesView;
use crate::input::{Keys, Meaning};
use crate::play::{Colouring, Language, Settings, TableColour, ThemeChoice, TileSet};
use crate::view::show::model;
use crate::view::ui::{
    self, Command, LanguageOption, Preferences, Screen, ThemeOption, WarningKind,
};
use crate::view::{Context, Event, View, bind};

const THEMES: [(ThemeChoice, ThemeOption); 3] = [
    (ThemeChoice::System, ThemeOption::System),
    (ThemeChoice::Light, ThemeOption::Light),
    (ThemeChoice::Dark, ThemeOption::Dark),
];
/// The regions whose English has Britain's words for things. Elsewhere America's are better known.
const BRITISH: [&str; 12] =
    ["AU", "GB", "HK", "IE", "IN", "KE", "MT", "NG", "NZ", "PK", "SG", "ZA"];
const LANGUAGES: [(Language, LanguageOption); 3] = [
    (Language::System, LanguageOption::System),
    (Language::English, LanguageOption::English),
    (Language::Chinese, LanguageOption::Chinese),
];
const COLOURINGS: [(Colouring, ui::Colouring); 3] = [
    (Colouring::Plain, ui::Colouring::Plain),
    (Colouring::Rows, ui::Colouring::Rows),
    (Colouring::Fringe, ui::Colouring::Fringe),
];
const TILE_SETS: [(TileSet, ui::TileSet); 4] = [
    (TileSet::Ivory, ui::TileSet::Ivory),
    (TileSet::Boxwood, ui::TileSet::Boxwood),
    (TileSet::Jade, ui::TileSet::Jade),
    (TileSet::Porcelain, ui::TileSet::Porcelain),
];
const TABLES: [(TableColour, ui::TableColour); 6] = [
    (TableColour::Theme, ui::TableColour::Theme),
    (TableColour::White, ui::TableColour::White),
    (TableColour::Linen, ui::TableColour::Linen),
    (TableColour::Felt, ui::TableColour::Felt),
    (TableColour::Slate, ui::TableColour::Slate),
    (TableColour::Night, ui::TableColour::Night),
];
/// In the order of [`Keys`].
const COMMANDS: [Command; 10] = [
    Command::Up,
    Command::Down,
    Command::Left,
    Command::Right,
    Command::Undo,
    Command::Redo,
    Command::New,
    Command::Restart,
    Command::Pause,
    Command::Hint,
];

pub struct SettingsView {
    system_language: String,
    /// Looked for only when it matters, which is not at an English launch.
    has_chinese_font: Option<bool>,
    /// Chinese is wanted, and the player has been told why it is not shown.
    refused: bool,
}

impl View for SettingsView {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Reloaded => self.show(cx),
            Event::Arrived if cx.screen == Screen::Settings => _ = self.look_for_font(cx),
            _ => {}
        }
    }
}

impl SettingsView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<ui::Settings>();
        shown.on_store(bind!(cx, |view, chosen| {
            view.store(cx, stored(&chosen, cx.session().settings().keys))
        }));
        shown.on_reset_keys(bind!(cx, |view| view.rebind(cx, |_| Some(Keys::default()))));
        shown.on_bind(bind!(cx, |view, command, key| {
            view.rebind(cx, |keys| keys.bound(command as usize, &key))
        }));
        let system_language = cx.platform.language();
        let mut view = Self { system_language, has_chinese_font: None, refused: false };
        view.show(cx);
        view
    }

    #[cfg(any(feature = "android", feature = "harness"))]
    pub fn set_system_language(&mut self, cx: &Context, tag: String) {
        self.system_language = tag;
        self.select_language(cx);
    }

    fn rebind(&mut self, cx: &mut Context, change: impl FnOnce(Keys) -> Option<Keys>) {
        let old = cx.session().settings();
        self.store(cx, Settings { keys: change(old.keys).unwrap_or(old.keys), ..old });
    }

    fn store(&mut self, cx: &mut Context, settings: Settings) {
        cx.change(|session, _| session.change_settings(settings));
        self.show(cx);
    }

    fn show(&mut self, cx: &Context) {
        let (settings, shown) = (cx.session().settings(), cx.global::<ui::Settings>());
        let keys = settings.keys;
        shown.set_chosen(preferences(settings));
        shown.set_keys(model(keys.0.map(|key| SharedString::from(key.to_uppercase().to_string()))));
        shown.set_binding(-1);
        shown.on_command(move |key| keys.command(&key).map_or(Command::None, |it| COMMANDS[it]));
        shown.on_meaning(move |typed, place, control| {
            let Meaning { key, covered } = keys.meaning(&typed, place.chars().next(), control);
            ui::Meaning { key: key.into(), covered }
        });
        self.select_language(cx);
    }

    fn select_language(&mut self, cx: &Context) {
        let wanted = match cx.session().settings().language {
            Language::System => self.system_language.split(['-', '_']).next() == Some("zh"),
            chosen => chosen == Language::Chinese,
        };
        let chinese = wanted && self.look_for_font(cx);
        let (kind, refused) = (WarningKind::NoChineseFont, wanted != chinese);
        if std::mem::replace(&mut self.refused, refused) != refused {
            cx.call(move |notices: &mut NoticesView, _| match refused {
                true => notices.warn(kind, "", ""),
                false => notices.withdraw(kind),
            });
        }
        cx.global::<ui::Settings>().set_chinese(chinese);
        let mut parts = self.system_language.split(['-', '_']).skip(1);
        cx.global::<ui::Settings>().set_british(parts.any(|part| BRITISH.contains(&part)));
        // Both are bundled, so this cannot fail.
        slint::select_bundled_translation(if chinese { "zh_CN" } else { "en" }).ok();
    }

    fn look_for_font(&mut self, cx: &Context) -> bool {
        let found = *self.has_chinese_font.get_or_insert_with(|| cx.platform.has_chinese_font());
        cx.global::<ui::Settings>().set_has_chinese_font(found);
        found
    }
}

fn preferences(settings: Settings) -> Preferences {
    Preferences {
        theme: to_shown(THEMES, settings.theme),
        language: to_shown(LANGUAGES, settings.language),
        colouring: to_shown(COLOURINGS, settings.colouring),
        slide_ms: settings.slide_ms.into(),
        motion: settings.motion,
        sounds: settings.sounds,
        haptics: settings.haptics,
        show_clock: settings.show_clock,
        gap_in_corner: settings.gap_in_corner,
        ghost: settings.ghost,
        hover: settings.hover,
        inverted_keys: settings.inverted_keys,
        milliseconds: settings.milliseconds,
        inspection: settings.inspection,
        follow_gap: settings.follow_gap,
        show_moves: settings.show_moves,
        board_percent: settings.board_percent.into(),
        tile_set: to_shown(TILE_SETS, settings.tile_set),
        table: to_shown(TABLES, settings.table),
        lid: settings.lid,
        belt_stopped: settings.belt_stopped,
        tray_width: settings.tray_width.into(),
        tray_slot: settings.tray_slot.into(),
    }
}

fn stored(chosen: &Preferences, keys: Keys) -> Settings {
    Settings {
        theme: to_stored(THEMES, chosen.theme),
        language: to_stored(LANGUAGES, chosen.language),
        colouring: to_stored(COLOURINGS, chosen.colouring),
        slide_ms: chosen.slide_ms as u16,
        motion: chosen.motion,
        sounds: chosen.sounds,
        haptics: chosen.haptics,
        show_clock: chosen.show_clock,
        gap_in_corner: chosen.gap_in_corner,
        ghost: chosen.ghost,
        hover: chosen.hover,
        inverted_keys: chosen.inverted_keys,
        milliseconds: chosen.milliseconds,
        inspection: chosen.inspection,
        follow_gap: chosen.follow_gap,
        keys,
        show_moves: chosen.show_moves,
        board_percent: chosen.board_percent as u8,
        tile_set: to_stored(TILE_SETS, chosen.tile_set),
        table: to_stored(TABLES, chosen.table),
        lid: chosen.lid,
        belt_stopped: chosen.belt_stopped,
        tray_width: chosen.tray_width as u16,
        tray_slot: chosen.tray_slot as u8,
    }
}

fn to_shown<A: Copy + PartialEq, B: Copy, const N: usize>(pairs: [(A, B); N], stored: A) -> B {
    pairs.iter().find(|pair| pair.0 == stored).unwrap_or(&pairs[0]).1
}

fn to_stored<A: Copy, B: Copy + PartialEq, const N: usize>(pairs: [(A, B); N], shown: B) -> A {
    to_shown(pairs.map(|(stored, shown)| (shown, stored)), shown)
}
