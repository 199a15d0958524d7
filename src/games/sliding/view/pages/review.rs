//! The review of one solve, the weakest stage of the last ones, and playing a stage again.

use std::collections::HashMap;
use std::rc::Rc;

use huarong_core::play::{Game, GameId, Mode, Puzzle, Scoring};
use huarong_core::store::Archive;
use huarong_view::show::model;
use huarong_view::ui::{Review, ReviewedStage, Screen, TileView, WeakStage};
use huarong_view::{Effect, Job, Page, Tools, Worker, actions, bind};
use slint::VecModel;

use super::Cx;
use crate::sliding::opening;
use crate::sliding::rules::review::{self, Reviewed, SOLVES_WEIGHED, Solve, Weakness};
use crate::sliding::rules::{BoardSequence, Goal, Size, Slide, SlidingMode, SlidingPuzzle};
use crate::sliding::view::replay::PASTED;
use crate::sliding::view::tiles::{board_view, stage_name};

/// The solve in view and the last ones of its size, reviewed already. Each goes by its ID and its moves, since
/// one game may have been solved on two devices.
type Kept = HashMap<(GameId, u32), Vec<Reviewed>>;

#[derive(Default)]
pub struct ReviewPage {
    coach: Worker<Kept>,
    /// The whole solve, for its replay.
    game: Option<Game>,
    /// Those in which the player moved.
    stages: Vec<Reviewed>,
    chosen: usize,
    tiles: Rc<VecModel<TileView>>,
    /// Where the weakest stage went wrong, and how many of those positions have been played.
    positions: Vec<Reviewed>,
    played: usize,
}

impl ReviewPage {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Review>();
        shown.on_choose(bind!(cx, |pages, index| pages.review.choose(cx, index as usize)));
        shown.on_watch(bind!(cx, |pages| pages.review.watch(cx)));
        shown.on_watch_all(bind!(cx, |pages| replay(cx, pages.review.game.clone())));
        shown.on_try_again(bind!(cx, |pages| pages.review.try_again(cx)));
        shown.on_practise(bind!(cx, |pages, from_start| pages.review.practise(cx, from_start)));
        Self::default()
    }

    /// Reviews a solve of the player's own.
    pub fn open(&mut self, cx: &mut Cx, solve: Solve, game: Game) {
        let kind = (solve.start.size(), solve.start.board().goal());
        self.begin(cx, solve, Some(game));
        cx.save();
        let weigh = Job::new(kind, |tools, kind| {
            weakest(&tools.toolbox().archive, kind, tools.kept, tools.stop)
        });
        self.coach.run(cx, weigh.reading_history(), |pages, cx, found| {
            pages.review.take_weakness(cx, found)
        });
    }

    pub fn open_pasted(&mut self, cx: &mut Cx, solve: Solve) {
        let game = Game::new(PASTED, solve.start.clone())
            .after::<BoardSequence>(solve.slides.iter().copied());
        self.begin(cx, solve, game);
    }

    fn begin(&mut self, cx: &Cx, solve: Solve, game: Option<Game>) {
        let (shown, size) = (cx.global::<Review>(), solve.start.size());
        shown.set_size(size.to_string().replace('x', "×").into());
        shown.set_pasted(game.as_ref().is_some_and(|game| game.id == PASTED));
        shown.set_timed(game.as_ref().is_some_and(|game| !game.time().is_zero()));
        shown.set_several(solve.start.starts().len() > 1);
        shown.set_stages(model([]));
        shown.set_has_solve(true);
        let key = game.as_ref().map(|game| (game.id, game.moves()));
        (self.game, self.stages) = (game, Vec::new());
        self.take_weakness(cx, None);
        self.coach.cancel();
        let job = Job::new((solve, key), |tools: &mut Tools<Kept>, (solve, key)| {
            let stages = solve.review(tools.stop);
            tools.kept.extend(key.zip(stages.clone()));
            stages.unwrap_or_default()
        });
        self.coach.run(cx, job, |pages, cx, stages| pages.review.take_stages(cx, stages));
        cx.emit(Effect::OpenPage(Page { game: SlidingPuzzle::KIND, name: "review".into() }));
    }

    fn take_stages(&mut self, cx: &Cx, mut stages: Vec<Reviewed>) {
        stages.retain(|stage| !stage.played.moves.is_empty());
        self.stages = stages;
        let row = |Reviewed { played, best }: &Reviewed| ReviewedStage {
            name: stage_name(played.stage),
            leg: played.leg as i32 + 1,
            moves: played.moves.len() as i32,
            fewest: best.moves.len() as i32,
            optimal: best.optimal,
            time: played.time().as_secs_f32(),
            pause: played.longest_pause().as_secs_f32(),
        };
        let (shown, longest) =
            (cx.global::<Review>(), self.stages.iter().map(|it| it.played.moves.len()).max());
        shown.set_stages(model(self.stages.iter().map(row)));
        shown.set_longest(longest.unwrap_or(1) as i32);
        shown.set_flawless(self.stages.iter().all(|stage| stage.waste() == 0));
        self.choose(cx, review::costliest(&self.stages));
    }

    fn take_weakness(&mut self, cx: &Cx, found: Option<Weakness>) {
        let row = |weakness: &Weakness| WeakStage {
            name: stage_name(weakness.stage),
            solves: weakness.solves as i32,
            waste: weakness.usual_waste as i32,
        };
        cx.global::<Review>().set_weakest(found.as_ref().map(row).unwrap_or_default());
        cx.global::<Review>().set_has_next_position(false);
        self.positions = found.map(|weakness| weakness.positions).unwrap_or_default();
    }

    fn choose(&mut self, cx: &Cx, index: usize) {
        if let Some(stage) = self.stages.get(index) {
            self.chosen = index;
            cx.global::<Review>().set_chosen(index as i32);
            cx.global::<Review>().set_start(board_view(&stage.played.sequence(), &self.tiles));
        }
    }

    fn watch(&self, cx: &Cx) {
        let game = |Reviewed { played, .. }: &Reviewed| {
            let steps = played.moves.iter().map(|&(way, at)| (Slide::one(way), at));
            Game::new(self.game.as_ref()?.id, played.sequence()).after::<BoardSequence>(steps)
        };
        replay(cx, self.stages.get(self.chosen).and_then(game));
    }

    fn try_again(&self, cx: &mut Cx) {
        cx.global::<Review>().set_has_next_position(false);
        play(cx, self.stages.get(self.chosen));
    }

    /// Goes to the first of the weakest stage's positions, or to the next.
    fn practise(&mut self, cx: &mut Cx, from_start: bool) {
        let index = if from_start { 0 } else { self.played };
        self.played = index + 1;
        cx.global::<Review>().set_has_next_position(self.played < self.positions.len());
        play(cx, self.positions.get(index));
    }
}

fn play(cx: &mut Cx, stage: Option<&Reviewed>) {
    if let Some(stage) = stage.filter(|stage| stage.can_be_tried()) {
        actions::switch(cx, |session, now| opening::stage(session, stage, now));
        cx.emit(Effect::Go(Screen::Game));
    }
}

fn replay(cx: &Cx, game: Option<Game>) {
    game.into_iter().for_each(|game| cx.emit(Effect::Replay(SlidingPuzzle::KIND, game.into())));
}

/// Over the last dealt boards of this size and goal. Only those that `kept` lacks are reviewed.
fn weakest(
    archive: &Archive,
    (size, goal): (Size, Goal),
    kept: &mut Kept,
    stop: &dyn Fn() -> bool,
) -> Option<Weakness> {
    let is_alike = |mode: &SlidingMode| {
        mode.sizes() == [size] && mode.variant.goal() == goal && mode.scoring() == Scoring::Ranked
    };
    let last = archive.last_solves::<SlidingPuzzle>(*SOLVES_WEIGHED.end(), is_alike);
    let (mut keys, mut solves) = (Vec::new(), Vec::new());
    for play in last.iter().map(|held| held.play()) {
        let key = (play.id, play.moves());
        solves.push(kept.remove(&key).or_else(|| Solve::from(play.log).review(stop))?);
        keys.push(key);
    }
    let weakness = review::weakest(&solves);
    *kept = keys.into_iter().zip(solves).collect();
    weakness
}
