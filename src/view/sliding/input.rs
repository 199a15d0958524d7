//! Fingers, the mouse, keys and a screen reader, turned into slides.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::ComponentHandle;

use super::{guide, tiles};
use crate::platform::Cue;
use crate::play::gesture::{Intent, Layout, Phase, Point, Recogniser, Sample, hover};
use crate::play::{Move, Refusal};
use crate::puzzle::sliding::{Direction, Slide};
use crate::session::Action;
use crate::view::ui::Sliding;
use crate::view::{App, play, stage, touch};

#[derive(Default)]
pub struct State {
    pub gesture: RefCell<Recogniser>,
    /// With hover control, the finger or the mouse that may be leading the gap, and where it was.
    leader: Cell<Option<(u64, Point)>>,
}

/// Plays one sample of a finger or the mouse.
pub fn feed(app: &Rc<App>, sample: Sample) {
    let (state, Some(layout)) = (&app.sliding.input, layout(app)) else { return };
    let leads = state.leader.get().is_some_and(|(finger, _)| finger == sample.finger);
    let takes_gap =
        app.session.borrow().settings().hover && layout.cell_at(sample.at) == Some(layout.gap.cell);
    match sample.phase {
        Phase::Down if takes_gap => return state.leader.set(Some((sample.finger, sample.at))),
        Phase::Down if leads => state.leader.set(None),
        Phase::Move if leads => return lead(app, sample.finger, sample.at),
        Phase::Up | Phase::Cancel if leads => return state.leader.set(None),
        _ => {}
    }
    let intents = state.gesture.borrow_mut().feed(sample, layout);
    apply(app, intents);
}

/// The mouse has moved with no button down.
pub fn hover(app: &Rc<App>, at: Point) {
    lead(app, touch::MOUSE, at);
}

pub fn push(app: &Rc<App>, direction: Direction) {
    let inverted = app.session.borrow().settings().inverted_keys;
    let direction = if inverted { direction.reversed() } else { direction };
    if play::command(app, Action::Move(Move::Slide(Slide::one(direction))))
        == Err(Refusal::Impossible)
    {
        tiles::nudge_line(app, direction);
    }
}

/// Slides the run that ends in tile `number`, as a tap on it would.
pub fn press(app: &Rc<App>, number: i32) {
    let Some(board) = app.session.borrow().game().board().cloned() else { return };
    let Some(index) = board.tiles().iter().position(|&tile| i32::from(tile) == number) else {
        return;
    };
    let cell = board.size().cell(index);
    apply(app, vec![board.gap().slide_from(cell).map_or(Intent::Stuck(cell), Intent::Slide)]);
}

pub fn is_dragging(app: &App) -> bool {
    app.sliding.input.gesture.borrow().is_dragging()
}

pub fn forget(app: &App) {
    app.sliding.input.gesture.take();
    app.sliding.input.leader.take();
}

fn lead(app: &Rc<App>, finger: u64, to: Point) {
    let last = app.sliding.input.leader.replace(Some((finger, to)));
    if let (Some((_, from)), Some(layout)) = (last.filter(|last| last.0 == finger), layout(app)) {
        apply(app, hover::follow(layout, from, to).into_iter().map(Intent::Slide).collect());
    }
}

/// The board on the screen, if it can be played.
fn layout(app: &App) -> Option<Layout> {
    let (session, sliding) = (app.session.borrow(), app.ui.global::<Sliding>());
    let board =
        session.game().board().filter(|_| !session.game().is_over() && !session.is_paused())?;
    let (origin, window) =
        (stage::point(sliding.get_origin()), Some(stage::bounds(&sliding.get_window())));
    Some(Layout { origin, pitch: sliding.get_pitch(), gap: board.gap(), window })
}

fn apply(app: &Rc<App>, intents: Vec<Intent>) {
    let leg = || app.session.borrow().game().position().leg();
    let first = leg();
    // What was meant for one board of a relay must not land on the next.
    for intent in intents.into_iter().take_while(|_| leg() == first) {
        match intent {
            Intent::Slide(slide) => act(app, Action::Move(Move::Slide(slide))),
            Intent::Revoke(slides) => (0..slides).for_each(|_| act(app, Action::Undo)),
            Intent::Stuck(cell) => tiles::nudge_tile(app, cell),
            Intent::Blocked(direction) => tiles::nudge_line(app, direction),
        }
    }
    if leg() != first {
        forget(app);
    }
    tiles::show(app);
}

fn act(app: &Rc<App>, action: Action) {
    guide::halt(app);
    if play::act(app, action).is_ok() {
        play::cue(app, Cue::Slide);
    }
}
