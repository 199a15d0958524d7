//! Views, the little that they may reach, and how messages get to them.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Weak;
use std::sync::mpsc;
use std::time::Duration;

use slint::{ComponentHandle, SharedString, Timer, TimerMode};

use super::ui::{AppWindow, Dialog, Messages, Screen};
use super::{Event, Inbox, Request, ToastKind};
#[cfg(feature = "android")]
use crate::input::Bounds;
use crate::platform::{Platform, Reply, Waker};
use crate::play::{GameKind, Games};
use crate::session::{Now, Session};
use crate::store::Library;

/// Changes are gathered for this long, so a burst of moves costs one write.
const SAVE_DELAY: Duration = Duration::from_millis(200);

/// There is one view of each type, for as long as the app runs.
pub trait View: Any {
    /// The session has changed.
    fn show_game(&mut self, _cx: &Context) {}

    /// The records have changed, or a screen that may list them has come into view.
    fn show_records(&mut self, _cx: &Context) {}

    fn hear(&mut self, _event: &Event, _cx: &mut Context) {}

    /// Carries `request` out if it is this view's, and says whether it was.
    fn serve(&mut self, _request: &Request, _cx: &mut Context) -> bool {
        false
    }

    fn grip(&mut self) -> Option<Grip> {
        None
    }

    /// Where a swipe is a move, and must not be taken for the system's Back gesture.
    #[cfg(feature = "android")]
    fn swipe_area(&self, _cx: &Context) -> Option<Bounds> {
        None
    }

    /// Whether its scene, if that is in view, has more before and after for a screen reader to page to.
    #[cfg(feature = "android")]
    fn scene_room(&mut self, _cx: &Context) -> Option<[bool; 2]> {
        None
    }
}

/// What a finger that is already down means for the next one, wherever that lands.
pub enum Grip {
    /// The next one joins it, as in a pinch.
    Shared,
    /// The next one is ignored.
    Sole,
}

type Call = Box<dyn FnOnce(&mut Router)>;
pub type Letter = Box<dyn FnOnce(&mut Router) + Send>;

/// What a view may reach. Messages are queued, and handled in order once the view has returned.
pub struct Context {
    pub ui: AppWindow,
    pub platform: Box<dyn Platform>,
    pub library: Library,
    pub games: Games,
    /// What is in view. Only the navigation changes these two.
    pub screen: Screen,
    pub dialog: Dialog,
    pub mail: Mail,
    pub inbox: Weak<Inbox<Router>>,
    /// How many jobs have not reported back yet, and how many have panicked.
    pub pending_jobs: Cell<usize>,
    pub panicked_jobs: usize,
    session: Session,
    queue: RefCell<Vec<Call>>,
    save_timer: Timer,
}

impl Context {
    pub fn new(
        ui: AppWindow,
        platform: Box<dyn Platform>,
        library: Library,
        games: Games,
        session: Session,
        mail: Mail,
        inbox: Weak<Inbox<Router>>,
    ) -> Self {
        Self {
            ui,
            platform,
            library,
            games,
            screen: Screen::Home,
            dialog: Dialog::None,
            mail,
            inbox,
            pending_jobs: Cell::new(0),
            panicked_jobs: 0,
            session,
            queue: RefCell::default(),
            save_timer: Timer::default(),
        }
    }

    pub fn global<'a, G: slint::Global<'a, AppWindow>>(&'a self) -> G {
        self.ui.global()
    }

    /// The shell's messages, in the player's language.
    pub fn words(&self) -> Messages<'_> {
        self.global()
    }

    /// Device pixels to the logical pixel.
    pub fn density(&self) -> f32 {
        self.ui.window().scale_factor()
    }

    pub fn now(&self) -> Now {
        Now { steady: self.platform.now(), date: self.platform.date() }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the current game is of this `kind`.
    pub fn plays(&self, kind: &GameKind) -> bool {
        self.session.key().kind() == kind
    }

    /// Whether the current game is in view and can take a move.
    pub fn is_playable(&self) -> bool {
        self.screen == Screen::Game && !self.session.game().is_over() && !self.session.is_paused()
    }

    /// Changes the session, and has that shown and saved.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        self.later(|Router { views, cx }| views.iter_mut().for_each(|it| it.show_game(cx)));
        self.change_unseen(change)
    }

    /// As [`Self::change`], for what no view shows.
    pub fn change_unseen<T>(&mut self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        if !self.save_timer.running() {
            let inbox = self.inbox.clone();
            let save = move || Router::post(&inbox, Box::new(|router| router.cx.save()));
            self.save_timer.start(TimerMode::SingleShot, SAVE_DELAY, save);
        }
        let now = self.now();
        change(&mut self.session, now)
    }

    /// Hands every change to the store now.
    pub fn save(&mut self) {
        self.save_timer.stop();
        let now = self.now();
        self.session.save(now);
    }

    pub fn show_records(&self) {
        self.later(|Router { views, cx }| views.iter_mut().for_each(|it| it.show_records(cx)));
    }

    pub fn tell(&self, event: Event) {
        self.later(move |Router { views, cx }| views.iter_mut().for_each(|it| it.hear(&event, cx)));
    }

    pub fn ask(&self, request: Request) {
        self.later(move |Router { views, cx }| {
            _ = views.iter_mut().any(|it| it.serve(&request, cx))
        });
    }

    /// Calls the view of type `V`, after the messages that are already queued.
    pub fn call<V: View>(&self, call: impl FnOnce(&mut V, &mut Self) + 'static) {
        self.later(|router| router.call(call));
    }

    pub fn toast(&self, text: SharedString) {
        self.ask(Request::Toast(text, ToastKind::Plain));
    }

    pub fn close_dialog(&self) {
        self.ask(Request::Dialog(Dialog::None));
    }

    fn later(&self, call: impl FnOnce(&mut Router) + 'static) {
        self.queue.borrow_mut().push(Box::new(call));
    }
}

/// Every view, and their context.
pub struct Router {
    pub views: Vec<Box<dyn View>>,
    pub cx: Context,
}

impl Router {
    /// Makes `call` and handles what it queues, unless the app has closed. It comes boxed, or this
    /// would be compiled again for every callback.
    pub fn post(inbox: &Weak<Inbox<Self>>, call: Call) {
        if let Some(inbox) = inbox.upgrade() {
            inbox.post(Box::new(|router| router.run(call)));
        }
    }

    /// Makes `call`, and then handles each message that it queued with all that follows from it.
    pub fn run<T>(&mut self, call: impl FnOnce(&mut Self) -> T) -> T {
        let answer = call(self);
        self.cx.queue.take().into_iter().for_each(|call| self.run(call));
        answer
    }

    /// The view of type `V`, and its context.
    pub fn find<V: View>(&mut self) -> (&mut V, &mut Context) {
        let view = self.views.iter_mut().find_map(|it| (&mut **it as &mut dyn Any).downcast_mut());
        (view.expect("every view is listed"), &mut self.cx)
    }

    pub fn call<V: View>(&mut self, call: impl FnOnce(&mut V, &mut Context)) {
        let (view, cx) = self.find();
        call(view, cx);
    }
}

/// How other threads reach the views.
#[derive(Clone)]
pub struct Mail {
    letters: mpsc::Sender<Letter>,
    wake: Waker,
}

impl Mail {
    /// With the end that the UI thread reads when it is woken.
    pub fn new(wake: Waker) -> (Self, mpsc::Receiver<Letter>) {
        let (letters, receiver) = mpsc::channel();
        (Self { letters, wake }, receiver)
    }

    /// Calls the view of type `V` on the UI thread, unless the app has closed.
    pub fn send<V: View>(&self, call: impl FnOnce(&mut V, &mut Context) + Send + 'static) {
        self.post(Box::new(|router| router.call(call)));
    }

    pub fn reply<V: View, T: Send + 'static>(
        &self,
        take: impl FnOnce(&mut V, &mut Context, T) + Send + 'static,
    ) -> Reply<T> {
        let mail = self.clone();
        Box::new(move |answer| mail.send(|view, cx| take(view, cx, answer)))
    }

    pub fn reply_to_context<T: Send + 'static>(
        &self,
        take: impl FnOnce(&mut Context, T) + Send + 'static,
    ) -> Reply<T> {
        let mail = self.clone();
        Box::new(move |answer| mail.post(Box::new(|router| take(&mut router.cx, answer))))
    }

    fn post(&self, letter: Letter) {
        if self.letters.send(letter).is_ok() {
            (self.wake)();
        }
    }
}

/// A Slint callback that runs `$body` with this view and its context. It keeps neither alive.
macro_rules! bind {
    ($cx:ident, |$view:pat_param $(, $argument:ident)*| $body:expr) => {{
        let inbox = $cx.inbox.clone();
        move |$($argument),*| {
            $crate::view::Router::post(&inbox, Box::new(move |router| {
                #[allow(unused_variables)]
                let ($view, $cx) = router.find::<Self>();
                $body;
            }))
        }
    }};
}

/// As [`bind`], for a callback that needs only the context.
macro_rules! forward {
    ($cx:ident, $($argument:ident),* => $body:expr) => {{
        let inbox = $cx.inbox.clone();
        move |$($argument),*| {
            $crate::view::Router::post(&inbox, Box::new(move |router| {
                let $cx = &mut router.cx;
                $body;
            }))
        }
    }};
}

pub(crate) use {bind, forward};
