//! One run of the app, and the system that it runs on.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset};
use huarong_core::input::Tap;
use huarong_core::lang::ChineseScript;
use huarong_view::fonts::SystemFont;
use huarong_view::platform::{Cue, Export, ExportTarget, ImportSource, Platform, Reply, Waker};
use huarong_view::ui::Nav;
use slint::ComponentHandle;

use super::Eyes;
use crate::host::canvas::Canvas;
use crate::shell::{App, Shortcut, SystemSettings};

const FRAME: Duration = Duration::from_millis(16);
/// How long a screen takes to fade in.
const FADE: Duration = Duration::from_millis(200);
/// No job takes this long, even on a slow and busy machine.
const PATIENCE: Duration = Duration::from_secs(300);

thread_local! {
    pub(super) static NOW: Cell<Duration> = Cell::default();
    static DATE: Cell<DateTime<FixedOffset>> = Cell::default();
    static LAUNCHES: Cell<u64> = Cell::default();
    static CLIPBOARD: RefCell<String> = RefCell::default();
    static SOUNDS: RefCell<Vec<Cue>> = RefCell::default();
    static PICK: Cell<Option<PathBuf>> = Cell::default();
    static PICK_PANICS: Cell<bool> = Cell::default();
    static SITE: Cell<Option<&'static str>> = Cell::default();
    static REAL_FONTS: Cell<bool> = Cell::default();
    static CHINESE_FONTS: Cell<Vec<SystemFont>> = Cell::default();
    // Slint takes one platform a thread, so a relaunch reuses it.
    static CANVAS: RefCell<Canvas> = RefCell::new(Canvas::install(|| NOW.get()).expect("no other platform"));
}

struct TestPlatform;

impl Platform for TestPlatform {
    fn now(&self) -> Duration {
        NOW.get()
    }

    fn date(&self) -> DateTime<FixedOffset> {
        DATE.get()
    }

    fn chinese_fonts(&self) -> Vec<SystemFont> {
        CHINESE_FONTS.take()
    }

    fn has_chinese_font(&self, script: ChineseScript) -> Option<bool> {
        Some(!REAL_FONTS.get() || huarong_view::fonts::cover_chinese(script))
    }

    fn site(&self) -> Option<String> {
        SITE.get().map(Into::into)
    }

    fn waker(&self) -> Waker {
        Arc::new(|| ())
    }

    fn pick_picture(&self, reply: Reply<ImportSource>) {
        if PICK_PANICS.take() {
            return reply(ImportSource::File(Box::new(|| panic!("a bug"))));
        }
        reply(PICK.take().map_or(ImportSource::NoDialog, ImportSource::file));
    }

    fn pick_backup(&self, reply: Reply<ImportSource>) {
        self.pick_picture(reply);
    }

    fn pick_export_target(&self, _: Export, _: &str, reply: Reply<ExportTarget>) {
        reply(PICK.take().map_or(ExportTarget::NoDialog, ExportTarget::file));
    }

    fn sound(&self, cue: Cue) {
        SOUNDS.with_borrow_mut(|sounds| sounds.push(cue));
    }

    fn copy(&self, text: String, reply: Reply<io::Result<()>>) {
        CLIPBOARD.set(text);
        reply(Ok(()));
    }

    fn paste(&self, reply: Reply<io::Result<String>>) {
        reply(Ok(CLIPBOARD.with_borrow(Clone::clone)));
    }
}

/// Makes this thread's launches look for a Chinese font. By default they assume that a font exists, so that the tests
/// need none installed.
pub fn use_real_fonts() {
    REAL_FONTS.set(true);
}

/// Has this thread's launches make links to `site`.
pub fn name_site(site: &'static str) {
    SITE.set(Some(site));
}

/// Has the system tell this thread's next launch that font `index` of each file is for `script`.
pub fn name_chinese_fonts(script: ChineseScript, files: &[PathBuf], index: u32) {
    let font = |path: &PathBuf| SystemFont { script, path: path.clone(), index };
    CHINESE_FONTS.set(files.iter().map(font).collect());
}

/// One run of the app. Dropping it is a kill: nothing more is saved.
pub struct Player {
    pub(super) app: App,
    eyes: Eyes,
    /// How many times the screen has changed, and when the latest screen will have faded in.
    turns: Cell<(i32, Duration)>,
    pub(super) last_click: Cell<Option<Tap>>,
}

impl std::ops::Deref for Player {
    type Target = Eyes;

    fn deref(&self) -> &Eyes {
        &self.eyes
    }
}

impl Player {
    /// A plain launch on a phone-sized screen.
    pub fn launch(folder: &Path) -> Self {
        Self::launch_at(folder, 411, 914, 1.0)
    }

    /// A plain launch on a screen of this many device pixels, up to the first frame.
    pub fn launch_at(folder: &Path, width: u32, height: u32, scale: f32) -> Self {
        CANVAS.with(|_| ());
        let seed = LAUNCHES.replace(LAUNCHES.get() + 1);
        let app = App::new(Box::new(TestPlatform), folder, seed, None).expect("a window");
        app.ui.show().expect("a window");
        let turns = Cell::new((app.ui.global::<Nav>().get_turns(), Duration::ZERO));
        let player = Self { eyes: Eyes::on(&app.ui), app, turns, last_click: Cell::default() };
        player.resize(width, height, scale);
        player
    }

    pub fn resize(&self, width: u32, height: u32, scale: f32) {
        CANVAS.with_borrow_mut(|canvas| canvas.resize(width, height, scale));
        self.frame(Duration::ZERO);
    }

    /// Lets `time` pass and draws a frame if needed. Returns whether a frame was drawn.
    pub fn frame(&self, time: Duration) -> bool {
        NOW.set(NOW.get() + time);
        self.app.read_mail();
        slint::platform::update_timers_and_animations();
        let turns = self.app.ui.global::<Nav>().get_turns();
        if turns != self.turns.get().0 {
            self.turns.set((turns, NOW.get() + FADE));
        }
        CANVAS.with_borrow_mut(Canvas::draw).is_some()
    }

    /// Lets `ms` pass at 60 frames a second, and returns how many frames were drawn.
    pub fn wait(&self, ms: u64) -> usize {
        let end = NOW.get() + Duration::from_millis(ms);
        let mut frames = 0;
        while NOW.get() < end {
            frames += usize::from(self.frame(FRAME.min(end - NOW.get())));
        }
        frames
    }

    /// Waits for other threads' work and shows it, while the app's clock stands still.
    pub fn settle(&self) {
        let started = Instant::now();
        while self.frame(Duration::ZERO) || self.app.with(|cx| cx.pending_jobs.get() > 0) {
            assert!(started.elapsed() < PATIENCE, "a job never reported back");
            std::thread::sleep(Duration::from_micros(200));
        }
        assert_eq!(self.app.with(|cx| std::mem::take(&mut cx.panicked_jobs)), 0, "a job panicked");
    }

    /// Drops the file at `path` on the window.
    pub fn drop_file(&self, path: &Path) {
        self.app.take_dropped(path);
    }

    /// Sets the date and time, from RFC 3339. They do not advance afterwards.
    pub fn set_date(&self, date: &str) {
        DATE.set(date.parse().expect("a date and time"));
    }

    pub fn set_system_language(&self, tag: &str) {
        self.app.set_system_language(tag);
    }

    pub fn set_text_scale(&self, scale: f32) {
        self.set_system(|system| system.text_scale = scale);
    }

    /// Changes the system's settings from those of a new device.
    pub fn set_system(&self, change: impl FnOnce(&mut SystemSettings)) {
        let mut system = SystemSettings {
            dark: false,
            text_scale: 1.0,
            added_weight: 0,
            removes_animations: false,
        };
        change(&mut system);
        self.app.follow_system(system);
    }

    pub fn take_shortcut(&self, shortcut: Shortcut) {
        self.app.take_shortcut(shortcut);
    }

    /// The names of the sounds played since this was last asked.
    pub fn heard(&self) -> Vec<String> {
        SOUNDS.take().iter().map(|cue| format!("{cue:?}")).collect()
    }

    /// The next file dialog answers with `path`.
    pub fn will_pick(&self, path: &Path) {
        PICK.set(Some(path.to_owned()));
    }

    /// The job that reads the next file to be picked panics.
    pub fn will_pick_a_bug(&self) {
        PICK_PANICS.set(true);
    }

    pub fn is_open(&self) -> bool {
        self.app.ui.window().is_visible()
    }

    /// Draws the whole screen again, and writes every pixel of it.
    pub fn repaint(&self) {
        CANVAS.with_borrow_mut(Canvas::forget_pixels);
        self.redraw();
    }

    /// Draws the whole screen again as the app would, leaving plain pixels that are right already.
    pub fn redraw(&self) {
        CANVAS.with_borrow_mut(Canvas::invalidate);
        self.frame(Duration::ZERO);
    }

    /// Has Slint draw the frames from now on with none of our fast paths, or with them again.
    pub fn use_stock_renderer(&self, stock: bool) {
        CANVAS.with_borrow_mut(|canvas| canvas.stock = stock);
    }

    /// The app goes to the background.
    pub fn suspend(&self) {
        self.app.suspend();
    }

    /// The app is out of sight during `meanwhile`, as on a phone.
    pub fn hidden(&self, meanwhile: impl FnOnce()) {
        let (size, scale) = (self.app.ui.window().size(), self.app.ui.window().scale_factor());
        self.app.suspend();
        self.app.set_hidden(true);
        CANVAS.with_borrow_mut(Canvas::release);
        self.settle();
        meanwhile();
        self.app.set_hidden(false);
        self.resize(size.width, size.height, scale);
    }

    /// Waits for the disk, and for the app to hear how that went.
    pub fn flush(&self) {
        self.app.flush().ok();
        self.frame(Duration::ZERO);
    }

    /// Waits for the saves that the app has begun by itself.
    pub fn await_disk(&self) {
        self.app.with(|cx| cx.session().wait_for_saves());
    }

    /// The program is told to end, as by a signal, and cannot ask the player.
    #[cfg(feature = "desktop")]
    pub fn end(&self) {
        self.app.finish().ok();
    }

    /// The screen, as rows of `0xAARRGGBB`. Time passes if it has still to fade in, since any two
    /// screens look alike at first.
    pub fn pixels(&self) -> Vec<u32> {
        if let Some(left) = self.turns.get().1.checked_sub(NOW.get()).filter(|it| !it.is_zero()) {
            self.frame(left);
        }
        self.last_frame()
    }

    pub fn last_frame(&self) -> Vec<u32> {
        CANVAS.with_borrow(|canvas| canvas.pixels().iter().map(|pixel| pixel.to_argb()).collect())
    }

    pub fn picture(&self) -> image::RgbImage {
        let size = self.app.ui.window().size();
        let rgb =
            self.pixels().into_iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
        let picture = image::RgbImage::from_raw(size.width, size.height, rgb.collect());
        picture.expect("a whole frame")
    }

    pub fn screenshot(&self, path: &Path) {
        self.picture().save(path).expect("a writable path");
    }

    pub fn clipboard(&self) -> String {
        CLIPBOARD.with_borrow(Clone::clone)
    }

    pub fn set_clipboard(&self, text: &str) {
        CLIPBOARD.set(text.to_owned());
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.app.ui.hide().ok();
    }
}
