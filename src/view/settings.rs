//! The settings and the keys.

use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::ui::{self, Command, LanguageOption, ThemeOption};
use super::{App, bind, language, model};
use crate::play::{Keys, Meaning};
use crate::store::{Colouring, Language, Settings, ThemeChoice};

const THEMES: [(ThemeChoice, ThemeOption); 3] = [
    (ThemeChoice::System, ThemeOption::System),
    (ThemeChoice::Light, ThemeOption::Light),
    (ThemeChoice::Dark, ThemeOption::Dark),
];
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

pub fn connect(app: &Rc<App>) {
    let shown = app.ui.global::<ui::Settings>();
    show(app);
    shown.on_edited(bind!(app, || store(app, keys(app))));
    shown.on_reset_keys(bind!(app, || store(app, Keys::default())));
    shown.on_bind(bind!(app, |key| {
        let command = app.ui.global::<ui::Settings>().get_binding() as usize;
        store(app, keys(app).bound(command, &key).unwrap_or(keys(app)));
    }));
    let weak = Rc::downgrade(app);
    shown.on_has_chinese_font(move || weak.upgrade().is_some_and(|app| language::has_font(&app)));
    let weak = Rc::downgrade(app);
    shown.on_meaning(move |typed, control| {
        let Some(app) = weak.upgrade() else { return ui::Meaning::default() };
        let Meaning { key, covered } = keys(&app).meaning(&typed, app.key_place.get(), control);
        ui::Meaning { key: key.into(), covered }
    });
    let weak = Rc::downgrade(app);
    shown.on_command(move |key| {
        let bound = weak.upgrade().and_then(|app| keys(&app).command(&key));
        bound.map_or(Command::None, |index| COMMANDS[index])
    });
}

pub fn show(app: &App) {
    let (settings, shown) = (app.session.borrow().settings(), app.ui.global::<ui::Settings>());
    shown.set_theme(to_shown(THEMES, settings.theme));
    shown.set_language(to_shown(LANGUAGES, settings.language));
    shown.set_colouring(to_shown(COLOURINGS, settings.colouring));
    shown.set_slide_ms(settings.slide_ms.into());
    shown.set_motion(settings.motion);
    shown.set_sounds(settings.sounds);
    shown.set_haptics(settings.haptics);
    shown.set_show_clock(settings.show_clock);
    shown.set_gap_in_corner(settings.gap_in_corner);
    shown.set_ghost(settings.ghost);
    shown.set_hover(settings.hover);
    shown.set_inverted_keys(settings.inverted_keys);
    shown.set_milliseconds(settings.milliseconds);
    shown.set_inspection(settings.inspection);
    shown.set_follow_gap(settings.follow_gap);
    shown.set_keys(model(
        settings.keys.0.map(|key| SharedString::from(key.to_uppercase().to_string())),
    ));
    shown.set_binding(-1);
    language::apply(app);
}

fn keys(app: &App) -> Keys {
    app.session.borrow().settings().keys
}

fn store(app: &Rc<App>, keys: Keys) {
    let shown = app.ui.global::<ui::Settings>();
    let settings = Settings {
        theme: to_stored(THEMES, shown.get_theme()),
        language: to_stored(LANGUAGES, shown.get_language()),
        colouring: to_stored(COLOURINGS, shown.get_colouring()),
        slide_ms: shown.get_slide_ms() as u16,
        motion: shown.get_motion(),
        sounds: shown.get_sounds(),
        haptics: shown.get_haptics(),
        show_clock: shown.get_show_clock(),
        gap_in_corner: shown.get_gap_in_corner(),
        ghost: shown.get_ghost(),
        hover: shown.get_hover(),
        inverted_keys: shown.get_inverted_keys(),
        milliseconds: shown.get_milliseconds(),
        inspection: shown.get_inspection(),
        follow_gap: shown.get_follow_gap(),
        keys,
    };
    app.change(|session, _| session.change_settings(settings));
    show(app);
}

fn to_shown<A: Copy + PartialEq, B: Copy>(pairs: [(A, B); 3], stored: A) -> B {
    pairs.iter().find(|pair| pair.0 == stored).unwrap_or(&pairs[0]).1
}

fn to_stored<A: Copy, B: Copy + PartialEq>(pairs: [(A, B); 3], shown: B) -> A {
    to_shown(pairs.map(|(stored, shown)| (shown, stored)), shown)
}
