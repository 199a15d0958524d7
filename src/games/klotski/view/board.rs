//! The pieces in play: fingers, the mouse, keys and a screen reader, turned into steps.

use std::time::Duration;

use slint::{Timer, TimerMode};

use super::guide::GuideView;
use super::pieces::{self, Pieces, current, index, way_of};
use crate::games::klotski::gesture::{Grid, Hold, Release, pick};
use crate::games::klotski::rules::{Cell, Layout, Piece, Way, slide};
use crate::input::{Phase, Sample};
use crate::platform::Cue;
use crate::play::GameId;
use crate::session::Session;
use crate::view::show::model;
use crate::view::ui::Klotski;
use crate::view::{Context, Event, Grip, Request, View, actions, bind};

const SHAKE: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct BoardView {
    pieces: Pieces,
    grid: Grid,
    game: Option<GameId>,
    hold: Option<Hold>,
    /// The piece that the arrows move, on the keyboard and on the tray.
    chosen: Option<char>,
    /// The piece that a tap has just moved, and which way.
    tapped: Option<(char, Way)>,
    shaker: Timer,
}

impl View for BoardView {
    fn show_game(&mut self, cx: &Context) {
        let (game, shown) = (cx.session().game(), cx.global::<Klotski>());
        let Some(layout) = current(cx) else { return };
        if self.game.replace(game.id) != Some(game.id) || game.is_over() {
            (self.hold, self.chosen, self.tapped) = (None, None, None);
            shown.set_spoken(-1);
        }
        // The guide has moved a piece, perhaps into this one's way.
        self.hold.take_if(|hold| hold.layout != *layout);
        shown.set_cells(pieces::cells(layout));
        self.show_choice(cx);
        self.show(cx);
    }

    fn hear(&mut self, event: &Event, _: &mut Context) {
        if let Event::LetGo | Event::Interrupted = event {
            (self.hold, self.tapped) = (None, None);
        }
    }

    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        let (&Request::Pointer(sample), Some(_)) = (request, playable(cx)) else { return false };
        self.feed(cx, sample);
        self.show(cx);
        true
    }

    fn grip(&mut self) -> Option<Grip> {
        self.hold.as_ref().is_some_and(|hold| hold.has_travelled).then_some(Grip::Shared)
    }

    #[cfg(feature = "android")]
    fn swipe_area(&self, cx: &Context) -> Option<crate::input::Bounds> {
        playable(cx).map(|_| self.grid.bounds())
    }
}

impl BoardView {
    pub fn new(cx: &Context) -> Self {
        let (view, shown) = (Self::default(), cx.global::<Klotski>());
        shown.set_pieces(view.pieces.model());
        shown.on_laid_out(bind!(cx, |view, place| view.grid = pieces::grid(&place)));
        shown.on_push(bind!(cx, |view, way, held| view.push(cx, way_of(way), held)));
        shown.on_choose_next(bind!(cx, |view, backwards| view.choose_next(cx, backwards)));
        shown.on_press(bind!(cx, |view, index| {
            let piece = playable(cx).and_then(|it| it.pieces().get(index as usize).copied());
            piece.map(|piece| view.tap(cx, piece))
        }));
        view
    }

    fn feed(&mut self, cx: &mut Context, sample: Sample) {
        if sample.phase == Phase::Down {
            return self.press(cx, sample);
        }
        let Some(mut hold) = self.hold.take_if(|it| it.press.finger == sample.finger) else {
            return;
        };
        hold.follow(sample);
        match sample.phase {
            Phase::Up => self.release(cx, hold, sample.time),
            Phase::Cancel => {}
            _ => self.hold = Some(hold),
        }
    }

    /// A second finger does not wait for the first to lift: that one's step is made as it stands.
    fn press(&mut self, cx: &mut Context, sample: Sample) {
        let Some(cell) = self.grid.cell_at(sample.at) else { return };
        cx.call(|guide: &mut GuideView, cx| guide.halt(cx));
        let on_piece = current(cx).and_then(|it| it.piece_at(cell)).is_some();
        let first = self.hold.take_if(|hold| on_piece || !hold.has_travelled);
        if let Some(hold) = first.filter(|hold| !hold.is_resting(sample.time)) {
            self.release(cx, hold, sample.time);
        }
        let (Some(layout), None) = (playable(cx), &self.hold) else { return };
        match layout.piece_at(cell) {
            Some(piece) => self.hold = Some(Hold::new(layout, piece, sample, self.grid.pitch)),
            None => self.tap_empty(cx, cell),
        }
    }

    fn release(&mut self, cx: &mut Context, hold: Hold, time: Duration) {
        let piece = hold.piece;
        match hold.release(time) {
            Release::Tap => self.tap(cx, piece),
            Release::At(corner) => {
                self.choose(cx, None);
                self.slide(cx, piece, corner);
            }
        }
    }

    /// Moves a piece that has one way to go, and otherwise asks which.
    fn tap(&mut self, cx: &mut Context, piece: Piece) {
        let Some(layout) = current(cx) else { return };
        let moved = self.tapped.filter(|it| it.0 == piece.letter).map(|(_, way)| way);
        match pick::ways(layout, piece, moved)[..] {
            [] => self.shake(cx, piece),
            [way] => {
                self.choose(cx, None);
                self.slide(cx, piece, piece.corner.towards(way));
                self.tapped = Some((piece.letter, way));
            }
            _ => self.choose(cx, Some(piece.letter).filter(|&it| self.chosen != Some(it))),
        }
    }

    /// Sends the chosen piece by the shortest way to cover `cell`, or else leaves the tap to a hint.
    fn tap_empty(&mut self, cx: &mut Context, cell: Cell) {
        if let Some((layout, piece)) = self.chosen_piece(cx) {
            match pick::corner_over(layout, piece, cell) {
                Some(corner) => return self.slide(cx, piece, corner),
                None => self.choose(cx, None),
            }
        }
        cx.call(move |guide: &mut GuideView, cx| guide.tap(cx, cell));
    }

    /// Moves the chosen piece. If that cannot go this way, one that can is chosen, unless the key is
    /// being `held`. It moves at once only if it is the first to be chosen and has no rival.
    fn push(&mut self, cx: &mut Context, way: Way, held: bool) {
        let Some(layout) = self.take_keys(cx) else { return };
        let chosen = self.chosen.and_then(|letter| layout.piece(letter));
        let able = pick::able_to_go(&layout, way, chosen.map_or(Cell::GOAL, |it| it.corner));
        match (able.first().copied(), chosen) {
            (nearest, _) if held && nearest != chosen => {}
            (Some(piece), _) => {
                self.choose(cx, Some(piece.letter));
                if chosen.map_or(able.len() == 1, |chosen| chosen == piece) {
                    self.slide(cx, piece, piece.corner.towards(way));
                }
            }
            (None, Some(piece)) => self.shake(cx, piece),
            (None, None) => {}
        }
    }

    fn choose_next(&mut self, cx: &mut Context, backwards: bool) {
        let Some(layout) = self.take_keys(cx) else { return };
        self.choose(cx, pick::next_free(&layout, self.chosen, backwards).map(|it| it.letter));
    }

    /// The layout for a key to act on. On a hidden one it only ends the pause.
    fn take_keys(&mut self, cx: &mut Context) -> Option<Layout> {
        self.hold = None;
        self.show(cx);
        let layout = playable(cx).cloned();
        if cx.session().is_paused() {
            cx.change(Session::resume);
        }
        layout
    }

    fn slide(&mut self, cx: &mut Context, piece: Piece, corner: Cell) {
        if corner != piece.corner
            && actions::act(cx, |game, now| slide(game, piece.letter, corner, now)).is_ok()
        {
            self.tapped = None;
            actions::cue(cx, Cue::Slide);
            speak(cx, Some(piece.letter), false);
        }
    }

    fn shake(&mut self, cx: &Context, piece: Piece) {
        speak(cx, Some(piece.letter), true);
        cx.global::<Klotski>().set_shaking(true);
        let end = bind!(cx, |_| cx.global::<Klotski>().set_shaking(false));
        self.shaker.start(TimerMode::SingleShot, SHAKE, end);
    }

    fn choose(&mut self, cx: &Context, letter: Option<char>) {
        self.chosen = letter;
        speak(cx, letter, false);
        self.show_choice(cx);
    }

    fn chosen_piece<'a>(&self, cx: &'a Context) -> Option<(&'a Layout, Piece)> {
        current(cx).and_then(|layout| Some((layout, layout.piece(self.chosen?)?)))
    }

    fn show_choice(&self, cx: &Context) {
        let (shown, chosen) = (cx.global::<Klotski>(), self.chosen_piece(cx));
        shown.set_chosen(chosen.map_or(-1, |(layout, _)| index(layout, self.chosen)));
        let ways = chosen.into_iter().flat_map(|(layout, piece)| layout.open_ways(piece));
        shown.set_ways(model(ways.map(pieces::way_for_markup)));
    }

    fn show(&mut self, cx: &Context) {
        let held = self.hold.as_ref().filter(|hold| hold.has_travelled);
        if let Some(hold) = held {
            cx.global::<Klotski>().set_held_x(hold.at.x);
            cx.global::<Klotski>().set_held_y(hold.at.y);
        }
        if let Some(layout) = current(cx) {
            self.pieces.show(cx, layout, held.map(|hold| hold.piece.letter));
        }
    }
}

/// The layout on the screen, if it can be played.
fn playable(cx: &Context) -> Option<&Layout> {
    current(cx).filter(|_| cx.is_playable())
}

/// Tells a screen reader where piece `letter` is, or that it is `stuck`.
fn speak(cx: &Context, letter: Option<char>, stuck: bool) {
    cx.global::<Klotski>().set_spoken(current(cx).map_or(-1, |layout| index(layout, letter)));
    cx.global::<Klotski>().set_stuck(stuck);
}
