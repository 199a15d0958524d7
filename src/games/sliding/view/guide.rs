//! Help with a board: hints, the lesson, and the solution played out.

use super::board::BoardView;
use super::tiles::{board, way};
use super::{daily, figures};
use crate::games::sliding::rules::solver::{self, Aim, Stage};
use crate::games::sliding::rules::{Board, Course, Drill, Plan, Slide};
use crate::play::GameId;
use crate::session::Session;
use crate::view::actions::making;
use crate::view::ui::{Dialog, Guide, GuideMode, LessonAim, LessonStage};
use crate::view::{Autoplay, Context, Event, Request, View, Worker, bind};

#[derive(Default)]
pub struct GuideView {
    mode: GuideMode,
    /// What the player has asked for, and is being warned about.
    wanted: GuideMode,
    game: Option<GameId>,
    plan: Option<Plan>,
    /// The lessons that were finished before the player left the last plan.
    lessons_before: usize,
    /// The board that a plan is being made for.
    asked: Option<Board>,
    /// Apart from `thorough`, which may be building tables, so that a first answer never waits.
    quick: Worker,
    thorough: Worker,
    refining: bool,
    player: Autoplay,
    /// Moves a second.
    speed: i32,
}

impl View for GuideView {
    fn show_game(&mut self, cx: &Context) {
        let game = cx.session().game();
        if self.game.take_if(|id| *id != game.id || game.is_over()).is_some() {
            self.give_up(cx);
        }
        if figures::drill(cx.session()).is_some_and(Drill::is_first_step) && !game.is_over() {
            self.set_mode(cx, GuideMode::Point);
        }
        self.follow(cx);
        let (Some(board), shown) = (board(cx), cx.global::<Guide>()) else { return };
        let Some((plan, next)) = self.plan.as_ref().and_then(|it| Some((it, it.next_slide()?)))
        else {
            shown.set_tile(0);
            if self.mode != GuideMode::Off && self.asked.as_ref() != Some(board) {
                self.ask(cx, board.clone());
            }
            return;
        };
        // The finger shows that a whole run can be pushed.
        let slide = if self.mode == GuideMode::Point { next } else { Slide::one(next.direction) };
        let source = board.gap().after(slide);
        shown.set_tile(source.map_or(0, |it| board.tile(it.cell).into()));
        shown.set_way(way(slide.direction));
        shown.set_remaining(plan.remaining() as i32);
        shown.set_optimal(plan.optimal);
        show_lesson(&shown, board, plan, self.lessons_before);
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        if self.player.yields_to(event) {
            self.halt(cx);
        }
    }
}

impl GuideView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Guide>();
        shown.on_start(bind!(cx, |view, mode| view.request(cx, mode)));
        shown.on_confirm(bind!(cx, |view| view.start(cx, view.wanted)));
        shown.on_step(bind!(cx, |view| {
            view.halt(cx);
            view.step(cx);
        }));
        shown.on_pace(bind!(cx, |view, running, speed| view.set_pace(cx, running, speed)));
        Self { speed: 3, ..Self::default() }
    }

    /// Help on the daily puzzle costs the day, so that asks first.
    fn request(&mut self, cx: &mut Context, mode: GuideMode) {
        match figures::drill(cx.session()) {
            Some(drill) if drill.is_first_step() => {}
            Some(_) if mode != GuideMode::Off => self.start(cx, GuideMode::Teach),
            _ if mode != GuideMode::Off
                && daily::is_at_stake(cx)
                && !cx.session().game().is_over() =>
            {
                self.wanted = mode;
                cx.ask(Request::Dialog(Dialog::Game));
            }
            _ => self.start(cx, mode),
        }
    }

    fn start(&mut self, cx: &mut Context, mode: GuideMode) {
        cx.close_dialog();
        if cx.session().game().is_over() {
            return;
        }
        if (mode == GuideMode::Teach) != (self.mode == GuideMode::Teach) {
            self.forget();
            self.lessons_before = 0;
        }
        self.set_mode(cx, mode);
        self.set_pace(cx, mode == GuideMode::Solve, self.speed);
        if mode != GuideMode::Off {
            // A drill is there to be learnt from, and has no record to lose.
            cx.change(if figures::drill(cx.session()).is_some() {
                Session::resume
            } else {
                Session::assist
            });
        }
    }

    fn set_mode(&mut self, cx: &Context, mode: GuideMode) {
        (self.game, self.mode) = (Some(cx.session().game().id), mode);
        cx.global::<Guide>().set_mode(mode);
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
        // The first plan is soon bettered, and a solution should not change course midway.
        let play = bind!(cx, |view, moves| if !view.refining {
            (0..moves).for_each(|_| view.step(cx))
        });
        self.player.start(speed, play);
    }

    fn step(&mut self, cx: &mut Context) {
        if let Some(way) = self.plan.as_ref().and_then(Plan::next) {
            cx.call(|board: &mut BoardView, _| board.gesture.interrupt());
            cx.change_unseen(Session::resume);
            self.player.act(cx, making::<Course>(Slide::one(way)));
            self.follow(cx);
        }
    }

    /// The plan is followed even while it is not shown, so that asking again cannot lead in circles.
    fn follow(&mut self, cx: &Context) {
        let done = self.plan.as_ref().map_or(0, Plan::lessons_done);
        if self.plan.take_if(|plan| board(cx).is_some_and(|board| !plan.follow(board))).is_some() {
            self.lessons_before += done;
        }
    }

    fn give_up(&mut self, cx: &Context) {
        cx.ui.invoke_reset_focus();
        (self.mode, self.lessons_before) = (GuideMode::Off, 0);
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
        let course = cx.session().game().position::<Course>().filter(|_| teach).cloned();
        let first = move |(): &mut ()| match course {
            Some(course) => Plan::teaching(start, solver::lessons_for(&course)),
            None => Plan::solving(start.clone(), solver::first(&start)),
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

fn show_lesson(shown: &Guide, board: &Board, plan: &Plan, before: usize) {
    let Some(lesson) = plan.lesson() else { return };
    let done = before + plan.lessons_done();
    shown.set_lesson(done as i32 + 1);
    shown.set_lessons((done + plan.lessons_left()) as i32);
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
    let (stage, line) = match lesson.stage(board.size()) {
        Stage::Row(row) => (LessonStage::Row, row),
        Stage::Column(column) => (LessonStage::Column, column),
        Stage::LastSquare => (LessonStage::LastSquare, 0),
    };
    shown.set_stage(stage);
    shown.set_line(line as i32 + 1);
}
