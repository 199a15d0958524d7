//! A finished game played back step by step, beside a shortest solution.

use super::pieces::Pieces;
use super::text;
use crate::games::klotski::rules::{KIND, Layout, Step, solver};
use crate::play::Game;
use crate::view::playback::{PlaybackView, Recording};
use crate::view::ui::KlotskiReplay;
use crate::view::{Context, Request, View, Worker, bind};

#[derive(Default)]
pub struct ReplayView {
    game: Option<Game>,
    /// The solver's steps, once it has them.
    line: Vec<Step>,
    played: Pieces,
    solved: Pieces,
    solver: Worker,
}

impl View for ReplayView {
    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        matches!(request, Request::Replay(game) if self.open(cx, game).is_some())
    }
}

impl ReplayView {
    pub fn new(cx: &Context) -> Self {
        let (view, shown) = (Self::default(), cx.global::<KlotskiReplay>());
        shown.set_played(view.played.model());
        shown.set_solved(view.solved.model());
        shown.on_copy(bind!(cx, |view| view.game.as_ref().map(|it| text::copy_result(cx, it))));
        view
    }

    /// `None` for a game of another kind.
    fn open(&mut self, cx: &Context, game: &Game) -> Option<()> {
        let (log, id) = (game.log::<Layout>()?, game.id);
        // Of the shortest solutions, the player's own is the one to show.
        let own =
            (game.is_won() && Some(game.moves()) == game.terms.par).then(|| log.made().collect());
        let start = log.start.clone();
        (self.game, self.line) = (Some(game.clone()), Vec::new());
        self.solver.cancel();
        self.solver.run(
            cx,
            move |()| own.or_else(|| solver::solve(&start)),
            move |view: &mut Self, cx, line| {
                view.line = line.unwrap_or_default();
                let par = view.line.len();
                cx.call(move |playback: &mut PlaybackView, cx| playback.set_par(cx, id, par, true));
            },
        );
        let arrows =
            |step: Step| step.ways().map(|way| ['↑', '↓', '←', '→'][way as usize]).collect();
        let slides = log.steps.iter().map(|&(step, at)| (arrows(step), 1, at)).collect();
        let show = |cx: &Context, steps| cx.call(move |view: &mut Self, cx| view.show(cx, steps));
        let recording = Recording { id, kind: &KIND, slides, show };
        cx.call(|playback: &mut PlaybackView, cx| playback.open(cx, recording));
        Some(())
    }

    fn show(&mut self, cx: &Context, steps: usize) {
        let Some(log) = self.game.as_ref().and_then(Game::log::<Layout>) else { return };
        let (mut played, mut solved) = (log.start.clone(), log.start.clone());
        log.made().take(steps).for_each(|step| _ = played.take(step));
        self.line.iter().take(steps).for_each(|&step| _ = solved.take(step));
        self.played.show(cx, &played, None);
        self.solved.show(cx, &solved, None);
    }
}
