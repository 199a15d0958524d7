//! The tiles: fingers, the mouse, keys and a screen reader, turned into slides.

use std::rc::Rc;
use std::time::Duration;

use huarong_core::input::{MOUSE, Phase, Point, Sample};
use huarong_core::play::{GameId, Refusal};
use huarong_view::platform::Cue;
use huarong_view::show::{bounds, point, shown_as, update};
use huarong_view::ui::{BoardLayout, Sliding, TileView, Way};
use huarong_view::{Grip, Surface, actions, bind};
use slint::{Model, ModelExt, ModelRc, SharedString, Timer, TimerMode, VecModel};

use super::{Cx, SlidingController};
use crate::sliding::gesture::{Intent, Layout, Recogniser, hover};
use crate::sliding::rules::{Board, Gap, Slide};
use crate::sliding::view::pages::in_effect;
use crate::sliding::view::tiles::{self, Nudge, WAYS};

const NUDGE: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct TileBoard {
    gesture: Recogniser,
    layout: BoardLayout,
    /// With hover control, the finger or the mouse that may be leading the gap, and where it was.
    leader: Option<(u64, Point)>,
    rows: Rc<VecModel<TileView>>,
    nudge: Option<Nudge>,
    nudge_timer: Timer,
    /// Where the gap last was, in which game and on which of its boards.
    gap: Option<(GameId, usize, Gap)>,
}

impl SlidingController {
    /// Plays one sample of a finger or the mouse.
    pub(super) fn feed(&mut self, cx: &mut Cx, sample: Sample) {
        let Some(layout) = self.board.layout(cx) else { return };
        let leader = &mut self.board.leader;
        let leads = leader.is_some_and(|(finger, _)| finger == sample.finger);
        let takes_gap = in_effect(cx).hover && layout.cell_at(sample.at) == Some(layout.gap.cell);
        match sample.phase {
            Phase::Down if takes_gap => return *leader = Some((sample.finger, sample.at)),
            Phase::Down if leads => *leader = None,
            Phase::Move if leads => return self.lead(cx, sample.finger, sample.at),
            Phase::Up | Phase::Cancel if leads => return *leader = None,
            _ => {}
        }
        let intents = self.board.gesture.feed(sample, layout);
        self.apply(cx, intents);
    }

    fn push(&mut self, cx: &mut Cx, way: Way) {
        let direction = shown_as(WAYS, way);
        let direction = if in_effect(cx).inverted_keys { direction.reversed() } else { direction };
        self.interrupt(cx);
        let outcome = self.slide(cx, Slide::one(direction));
        actions::after_command(cx, outcome);
        if outcome == Err(Refusal::Impossible) {
            self.board.nudge(cx, |board| Nudge::of_line(board, direction));
            self.board.show(cx);
        }
    }

    /// Slides the run that ends in tile `number`, as a tap on it would.
    fn press(&mut self, cx: &mut Cx, number: i32) {
        let board = cx.position().board();
        if let Some(index) = board.tiles().iter().position(|&tile| i32::from(tile) == number) {
            let cell = board.size().cell(index);
            let intent = board.gap().slide_from(cell).map_or(Intent::Stuck(cell), Intent::Slide);
            self.apply(cx, vec![intent]);
        }
    }

    fn lead(&mut self, cx: &mut Cx, finger: u64, to: Point) {
        let last = self.board.leader.replace((finger, to)).filter(|last| last.0 == finger);
        if let (Some((_, from)), Some(layout)) = (last, self.board.layout(cx)) {
            let slides = hover::follow(layout, from, to);
            self.apply(cx, slides.into_iter().map(Intent::Slide).collect());
        }
    }

    fn apply(&mut self, cx: &mut Cx, intents: Vec<Intent>) {
        let leg = cx.position().leg();
        for intent in intents {
            match intent {
                Intent::Slide(slide) => {
                    let outcome = self.slide(cx, slide);
                    self.after_gesture(cx, outcome);
                }
                Intent::Revoke(slides) => {
                    for _ in 0..slides {
                        let outcome = cx.act(|game, now| game.undo(now));
                        self.after_gesture(cx, outcome);
                    }
                }
                Intent::Stuck(cell) => self.board.nudge(cx, |board| Nudge::of_tile(board, cell)),
                Intent::Blocked(way) => self.board.nudge(cx, |board| Nudge::of_line(board, way)),
            }
            // What was meant for one board of a relay must not land on the next.
            if cx.position().leg() != leg {
                self.board.let_go();
                break;
            }
        }
        self.board.show(cx);
    }

    fn after_gesture(&mut self, cx: &Cx, outcome: Result<(), Refusal>) {
        if outcome.is_ok() {
            self.guide.halt(cx);
            actions::cue(cx, Cue::Slide);
            self.board.announce(cx);
        }
    }
}

impl TileBoard {
    pub fn new(cx: &Cx) -> Self {
        let (board, shown) = (Self::default(), cx.global::<Sliding>());
        shown.set_tiles(board.rows.clone().into());
        shown.on_laid_out(bind!(cx, |game, layout| game.board.layout = layout));
        shown.on_push(bind!(cx, |game, way| game.push(cx, way)));
        shown.on_hover(bind!(cx, |game, at| game.lead(cx, MOUSE, point(at))));
        shown.on_press(bind!(cx, |game, number| game.press(cx, number)));
        shown.on_read(read);
        board
    }

    pub fn show_game(&mut self, cx: &Cx) {
        // Time can run out in mid-stroke, and that finger would then hold the board for ever.
        if cx.play().is_over() {
            self.let_go();
        }
        self.announce(cx);
        self.show(cx);
    }

    pub fn surface(&self, cx: &Cx) -> Surface {
        Surface {
            grip: self.gesture.is_dragging().then_some(Grip::Sole),
            swipe_area: self.layout(cx).and_then(|layout| layout.window),
            ..Surface::default()
        }
    }

    /// Forgets the stroke in progress, because something else moves the tiles.
    pub fn interrupt(&mut self) {
        self.gesture.interrupt();
    }

    pub fn let_go(&mut self) {
        (self.gesture, self.leader) = Default::default();
    }

    /// The board on the screen, if it can be played.
    fn layout(&self, cx: &Cx) -> Option<Layout> {
        let BoardLayout { origin, pitch, window } = &self.layout;
        let (origin, gap, window) =
            (point(*origin), cx.position().board().gap(), Some(bounds(window)));
        cx.is_playable().then_some(Layout { origin, pitch: *pitch, gap, window })
    }

    fn nudge(&mut self, cx: &Cx, nudge: impl FnOnce(&Board) -> Nudge) {
        self.nudge = Some(nudge(cx.position().board()));
        let end = bind!(cx, |game| {
            game.board.nudge = None;
            game.board.show(cx);
        });
        self.nudge_timer.start(TimerMode::SingleShot, NUDGE, end);
    }

    fn show(&self, cx: &Cx) {
        let mut rows = tiles::rows(cx.position().board(), self.gesture.drag(), self.nudge.as_ref());
        match cx.mode().drill() {
            Some(drill) => {
                rows.iter_mut().for_each(|it| it.dim = drill.dims(it.number as u16, it.home))
            }
            None => rows = tiles::dimmed(rows, cx.position()),
        }
        update(&self.rows, rows);
    }

    /// Tells a screen reader which tile has moved, and where the gap is.
    fn announce(&mut self, cx: &Cx) {
        let (play, shown) = (cx.play(), cx.global::<Sliding>());
        let (board, leg) = (play.position().board(), play.position().leg());
        let gap = board.gap();
        let last = self.gap.replace((play.id, leg, gap));
        if last != self.gap {
            stop_peeking(cx);
        }
        match last.filter(|last| (last.0, last.1) == (play.id, leg)) {
            None => shown.set_moved(0),
            Some((.., old)) => {
                if let Some(slide) = old.slide_from(gap.cell) {
                    shown.set_moved(board.tile(old.cell).into());
                    shown.set_moved_way(tiles::way(slide.direction));
                }
            }
        }
        shown.set_gap_column(gap.cell.column as i32);
        shown.set_gap_row(gap.cell.row as i32);
    }
}

/// Puts the enlarged goal away.
pub fn stop_peeking(cx: &Cx) {
    cx.global::<Sliding>().set_peeking(false);
}

/// The board row by row.
fn read(tiles: ModelRc<TileView>, columns: i32, blind: bool, gap: SharedString) -> SharedString {
    let mut words = vec![gap.to_string(); tiles.row_count() + 1];
    // The markup keeps the answer until something that was tracked here changes.
    tiles.model_tracker().track_row_count_changes();
    for tile in (0..tiles.row_count()).filter_map(|row| tiles.row_data_tracked(row)) {
        words[tile.cell as usize] = if blind { "?".into() } else { tile.number.to_string() };
    }
    words.chunks(columns as usize).map(|row| row.join(", ")).collect::<Vec<_>>().join("; ").into()
}
