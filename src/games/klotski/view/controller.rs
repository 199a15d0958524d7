//! How the shell drives a game of Klotski.

use huarong_core::play::GameId;
use huarong_core::session::Session;
use huarong_view::ui::{Klotski, Screen};
use huarong_view::{
    Context, Controller, Effect, GameClock, Grip, Guide, Input, Job, Surface, Worker, actions, bind,
};
use slint::Timer;

use super::guide::Hints;
use super::pages::{KlotskiPages, take_census};
use super::pieces::{self, Pieces, way_of};
use super::{Cx, links, own, text};
use crate::klotski::gesture::{Grid, Hold};
use crate::klotski::opening;
use crate::klotski::paint::layout_name;
use crate::klotski::rules::{KlotskiMode, KlotskiPuzzle, Role, Way, three_star_steps};

pub struct KlotskiController {
    pub pieces: Pieces,
    pub grid: Grid,
    pub hold: Option<Hold>,
    /// The piece that the arrows move, on the keyboard and on the tray.
    pub chosen: Option<char>,
    /// The piece that a tap has just moved, and which way.
    pub tapped: Option<(char, Way)>,
    pub shaker: Timer,
    pub guide: Guide,
    pub hints: Hints,
    shown_game: Option<GameId>,
    clock: GameClock,
    preparer: Worker,
    prepared_game: Option<GameId>,
}

impl Controller for KlotskiController {
    type Puzzle = KlotskiPuzzle;

    fn open(cx: &mut Cx, _: &KlotskiPages) -> Self {
        let (pieces, shown) = (Pieces::default(), cx.global::<Klotski>());
        shown.set_pieces(pieces.model());
        shown.on_laid_out(bind!(cx, |game, place| game.grid = pieces::grid(&place)));
        shown.on_push(bind!(cx, |game, way, held| game.push(cx, way_of(way), held)));
        shown.on_choose_next(bind!(cx, |game, backwards| game.choose_next(cx, backwards)));
        shown.on_press(bind!(cx, |game, index| game.activate(cx, index as usize)));
        shown.on_again(bind!(cx, |_| play_again(cx)));
        shown.on_copy(bind!(cx, |_| text::pass_on(cx, cx.play(), text::copy)));
        shown.on_share(bind!(cx, |_| text::pass_on(cx, cx.play(), links::share)));
        Self {
            pieces,
            grid: Grid::default(),
            hold: None,
            chosen: None,
            tapped: None,
            shaker: Timer::default(),
            guide: Guide::new(cx),
            hints: Hints::new(cx),
            shown_game: None,
            clock: GameClock::new(cx),
            preparer: Worker::default(),
            prepared_game: None,
        }
    }

    fn show(&mut self, cx: &mut Cx) {
        let (play, shown) = (cx.play(), cx.global::<Klotski>());
        if cx.screen == Screen::Game && self.prepared_game.replace(play.id) != Some(play.id) {
            self.prepare(cx);
        }
        if self.shown_game.replace(play.id) != Some(play.id) || play.is_over() {
            (self.hold, self.chosen, self.tapped) = (None, None, None);
            shown.set_spoken(-1);
        }
        // The guide has moved a piece, perhaps into this one's way.
        self.hold.take_if(|hold| hold.layout != *play.position());
        let fewest = play.options.par.unwrap_or(0);
        shown.set_cells(pieces::cells(play.position()));
        shown.set_fewest(fewest as i32);
        shown.set_has_guan_yu(play.start().cast().any(|(_, role)| role == Role::GuanYu));
        shown.set_three_star_steps(three_star_steps(fewest) as i32);
        shown.set_start_picture(layout_name(play.start()).into());
        self.show_choice(cx);
        self.show_pieces(cx);
        self.show_hint(cx);
        self.clock.show(cx);
    }

    fn input(&mut self, cx: &mut Cx, input: Input) {
        match input {
            Input::Pointer(sample) if cx.is_playable() => {
                self.feed(cx, sample);
                self.show_pieces(cx);
            }
            Input::Back => cx.emit(Effect::Back),
            Input::NewGame => actions::new_game(cx),
            Input::Interrupt | Input::LetGo => {
                (self.hold, self.tapped) = (None, None);
                self.guide.halt(cx);
            }
            Input::Suspend => self.guide.halt(cx),
            Input::Pointer(_)
            | Input::Hidden
            | Input::ScreenChanged
            | Input::PhotosChanged
            | Input::Reloaded => {}
        }
    }

    fn surface(&mut self, cx: &Cx) -> Surface {
        Surface {
            grip: self.hold.as_ref().is_some_and(|hold| hold.has_travelled).then_some(Grip::Shared),
            swipe_area: cx.is_playable().then(|| self.grid.bounds()),
            ..Surface::default()
        }
    }

    fn close(&mut self, cx: &Context) {
        self.close_guide(cx);
        cx.global::<Klotski>().set_shaking(false);
    }
}

impl KlotskiController {
    /// Starts the slow work that a game in view will need: the player's best on their own layout, or the census
    /// that the next fresh layout comes from.
    fn prepare(&self, cx: &Cx) {
        cx.global::<Klotski>().set_own_best(0);
        self.preparer.cancel();
        match cx.mode() {
            KlotskiMode::Given => self.preparer.run(
                cx,
                Job::new((cx.play().id, cx.play().start().to_string()), |tools, (id, text)| {
                    own::read_played(&tools.archive, Some(id)).get(&text)?.best
                })
                .reading_history(),
                |_, cx, best| cx.global::<Klotski>().set_own_best(best.unwrap_or(0) as i32),
            ),
            KlotskiMode::Fresh(_) => take_census(cx, &self.preparer),
            KlotskiMode::Level(_) => {}
        }
    }
}

/// Plays a layout that has just been won once more.
fn play_again(cx: &mut Cx) {
    if let KlotskiMode::Fresh(_) = cx.mode() {
        return actions::switch(cx, Session::restart);
    }
    let (start, fewest) = (cx.play().start().clone(), cx.play().options.par.unwrap_or(0));
    actions::switch(cx, |session, now| opening::layout(session, &start, fewest, now));
}
