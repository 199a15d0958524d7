//! The tiles: fingers, the mouse, keys and a screen reader, turned into slides.

use std::rc::Rc;
use std::time::Duration;

use slint::{Model, ModelExt, ModelRc, SharedString, Timer, TimerMode, VecModel};

use super::figures;
use super::tiles::{self, Nudge, WAYS, board};
use crate::games::sliding::gesture::{Intent, Layout, Recogniser, hover};
use crate::games::sliding::rules::{Board, Course, Gap, Slide};
use crate::input::{MOUSE, Phase, Point, Sample};
use crate::platform::Cue;
use crate::play::{Game, GameId, Refusal};
use crate::view::actions::{self, Action, making};
use crate::view::show::{bounds, point, update};
use crate::view::ui::{BoardLayout, Sliding, TileView, Way};
use crate::view::{Context, Event, Grip, Request, View, bind};

const NUDGE: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct BoardView {
    pub gesture: Recogniser,
    layout: BoardLayout,
    /// With hover control, the finger or the mouse that may be leading the gap, and where it was.
    leader: Option<(u64, Point)>,
    rows: Rc<VecModel<TileView>>,
    nudge: Option<Nudge>,
    nudge_timer: Timer,
    /// Where the gap last was, in which game and on which of its boards.
    gap: Option<(GameId, usize, Gap)>,
}

impl View for BoardView {
    fn show_game(&mut self, cx: &Context) {
        // Time can run out in mid-stroke, and that finger would then hold the board for ever.
        if cx.session().game().is_over() {
            self.let_go();
        }
        self.announce(cx);
        self.show(cx);
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Event::LetGo | Event::Moved = event {
            cx.global::<Sliding>().set_peeking(false);
        }
        match event {
            Event::LetGo => self.let_go(),
            Event::Interrupted => self.gesture.interrupt(),
            _ => {}
        }
    }

    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        let (&Request::Pointer(sample), Some(layout)) = (request, self.layout(cx)) else {
            return false;
        };
        self.feed(cx, sample, layout);
        true
    }

    fn grip(&mut self) -> Option<Grip> {
        self.gesture.is_dragging().then_some(Grip::Sole)
    }

    #[cfg(feature = "android")]
    fn swipe_area(&self, cx: &Context) -> Option<crate::input::Bounds> {
        self.layout(cx)?.window
    }
}

impl BoardView {
    pub fn new(cx: &Context) -> Self {
        let (view, shown) = (Self::default(), cx.global::<Sliding>());
        shown.set_tiles(view.rows.clone().into());
        shown.on_laid_out(bind!(cx, |view, layout| view.layout = layout));
        shown.on_push(bind!(cx, |view, way| view.push(cx, way)));
        shown.on_hover(bind!(cx, |view, at| view.lead(cx, MOUSE, point(at))));
        shown.on_press(bind!(cx, |view, number| view.press(cx, number)));
        shown.on_read(read);
        view
    }

    /// Plays one sample of a finger or the mouse.
    fn feed(&mut self, cx: &mut Context, sample: Sample, layout: Layout) {
        let leads = self.leader.is_some_and(|(finger, _)| finger == sample.finger);
        let takes_gap =
            cx.session().settings().hover && layout.cell_at(sample.at) == Some(layout.gap.cell);
        match sample.phase {
            Phase::Down if takes_gap => return self.leader = Some((sample.finger, sample.at)),
            Phase::Down if leads => self.leader = None,
            Phase::Move if leads => return self.lead(cx, sample.finger, sample.at),
            Phase::Up | Phase::Cancel if leads => return self.leader = None,
            _ => {}
        }
        let intents = self.gesture.feed(sample, layout);
        self.apply(cx, intents);
    }

    fn push(&mut self, cx: &mut Context, way: Way) {
        let direction = WAYS.iter().find(|pair| pair.0 == way).unwrap_or(&WAYS[0]).1;
        let inverted = cx.session().settings().inverted_keys;
        let direction = if inverted { direction.reversed() } else { direction };
        let outcome = actions::command(cx, making::<Course>(Slide::one(direction)));
        if outcome == Err(Refusal::Impossible) {
            self.nudge(cx, |board| Nudge::of_line(board, direction));
        }
    }

    /// Slides the run that ends in tile `number`, as a tap on it would.
    fn press(&mut self, cx: &mut Context, number: i32) {
        let Some(board) = board(cx) else { return };
        if let Some(index) = board.tiles().iter().position(|&tile| i32::from(tile) == number) {
            let cell = board.size().cell(index);
            let intent = board.gap().slide_from(cell).map_or(Intent::Stuck(cell), Intent::Slide);
            self.apply(cx, vec![intent]);
        }
    }

    fn lead(&mut self, cx: &mut Context, finger: u64, to: Point) {
        let last = self.leader.replace((finger, to)).filter(|last| last.0 == finger);
        if let (Some((_, from)), Some(layout)) = (last, self.layout(cx)) {
            let slides = hover::follow(layout, from, to);
            self.apply(cx, slides.into_iter().map(Intent::Slide).collect());
        }
    }

    /// The board on the screen, if it can be played.
    fn layout(&self, cx: &Context) -> Option<Layout> {
        let BoardLayout { origin, pitch, window } = &self.layout;
        let gap = board(cx).filter(|_| cx.is_playable())?.gap();
        Some(Layout { origin: point(*origin), pitch: *pitch, gap, window: Some(bounds(window)) })
    }

    fn apply(&mut self, cx: &mut Context, intents: Vec<Intent>) {
        let leg = |cx: &Context| cx.session().game().position().map(Course::leg);
        let first = leg(cx);
        for intent in intents {
            match intent {
                Intent::Slide(slide) => self.act(cx, making::<Course>(slide)),
                Intent::Revoke(slides) => (0..slides).for_each(|_| self.act(cx, Game::undo)),
                Intent::Stuck(cell) => self.nudge(cx, |board| Nudge::of_tile(board, cell)),
                Intent::Blocked(way) => self.nudge(cx, |board| Nudge::of_line(board, way)),
            }
            // What was meant for one board of a relay must not land on the next.
            if leg(cx) != first {
                self.let_go();
                break;
            }
        }
        self.show(cx);
    }

    fn act(&mut self, cx: &mut Context, action: impl Action) {
        if actions::act(cx, action).is_ok() {
            actions::cue(cx, Cue::Slide);
            self.announce(cx);
        }
    }

    fn nudge(&mut self, cx: &Context, nudge: impl FnOnce(&Board) -> Nudge) {
        self.nudge = board(cx).map(nudge);
        let end = bind!(cx, |view| {
            view.nudge = None;
            view.show(cx);
        });
        self.nudge_timer.start(TimerMode::SingleShot, NUDGE, end);
    }

    fn let_go(&mut self) {
        (self.gesture, self.leader) = Default::default();
    }

    fn show(&self, cx: &Context) {
        let Some(board) = board(cx) else { return };
        let mut rows = tiles::rows(board, self.gesture.drag(), self.nudge.as_ref());
        if let Some(drill) = figures::drill(cx.session()) {
            rows.iter_mut().for_each(|it| it.dim = drill.dims(it.number as u16, it.home));
        }
        update(&self.rows, rows);
    }

    /// Tells a screen reader which tile has moved, and where the gap is.
    fn announce(&mut self, cx: &Context) {
        let (game, shown) = (cx.session().game(), cx.global::<Sliding>());
        let Some(course) = game.position::<Course>() else { return };
        let gap = course.board().gap();
        let last = self.gap.replace((game.id, course.leg(), gap));
        match last.filter(|&(id, leg, _)| (id, leg) == (game.id, course.leg())) {
            None => shown.set_moved(0),
            Some((.., old)) => {
                if let Some(slide) = old.slide_from(gap.cell) {
                    shown.set_moved(course.board().tile(old.cell).into());
                    shown.set_moved_way(tiles::way(slide.direction));
                }
            }
        }
        shown.set_gap_column(gap.cell.column as i32);
        shown.set_gap_row(gap.cell.row as i32);
    }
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
