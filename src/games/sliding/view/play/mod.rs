//! The controller of a sliding game, and its parts.

mod averages;
mod board;
mod daily;
mod figures;
mod guide;
mod inspection;
mod learning;
mod offer;
mod par;
mod picture;
mod planner;
mod race;
mod sharing;
mod splits;
mod win;

use huarong_core::play::Refusal;
use huarong_view::ui::BoardPicture;
use huarong_view::{Context, Controller, Effect, GameClock, Guide, Input, Scope, Surface, actions};
pub use inspection::Looks;
pub use par::par_of;

use super::pages::SlidingPages;
use crate::sliding::rules::{Slide, SlidingPuzzle};

type Cx<'a> = Scope<'a, SlidingController>;

pub struct SlidingController {
    board: board::TileBoard,
    picture: picture::TilePicture,
    figures: figures::Figures,
    splits: splits::Splits,
    averages: averages::LiveAverages,
    win: win::Rewards,
    par: par::ParFinder,
    guide: Guide,
    help: guide::Help,
    planner: planner::Planner,
    offer: offer::Offer,
    race: race::GhostRace,
    looks: Looks,
    clock: GameClock,
}

impl Controller for SlidingController {
    type Puzzle = SlidingPuzzle;

    fn open(cx: &mut Cx, pages: &SlidingPages) -> Self {
        sharing::connect(cx);
        learning::connect(cx);
        Self {
            board: board::TileBoard::new(cx),
            picture: picture::TilePicture::new(cx),
            figures: figures::Figures::default(),
            splits: splits::Splits::default(),
            averages: averages::LiveAverages::new(cx),
            win: win::Rewards::new(cx),
            par: par::ParFinder::default(),
            guide: Guide::new(cx),
            help: guide::Help::new(cx),
            planner: planner::Planner::default(),
            offer: offer::Offer::new(cx),
            race: race::GhostRace::new(cx),
            looks: pages.looks.clone(),
            clock: GameClock::new(cx),
        }
    }

    fn show(&mut self, cx: &mut Cx) {
        // First, since it may hide the board or start the clock.
        match self.looks.follow(cx) {
            Some(left) => self.clock.show_countdown(cx, left, inspection::HURRY),
            None => self.clock.show_exactly(cx),
        }
        self.figures.show(cx);
        self.board.show_game(cx);
        self.picture.show(cx);
        self.show_guide(cx);
        self.offer.show(cx, self.help.is_open());
        learning::show(cx);
        self.par.find(cx);
        self.splits.show(cx);
        self.averages.show(cx);
        self.win.show(cx);
        self.race.show(cx);
        daily::show(cx);
    }

    fn input(&mut self, cx: &mut Cx, input: Input) {
        match input {
            Input::Pointer(sample) => self.feed(cx, sample),
            Input::Back => cx.emit(Effect::Back),
            Input::NewGame if self.picture.is_missing() => self.picture.resize(cx, 0),
            Input::NewGame => actions::new_game(cx),
            Input::Interrupt => self.interrupt(cx),
            Input::LetGo => {
                self.board.let_go();
                board::stop_peeking(cx);
                self.guide.halt(cx);
            }
            Input::Suspend => {
                self.guide.halt(cx);
                if inspection::is_running(cx) {
                    actions::pause(cx);
                }
            }
            Input::Hidden => self.picture.free_unseen(),
            Input::ScreenChanged => {
                self.picture.forget_measures();
                // A drill that shows itself goes on when the player comes back to it.
                if cx.mode().drill().is_some() {
                    self.close_guide(cx);
                }
            }
            Input::PhotosChanged => self.picture.reload(cx),
            Input::Reloaded => {
                self.picture.reload(cx);
                (self.averages.shown, self.win.before) = (None, None);
            }
        }
    }

    fn surface(&mut self, cx: &Cx) -> Surface {
        self.board.surface(cx)
    }

    fn close(&mut self, cx: &Context) {
        self.looks.stop(cx);
        self.close_guide(cx);
        cx.global::<BoardPicture>().set_active(false);
    }
}

impl SlidingController {
    /// Every slide of the player's is made here.
    fn slide(&mut self, cx: &mut Cx, slide: Slide) -> Result<(), Refusal> {
        daily::note_lateness(cx);
        cx.make(slide)
    }

    /// A key or a button takes the tiles over from a finger, and from the guide.
    fn interrupt(&mut self, cx: &Cx) {
        self.board.interrupt();
        self.guide.halt(cx);
    }
}
