//! The running app, as a host sees it.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use huarong_core::dice::Dice;
use huarong_core::input::Sample;
use huarong_core::picture_cache::PictureCache;
use huarong_core::session::Session;
use huarong_core::store::Library;
use huarong_games::{GAMES, kinds};
#[cfg(feature = "android")]
use huarong_view::platform::{Export, ExportTarget};
use huarong_view::platform::{ImportSource, Platform};
use huarong_view::ui::{AppWindow, Device, Pixel};
use huarong_view::work::Toolbox;
use huarong_view::{Context, Dispatcher, HomePictures, Mail, Notice, Owner};
use slint::{ComponentHandle, PlatformError};

use super::launch::Opening;
use super::touch::Touch;
use super::{Cx, Shell, icons, rows};

pub struct App {
    pub ui: AppWindow,
    dispatcher: Rc<Dispatcher>,
    shell: Owner<Shell>,
    notices: Receiver<Notice>,
    touch: RefCell<Touch>,
}

impl App {
    /// Loads `folder` and builds the window, where the player left it unless there is an `opening`.
    /// Deals follow from `seed`.
    pub fn new(
        platform: Box<dyn Platform>,
        folder: &Path,
        seed: u64,
        opening: Option<Opening>,
    ) -> Result<Self, PlatformError> {
        let cache = platform.cache_folder(folder).unwrap_or_else(|| folder.join("cache"));
        let home_pictures = HomePictures::read(PictureCache::new(cache, &platform.program()));
        // Before the window, since making that already lays text out.
        huarong_view::fonts::register(&platform.chinese_fonts());
        let ui = AppWindow::new()?;
        connect_pixel(&ui);
        huarong_view::fit::connect(&ui);
        icons::connect(&ui);
        rows::connect(&ui, GAMES);
        ui.global::<Device>().set_version(env!("CARGO_PKG_VERSION").into());
        ui.global::<Device>().set_makes_links(platform.site().is_some());
        ui.global::<Device>().set_data_folder(folder.display().to_string().into());

        let (mail, notices) = Mail::new(platform.waker());
        let (watcher, news) = mail.channel();
        let (disk, open) = platform.store(folder);
        let (store, saved, problems) =
            open(kinds(), disk.clone(), Box::new(move |news| watcher.send(news)));
        let toolbox = Toolbox {
            games: GAMES,
            kinds: kinds(),
            library: Library::new(disk.clone()),
            disk,
            archive: store.archive(),
            cache: home_pictures.cache.clone(),
            decoder: platform.decoder(),
        };
        let (session, window) =
            (Session::new(kinds(), store, saved, Dice::seeded(seed)), ui.clone_strong());
        let dispatcher = Dispatcher::new(|this| {
            Context::new(window, platform, toolbox, home_pictures, session, mail, this)
        });
        let shell = dispatcher.with(|cx| Owner::new(cx, |cx| Shell::new(cx, opening)));
        let touch = dispatcher.with(|cx| shell.call(cx, |_, cx| Touch::new(cx))).into();
        let app = Self { ui, dispatcher, shell, notices, touch };
        app.call(|shell, cx| {
            let handle = cx.handle();
            app.dispatcher.settle_with(move |cx| _ = handle.call(cx, Shell::settle));
            cx.listen(news, Shell::take_news);
            problems.iter().for_each(|problem| shell.notices.report(problem));
            shell.launch(cx);
        });
        Ok(app)
    }

    /// Runs what other threads have sent.
    pub fn read_mail(&self) {
        self.notices.try_iter().for_each(|notice| self.deliver(notice));
    }

    /// Hosts call this at any input other than a touch, so that a game in use is not paused.
    pub fn note_input(&self) {
        self.post(|_, cx| cx.last_input = cx.platform.now());
    }

    /// Takes a sample of one finger. Hosts send touches here, since Slint follows only one finger.
    pub fn touch(&self, sample: Sample) {
        self.note_input();
        self.touch.borrow_mut().route(sample);
    }

    /// Hosts call this before each key press. `place` is what that key types on an English keyboard.
    pub fn set_key_place(&self, place: Option<char>) {
        self.ui.global::<Device>().set_key_place(place.map(Into::into).unwrap_or_default());
    }

    /// Imports the backup or the picture that was dropped on the window.
    #[cfg(any(feature = "desktop", feature = "harness"))]
    pub fn take_dropped(&self, path: &Path) {
        let take = if Self::is_backup(path) { Self::restore } else { Self::import };
        take(self, ImportSource::file(path.to_owned()));
    }

    /// Whether a file that was dropped is meant as a backup, and not as a picture.
    #[cfg(any(feature = "desktop", feature = "harness", feature = "web"))]
    pub fn is_backup(path: &Path) -> bool {
        let ends_in = |kind| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
        ends_in("zip") || ends_in("json") || path.is_dir()
    }

    /// Imports a picture that was dropped, picked or shared.
    pub fn import(&self, source: ImportSource) {
        self.post(|shell, cx| shell.import.take(cx, source));
    }

    /// Merges a backup that was dropped or picked.
    pub fn restore(&self, source: ImportSource) {
        self.post(|shell, cx| shell.restore(cx, source));
    }

    #[cfg(feature = "android")]
    pub fn export(&self, what: Export, target: ExportTarget) {
        self.post(move |shell, cx| shell.export(cx, what, target));
    }

    #[cfg(feature = "desktop")]
    pub fn remember_window(&self, size: [u16; 2]) {
        self.post(move |_, cx| cx.change_unseen(|session, _| session.set_window(size)));
    }

    /// Where a swipe is a move, if anywhere.
    #[cfg(feature = "android")]
    pub fn swipe_area(&self) -> Option<huarong_core::input::Bounds> {
        self.call(Shell::surface).swipe_area
    }

    /// Whether the game's scene has more to page through before and after what is in view.
    #[cfg(any(feature = "android", feature = "web"))]
    pub fn scene_room(&self) -> [bool; 2] {
        self.call(Shell::surface).can_page
    }

    /// The app is out of sight: a running game pauses.
    pub fn suspend(&self) {
        self.post(Shell::suspend);
    }

    /// Returns once everything is on disk, or has failed.
    #[cfg(any(feature = "desktop", feature = "harness"))]
    pub fn flush(&self) -> Result<(), huarong_core::store::Unsaved> {
        self.with(super::closing::flush)
    }

    /// The program is about to end: an export or an import is seen through, and everything is saved.
    #[cfg(feature = "desktop")]
    pub fn finish(&self) -> Result<(), huarong_core::store::Unsaved> {
        while self.with(|cx| cx.session().has_file_job())
            && let Ok(notice) = self.notices.recv()
        {
            self.deliver(notice);
        }
        self.flush()
    }

    /// The player asks to quit, which is allowed whenever closing the window would be.
    #[cfg(all(feature = "desktop", target_os = "macos"))]
    pub fn may_quit(&self) -> bool {
        !self.call(Shell::must_stay)
    }

    /// Returns once every game is on disk, or has failed, without waiting for an edit to the past.
    #[cfg(feature = "android")]
    pub fn flush_games(&self) {
        self.with(|cx| {
            cx.save();
            cx.session().wait_for_saves();
        });
    }

    /// For a host to ask about the session, the screen or the jobs.
    pub fn with<T>(&self, ask: impl FnOnce(&mut Context) -> T) -> T {
        self.dispatcher.with(ask)
    }

    /// Calls the shell now and returns its answer. Only the event loop may call this.
    pub(super) fn call<T>(&self, call: impl FnOnce(&mut Shell, &mut Cx) -> T) -> T {
        self.dispatcher.with(|cx| self.shell.call(cx, call))
    }

    /// Calls the shell now or, if a host reports an event from inside another call, after that call.
    pub(super) fn post(&self, call: impl FnOnce(&mut Shell, &mut Cx) + 'static) {
        let shell = self.shell.clone();
        self.dispatcher.post(Box::new(move |cx| shell.call(cx, call)));
    }

    fn deliver(&self, notice: Notice) {
        self.dispatcher.post(Box::new(|cx| Mail::deliver(cx, notice)));
    }
}

fn connect_pixel(ui: &AppWindow) {
    let window = ui.as_weak();
    ui.global::<Pixel>().on_snap(move |length| {
        let scale = window.upgrade().map_or(1.0, |ui| ui.window().scale_factor());
        (length * scale).round() / scale
    });
}
