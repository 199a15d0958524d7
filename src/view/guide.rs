//! What the guides of all games share. A guide helps with one game, and can step through a solution or play it out.

use huarong_core::play::{GameId, Puzzle};
use huarong_core::session::Session;

use crate::pacer::Pacer;
use crate::ui::Autoplay;
use crate::{Context, Controller, Scope, bind};

/// Moves a second, until the player chooses otherwise.
const USUAL_SPEED: i32 = 3;

/// A controller that can guide the player through a solution.
pub trait Guided: Controller {
    fn guide(&mut self) -> &mut Guide;

    /// Makes the next move of the solution, if that is known.
    fn step(&mut self, cx: &mut Scope<Self>);

    /// Whether a solution that is playing itself should make a move on this beat.
    fn takes_beat(&mut self) -> bool {
        true
    }
}

pub struct Guide {
    /// The game that is being helped.
    game: Option<GameId>,
    pacer: Pacer,
}

impl Guide {
    pub fn new<C: Guided>(cx: &Scope<C>) -> Self {
        let shown = cx.global::<Autoplay>();
        shown.set_speed(speed(cx));
        shown.on_step(bind!(cx, |game| {
            game.guide().halt(cx);
            game.step(cx);
        }));
        shown.on_pace(bind!(cx, |game, running, speed| {
            cx.guide_speeds.insert(C::Puzzle::NAME, speed);
            cx.global::<Autoplay>().set_speed(speed);
            game.guide().run(cx, running);
        }));
        Self { game: None, pacer: Pacer::default() }
    }

    /// Helps with the current game from now on.
    pub fn begin(&mut self, cx: &Context) {
        self.game = Some(cx.session().game().id);
    }

    pub fn is_helping(&self) -> bool {
        self.game.is_some()
    }

    /// Whether the game that the guide helps with has ended, or is no longer current.
    pub fn is_outdated(&self, cx: &Context) -> bool {
        let game = cx.session().game();
        self.game.is_some_and(|id| id != game.id || game.is_over())
    }

    pub fn end(&mut self, cx: &Context) {
        self.game = None;
        self.halt(cx);
    }

    /// Starts or stops playing the solution out.
    pub fn run<C: Guided>(&self, cx: &mut Scope<C>, running: bool) {
        if !running {
            return self.halt(cx);
        }
        cx.change(Session::resume);
        cx.global::<Autoplay>().set_running(true);
        let play = bind!(cx, |game, beats| for _ in 0..beats {
            if game.takes_beat() {
                game.step(cx);
            }
        });
        self.pacer.start(speed(cx), play);
    }

    /// Stops playing the solution. Call this whenever the player does anything.
    pub fn halt(&self, cx: &Context) {
        cx.global::<Autoplay>().set_running(false);
        self.pacer.stop();
    }
}

fn speed<C: Controller>(cx: &Scope<C>) -> i32 {
    cx.guide_speeds.get(C::Puzzle::NAME).copied().unwrap_or(USUAL_SPEED)
}
