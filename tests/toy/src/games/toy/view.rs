//! The toy on the screen.

use huarong_view::ui::Toy;
use huarong_view::{
    Controller, Effect, GameClock, Input, Markup, PageInput, Pages, PuzzleUi, Scope, actions, bind,
    markup,
};

use super::rules::{Settings, ToyPuzzle};

impl PuzzleUi for ToyPuzzle {
    type Controller = ToyController;
    type Pages = ToyPages;

    const MARKUP: Markup = markup!(ToyGame);
}

pub struct ToyController {
    clock: GameClock,
}

impl Controller for ToyController {
    type Puzzle = ToyPuzzle;

    fn open(cx: &mut Scope<Self>, _: &ToyPages) -> Self {
        cx.global::<Toy>().on_take(bind!(cx, |_, count| {
            let outcome = cx.make(count as u32);
            actions::after_command(cx, outcome);
        }));
        Self { clock: GameClock::new(cx) }
    }

    fn show(&mut self, cx: &mut Scope<Self>) {
        cx.global::<Toy>().set_left(cx.position().0 as i32);
        self.clock.show(cx);
    }

    fn input(&mut self, cx: &mut Scope<Self>, input: Input) {
        match input {
            Input::Back => cx.emit(Effect::Back),
            Input::NewGame => actions::new_game(cx),
            _ => {}
        }
    }
}

pub struct ToyPages;

impl Pages for ToyPages {
    fn new(cx: &mut Scope<Self>) -> Self {
        cx.global::<Toy>().on_choose_heap(bind!(cx, |pages, large_heap| {
            let settings = Settings { large_heap };
            cx.change(|session, _| session.change_own_settings::<ToyPuzzle>(settings));
            pages.show(cx);
        }));
        Self
    }

    fn show(&mut self, cx: &mut Scope<Self>) {
        let (ours, shown) = (cx.session().of::<ToyPuzzle>(), cx.global::<Toy>());
        shown.set_large_heap(ours.settings().large_heap);
        shown.set_most_moves(ours.progress().most_moves as i32);
    }

    fn input(&mut self, _: &mut Scope<Self>, _: PageInput) {}
}
