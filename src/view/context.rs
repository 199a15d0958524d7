//! What every controller may reach.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Duration;

use huarong_core::play::{AnyMode, GameKind, Puzzle};
use huarong_core::session::{Now, Session};
use slint::{ComponentHandle, SharedString, Timer, TimerMode};

use crate::platform::Platform;
use crate::ui::{AppWindow, Dialog, Messages, Screen};
use crate::work::Toolbox;
use crate::{Dispatcher, Effect, HomePictures, Listing, Mail, Page, ToastKind, forward};

/// Changes are gathered for this long, so a burst of moves costs one write.
const SAVE_DELAY: Duration = Duration::from_millis(200);
/// If only the clock is changing, the game is saved at this interval, to spare the battery and the disk.
const CLOCK_SAVE_DELAY: Duration = Duration::from_secs(20);

pub struct Context {
    pub ui: AppWindow,
    pub platform: Box<dyn Platform>,
    pub toolbox: Arc<Toolbox>,
    pub home_pictures: Rc<HomePictures>,
    pub games: &'static [Listing],
    /// What is in view. Only the navigation changes `screen`, `page` and `dialog`.
    pub screen: Screen,
    pub page: Option<Page>,
    pub dialog: Dialog,
    /// None of the app is in view, so nothing is to be painted.
    pub hidden: bool,
    /// The system has been set to remove animations.
    pub removes_animations: bool,
    /// When the player last did anything, or a move was last made for them.
    pub last_input: Duration,
    pub mail: Mail,
    pub dispatcher: Weak<Dispatcher>,
    /// How many jobs have not reported back yet, and how many have panicked.
    pub pending_jobs: Cell<usize>,
    pub panicked_jobs: usize,
    /// The speed at which each game's guide plays a solution, in moves a second, by the game's name.
    pub(crate) guide_speeds: HashMap<&'static str, i32>,
    session: Session,
    changes: u64,
    effects: RefCell<VecDeque<Effect>>,
    save_timer: Timer,
    last_save: Duration,
}

impl Context {
    pub fn new(
        ui: AppWindow,
        platform: Box<dyn Platform>,
        toolbox: Toolbox,
        home_pictures: HomePictures,
        session: Session,
        mail: Mail,
        dispatcher: Weak<Dispatcher>,
    ) -> Self {
        let now = platform.now();
        Self {
            ui,
            platform,
            games: toolbox.games,
            toolbox: toolbox.into(),
            home_pictures: home_pictures.into(),
            screen: Screen::Home,
            page: None,
            dialog: Dialog::None,
            hidden: false,
            removes_animations: false,
            last_input: now,
            mail,
            dispatcher,
            pending_jobs: Cell::new(0),
            panicked_jobs: 0,
            guide_speeds: HashMap::new(),
            session,
            changes: 0,
            effects: RefCell::default(),
            save_timer: Timer::default(),
            last_save: now,
        }
    }

    pub fn global<'a, G: slint::Global<'a, AppWindow>>(&'a self) -> G {
        self.ui.global()
    }

    /// The shell's messages, in the player's language.
    pub fn words(&self) -> Messages<'_> {
        self.global()
    }

    /// Device pixels per logical pixel.
    pub fn density(&self) -> f32 {
        self.ui.window().scale_factor()
    }

    pub fn now(&self) -> Now {
        Now { steady: self.platform.now(), date: self.platform.date() }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether to animate. Both the player's setting and the system's must allow it.
    pub fn has_motion(&self) -> bool {
        self.session.settings().motion && !self.removes_animations
    }

    pub fn kinds(&self) -> impl Iterator<Item = &'static GameKind> + Clone + use<> {
        self.games.iter().map(|game| game.kind)
    }

    /// The game that `mode` belongs to.
    pub fn listing(&self, mode: &AnyMode) -> &'static Listing {
        Listing::named(self.games, mode.kind().name).expect("every game is listed")
    }

    /// Whether the page called `name` of the game `P` is in view.
    pub fn shows_page<P: Puzzle>(&self, name: &str) -> bool {
        self.page.as_ref().is_some_and(|page| page.game == P::KIND && page.name == name)
    }

    /// Whether the current game is in view and can take a move.
    pub fn is_playable(&self) -> bool {
        self.screen == Screen::Game && !self.session.game().is_over() && !self.session.is_paused()
    }

    /// Changes the session. The shell shows the change once the caller has returned, and it is saved soon after.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        self.changes += 1;
        self.change_unseen(change)
    }

    /// As [`Self::change`], for a change that does not affect what is shown.
    pub fn change_unseen<T>(&mut self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        if !self.save_timer.running() {
            let cx = &*self;
            self.save_timer.start(TimerMode::SingleShot, SAVE_DELAY, forward!(cx, => cx.save()));
        }
        let now = self.now();
        change(&mut self.session, now)
    }

    /// Called when a running clock reaches its next second, which may end the game.
    pub(crate) fn tick(&mut self) {
        let now = self.now();
        self.changes += 1;
        self.session.check_time(now);
        if self.session.game().is_over() || now.steady >= self.last_save + CLOCK_SAVE_DELAY {
            self.save();
        }
    }

    /// As [`Session::conceal`]. This saves nothing, so a controller may call it from every `show`.
    pub fn conceal(&mut self, concealed: bool) {
        self.session.conceal(concealed);
    }

    /// A count of the changes that needed showing. Compare two readings to see whether anything has changed.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Hands every change to the store now.
    pub fn save(&mut self) {
        self.save_timer.stop();
        let now = self.now();
        self.last_save = now.steady;
        self.session.save(now);
    }

    pub fn emit(&self, effect: Effect) {
        self.effects.borrow_mut().push_back(effect);
    }

    /// The oldest effect that the shell has still to carry out.
    pub fn next_effect(&mut self) -> Option<Effect> {
        self.effects.get_mut().pop_front()
    }

    pub fn toast(&self, text: SharedString) {
        self.emit(Effect::Toast(text, ToastKind::Plain));
    }

    pub fn close_dialog(&self) {
        self.emit(Effect::Dialog(Dialog::None));
    }
}
