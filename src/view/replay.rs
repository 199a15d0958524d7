//! A finished game played back move by move, beside the solver's solution.

use std::rc::Rc;
use std::time::Duration;

use huarong_core::play::{HeldPlay, MoveOf, Play, Puzzle, Rules};

use slint::{Model, SharedString, VecModel};

use crate::pacer::Pacer;
use crate::show::short_time;
use crate::ui::{Playback, ReplaySlide, WorstSlides};
use crate::{Context, Job, Replayer, Scope, Worker, bind};

type Position<B> = <<B as ReplayBoards>::Puzzle as Puzzle>::Position;
type Move<B> = MoveOf<<B as ReplayBoards>::Puzzle>;

/// What a game adds to a replay: its solver, its words and its two boards.
pub trait ReplayBoards: Sized + 'static {
    type Puzzle: Puzzle;

    fn new(cx: &Context, play: Play<Self::Puzzle>) -> Self;

    /// Solves the game's board, on another thread. It must give up once `stop` returns true.
    fn solve(play: Play<Self::Puzzle>, stop: &dyn Fn() -> bool) -> Option<Line<Move<Self>>>;

    /// Describes an entry of the log for the list of moves: the name of what moves, if it has a name, and how it moves.
    fn caption(cx: &Context, start: &Position<Self>, made: Move<Self>) -> (SharedString, String);

    /// Splits an entry of the log into the single moves that it counts as.
    fn singly(made: Move<Self>) -> Vec<Move<Self>> {
        vec![made]
    }

    fn show(&mut self, cx: &Context, played: &Position<Self>, solved: &Position<Self>);

    /// Continues `game`, which is the replayed game up to some move. Offered only if the game has [`Line::costs`].
    fn play_on(_cx: &mut Context, _game: Play<Self::Puzzle>) {}

    /// Puts the result on the clipboard.
    fn copy(cx: &Context, play: Play<Self::Puzzle>, par: Option<u32>);
}

/// A solver's moves.
pub struct Line<M> {
    pub moves: Vec<M>,
    pub optimal: bool,
    /// How many moves each entry of the player's log wasted, if the solver knows: 0 if it led towards the goal, 1 if it
    /// got no nearer, and 2 if it led away.
    pub costs: Vec<u8>,
}

pub struct Replay<B: ReplayBoards> {
    boards: B,
    game: HeldPlay<B::Puzzle>,
    /// The player's moves, each with the number of its entry in the log and what the clock showed.
    played: Vec<(Move<B>, i32, Duration)>,
    /// The solver's moves, once it has found them.
    line: Option<Vec<Move<B>>>,
    slides: Rc<VecModel<ReplaySlide>>,
    position: usize,
    pacer: Pacer,
    /// Dropping this worker stops the search.
    _solver: Worker,
}

impl<B: ReplayBoards> Replayer for Replay<B> {
    type Puzzle = B::Puzzle;

    fn new(cx: &mut Scope<Self>, game: HeldPlay<B::Puzzle>) -> Self {
        let (play, shown, mut played) = (game.play(), cx.global::<Playback>(), Vec::new());
        let slide = |(number, (made, at)): (i32, &(Move<B>, Duration))| {
            played.extend(B::singly(made.clone()).into_iter().map(|made| (made, number, *at)));
            let ((subject, text), time) =
                (B::caption(cx, play.start(), made.clone()), short_time(cx.session(), *at));
            ReplaySlide { subject, text: text.into(), time, end: played.len() as i32, cost: 0 }
        };
        let slides = Rc::new((1..).zip(play.log.steps.iter()).map(slide).collect::<VecModel<_>>());
        shown.set_slides(slides.clone().into());
        shown.set_moves(played.len() as i32);
        shown.set_timed(!play.time().is_zero());
        shown.set_won(play.is_won());
        shown.set_par(-1);
        shown.on_go_to(bind!(cx, |replay, position| {
            replay.halt(cx);
            replay.go_to(cx, position.max(0) as usize);
        }));
        shown.on_pace(bind!(cx, |replay, running, speed| replay.set_pace(cx, running, speed)));
        shown.on_copy(bind!(cx, |replay| replay.copy(cx)));
        shown.on_play_on(bind!(cx, |replay, steps| replay.play_on(cx, steps.max(0) as usize)));

        let solver = Worker::default();
        let job = Job::new(HeldPlay::from(play), |tools, copy| {
            let Line { moves, optimal, costs } = B::solve(copy.play(), tools.stop)?;
            Some((Position::<B>::write_moves(moves.into_iter()), optimal, costs))
        });
        solver.run(cx, job, |replay, cx, line| {
            let read = |(moves, optimal, costs): (String, _, _)| {
                Some(Line { moves: Position::<B>::read_moves(&moves)?, optimal, costs })
            };
            replay.take_line(cx, line.and_then(read));
        });
        let (boards, pacer) = (B::new(cx, play), Pacer::default());
        let mut replay =
            Self { boards, game, played, line: None, slides, position: 0, pacer, _solver: solver };
        replay.go_to(cx, 0);
        replay
    }

    fn halt(&mut self, cx: &Scope<Self>) {
        cx.global::<Playback>().set_running(false);
        self.pacer.stop();
    }
}

impl<B: ReplayBoards> Replay<B> {
    fn take_line(&mut self, cx: &mut Scope<Self>, line: Option<Line<Move<B>>>) {
        let (Some(Line { moves, optimal, costs }), shown) = (line, cx.global::<Playback>()) else {
            return;
        };
        for ((row, slide), &cost) in self.slides.iter().enumerate().zip(&costs) {
            self.slides.set_row_data(row, ReplaySlide { cost: cost.into(), ..slide });
        }
        let worst = costs.iter().copied().max().unwrap_or(0);
        shown.set_worst(WorstSlides {
            cost: worst.into(),
            count: costs.iter().filter(|&&cost| cost == worst).count() as i32,
            first: costs.iter().position(|&cost| cost == worst).unwrap_or(0) as i32 + 1,
        });
        shown.set_par(moves.len() as i32);
        shown.set_optimal(optimal);
        self.line = Some(moves);
        self.go_to(cx, self.position);
    }

    fn copy(&self, cx: &Context) {
        let (play, solved) = (self.game.play(), self.line.as_ref().map(|line| line.len() as u32));
        B::copy(cx, play, play.options.par.or(solved));
    }

    fn play_on(&self, cx: &mut Context, steps: usize) {
        let id = cx.change_unseen(|session, _| session.new_id());
        B::play_on(cx, self.game.play().rewound(id, steps).play());
    }

    /// The number of moves of the player or of the solver, whichever made more.
    fn length(&self) -> usize {
        self.played.len().max(self.line.as_ref().map_or(0, Vec::len))
    }

    fn set_pace(&mut self, cx: &Scope<Self>, running: bool, speed: i32) {
        cx.global::<Playback>().set_speed(speed);
        if !running {
            return self.halt(cx);
        }
        cx.global::<Playback>().set_running(true);
        if self.position == self.length() {
            self.go_to(cx, 0);
        }
        let play = bind!(cx, |replay, moves| {
            replay.go_to(cx, replay.position + moves);
            if replay.position == replay.length() {
                replay.halt(cx);
            }
        });
        self.pacer.start(speed, play);
    }

    fn go_to(&mut self, cx: &Context, position: usize) {
        self.position = position.min(self.length());
        let (shown, made) =
            (cx.global::<Playback>(), &self.played[..self.position.min(self.played.len())]);
        let (number, at) = made.last().map(|&(_, number, at)| (number, at)).unwrap_or_default();
        shown.set_slides_made(number);
        shown.set_time(cx.session().time_text(at).into());
        shown.set_position(self.position as i32);
        let played = self.after(made.iter().map(|(made, ..)| made));
        let solved = self.after(self.line.iter().flatten().take(self.position));
        self.boards.show(cx, &played, &solved);
    }

    fn after<'a>(&self, moves: impl Iterator<Item = &'a Move<B>>) -> Position<B> {
        let mut position = self.game.play().start().clone();
        moves.for_each(|made| _ = position.play(made.clone(), Duration::ZERO));
        position
    }
}
