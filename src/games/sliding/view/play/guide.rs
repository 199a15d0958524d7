//! Help with a board: hints, the lesson, and the solution played out.

use huarong_core::session::Session;
use huarong_view::ui::{self, Dialog, GuideMode, LessonAim, LessonStage};
use huarong_view::{Context, Effect, Guide, Guided, Worker, bind};

use super::{Cx, SlidingController, daily};
use crate::sliding::rules::solver::{self, Aim, Stage};
use crate::sliding::rules::{Board, Drill, Plan, Slide};
use crate::sliding::view::tiles::way;

/// Keeps a plan for the board, in the way that the player has asked for.
#[derive(Default)]
pub struct Planner {
    mode: GuideMode,
    /// What the player has asked for, and is being warned about.
    wanted: GuideMode,
    plan: Option<Plan>,
    /// The lessons that were finished before the player left the last plan.
    lessons_before: usize,
    /// The board that a plan is being made for.
    asked: Option<Board>,
    /// Apart from `thorough`, which may be building tables, so that a first answer never waits.
    quick: Worker,
    thorough: Worker,
    refining: bool,
}

impl Guided for SlidingController {
    fn guide(&mut self) -> &mut Guide {
        &mut self.guide
    }

    fn step(&mut self, cx: &mut Cx) {
        if let Some(way) = self.planner.plan.as_ref().and_then(Plan::next) {
            self.board.interrupt();
            cx.change_unseen(Session::resume);
            self.slide(cx, Slide::one(way)).ok();
            self.planner.follow(cx);
        }
    }

    fn is_settled(&self) -> bool {
        !self.planner.refining
    }
}

impl SlidingController {
    pub(super) fn show_guide(&mut self, cx: &Cx) {
        if self.guide.is_outdated(cx) {
            self.close_guide(cx);
        }
        if cx.mode().drill().is_some_and(Drill::is_first_step) && !cx.play().is_over() {
            self.guide.begin(cx);
            self.planner.set_mode(cx, GuideMode::Point);
        }
        self.planner.show(cx);
    }

    pub(super) fn close_guide(&mut self, cx: &Context) {
        if self.guide.is_helping() {
            cx.ui.invoke_reset_focus();
        }
        self.guide.end(cx);
        self.planner.set_mode(cx, GuideMode::Off);
        self.planner.start_afresh();
    }

    /// Help on the daily puzzle costs the day, so that asks first.
    fn request_help(&mut self, cx: &mut Cx, mode: GuideMode) {
        match cx.mode().drill() {
            Some(drill) if drill.is_first_step() => {}
            Some(_) if mode != GuideMode::Off => self.start_help(cx, GuideMode::Teach),
            _ if mode != GuideMode::Off && daily::is_at_stake(cx) && !cx.play().is_over() => {
                self.planner.wanted = mode;
                cx.emit(Effect::Dialog(Dialog::GameQuestion));
            }
            _ => self.start_help(cx, mode),
        }
    }

    fn start_help(&mut self, cx: &mut Cx, mode: GuideMode) {
        cx.close_dialog();
        if cx.play().is_over() {
            return;
        }
        if (mode == GuideMode::Teach) != (self.planner.mode == GuideMode::Teach) {
            self.planner.start_afresh();
        }
        self.planner.set_mode(cx, mode);
        self.guide.begin(cx);
        self.guide.run(cx, mode == GuideMode::Solve);
        if mode != GuideMode::Off {
            // A drill is there to be learnt from, and has no record to lose.
            let is_drill = cx.mode().drill().is_some();
            cx.change(if is_drill { Session::resume } else { Session::assist });
        }
    }
}

impl Planner {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<ui::Guide>();
        shown.on_start(bind!(cx, |game, mode| game.request_help(cx, mode)));
        shown.on_confirm(bind!(cx, |game| game.start_help(cx, game.planner.wanted)));
        Self::default()
    }

    fn set_mode(&mut self, cx: &Context, mode: GuideMode) {
        self.mode = mode;
        cx.global::<ui::Guide>().set_mode(mode);
    }

    fn show(&mut self, cx: &Cx) {
        self.follow(cx);
        let (board, shown) = (cx.position().board(), cx.global::<ui::Guide>());
        let Some((plan, next)) =
            self.plan.as_ref().and_then(|plan| Some((plan, plan.next_slide()?)))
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
        shown.set_tile(source.map_or(0, |gap| board.tile(gap.cell).into()));
        shown.set_way(way(slide.direction));
        shown.set_remaining(plan.remaining() as i32);
        shown.set_optimal(plan.optimal);
        show_lesson(&shown, board, plan, self.lessons_before);
    }

    /// The plan is followed even while it is not shown, so that asking again cannot lead in circles.
    fn follow(&mut self, cx: &Cx) {
        let done = self.plan.as_ref().map_or(0, Plan::lessons_done);
        if self.plan.take_if(|plan| !plan.follow(cx.position().board())).is_some() {
            self.lessons_before += done;
        }
    }

    fn start_afresh(&mut self) {
        self.forget();
        self.lessons_before = 0;
    }

    fn forget(&mut self) {
        self.quick.cancel();
        self.thorough.cancel();
        (self.refining, self.plan, self.asked) = (false, None, None);
    }

    fn ask(&mut self, cx: &Cx, board: Board) {
        self.forget();
        self.asked = Some(board.clone());
        let (start, teach) = (board.clone(), self.mode == GuideMode::Teach);
        let taught = teach.then(|| cx.position().clone());
        let first = move |(): &mut ()| match taught {
            Some(sequence) => Plan::teaching(start, solver::lessons_for(&sequence)),
            None => Plan::solving(start.clone(), solver::first(&start)),
        };
        let finish = move |game: &mut SlidingController, cx: &mut Cx, plan: Plan| {
            if !teach && !plan.optimal {
                game.planner.refine(cx, board);
            }
            (game.planner.asked, game.planner.plan) = (None, Some(plan));
            game.show_guide(cx);
        };
        self.quick.run_or(cx, first, finish, |game, cx| game.close_guide(cx));
    }

    /// Looks harder. The better plan is taken only if it fits the board and is no longer, so the
    /// moves that remain always fall.
    fn refine(&mut self, cx: &Cx, start: Board) {
        self.refining = true;
        let stop = self.thorough.stopper();
        let search =
            move |(): &mut ()| solver::par(&start, &stop).map(|found| Plan::solving(start, found));
        let finish = |game: &mut SlidingController, cx: &mut Cx, better: Option<Plan>| {
            game.planner.refining = false;
            if let (Some(mut better), Some(plan)) = (better, &mut game.planner.plan)
                && better.follow(cx.position().board())
                && (better.remaining(), !better.optimal) < (plan.remaining(), !plan.optimal)
            {
                *plan = better;
            }
            game.show_guide(cx);
        };
        self.thorough.run_or(cx, search, finish, |game, _| game.planner.refining = false);
    }
}

fn show_lesson(shown: &ui::Guide, board: &Board, plan: &Plan, before: usize) {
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
