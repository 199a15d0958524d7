//! Help with a board: hints, the lesson, and the solution played out.

use slint::{Timer, TimerMode};

use super::board::BoardView;
use super::pace::pace;
use super::tiles::{board, way};
use crate::games::sliding::rules::solver::{self, Aim};
use crate::games::sliding::rules::{Board, Course, Plan, Slide};
use crate::play::GameId;
use crate::session::Session;
use crate::view::actions::{act, making};
use crate::view::ui::{Guide, GuideMode, LessonAim};
use crate::view::{Context, Event, View, Worker, bind};

#[derive(Default)]
pub struct GuideView {
    mode: GuideMode,
    game: Option<GameId>,
    plan: Option<Plan>,
    /// The board that a plan is being made for.
    asked: Option<Board>,
    /// Apart from `thorough`, which may be building tables, so that a first answer never waits.
    quick: Worker,
    thorough: Worker,
    refining: bool,
    player: Timer,
    /// Moves a second.
    speed: i32,
    /// How many of the moves that are still to be heard of were the guide's, not the player's.
    own_moves: usize,
}

impl View for GuideView {
    fn show_game(&mut self, cx: &Context) {
        let game = cx.session().game();
        if self.game.take_if(|id| *id != game.id || game.is_over()).is_some() {
            self.give_up(cx);
        }
        self.follow(cx);
        let (Some(board), shown) = (board(cx), cx.global::<Guide>()) else { return };
        let Some((plan, next)) = self.plan.as_ref().and_then(|it| Some((it, it.next()?))) else {
            shown.set_tile(0);
            if self.mode != GuideMode::Off && self.asked.as_ref() != Some(board) {
                self.ask(cx, board.clone());
            }
            return;
        };
        let source = board.gap().after(Slide::one(next));
        shown.set_tile(source.map_or(0, |it| board.tile(it.cell).into()));
        shown.set_way(way(next));
        shown.set_remaining(plan.remaining() as i32);
        shown.set_optimal(plan.optimal);
        if let Some(lesson) = plan.lesson() {
            shown.set_subject(lesson.tile.into());
            shown.set_partner(lesson.partner.into());
            shown.set_target_column(lesson.target.column as i32);
            shown.set_target_row(lesson.target.row as i32);
            shown.set_aim(match lesson.aim {
                Aim::Home => LessonAim::Home,
                Aim::Park => LessonAim::Park,
                Aim::LineUp => LessonAim::LineUp,
                Aim::Free => LessonAim::Free,
                Aim::TurnIn => LessonAim::TurnIn,
                Aim::Finish => LessonAim::Finish,
            });
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Moved if self.own_moves > 0 => self.own_moves -= 1,
            Event::Moved | Event::Interrupted | Event::LetGo | Event::Suspended => self.halt(cx),
            _ => {}
        }
    }
}

impl GuideView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Guide>();
        shown.on_start(bind!(cx, |view, mode| view.start(cx, mode)));
        shown.on_step(bind!(cx, |view| {
            view.halt(cx);
            view.step(cx);
        }));
        shown.on_pace(bind!(cx, |view, running, speed| view.set_pace(cx, running, speed)));
        Self { speed: 3, ..Self::default() }
    }

    fn start(&mut self, cx: &mut Context, mode: GuideMode) {
        cx.close_dialog();
        if cx.session().game().is_over() {
            return;
        }
        if (mode == GuideMode::Teach) != (self.mode == GuideMode::Teach) {
            self.forget();
        }
        (self.game, self.mode) = (Some(cx.session().game().id), mode);
        cx.global::<Guide>().set_mode(mode);
        self.set_pace(cx, mode == GuideMode::Solve, self.speed);
        if mode != GuideMode::Off {
            cx.change(Session::assist);
        }
    }

    /// Stops playing the solution, as anything that the player does should.
    fn halt(&mut self, cx: &Context) {
        self.set_pace(cx, false, self.speed);
    }

    fn set_pace(&mut self, cx: &Context, running: bool, speed: i32) {
        self.speed = speed;
        cx.global::<Guide>().set_running(running);
        cx.global::<Guide>().set_speed(speed);
        if !running {
            return self.player.stop();
        }
        let (wait, moves) = pace(speed);
        // The first plan is soon bettered, and a solution should not change course midway.
        let play = bind!(cx, |view| if !view.refining {
            (0..moves).for_each(|_| view.step(cx))
        });
        self.player.start(TimerMode::Repeated, wait, play);
    }

    fn step(&mut self, cx: &mut Context) {
        if let Some(way) = self.plan.as_ref().and_then(Plan::next) {
            cx.call(|board: &mut BoardView, _| board.gesture.interrupt());
            cx.change_unseen(Session::resume);
            self.own_moves += usize::from(act(cx, making::<Course>(Slide::one(way))).is_ok());
            self.follow(cx);
        }
    }

    /// The plan is followed even while it is not shown, so that asking again cannot lead in circles.
    fn follow(&mut self, cx: &Context) {
        self.plan.take_if(|plan| board(cx).is_some_and(|board| !plan.follow(board)));
    }

    fn give_up(&mut self, cx: &Context) {
        cx.ui.invoke_reset_focus();
        self.mode = GuideMode::Off;
        cx.global::<Guide>().set_mode(self.mode);
        self.halt(cx);
        self.forget();
    }

    fn forget(&mut self) {
        self.quick.cancel();
        self.thorough.cancel();
        (self.refining, self.plan, self.asked) = (false, None, None);
    }

    fn ask(&mut self, cx: &Context, board: Board) {
        self.forget();
        self.asked = Some(board.clone());
        let (start, teach) = (board.clone(), self.mode == GuideMode::Teach);
        let first = move |(): &mut ()| match teach {
            true => Plan::teaching(start.clone(), solver::lessons(&start)),
            false => Plan::solving(start.clone(), solver::first(&start)),
        };
        let finish = move |view: &mut Self, cx: &mut Context, plan: Plan| {
            if !teach && !plan.optimal {
                view.refine(cx, board);
            }
            (view.asked, view.plan) = (None, Some(plan));
            view.show_game(cx);
        };
        self.quick.run_or(cx, first, finish, |view, cx| view.give_up(cx));
    }

    /// Looks harder. The better plan is taken only if it fits the board and is no longer, so the
    /// moves that remain always fall.
    fn refine(&mut self, cx: &Context, start: Board) {
        self.refining = true;
        let stop = self.thorough.stopper();
        let search =
            move |(): &mut ()| solver::par(&start, &stop).map(|it| Plan::solving(start, it));
        let finish = |view: &mut Self, cx: &mut Context, better: Option<Plan>| {
            view.refining = false;
            if let (Some(mut better), Some(plan)) = (better, &mut view.plan)
                && board(cx).is_some_and(|board| better.follow(board))
                && (better.remaining(), !better.optimal) < (plan.remaining(), !plan.optimal)
            {
                *plan = better;
            }
            view.show_game(cx);
        };
        self.thorough.run_or(cx, search, finish, |view, _| view.refining = false);
    }
}
