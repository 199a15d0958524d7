//! The running app, as a host sees it.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use slint::{ComponentHandle, PlatformError};

use super::clock::ClockView;
use super::current::{self, CurrentView};
use super::data::DataView;
use super::deletion::DeletionView;
use super::detail::DetailView;
use super::gallery::GalleryView;
use super::import::ImportView;
use super::launch::{LaunchView, Opening};
use super::nav::NavView;
use super::next_picture::NextPictureView;
use super::notices::NoticesView;
use super::paintings::PaintingsView;
use super::past::PastView;
use super::records::RecordsView;
use super::settings::SettingsView;
use super::setup::SetupView;
use super::shelf::ShelfView;
use super::touch::Touch;
use super::{closing, icons, licences};
use crate::dice::Dice;
use crate::games::{self, GAMES};
use crate::input::Sample;
#[cfg(feature = "android")]
use crate::platform::{Export, ExportTarget};
use crate::platform::{ImportSource, Platform};
use crate::session::Session;
use crate::store::{Directory, Disk, Library, Store};
use crate::view::playback::PlaybackView;
use crate::view::ui::{AppWindow, Device};
use crate::view::{Context, Inbox, Letter, Mail, Request, Router, View, stage};

pub struct App {
    pub ui: AppWindow,
    inbox: Rc<Inbox<Router>>,
    letters: Receiver<Letter>,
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
        // First, since making the window already lays text out.
        crate::fonts::register(&platform.chinese_fonts());
        let ui = AppWindow::new()?;
        icons::connect(&ui);
        ui.global::<Device>().set_version(env!("CARGO_PKG_VERSION").into());
        ui.global::<Device>().set_data_folder(folder.display().to_string().into());

        let (mail, letters) = Mail::new(platform.waker());
        let post = mail.clone();
        let watcher = move |news| post.send(|view: &mut LaunchView, cx| view.take(cx, news));
        let disk = Directory::shared(folder);
        let (store, saved, problems) = Store::open(GAMES, disk.clone(), Box::new(watcher));
        let session = Session::new(GAMES, store, saved, Dice::seeded(seed));
        let inbox = Rc::new_cyclic(|inbox| {
            let (window, library) = (ui.clone_strong(), Library::new(disk.clone()));
            let cx = Context::new(window, platform, library, GAMES, session, mail, inbox.clone());
            Inbox::new(Router { views: views(&cx, disk, opening), cx })
        });
        let app = Self { touch: Touch::new(&ui, &inbox).into(), ui, inbox, letters };
        app.with(|cx| {
            problems.into_iter().for_each(|problem| cx.ask(Request::Report(problem)));
            cx.call(LaunchView::begin);
        });
        Ok(app)
    }

    /// Runs what other threads have sent.
    pub fn read_mail(&self) {
        self.letters.try_iter().for_each(|letter| self.post(letter));
    }

    /// Takes one sample of one finger. Hosts send touches here, since Slint follows only one.
    pub fn touch(&self, sample: Sample) {
        self.touch.borrow_mut().route(sample);
    }

    /// Hosts say this before each press: what an English keyboard has in that key's place.
    pub fn set_key_place(&self, place: Option<char>) {
        self.ui.global::<Device>().set_key_place(place.map(Into::into).unwrap_or_default());
    }

    /// Imports the backup or the picture that was dropped on the window.
    #[cfg(any(feature = "desktop", feature = "harness"))]
    pub fn take_dropped(&self, path: &Path) {
        let ends_in = |kind| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
        let is_backup = ends_in("zip") || ends_in("json") || path.is_dir();
        let take = if is_backup { Self::restore } else { Self::import };
        take(self, ImportSource::file(path.to_owned()));
    }

    /// Imports a picture that was dropped, picked or shared.
    pub fn import(&self, source: ImportSource) {
        self.call(|view: &mut ImportView, cx| view.take(cx, source));
    }

    /// Merges a backup that was dropped or picked.
    pub fn restore(&self, source: ImportSource) {
        self.call(|view: &mut DataView, cx| view.restore(cx, source));
    }

    #[cfg(feature = "android")]
    pub fn export(&self, what: Export, target: ExportTarget) {
        self.call(move |view: &mut DataView, cx| view.export(cx, what, target));
    }

    /// The system's language has changed to `tag`, such as `zh-Hans-CN`.
    #[cfg(any(feature = "android", feature = "harness"))]
    pub fn set_system_language(&self, tag: &str) {
        let tag = tag.to_owned();
        self.call(move |view: &mut SettingsView, cx| view.set_system_language(cx, tag));
    }

    #[cfg(feature = "desktop")]
    pub fn remember_window(&self, size: [u16; 2]) {
        self.post(move |router| router.cx.change_unseen(|session, _| session.set_window(size)));
    }

    /// Where a swipe is a move, if anywhere.
    #[cfg(feature = "android")]
    pub fn swipe_area(&self) -> Option<crate::input::Bounds> {
        self.inbox.with(|Router { views, cx }| views.iter().find_map(|view| view.swipe_area(cx)))
    }

    /// Whether the game's scene has more to page through before and after what is in view.
    #[cfg(feature = "android")]
    pub fn scene_room(&self) -> [bool; 2] {
        let room =
            |Router { views, cx }: &mut Router| views.iter_mut().find_map(|it| it.scene_room(cx));
        self.inbox.with(room).unwrap_or_default()
    }

    /// The app is out of sight: a running game pauses.
    pub fn suspend(&self) {
        self.post(|router| current::suspend(&mut router.cx));
    }

    /// Returns once everything is on disk, or has failed.
    #[cfg(any(feature = "desktop", feature = "harness"))]
    pub fn flush(&self) -> Result<(), crate::store::Unsaved> {
        self.with(closing::flush)
    }

    /// The program is about to end: an export or an import is seen through, and everything is saved.
    #[cfg(feature = "desktop")]
    pub fn finish(&self) -> Result<(), crate::store::Unsaved> {
        while self.with(|cx| cx.session().has_file_job())
            && let Ok(letter) = self.letters.recv()
        {
            self.post(letter);
        }
        self.flush()
    }

    /// The player asks to quit, which is allowed whenever closing the window would be.
    #[cfg(all(feature = "desktop", target_os = "macos"))]
    pub fn may_quit(&self) -> bool {
        !self.with(closing::must_stay)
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
        self.inbox.with(|router| router.run(|router| ask(&mut router.cx)))
    }

    fn call<V: View>(&self, call: impl FnOnce(&mut V, &mut Context) + 'static) {
        self.post(|router| router.call(call));
    }

    fn post(&self, call: impl FnOnce(&mut Router) + 'static) {
        Router::post(&Rc::downgrade(&self.inbox), Box::new(call));
    }
}

fn views(cx: &Context, disk: Arc<dyn Disk>, opening: Option<Opening>) -> Vec<Box<dyn View>> {
    closing::connect(cx);
    licences::connect(cx);
    stage::connect(cx);
    let shell: [Box<dyn View>; _] = [
        Box::new(CurrentView::new(cx)),
        Box::new(ClockView::new(cx)),
        Box::new(NavView::new(cx)),
        Box::new(NoticesView::new(cx)),
        Box::new(SettingsView::new(cx)),
        Box::new(RecordsView),
        Box::new(PastView::new(cx)),
        Box::new(PlaybackView::new(cx)),
        Box::new(DetailView::new(cx)),
        Box::new(DataView::new(cx, disk)),
        Box::new(GalleryView::new(cx)),
        Box::new(ShelfView::new(cx)),
        Box::new(NextPictureView::new(cx)),
        Box::new(PaintingsView::new(cx)),
        Box::new(ImportView::new(cx)),
        Box::new(SetupView::new(cx)),
        Box::new(DeletionView::new(cx)),
        Box::new(LaunchView { opening }),
    ];
    games::views(cx).into_iter().chain(shell).collect()
}
