//! Android: the app on a [`Canvas`], inside the Java of `android/`. docs/android.md has the design.

mod keys;
mod natives;
mod phone;
#[cfg(feature = "harness")]
mod probe;
mod reader;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use slint::ComponentHandle;

use super::canvas::Canvas;
use crate::play::gesture::Point;
use crate::view::ui::{
    Device, GameKind, Insets, Nav, Play, Screen, Settings, Sliding, Theme, ThemeOption,
};
use crate::view::{App, Opening};

thread_local! {
    /// Android's uptime as Java last told it, which lets tests set the pace.
    static UPTIME: Cell<Duration> = Cell::default();
    /// How far the uptime has advanced. Robolectric resets it between tests; Slint's must not.
    static NOW: Cell<Duration> = Cell::default();
    /// Slint is set up once, on the main thread, and outlives every Activity.
    static GAME: RefCell<Option<Game>> = RefCell::default();
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("the game has not been started on this thread")]
    NotStarted,
    #[error(transparent)]
    Jni(#[from] jni::errors::Error),
    #[error(transparent)]
    Slint(#[from] slint::PlatformError),
}

struct Game {
    app: Rc<App>,
    canvas: Canvas,
    phone: phone::Phone,
    reader: reader::Reader,
    folder: PathBuf,
    /// Left, top, right, bottom and the Back strip, in device pixels, as a density may change.
    insets: [i32; 5],
}

fn set_time(uptime_ms: i64) {
    let uptime = millis(uptime_ms);
    NOW.set(NOW.get() + uptime.saturating_sub(UPTIME.replace(uptime)));
}

fn millis(ms: i64) -> Duration {
    Duration::from_millis(ms.try_into().unwrap_or(0))
}

impl Game {
    fn start(phone: phone::Phone, folder: &Path) -> Result<(), Error> {
        if GAME.with_borrow(|game| game.as_ref().is_some_and(|game| game.folder == folder)) {
            return Ok(());
        }
        let canvas = match GAME.take() {
            Some(other) => other.app.ui.hide().map(|()| other.canvas)?,
            None => Canvas::install(|| NOW.get())?,
        };
        // The tests get the same deals in every run.
        let seed = if cfg!(feature = "harness") { 0 } else { rand::random() };
        let app = App::new(Box::new(phone.clone()), folder, seed, Opening::WhereLeft)?;
        app.ui.global::<Device>().set_phone(true);
        app.ui.show()?;
        GAME.set(Some(Self {
            app,
            canvas,
            phone,
            reader: reader::Reader::default(),
            folder: folder.to_owned(),
            insets: [0; 5],
        }));
        Ok(())
    }

    fn scale(&self) -> f32 {
        self.app.ui.window().scale_factor()
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point { x: x / self.scale(), y: y / self.scale() }
    }

    fn show_insets(&self) {
        let [left, top, right, bottom, strip] =
            self.insets.map(|pixels| pixels as f32 / self.scale());
        let device = self.app.ui.global::<Device>();
        device.set_insets(Insets { left, top, right, bottom });
        device.set_back_strip(strip);
    }

    /// In the order that `Native.java` names.
    fn status(&self) -> [i32; 11] {
        let ui = &self.app.ui;
        let timer = slint::platform::duration_until_next_timer_update();
        let (sliding, screen) = (ui.global::<Sliding>(), ui.global::<Nav>().get_screen());
        let play = ui.global::<Play>();
        let in_play = screen == Screen::Game
            && play.get_game() == GameKind::Sliding
            && !play.get_over()
            && !play.get_paused();
        let board = sliding.get_window();
        let pixels = |length: f32| if in_play { (length * self.scale()).round() as i32 } else { 0 };
        [
            self.canvas.wants_frame().into(),
            timer.map_or(-1, |wait| wait.as_millis().try_into().unwrap_or(i32::MAX)),
            ui.global::<Theme>().get_dark().into(),
            match ui.global::<Settings>().get_theme() {
                ThemeOption::System => 0,
                ThemeOption::Light => 1,
                ThemeOption::Dark => 2,
            },
            (screen != Screen::Home).into(),
            self.app.is_clock_running().into(),
            (screen == Screen::Game).into(),
            pixels(board.x),
            pixels(board.y),
            pixels(board.x + board.width),
            pixels(board.y + board.height),
        ]
    }
}
