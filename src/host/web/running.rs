//! The app and its canvas, between calls from the page's script.

use std::path::Path;

use huarong_core::fault_report;
use huarong_core::lang::{ChineseScript, Language};
use huarong_core::picture::Area;
use huarong_core::play::{AnyMode, ThemeChoice};
use huarong_view::fonts;
use huarong_view::platform::ImportSource;
use huarong_view::ui::{Device, Insets, Nav, Screen, WarningKind};
use slint::ComponentHandle;
use wasm_bindgen::prelude::*;

use super::browser::{self, Browser};
use super::disk::Files;
use super::page::Page;
use crate::host::canvas::Canvas;
use crate::host::fault_heading;
use crate::host::reader::Reader;
use crate::shell::{App, SystemSettings};

#[wasm_bindgen]
pub struct Running {
    pub(super) app: App,
    canvas: Canvas,
    reader: Reader,
    page: Page,
    /// The system's theme.
    is_dark: bool,
}

/// What the page has to know of the app after each turn.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    wants_frame: bool,
    /// Until the next timer, in milliseconds.
    wait: Option<f64>,
    depth: usize,
    dark: bool,
    language: &'static str,
    is_about: bool,
    /// The store holds a result, and the player is not in the middle of a game.
    has_stake: bool,
    is_new: bool,
}

#[wasm_bindgen]
impl Running {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, files: Files, device: &str) -> Result<Self, JsError> {
        let (reporter, heading) = (page.clone(), fault_heading(device));
        let report = move |fault: &str| {
            reporter.fault(fault_report::FILE, &format!("{heading}\n\n{fault}\n"))
        };
        fault_report::watch(Path::new(""), String::new(), Box::new(report));
        browser::advance_to(browser::duration(super::page::now()));
        let canvas = Canvas::install(browser::frame_time).map_err(problem)?;
        let platform = Box::new(Browser { page: page.clone(), files });
        let app = App::new(platform, Path::new(""), rand::random(), None).map_err(problem)?;
        app.ui.global::<Device>().set_browser(true);
        app.ui.show().map_err(problem)?;
        Ok(Self { app, canvas, reader: Reader::default(), page, is_dark: false })
    }

    /// Runs the timers that are due at `milliseconds` on the page's clock, and takes the jobs' answers.
    pub fn advance(&self, milliseconds: f64) {
        browser::advance_to(browser::duration(milliseconds));
        slint::platform::update_timers_and_animations();
        self.app.read_mail();
    }

    /// Draws a frame, and has the page show each part that has changed. Says whether the screen had changed.
    pub fn draw(&mut self) -> bool {
        let Some(bands) = self.canvas.draw() else { return false };
        for run in bands.chunk_by(|above, below| above.bottom == below.top) {
            let Some(area) = run.iter().copied().reduce(Area::join) else { continue };
            let address = self.canvas.pixels().as_ptr().addr();
            self.page.blit(address, area.left, area.top, area.width(), area.height());
        }
        true
    }

    /// A `Status`, as JSON.
    pub fn status(&self) -> String {
        // Runs the markup's `changed` handlers, which may start something moving.
        slint::platform::update_timers_and_animations();
        let (depth, wait) = (self.app.depth(), slint::platform::duration_until_next_timer_update());
        let status = self.app.with(|cx| {
            let (session, theme) = (cx.session(), cx.session().settings().theme);
            let is_at_rest = cx.screen == Screen::Home || session.game().is_over();
            Status {
                wants_frame: self.canvas.is_moving() || self.canvas.is_stale(),
                wait: wait.map(|wait| wait.as_secs_f64() * 1000.0),
                depth,
                dark: theme == ThemeChoice::Dark || (theme == ThemeChoice::System && self.is_dark),
                language: Language::in_use().id,
                is_about: cx.screen == Screen::About,
                has_stake: is_at_rest && session.summary().records.keys().any(AnyMode::is_listed),
                is_new: session.is_new() && !session.is_waiting(),
            }
        });
        serde_json::to_string(&status).expect("plain fields")
    }

    /// The canvas is this many device pixels, with `scale` of them to the CSS pixel. It must be drawn whole.
    pub fn resize(&mut self, width: u32, height: u32, scale: f32) {
        self.canvas.resize(width, height, scale);
        self.app.set_hidden(false);
    }

    /// The safe area, and the width of the strips in which a swipe is the browser's Back.
    pub fn inset(&self, left: f32, top: f32, right: f32, bottom: f32, back_strip: f32) {
        let device = self.app.ui.global::<Device>();
        device.set_insets(Insets { left, top, right, bottom });
        device.set_back_strip(back_strip);
    }

    pub fn describe(&self, is_phone: bool, shares: bool, vibrates: bool) {
        let device = self.app.ui.global::<Device>();
        device.set_phone(is_phone);
        device.set_shares(shares);
        device.set_vibrates(vibrates);
    }

    pub fn configure(
        &mut self,
        dark: bool,
        text_scale: f32,
        removes_animations: bool,
        locale: &str,
    ) {
        self.is_dark = dark;
        self.app.set_system_language(locale);
        self.app.follow_system(SystemSettings {
            dark,
            text_scale,
            added_weight: 0,
            removes_animations,
        });
    }

    /// The page has lost the focus: a running game pauses.
    pub fn suspend(&self) {
        self.app.suspend();
    }

    /// The page is out of sight. Nothing is drawn until the next `resize`.
    pub fn hide(&mut self) {
        self.app.suspend();
        self.app.set_hidden(true);
        self.canvas.release();
    }

    pub fn save(&self) {
        self.app.save();
    }

    pub fn back(&self) {
        self.app.ui.global::<Nav>().invoke_back();
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&self, text: String) {
        self.app.follow_link(text);
    }

    /// Imports the file that was dropped on the page, and lent under this name.
    #[wasm_bindgen(js_name = takeDropped)]
    pub fn take_dropped(&self, name: String) {
        let take = if App::is_backup(name.as_ref()) { App::restore } else { App::import };
        take(&self.app, ImportSource::Lent(name));
    }

    #[wasm_bindgen(js_name = tendStore)]
    pub fn tend_store(&self) {
        self.app.tend_store();
    }

    /// The name of the exception with which saving fails, or none once it works.
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(&self, exception: Option<String>) {
        self.app.show_failure(exception.map(browser::refusal));
    }

    /// `script` is `Hans` or `Hant`. The font with no script has only the names of the languages.
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&self, file: Vec<u8>, script: Option<String>) {
        match script.as_deref().and_then(ChineseScript::with_code) {
            Some(script) => fonts::add(script, file),
            None => fonts::add_last_resort(file),
        }
    }

    #[wasm_bindgen(js_name = showFont)]
    pub fn show_font(&self) {
        self.app.show_font();
    }

    /// Invites the player to install the app or, in the installed app, to bring their games over.
    pub fn invite(&self, is_installed: bool) {
        self.app.warn(if is_installed { WarningKind::CarryOver } else { WarningKind::Install });
    }

    /// What a screen reader is to find, as JSON.
    pub fn nodes(&mut self) -> String {
        let nodes = self.reader.nodes(self.app.ui.window());
        serde_json::json!({ "nodes": nodes, "room": self.app.scene_room() }).to_string()
    }

    /// Presses a node, or with a `step` other than 0 scrolls it or changes its value.
    pub fn act(&self, id: i32, step: i32) {
        self.app.note_input();
        self.reader.act(id, step);
    }
}

fn problem(error: slint::PlatformError) -> JsError {
    JsError::new(&error.to_string())
}
