//! The settings screen.

use std::rc::Rc;

use slint::ComponentHandle;

use super::ui::{self, ThemeOption};
use super::{App, bind};
use crate::store::{Settings, ThemeChoice};

pub fn connect(app: &Rc<App>) {
    let settings = app.session.borrow().settings();
    let shown = app.ui.global::<ui::Settings>();
    shown.set_theme(match settings.theme {
        ThemeChoice::System => ThemeOption::System,
        ThemeChoice::Light => ThemeOption::Light,
        ThemeChoice::Dark => ThemeOption::Dark,
    });
    shown.set_motion(settings.motion);
    shown.set_show_clock(settings.show_clock);
    shown.set_gap_in_corner(settings.gap_in_corner);
    shown.set_haptics(settings.haptics);
    shown.set_ghost(settings.ghost);
    shown.on_edited(bind!(app, || app.change(|session, _| session.change_settings(read(app)))));
}

fn read(app: &App) -> Settings {
    let shown = app.ui.global::<ui::Settings>();
    Settings {
        theme: match shown.get_theme() {
            ThemeOption::System => ThemeChoice::System,
            ThemeOption::Light => ThemeChoice::Light,
            ThemeOption::Dark => ThemeChoice::Dark,
        },
        motion: shown.get_motion(),
        show_clock: shown.get_show_clock(),
        gap_in_corner: shown.get_gap_in_corner(),
        haptics: shown.get_haptics(),
        ghost: shown.get_ghost(),
    }
}
