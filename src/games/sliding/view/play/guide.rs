//! Help with a board: hints, and the solution played out. Either goes by the method or by the shortest way.

use huarong_core::play::Limit;
use huarong_core::session::Session;
use huarong_view::ui::{self, Dialog, GuideMode, LessonAim};
use huarong_view::{Context, Effect, Guide, Guided, bind};

use super::{Cx, SlidingController, daily};
use crate::sliding::rules::solver::{self, Aim};
use crate::sliding::rules::{Exercise, Plan, Round, Slide};
use crate::sliding::view::tiles::{stage_name, way};

/// The beats that a lesson waits when it plays itself: before its first move, to be read, and before each other.
const RESTS: (u8, u8) = (6, 1);

#[derive(Clone, Copy, Default, PartialEq)]
struct Request {
    mode: GuideMode,
    by_method: bool,
}

/// The help that is on the screen.
#[derive(Default)]
pub struct Help {
    open: Request,
    /// What the player has asked for, and is being warned about.
    wanted: Request,
    /// The beats that have passed since the solution's last move.
    rested: u8,
}

impl Help {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<ui::Guide>();
        shown.on_start(bind!(cx, |game, mode| game.request_help(cx, mode)));
        shown.on_switch(bind!(cx, |game| {
            let by_method = !game.help.open.by_method;
            game.start_help(cx, Request { mode: GuideMode::Hint, by_method });
        }));
        shown.on_confirm(bind!(cx, |game| game.start_help(cx, game.help.wanted)));
        Self::default()
    }

    pub fn is_open(&self) -> bool {
        self.open.mode != GuideMode::Off
    }

    fn set(&mut self, cx: &Context, request: Request) {
        (self.open, self.rested) = (request, 0);
        cx.global::<ui::Guide>().set_mode(request.mode);
        cx.global::<ui::Guide>().set_by_method(request.by_method);
    }
}

impl Guided for SlidingController {
    fn guide(&mut self) -> &mut Guide {
        &mut self.guide
    }

    fn step(&mut self, cx: &mut Cx) {
        if let Some(way) = self.planner.plan.as_ref().and_then(Plan::next) {
            self.board.interrupt();
            cx.change_unseen(Session::resume);
            daily::note_lateness(cx);
            cx.play_out(|play, now| play.make(Slide::one(way), now)).ok();
            self.planner.follow(cx);
            self.help.rested = 0;
        }
    }

    /// A solution waits while a better one is on its way, so as not to change course.
    fn takes_beat(&mut self) -> bool {
        let rest = match &self.planner.plan {
            Some(plan) if plan.begins_lesson() => RESTS.0,
            Some(plan) if plan.lesson().is_some() => RESTS.1,
            _ => 0,
        };
        self.help.rested = self.help.rested.saturating_add(1);
        !self.planner.refining && self.help.rested > rest
    }
}

impl SlidingController {
    pub(super) fn show_guide(&mut self, cx: &mut Cx) {
        if self.guide.is_outdated(cx) {
            self.close_guide(cx);
        }
        if let Some(mode) = set_help(cx).filter(|_| !self.help.is_open() && cx.is_playable()) {
            self.help.set(cx, Request { mode, by_method: true });
            self.guide.begin(cx);
            self.guide.run(cx, mode == GuideMode::Solve);
        }
        self.planner.follow(cx);
        let (board, shown) = (cx.position().board(), cx.global::<ui::Guide>());
        let Some((plan, next)) =
            self.planner.plan.as_ref().and_then(|plan| Some((plan, plan.next_slide()?)))
        else {
            shown.set_tile(0);
            if self.help.is_open() {
                self.planner.ask(cx, self.help.open.by_method);
            }
            return;
        };
        // The finger shows that a whole run can be pushed.
        let slide =
            if self.help.open.mode == GuideMode::Point { next } else { Slide::one(next.direction) };
        let source = board.gap().after(slide);
        shown.set_tile(source.map_or(0, |gap| board.tile(gap.cell).into()));
        shown.set_way(way(slide.direction));
        shown.set_remaining(plan.remaining() as i32);
        shown.set_optimal(plan.optimal);
        show_lesson(&shown, plan, self.planner.lessons_before);
    }

    pub(super) fn close_guide(&mut self, cx: &Context) {
        if self.guide.is_helping() {
            cx.ui.invoke_reset_focus();
        }
        self.guide.end(cx);
        self.help.set(cx, Request::default());
        self.planner.start_afresh();
    }

    /// Help on the daily puzzle costs the day, so that asks first. Solve goes the way of the hint that is open.
    pub(super) fn request_help(&mut self, cx: &mut Cx, mode: GuideMode) {
        let by_method = match mode {
            _ if set_help(cx).is_some() => return,
            _ if self.help.is_open() || mode == GuideMode::Off => self.help.open.by_method,
            GuideMode::Hint => suits_method(cx),
            _ => cx.mode().drill().is_some(),
        };
        let request = Request { mode, by_method };
        if mode != GuideMode::Off && daily::is_at_stake(cx) && !cx.play().is_over() {
            self.help.wanted = request;
            return cx.emit(Effect::Dialog(Dialog::GameQuestion));
        }
        self.start_help(cx, request);
    }

    fn start_help(&mut self, cx: &mut Cx, request: Request) {
        cx.close_dialog();
        if cx.play().is_over() {
            return;
        }
        if request.by_method != self.help.open.by_method {
            self.planner.start_afresh();
        }
        self.help.set(cx, request);
        self.guide.begin(cx);
        self.guide.run(cx, request.mode == GuideMode::Solve);
        // Closing help is a change too, so that the game is shown without it.
        cx.change(|session, now| {
            if request.mode != GuideMode::Off {
                session.assist(now);
            }
        });
    }
}

/// The help that comes with the board, and cannot be closed.
fn set_help(cx: &Cx) -> Option<GuideMode> {
    let Exercise { drill, round } = cx.mode().exercise()?;
    match round {
        _ if drill.is_first_step() => Some(GuideMode::Point),
        Round::Shown => Some(GuideMode::Solve),
        Round::Guided => Some(GuideMode::Hint),
        Round::Alone => None,
    }
}

/// The method would overrun a limit on moves, and cannot finish a column before the rows beside it.
fn suits_method(cx: &Cx) -> bool {
    !matches!(cx.play().options.limit, Some(Limit::Moves(_)))
        && solver::is_in_method_order(cx.position())
}

fn show_lesson(shown: &ui::Guide, plan: &Plan, before: usize) {
    let Some(lesson) = plan.lesson() else { return shown.set_subject(0) };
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
    shown.set_stage(stage_name(lesson.stage));
}
