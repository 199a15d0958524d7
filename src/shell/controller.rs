//! The shell's controller: its parts, and what it does once any call has returned.

use huarong_core::input::Sample;
use huarong_view::platform::Cue;
use huarong_view::ui::Screen;
use huarong_view::{Context, Effect, Input, PageInput, Surface, actions};

use super::launch::Opening;
use super::{
    Cx, closing, current, data, deletion, detail, fling, gallery, games, idle, import, licences,
    nav, next_picture, notices, paintings, past, past_fault, photo_labels, records, settings,
    setup, shelf, wall,
};

pub struct Shell {
    pub games: games::Games,
    pub nav: nav::Navigation,
    pub current: current::CurrentGame,
    pub notices: notices::NoticeBoard,
    pub settings: settings::SharedSettings,
    pub past: past::PastGames,
    pub detail: detail::ModeDetail,
    pub data: data::FileJobs,
    pub gallery: gallery::PictureGallery,
    pub shelf: shelf::PuzzleShelf,
    pub wall: wall::PictureWall,
    pub photo_labels: photo_labels::PhotoLabels,
    pub next_picture: next_picture::NextPicture,
    pub paintings: paintings::PaintingCache,
    pub import: import::PhotoImport,
    pub setup: setup::PictureSetup,
    pub deletion: deletion::PhotoDeletion,
    pub past_fault: past_fault::PastFault,
    pub fling: fling::PageFling,
    idle: idle::IdleWatch,
    /// Chooses the game to open on. The launch takes it.
    pub opening: Option<Opening>,
    /// A link that came while the session could not be changed.
    pub link: Option<String>,
    /// How many of the session's changes have been shown.
    shown: u64,
}

impl Shell {
    pub fn new(cx: &mut Cx, opening: Option<Opening>) -> Self {
        closing::connect(cx);
        licences::connect(cx);
        let notices = notices::NoticeBoard::new(cx);
        Self {
            // The settings come before the games, so that the language is already chosen when the games start.
            settings: settings::SharedSettings::new(cx, &notices),
            games: games::Games::new(cx),
            nav: nav::Navigation::new(cx),
            current: current::CurrentGame::new(cx),
            past_fault: past_fault::PastFault::new(cx, &notices),
            notices,
            past: past::PastGames::new(cx),
            detail: detail::ModeDetail::new(cx),
            data: data::FileJobs::new(cx),
            gallery: gallery::PictureGallery::new(cx),
            shelf: shelf::PuzzleShelf::new(cx),
            wall: wall::PictureWall::new(cx),
            photo_labels: photo_labels::PhotoLabels::new(cx),
            next_picture: next_picture::NextPicture::new(cx),
            paintings: paintings::PaintingCache::new(cx),
            import: import::PhotoImport::new(cx),
            setup: setup::PictureSetup::new(cx),
            deletion: deletion::PhotoDeletion::new(cx),
            fling: fling::PageFling::default(),
            idle: idle::IdleWatch::default(),
            opening,
            link: None,
            shown: 0,
        }
    }

    /// Runs after every call: carries out the call's effects, and then shows what has changed.
    pub fn settle(&mut self, cx: &mut Cx) {
        loop {
            self.games.follow_session(cx);
            match cx.next_effect() {
                Some(effect) => self.carry_out(cx, effect),
                None if self.shown != cx.changes() => self.show_game(cx),
                None => return,
            }
        }
    }

    fn carry_out(&mut self, cx: &mut Cx, effect: Effect) {
        match effect {
            Effect::Go(screen) => self.go(cx, screen, None),
            Effect::OpenPage(page) => self.go(cx, Screen::Page, Some(page)),
            Effect::Replay(kind, game) => self.games.open_replay(cx, kind, *game),
            Effect::LookBack(kind, game) => self.games.look_back(cx, kind, *game),
            Effect::FollowLink(text) => self.follow_link(cx, text),
            Effect::Back => self.go_back(cx),
            Effect::Close(screen) => self.close(cx, screen),
            Effect::Refresh => self.arrive(cx),
            Effect::Dialog(dialog) => nav::set_dialog(cx, dialog),
            Effect::Toast(text, kind) => self.notices.toast(cx, text, kind),
            Effect::DismissToast => self.notices.dismiss_toast(cx),
            Effect::WithdrawToast(kind) => self.notices.withdraw_toast(cx, kind),
            Effect::Report(problem) => self.notices.report(&problem),
            Effect::Cue(cue) => play_cue(cx, cue),
            Effect::LetGo => self.let_go(cx),
            Effect::Suspend => self.suspend(cx),
            Effect::GameOver => {
                self.notices.dismiss_toast(cx);
                self.games.current_pages(cx).input(cx, PageInput::GameOver);
            }
            Effect::ShowProgress => self.show_progress(cx),
        }
    }

    pub fn show_game(&mut self, cx: &mut Cx) {
        self.shown = cx.changes();
        self.games.controller(cx).show(cx);
        self.current.show(cx);
        self.idle.follow(cx);
    }

    pub fn show_progress(&self, cx: &mut Cx) {
        self.games.all_pages().for_each(|pages| pages.show(cx));
        records::show(cx);
        self.detail.show(cx);
    }

    /// Hands a sample to the board, the crop or the page that is in view.
    pub fn point(&mut self, cx: &mut Cx, sample: Sample) {
        match cx.screen {
            Screen::Game => self.games.controller(cx).input(cx, Input::Pointer(sample)),
            Screen::Picture => self.setup.feed(cx, sample),
            _ => self.games.tell_page(cx, PageInput::Pointer(sample)),
        }
    }

    pub fn surface(&mut self, cx: &mut Cx) -> Surface {
        match (cx.screen, &cx.page) {
            (Screen::Game, _) => self.games.controller(cx).surface(cx),
            (_, Some(page)) => self.games.pages_of(page.game).surface(cx),
            _ => Surface::default(),
        }
    }

    pub fn let_go(&mut self, cx: &mut Cx) {
        self.games.controller(cx).input(cx, Input::LetGo);
        self.games.tell_page(cx, PageInput::LetGo);
        self.next_picture.cancel();
    }

    /// Stops whatever moves by itself, and pauses a running game.
    pub fn suspend(&mut self, cx: &mut Cx) {
        self.games.controller(cx).input(cx, Input::Suspend);
        self.games.tell_page(cx, PageInput::LetGo);
        self.games.halt_replay(cx);
        if cx.session().slot().is_running() {
            actions::pause(cx);
        }
    }

    /// Updates everything after the session has been read from its files again.
    pub fn reloaded(&mut self, cx: &mut Cx) {
        self.settings.show(cx, &self.notices);
        cx.home_pictures.forget_current(cx);
        self.photo_labels.read(cx);
        self.games.all_pages().for_each(|pages| pages.input(cx, PageInput::Reloaded));
        self.games.controller(cx).input(cx, Input::Reloaded);
    }
}

/// Plays `cue` as a sound and a vibration, each only if the player has it switched on.
fn play_cue(cx: &Context, cue: Cue) {
    if cx.session().settings().sounds {
        cx.platform.sound(cue);
    }
    if cx.session().settings().haptics {
        cx.platform.haptic(cue);
    }
}
