//! The time-lapse of a jigsaw's making, which is its replay.

use std::time::Duration;

use huarong_core::picture::Picture;
use huarong_core::play::{HeldPlay, clock_text};
use huarong_view::show::text;
use huarong_view::ui::{Lapse, Playback, Screen};
use huarong_view::{Bitmap, Job, Replayer, Scope, Ticker, Tools, Worker, bind};
use slint::Image;

use crate::jigsaw::paint::{Colours, Film};
use crate::jigsaw::rules::JigsawPuzzle;

/// A move takes this long, unless the whole would then take longer than [`LONGEST`].
const MOVE: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_secs(15);
/// A frame of more pixels takes too long to paint, so it is stretched instead.
const MOST_PIXELS: f32 = 2_000_000.0;

type Cx<'a> = Scope<'a, TimeLapse>;

pub struct TimeLapse {
    game: HeldPlay<JigsawPuzzle>,
    painter: Worker<Option<Film>>,
    /// A frame's size, and its colours.
    look: Option<([u32; 2], Colours)>,
    position: usize,
    /// The position of the frame that was last asked for. One is painted at a time, so a slow painter skips some.
    ordered: Option<usize>,
    is_painting: bool,
    /// Whether any frame has come. Until one has, no time passes.
    has_frame: bool,
    ticker: Ticker,
    /// When the move at `position` was due.
    due: Duration,
}

impl Replayer for TimeLapse {
    type Puzzle = JigsawPuzzle;

    fn new(cx: &mut Cx, game: HeldPlay<JigsawPuzzle>) -> Self {
        let (play, shown, playback) = (game.play(), cx.global::<Lapse>(), cx.global::<Playback>());
        shown.set_picture(text(play.options.picture.as_ref().map(|framing| &framing.id.0)));
        shown.set_count(play.start().grid().count().into());
        shown.on_measured(bind!(cx, |lapse, width, height, backdrop| {
            lapse.free();
            let size = [width, height].map(|side| side.max(1) as f32);
            let shrink = (MOST_PIXELS / size[0] / size[1]).sqrt().min(1.0);
            lapse.look = Some((size.map(|side| (side * shrink).ceil() as u32), (&backdrop).into()));
            lapse.paint(cx);
        }));
        playback.set_moves(play.moves() as i32);
        playback.on_go_to(bind!(cx, |lapse, position| {
            lapse.run(cx, false);
            lapse.go_to(cx, position.max(0) as usize);
        }));
        playback.on_pace(bind!(cx, |lapse, running, _speed| lapse.run(cx, running)));
        let (painter, look, position, ordered, is_painting, has_frame, ticker, due) =
            Default::default();
        let mut lapse =
            Self { game, painter, look, position, ordered, is_painting, has_frame, ticker, due };
        // With motion off it waits on the last frame.
        lapse.go_to(cx, if cx.has_motion() { 0 } else { usize::MAX });
        lapse
    }

    fn halt(&mut self, cx: &Cx) {
        self.run(cx, false);
        if cx.screen != Screen::Replay {
            self.free();
            self.look = None;
            cx.global::<Lapse>().set_table(Image::default());
        }
    }
}

impl TimeLapse {
    fn length(&self) -> usize {
        self.game.play().moves() as usize
    }

    fn run(&mut self, cx: &Cx, running: bool) {
        cx.global::<Playback>().set_running(running);
        if !running {
            return self.ticker.stop();
        }
        if self.position == self.length() {
            self.go_to(cx, 0);
        }
        self.due = cx.platform.frame_time();
        self.ticker.start(cx, |lapse, cx| lapse.tick(cx));
    }

    fn tick(&mut self, cx: &Cx) {
        let (now, each) =
            (cx.platform.frame_time(), MOVE.min(LONGEST / self.length().max(1) as u32));
        if !self.has_frame {
            self.due = now;
        }
        let moves = now.saturating_sub(self.due).div_duration_f32(each) as u32;
        self.due += each * moves;
        self.go_to(cx, self.position + moves as usize);
        if self.position == self.length() {
            self.run(cx, false);
        }
    }

    fn go_to(&mut self, cx: &Cx, position: usize) {
        self.position = position.min(self.length());
        let (shown, steps) = (cx.global::<Playback>(), &self.game.play().log.steps);
        let last = self.position.checked_sub(1).and_then(|before| steps.after(before).next());
        let time = last.map_or(Duration::ZERO, |&(_, at)| at);
        shown.set_position(self.position as i32);
        shown.set_time(clock_text(time).into());
        self.paint(cx);
    }

    fn paint(&mut self, cx: &Cx) {
        let is_due = !self.is_painting && self.ordered != Some(self.position);
        let Some((size, colours)) = self.look.filter(|_| is_due) else { return };
        (self.ordered, self.is_painting) = (Some(self.position), true);
        // Only the first frame needs the game and its picture. The painter keeps the film that it makes of them.
        let (play, position) = (self.game.play(), self.position);
        let game = (!self.has_frame).then(|| HeldPlay::from(play));
        let mut job = Job::new((game, position, size, colours), paint_frame);
        if let Some(framing) = play.options.picture.as_ref().filter(|_| !self.has_frame) {
            job = job.opening(&framing.id);
        }
        self.painter.run(cx, job, |lapse, cx, frame| {
            cx.global::<Lapse>().set_table(frame.map(Bitmap::into_image).unwrap_or_default());
            (lapse.is_painting, lapse.has_frame) = (false, true);
            lapse.paint(cx);
        });
    }

    fn free(&mut self) {
        self.painter.clear();
        (self.ordered, self.is_painting, self.has_frame) = Default::default();
    }
}

fn paint_frame(
    tools: &mut Tools<Option<Film>>,
    (game, position, size, colours): (Option<HeldPlay<JigsawPuzzle>>, usize, [u32; 2], Colours),
) -> Option<Bitmap> {
    if let Some(play) = game.as_ref().map(HeldPlay::play) {
        let picture = play.options.picture.as_ref().and_then(|it| tools.library.open(&it.id));
        *tools.kept = Some(Film::new(play, &picture.unwrap_or_else(Picture::blank), size));
    }
    Some(Bitmap::opaque(&tools.kept.as_mut()?.frame(position, colours)))
}
