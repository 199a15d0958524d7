//! Keeping a plan for the board, by the method or by the shortest way.

use huarong_view::{Job, Worker};

use super::{Cx, SlidingController};
use crate::sliding::rules::{Board, Plan, solver};

#[derive(Default)]
pub struct Planner {
    pub plan: Option<Plan>,
    /// The lessons that were finished before the player left the last plan.
    pub lessons_before: usize,
    /// A shorter plan may be on its way.
    pub refining: bool,
    /// The board that a plan is being made for.
    asked: Option<Board>,
    /// Apart from `thorough`, which may be building tables, so that a first answer never waits.
    quick: Worker,
    thorough: Worker,
}

impl Planner {
    /// The plan is followed even while it is not shown, so that asking again cannot lead in circles.
    pub fn follow(&mut self, cx: &Cx) {
        let done = self.plan.as_ref().map_or(0, Plan::lessons_done);
        if self.plan.take_if(|plan| !plan.follow(cx.position().board())).is_some() {
            self.lessons_before += done;
        }
    }

    pub fn start_afresh(&mut self) {
        self.forget();
        self.lessons_before = 0;
    }

    fn forget(&mut self) {
        self.quick.cancel();
        self.thorough.cancel();
        (self.refining, self.plan, self.asked) = (false, None, None);
    }

    /// Has a plan made for the board in play, unless that is under way.
    pub fn ask(&mut self, cx: &Cx, by_method: bool) {
        let (sequence, board) = (cx.position().clone(), cx.position().board().clone());
        if self.asked.as_ref() == Some(&board) {
            return;
        }
        self.forget();
        self.asked = Some(board.clone());
        let is_whole = sequence.asked().is_empty();
        let first =
            Job::new((sequence, by_method, is_whole), |tools, (sequence, by_method, is_whole)| {
                let start = sequence.board().clone();
                let short = match (by_method, is_whole) {
                    (true, _) => None,
                    (_, true) => Some(solver::first(&start)),
                    _ => solver::for_part(&sequence, tools.stop),
                };
                match short {
                    Some(solution) => Plan::solving(start, solution),
                    None => Plan::teaching(start, solver::lessons_for(&sequence)),
                }
            });
        let finish = move |game: &mut SlidingController, cx: &mut Cx, plan: Plan| {
            if !by_method && is_whole && !plan.optimal {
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
        let search = Job::new(start, |tools, start| {
            solver::par(&start, tools.stop).map(|found| Plan::solving(start, found))
        });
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
