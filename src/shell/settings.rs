//! The settings that all games share, and the keys.

use huarong_core::input::{Keys, Meaning};
use huarong_core::lang::Language;
use huarong_core::play::{Settings, ThemeChoice};
use huarong_view::bind;
use huarong_view::show::{model, read_as, shown_as};
use huarong_view::ui::{self, Command, Preferences, ThemeOption};
use slint::SharedString;

use super::language::LanguageChooser;
use super::notices::NoticeBoard;
use super::{Cx, Shell};

const THEMES: [(ThemeChoice, ThemeOption); 3] = [
    (ThemeChoice::System, ThemeOption::System),
    (ThemeChoice::Light, ThemeOption::Light),
    (ThemeChoice::Dark, ThemeOption::Dark),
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

pub struct SharedSettings {
    pub language: LanguageChooser,
}

impl SharedSettings {
    pub fn new(cx: &Cx, notices: &NoticeBoard) -> Self {
        let shown = cx.global::<ui::Settings>();
        shown.on_store(bind!(cx, |shell, chosen| {
            let settings = stored(&chosen, cx.session().settings().keys);
            shell.store_settings(cx, settings);
        }));
        shown.on_reset_keys(bind!(cx, |shell| shell.rebind(cx, |_| Some(Keys::default()))));
        shown.on_bind(bind!(cx, |shell, command, key| {
            shell.rebind(cx, |keys| keys.bound(command as usize, &key))
        }));
        let mut this = Self { language: LanguageChooser::new(cx) };
        this.show(cx, notices);
        this
    }

    pub fn show(&mut self, cx: &Cx, notices: &NoticeBoard) {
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
        self.language.select(cx, notices);
    }
}

impl Shell {
    fn rebind(&mut self, cx: &mut Cx, change: impl FnOnce(Keys) -> Option<Keys>) {
        let old = cx.session().settings();
        self.store_settings(cx, Settings { keys: change(old.keys).unwrap_or(old.keys), ..old });
    }

    pub fn store_settings(&mut self, cx: &mut Cx, settings: Settings) {
        cx.change(|session, _| session.change_settings(settings));
        self.settings.show(cx, &self.notices);
        self.show_progress(cx);
    }
}

/// The choices of language, in the order of the markup's list.
fn languages() -> impl Iterator<Item = Option<&'static Language>> {
    [None].into_iter().chain(Language::offered().map(Some))
}

fn preferences(settings: Settings) -> Preferences {
    Preferences {
        theme: shown_as(THEMES, settings.theme),
        language: languages().position(|language| language == settings.language).unwrap_or(0)
            as i32,
        motion: settings.motion,
        sounds: settings.sounds,
        haptics: settings.haptics,
        show_clock: settings.show_clock,
        show_moves: settings.show_moves,
        speed_solving: settings.speed_solving,
        milliseconds: settings.milliseconds,
    }
}

fn stored(chosen: &Preferences, keys: Keys) -> Settings {
    Settings {
        theme: read_as(THEMES, chosen.theme),
        language: languages().nth(chosen.language as usize).flatten(),
        motion: chosen.motion,
        sounds: chosen.sounds,
        haptics: chosen.haptics,
        show_clock: chosen.show_clock,
        show_moves: chosen.show_moves,
        speed_solving: chosen.speed_solving,
        milliseconds: chosen.milliseconds,
        keys,
    }
}
