//! The app and its canvas, between calls from Java.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use slint::ComponentHandle;

use super::{phone, reader, uptime};
use crate::host::canvas::Canvas;
use crate::input::{Bounds, Point};
use crate::play::ThemeChoice;
use crate::shell::App;
use crate::view::ui::{Device, Insets, Screen};

thread_local! {
    /// Slint is set up once, on the main thread, and outlives every Activity.
    pub static RUNNING: RefCell<Option<Running>> = RefCell::default();
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the game has not been started on this thread")]
    NotStarted,
    #[error(transparent)]
    Jni(#[from] jni::errors::Error),
    #[error(transparent)]
    Slint(#[from] slint::PlatformError),
}

pub struct Running {
    pub app: App,
    pub canvas: Canvas,
    pub phone: phone::Phone,
    pub reader: reader::Reader,
    folder: PathBuf,
    /// Left, top, right, bottom and the Back strip, in device pixels, as a density may change.
    pub insets: [i32; 5],
    /// The system's theme is dark.
    pub dark: bool,
}

impl Running {
    pub fn start(phone: phone::Phone, folder: &Path) -> Result<(), Error> {
        if RUNNING.with_borrow(|running| running.as_ref().is_some_and(|it| it.folder == folder)) {
            return Ok(());
        }
        let canvas = match RUNNING.take() {
            Some(other) => other.app.ui.hide().map(|()| other.canvas)?,
            None => Canvas::install(uptime::now)?,
        };
        // The tests get the same deals in every run.
        let seed = if cfg!(feature = "harness") { 0 } else { rand::random() };
        let app = App::new(Box::new(phone.clone()), folder, seed, None)?;
        app.ui.global::<Device>().set_phone(true);
        app.ui.show()?;
        let (reader, insets, dark) = Default::default();
        RUNNING.set(Some(Self { app, canvas, phone, reader, folder: folder.into(), insets, dark }));
        Ok(())
    }

    fn scale(&self) -> f32 {
        self.app.ui.window().scale_factor()
    }

    pub fn point(&self, x: f32, y: f32) -> Point {
        Point { x: x / self.scale(), y: y / self.scale() }
    }

    pub fn show_insets(&self) {
        let [left, top, right, bottom, strip] =
            self.insets.map(|pixels| pixels as f32 / self.scale());
        let device = self.app.ui.global::<Device>();
        device.set_insets(Insets { left, top, right, bottom });
        device.set_back_strip(strip);
    }

    /// In the order that `Native.java` names.
    pub fn status(&self) -> [i32; 11] {
        let timer = slint::platform::duration_until_next_timer_update();
        let (screen, theme, running) = self.app.with(|cx| {
            (cx.screen, cx.session().settings().theme, cx.session().slot().is_running())
        });
        let (theme, dark) = match theme {
            ThemeChoice::System => (0, self.dark),
            ThemeChoice::Light => (1, false),
            ThemeChoice::Dark => (2, true),
        };
        let Bounds { x, y, width, height } = self.app.swipe_area().unwrap_or_default();
        let pixels = |length: f32| (length * self.scale()).round() as i32;
        [
            self.canvas.wants_frame().into(),
            timer.map_or(-1, |wait| wait.as_millis().try_into().unwrap_or(i32::MAX)),
            dark.into(),
            theme,
            (screen != Screen::Home).into(),
            running.into(),
            (screen == Screen::Game).into(),
            pixels(x),
            pixels(y),
            pixels(x + width),
            pixels(y + height),
        ]
    }
}
