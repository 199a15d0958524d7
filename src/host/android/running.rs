//! The app and its canvas, between calls from Java.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use huarong_core::input::Point;
use huarong_view::ui::{Device, Insets};
use slint::ComponentHandle;

use super::{phone, uptime};
use crate::host::canvas::Canvas;
use crate::host::reader;
use crate::shell::App;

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
    /// Left, top, right, bottom and the Back strip. They are kept in device pixels, because the density may change.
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
            None => Canvas::install(uptime::frame_time)?,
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

    pub fn scale(&self) -> f32 {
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
}
