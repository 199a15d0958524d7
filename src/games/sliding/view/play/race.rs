//! Racing the solve of a friend's link, and making such a link of a win.

use std::rc::Rc;

use huarong_core::play::GameId;
use huarong_view::bind;
use huarong_view::links::share;
use huarong_view::show::game_mode;
use huarong_view::ui::{Race, SlidingMessages, TileView};
use slint::{Timer, TimerMode, VecModel};

use super::Cx;
use crate::sliding::rules::{BoardSequence, Ghost, Slide};
use crate::sliding::view::links;
use crate::sliding::view::tiles::board_view;

#[derive(Default)]
pub struct GhostRace {
    /// The game that was last shown, and its rival if it has one.
    game: Option<GameId>,
    rival: Option<Rival>,
    tiles: Rc<VecModel<TileView>>,
    next_move: Timer,
}

struct Rival {
    ghost: Ghost,
    /// Its board after `made` moves.
    board: BoardSequence,
    made: usize,
}

impl GhostRace {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Race>().on_challenge(bind!(cx, |_| challenge(cx)));
        Self::default()
    }

    /// The ghost goes by the game's clock, so it starts with the player's first move and rests in a pause.
    pub fn show(&mut self, cx: &Cx) {
        let (play, shown) = (cx.play(), cx.global::<Race>());
        if self.game.replace(play.id) != Some(play.id) {
            let (start, options) = (play.start(), play.own_options());
            let ghost =
                options.ghost.as_ref().and_then(|text| Ghost::read(text, start.board()).ok());
            self.rival = ghost.map(|ghost| Rival { ghost, board: start.clone(), made: 0 });
        }
        shown.set_on(self.rival.is_some());
        shown.set_can_challenge(can_challenge(cx));
        self.next_move.stop();
        let Some(Rival { ghost, board, made }) = &mut self.rival else { return };
        let time = play.clock().elapsed(cx.platform.now());
        let due =
            ghost.moves()[*made..].iter().take_while(|&&(_, at)| play.is_started() && at <= time);
        for &(way, _) in due {
            board.slide(Slide::one(way));
            *made += 1;
        }
        shown.set_ghost(board_view(board, &self.tiles));
        shown.set_theirs(board.board().tiles_home() as i32);
        shown.set_ours(play.position().board().tiles_home() as i32);
        shown.set_finished(board.is_done());
        shown.set_time(cx.session().time_text(ghost.time()).into());
        shown.set_moves(ghost.moves().len() as i32);
        if play.is_won() {
            shown.set_lead((ghost.time().as_millis() as f32 - time.as_millis() as f32) / 1000.0);
        }
        if let Some(&(_, at)) = ghost.moves().get(*made).filter(|_| play.clock().is_running()) {
            let go_on = bind!(cx, |game| game.race.show(cx));
            self.next_move.start(TimerMode::SingleShot, at.saturating_sub(time), go_on);
        }
    }
}

/// Only a whole board that the player solved alone makes a fair race.
fn can_challenge(cx: &Cx) -> bool {
    let (play, start) = (cx.play(), cx.play().start());
    let is_whole =
        start.starts().len() == 1 && start.asked().is_empty() && cx.mode().drill().is_none();
    play.is_won() && !play.assisted && !play.watched && is_whole && cx.platform.site().is_some()
}

fn challenge(cx: &Cx) {
    let (play, words) = (cx.play(), cx.global::<SlidingMessages>());
    let ghost = Ghost::of(play.log.steps.iter().copied());
    let Some(link) = links::to_board(cx, play.start().board(), Some(&ghost)) else {
        return cx.toast(words.invoke_too_long_to_link());
    };
    let (size, time) = (game_mode(&cx.mode().into()).label, cx.session().time_text(ghost.time()));
    let boast = words.invoke_challenge(size, play.moves() as i32, time.into());
    share(cx, format!("{boast}\n{link}"), words.invoke_challenge_copied());
}
