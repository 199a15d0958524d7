//! Help with a board: hints, the lesson, and the solution played out.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};

use crate::play::{GameId, Move, Plan};
use crate::puzzle::sliding::solver::{self, Aim};
use crate::puzzle::sliding::{Board, Slide};
use crate::session::{Action, Session};
use crate::view::ui::{Guide, GuideMode, LessonAim};
use crate::view::work::Worker;
use crate::view::{App, bind, nav, pace, play};

#[derive(Default)]
pub struct State {
    game: Cell<Option<GameId>>,
    plan: RefCell<Option<Plan>>,
    /// The board that a plan is being made for.
    asked: RefCell<Option<Board>>,
    /// Apart from `thorough`, which may be building tables, so that a first answer never waits.
    quick: Worker,
    thorough: Worker,
    refining: Cell<bool>,
    player: Timer,
}

pub fn connect(app: &Rc<App>) {
    let guide = app.ui.global::<Guide>();
    guide.on_start(bind!(app, |mode| start(app, mode)));
    guide.on_step(bind!(app, || {
        halt(app);
        step(app);
    }));
    guide.on_pace_changed(bind!(app, || set_pace(app)));
}

fn start(app: &Rc<App>, mode: GuideMode) {
    let guide = app.ui.global::<Guide>();
    nav::close_menu(app);
    if app.session.borrow().game().is_over() {
        return;
    }
    if (mode == GuideMode::Teach) != (guide.get_mode() == GuideMode::Teach) {
        forget(app);
    }
    app.sliding.guide.game.set(Some(app.session.borrow().game().id));
    guide.set_mode(mode);
    guide.set_playing(mode == GuideMode::Solve);
    set_pace(app);
    app.change(|session, now| {
        if mode != GuideMode::Off {
            session.assist(now);
        }
    });
}

/// Stops playing the solution, as anything that the player does should.
pub fn halt(app: &App) {
    app.ui.global::<Guide>().set_playing(false);
    app.sliding.guide.player.stop();
}

fn set_pace(app: &Rc<App>) {
    let guide = app.ui.global::<Guide>();
    if !guide.get_playing() {
        return halt(app);
    }
    let (wait, moves): (Duration, usize) = pace(guide.get_speed());
    let play = bind!(app, || {
        // The first plan is soon bettered, and a solution should not change course midway.
        if !app.sliding.guide.refining.get() {
            (0..moves).for_each(|_| step(app));
        }
    });
    app.sliding.guide.player.start(TimerMode::Repeated, wait, play);
}

fn step(app: &Rc<App>) {
    let next = app.sliding.guide.plan.borrow().as_ref().and_then(Plan::next);
    if let Some(way) = next {
        app.sliding.input.gesture.borrow_mut().interrupt();
        app.change(Session::resume);
        play::act(app, Action::Move(Move::Slide(Slide::one(way)))).ok();
    }
}

fn give_up(app: &App) {
    app.ui.invoke_reset_focus();
    app.ui.global::<Guide>().set_mode(GuideMode::Off);
    halt(app);
    forget(app);
}

fn forget(app: &App) {
    let state = &app.sliding.guide;
    state.quick.cancel();
    state.thorough.cancel();
    state.refining.set(false);
    state.plan.take();
    state.asked.take();
}

pub fn show(app: &App) {
    let (state, guide, session) =
        (&app.sliding.guide, app.ui.global::<Guide>(), app.session.borrow());
    let game = session.game();
    if state.game.get().is_some_and(|id| id != game.id || game.is_over()) {
        state.game.take();
        give_up(app);
    }
    let Some(board) = game.board() else { return };
    // The plan is followed even while it is not shown, so that asking again cannot lead in circles.
    state.plan.borrow_mut().take_if(|plan| !plan.follow(board));
    let plan = state
        .plan
        .borrow()
        .as_ref()
        .map(|it| (it.next(), it.remaining(), it.optimal, it.lesson().cloned()));
    let Some((Some(way), remaining, optimal, lesson)) = plan else {
        guide.set_tile(0);
        if guide.get_mode() != GuideMode::Off && state.asked.borrow().as_ref() != Some(board) {
            ask(app, board.clone(), guide.get_mode() == GuideMode::Teach);
        }
        return;
    };
    guide.set_tile(board.gap().after(Slide::one(way)).map_or(0, |gap| board.tile(gap.cell).into()));
    guide.set_way(super::way(way));
    guide.set_remaining(remaining as i32);
    guide.set_optimal(optimal);
    if let Some(lesson) = lesson {
        guide.set_subject(lesson.tile.into());
        guide.set_partner(lesson.partner.into());
        guide.set_target_column(lesson.target.column as i32);
        guide.set_target_row(lesson.target.row as i32);
        guide.set_aim(match lesson.aim {
            Aim::Home => LessonAim::Home,
            Aim::Park => LessonAim::Park,
            Aim::LineUp => LessonAim::LineUp,
            Aim::Free => LessonAim::Free,
            Aim::TurnIn => LessonAim::TurnIn,
            Aim::Finish => LessonAim::Finish,
        });
    }
}

fn ask(app: &App, board: Board, teach: bool) {
    let state = &app.sliding.guide;
    forget(app);
    state.asked.replace(Some(board.clone()));
    let start = board.clone();
    let first = move |(): &mut ()| match teach {
        true => Plan::teaching(start.clone(), solver::lessons(&start)),
        false => Plan::solving(start.clone(), solver::first(&start)),
    };
    let finish = move |app: &Rc<App>, plan: Plan| {
        let state = &app.sliding.guide;
        state.asked.take();
        if !teach && !plan.optimal {
            refine(app, board);
        }
        state.plan.replace(Some(plan));
        show(app);
    };
    state.quick.run_or(app, first, finish, |app| give_up(app));
}

/// Looks harder. The better plan is taken only if it fits the board and is no longer, so the
/// moves that remain always fall.
fn refine(app: &App, board: Board) {
    let (state, stop) = (&app.sliding.guide, app.sliding.guide.thorough.stopper());
    state.refining.set(true);
    let search = move |(): &mut ()| {
        solver::par(&board, &stop).map(|solution| Plan::solving(board, solution))
    };
    let finish = |app: &Rc<App>, better: Option<Plan>| {
        let state = &app.sliding.guide;
        state.refining.set(false);
        if let (Some(mut better), Some(plan)) = (better, state.plan.borrow_mut().as_mut())
            && app.session.borrow().game().board().is_some_and(|board| better.follow(board))
            && (better.remaining(), !better.optimal) < (plan.remaining(), !plan.optimal)
        {
            *plan = better;
        }
        show(app);
    };
    state.thorough.run_or(app, search, finish, |app| app.sliding.guide.refining.set(false));
}
