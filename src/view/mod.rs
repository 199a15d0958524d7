//! Binds the session to the markup: one adapter a Slint global.

mod bitmap;
mod challenges;
mod clock;
mod closing;
mod daily;
mod data;
mod detail;
pub mod icons;
mod jigsaw;
mod language;
mod mail;
mod nav;
mod notices;
mod past;
mod pictures;
mod play;
mod progress;
mod replay;
mod seek;
mod settings;
mod sliding;
mod stage;
mod touch;
mod work;

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;

use std::time::Duration;

pub use huarong_ui as ui;

use slint::{ComponentHandle, Model, ModelRc, PlatformError, Timer, TimerMode, VecModel};

use crate::picture::Framing;
#[cfg(feature = "android")]
use crate::platform::{Export, Outlet};
use crate::platform::{Offer, Platform};
use crate::play::gesture::Sample;
use crate::progress::{GameKind, Key};
use crate::puzzle::Dice;
use crate::session::{GivenBoard, Now, Session};
use crate::store::{Library, Store, Unsaved};

/// Changes are gathered for this long, so a burst of moves costs one write.
const SAVE_DELAY: Duration = Duration::from_millis(200);

/// What the app shows first.
#[cfg_attr(not(feature = "desktop"), expect(dead_code, reason = "only the command line chooses"))]
pub enum Opening {
    WhereLeft,
    /// The latest of this kind, or else the current game.
    Game(Option<GameKind>),
    Key(Key),
    /// With the picture's width over its height.
    Picture(Key, Framing, f32),
    Board(GivenBoard, Option<Framing>),
}

/// The running app.
pub struct App {
    pub ui: ui::AppWindow,
    platform: Box<dyn Platform>,
    session: RefCell<Session>,
    language: language::State,
    /// What an English keyboard has where the key that is being pressed is.
    key_place: Cell<Option<char>>,
    data: data::State,
    detail: detail::State,
    jigsaw: jigsaw::State,
    mail: mail::Mailbox,
    nav: nav::State,
    notices: notices::State,
    past: past::State,
    pictures: pictures::State,
    clock: clock::State,
    replay: replay::State,
    seek: seek::State,
    sliding: sliding::State,
    stage: stage::State,
    touch: touch::State,
    jobs: work::Tally,
    save_timer: Timer,
}

/// Has a Slint callback run `$body` with the app, without the window keeping the app alive.
macro_rules! bind {
    ($app:ident, |$($argument:ident),*| $body:expr) => {{
        let weak = std::rc::Rc::downgrade($app);
        move |$($argument),*| {
            if let Some($app) = &weak.upgrade() {
                $body;
            }
        }
    }};
    ($app:ident, || $body:expr) => {
        bind!($app, | | $body)
    };
}
use bind;

impl App {
    /// Loads `folder` and builds the window. Deals follow from `seed`.
    pub fn new(
        platform: Box<dyn Platform>,
        folder: &Path,
        seed: u64,
        opening: Opening,
    ) -> Result<Rc<Self>, PlatformError> {
        // First, since making the window already lays text out.
        crate::fonts::register();
        let ui = ui::AppWindow::new()?;
        icons::connect(&ui);
        let device = ui.global::<ui::Device>();
        device.set_version(env!("CARGO_PKG_VERSION").into());
        device.set_data_folder(folder.display().to_string().into());

        let mail = mail::Mailbox::new(platform.waker());
        let post = mail.sender();
        let watcher = move |news| post.send(move |app| notices::hear(app, news));
        let (store, saved, problems) = Store::open(folder, Box::new(watcher));
        let language = language::State::new(&platform.language());
        let app = Rc::new(Self {
            ui,
            platform,
            session: RefCell::new(Session::new(store, saved, Dice::seeded(seed))),
            mail,
            language,
            key_place: Cell::default(),
            data: data::State::new(folder),
            detail: detail::State::default(),
            nav: nav::State::default(),
            notices: notices::State::default(),
            pictures: pictures::State::new(Library::in_folder(folder)),
            past: past::State::default(),
            clock: clock::State::default(),
            replay: replay::State::default(),
            jigsaw: jigsaw::State::default(),
            seek: seek::State::default(),
            stage: stage::State::default(),
            sliding: sliding::State::default(),
            touch: touch::State::default(),
            jobs: work::Tally::default(),
            save_timer: Timer::default(),
        });
        settings::connect(&app);
        notices::connect(&app, problems);
        data::connect(&app);
        closing::connect(&app);
        detail::connect(&app);
        progress::connect(&app);
        pictures::connect(&app);
        challenges::connect(&app);
        daily::connect(&app);
        past::connect(&app);
        replay::connect(&app);
        play::connect(&app);
        sliding::connect(&app);
        stage::connect(&app);
        jigsaw::connect(&app);
        seek::connect(&app);
        nav::connect(&app, opening);
        let started = &app;
        // After the first frame, which must not wait for a core while the history is read.
        Timer::single_shot(Duration::ZERO, bind!(started, || sliding::par::catch_up(started)));
        Ok(app)
    }

    /// Runs what other threads have sent.
    pub fn read_mail(self: &Rc<Self>) {
        self.mail.deliver(self);
    }

    /// Takes one sample of one finger. Hosts send touches here, since Slint follows only one.
    pub fn touch(self: &Rc<Self>, sample: Sample) {
        touch::route(self, sample);
    }

    /// Hosts say this before each press: what an English keyboard has in that key's place.
    pub fn set_key_place(&self, place: Option<char>) {
        self.key_place.set(place);
    }

    /// Imports a picture that was dropped, picked or shared.
    pub fn import(self: &Rc<Self>, offer: Offer) {
        pictures::import::take(self, offer);
    }

    /// Merges a backup that was dropped or picked.
    pub fn restore(self: &Rc<Self>, offer: Offer) {
        data::restore(self, offer);
    }

    #[cfg(feature = "android")]
    pub fn export(self: &Rc<Self>, what: Export, outlet: Outlet) {
        data::export(self, what, outlet);
    }

    /// The system's language has changed to `tag`, such as `zh-Hans-CN`.
    #[cfg(any(feature = "android", feature = "harness"))]
    pub fn set_system_language(&self, tag: &str) {
        self.language.set_system(tag);
        language::apply(self);
    }

    /// The size that the window had last time.
    #[cfg(feature = "desktop")]
    pub fn window_size(&self) -> Option<[u16; 2]> {
        self.session.borrow().place().window
    }

    #[cfg(feature = "desktop")]
    pub fn remember_window(self: &Rc<Self>, size: [u16; 2]) {
        self.session.borrow_mut().set_window(size);
        self.save_soon();
    }

    /// Whether every job on another thread has reported back.
    #[cfg(feature = "harness")]
    pub fn is_settled(&self) -> bool {
        self.jobs.pending.get() == 0
    }

    /// How many jobs have panicked since this was last asked.
    #[cfg(feature = "harness")]
    pub fn take_panics(&self) -> usize {
        self.jobs.panics.take()
    }

    /// The app is out of sight: a running game pauses.
    pub fn suspend(self: &Rc<Self>) {
        replay::halt(self);
        sliding::guide::halt(self);
        if self.is_clock_running() || self.ui.global::<ui::Play>().get_inspecting() {
            play::let_go(self);
            self.change(Session::pause);
        }
    }

    /// Returns once everything is on disk, or has failed.
    pub fn flush(&self) -> Result<(), Unsaved> {
        self.save_timer.stop();
        self.save();
        self.session.borrow().archive().flush()
    }

    pub fn is_clock_running(&self) -> bool {
        self.session.borrow().slot().is_running()
    }

    /// Device pixels to the logical pixel.
    fn density(&self) -> f32 {
        self.ui.window().scale_factor()
    }

    fn now(&self) -> Now {
        Now { steady: self.platform.now(), date: self.platform.date() }
    }

    /// Changes the session, then shows the game and has it saved.
    fn change<T>(self: &Rc<Self>, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        let outcome = change(&mut self.session.borrow_mut(), self.now());
        play::show(self);
        self.save_soon();
        outcome
    }

    fn save_soon(self: &Rc<Self>) {
        if !self.save_timer.running() {
            let app = self;
            self.save_timer.start(TimerMode::SingleShot, SAVE_DELAY, bind!(app, || app.save()));
        }
    }

    fn save(&self) {
        // What is in memory may be about to be replaced, and must not overwrite its replacement.
        if self.ui.global::<ui::Data>().get_busy() {
            return;
        }
        self.session.borrow_mut().save(self.now());
    }
}

/// How often to step, and by how many moves, to play `speed` moves a second.
fn pace(speed: i32) -> (Duration, usize) {
    let speed = speed.max(1) as u32;
    let moves = speed.div_ceil(60);
    (Duration::from_secs(moves.into()) / speed, moves as usize)
}

fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// Makes `model` hold `rows`, touching only those that differ so that nothing else repaints.
fn update<T: Clone + PartialEq + 'static>(model: &VecModel<T>, rows: Vec<T>) {
    if model.row_count() != rows.len() {
        return model.set_vec(rows);
    }
    for (index, row) in rows.into_iter().enumerate() {
        if model.row_data(index).as_ref() != Some(&row) {
            model.set_row_data(index, row);
        }
    }
}
