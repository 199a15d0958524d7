//! The pieces in play: fingers, the mouse, keys and a screen reader, turned into steps.

use std::time::Duration;

use huarong_core::input::{Phase, Sample};
use huarong_core::session::Session;
use huarong_view::platform::Cue;
use huarong_view::show::model;
use huarong_view::ui::Klotski;
use huarong_view::{actions, bind};
use slint::TimerMode;

use super::Cx;
use super::controller::KlotskiController;
use super::pieces::{self, index};
use crate::klotski::gesture::{Hold, Release, pick};
use crate::klotski::rules::{Cell, Layout, Piece, Way, slide};

const SHAKE: Duration = Duration::from_millis(70);

impl KlotskiController {
    /// A screen reader taps the piece with this index.
    pub fn activate(&mut self, cx: &mut Cx, index: usize) {
        if let Some(&piece) = playable(cx).and_then(|layout| layout.pieces().get(index)) {
            self.tap(cx, piece);
        }
    }

    pub fn feed(&mut self, cx: &mut Cx, sample: Sample) {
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
    fn press(&mut self, cx: &mut Cx, sample: Sample) {
        let Some(cell) = self.grid.cell_at(sample.at) else { return };
        self.guide.halt(cx);
        let on_piece = cx.position().piece_at(cell).is_some();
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

    fn release(&mut self, cx: &mut Cx, hold: Hold, time: Duration) {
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
    fn tap(&mut self, cx: &mut Cx, piece: Piece) {
        let layout = cx.position();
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
    fn tap_empty(&mut self, cx: &mut Cx, cell: Cell) {
        if let Some((layout, piece)) = self.chosen_piece(cx) {
            match pick::corner_over(layout, piece, cell) {
                Some(corner) => return self.slide(cx, piece, corner),
                None => self.choose(cx, None),
            }
        }
        self.tap_hint(cx, cell);
    }

    /// Moves the chosen piece. If that cannot go this way, one that can is chosen, unless the key is
    /// being `held`. It moves at once only if it is the first to be chosen and has no rival.
    pub fn push(&mut self, cx: &mut Cx, way: Way, held: bool) {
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

    pub fn choose_next(&mut self, cx: &mut Cx, backwards: bool) {
        let Some(layout) = self.take_keys(cx) else { return };
        self.choose(cx, pick::next_free(&layout, self.chosen, backwards).map(|it| it.letter));
    }

    /// The layout for a key to act on. On a hidden one it only ends the pause.
    fn take_keys(&mut self, cx: &mut Cx) -> Option<Layout> {
        self.hold = None;
        self.show_pieces(cx);
        let layout = playable(cx).cloned();
        if cx.session().is_paused() {
            cx.change(Session::resume);
        }
        layout
    }

    fn slide(&mut self, cx: &mut Cx, piece: Piece, corner: Cell) {
        if corner != piece.corner
            && cx.act(|game, now| slide(game, piece.letter, corner, now)).is_ok()
        {
            self.tapped = None;
            self.guide.halt(cx);
            actions::cue(cx, Cue::Slide);
            speak(cx, Some(piece.letter), false);
        }
    }

    fn shake(&mut self, cx: &Cx, piece: Piece) {
        speak(cx, Some(piece.letter), true);
        cx.global::<Klotski>().set_shaking(true);
        let end = bind!(cx, |_| cx.global::<Klotski>().set_shaking(false));
        self.shaker.start(TimerMode::SingleShot, SHAKE, end);
    }

    fn choose(&mut self, cx: &Cx, letter: Option<char>) {
        self.chosen = letter;
        speak(cx, letter, false);
        self.show_choice(cx);
    }

    fn chosen_piece<'a>(&self, cx: &'a Cx) -> Option<(&'a Layout, Piece)> {
        Some((cx.position(), cx.position().piece(self.chosen?)?))
    }

    pub fn show_choice(&self, cx: &Cx) {
        let (shown, chosen) = (cx.global::<Klotski>(), self.chosen_piece(cx));
        shown.set_chosen(chosen.map_or(-1, |(layout, _)| index(layout, self.chosen)));
        let ways = chosen.into_iter().flat_map(|(layout, piece)| layout.open_ways(piece));
        shown.set_ways(model(ways.map(pieces::way_for_markup)));
    }

    pub fn show_pieces(&mut self, cx: &Cx) {
        let held = self.hold.as_ref().filter(|hold| hold.has_travelled);
        if let Some(hold) = held {
            cx.global::<Klotski>().set_held_x(hold.at.x);
            cx.global::<Klotski>().set_held_y(hold.at.y);
        }
        self.pieces.show(cx, cx.position(), held.map(|hold| hold.piece.letter));
    }
}

/// The layout on the screen, if it can be played.
fn playable<'a>(cx: &'a Cx) -> Option<&'a Layout> {
    cx.is_playable().then(|| cx.position())
}

/// Tells a screen reader where piece `letter` is, or that it is `stuck`.
fn speak(cx: &Cx, letter: Option<char>, stuck: bool) {
    cx.global::<Klotski>().set_spoken(index(cx.position(), letter));
    cx.global::<Klotski>().set_stuck(stuck);
}
