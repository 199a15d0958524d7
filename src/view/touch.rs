//! Shares the fingers out between Slint, which follows one, and our surfaces, which follow all.
//!
//! Each new finger is offered to Slint as a mouse press. If that lands on a surface's
//! `TouchArea`, the press is withdrawn and the surface gets the finger's own samples and times.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use super::ui::PointerPhase;
use super::{App, pictures, sliding, stage};
use crate::play::gesture::{Phase, Point, RESTING, Sample};

/// The finger number that the mouse goes by.
pub const MOUSE: u64 = u64::MAX;

#[derive(Clone, Copy)]
pub enum Surface {
    Board,
    Crop,
    Stage,
}

#[derive(Default)]
pub struct State {
    offering: Cell<bool>,
    /// The surface that the press on offer has reached.
    taker: Cell<Option<Surface>>,
    on_surfaces: RefCell<HashMap<u64, Surface>>,
    /// The press of the finger that Slint is following, and whether it has travelled.
    on_controls: Cell<Option<(Sample, bool)>>,
}

/// Takes one of Slint's pointer events on `surface`: the mouse, or a finger on offer.
pub fn mouse(app: &Rc<App>, surface: Surface, phase: PointerPhase, at: LogicalPosition) {
    if app.touch.offering.get() {
        return app.touch.taker.set(Some(surface));
    }
    let phase = match phase {
        PointerPhase::Down => Phase::Down,
        PointerPhase::Move => Phase::Move,
        PointerPhase::Up => Phase::Up,
        PointerPhase::Cancel => Phase::Cancel,
    };
    feed(
        app,
        surface,
        Sample { finger: MOUSE, phase, at: Point { x: at.x, y: at.y }, time: app.platform.now() },
    );
}

fn feed(app: &Rc<App>, surface: Surface, sample: Sample) {
    match surface {
        Surface::Board => sliding::input::feed(app, sample),
        Surface::Stage => stage::feed(app, sample),
        Surface::Crop => pictures::setup::feed(app, sample),
    }
}

pub fn route(app: &Rc<App>, sample: Sample) {
    let state = &app.touch;
    if sample.phase == Phase::Down {
        offer(app, sample);
    }
    let surface = state.on_surfaces.borrow().get(&sample.finger).copied();
    if let Some(surface) = surface {
        if matches!(sample.phase, Phase::Up | Phase::Cancel) {
            state.on_surfaces.borrow_mut().remove(&sample.finger);
        }
        return feed(app, surface, sample);
    }
    let Some((press, travelled)) = state.on_controls.get() else { return };
    match sample.phase {
        _ if press.finger != sample.finger => {}
        Phase::Down => {}
        Phase::Move => {
            state.on_controls.set(Some((press, travelled || sample.at.has_left(press.at))));
            send(app, WindowEvent::PointerMoved { position: position(sample) });
        }
        Phase::Up => release(app, Some(sample)),
        Phase::Cancel => release(app, None),
    }
}

fn offer(app: &Rc<App>, sample: Sample) {
    let state = &app.touch;
    // The same finger cannot go down twice: its release was lost.
    if state.on_surfaces.borrow().contains_key(&sample.finger) {
        route(app, Sample { phase: Phase::Cancel, ..sample });
    }
    // Wherever a second finger lands, it makes a pinch of the first.
    if stage::is_held(app) {
        state.on_surfaces.borrow_mut().insert(sample.finger, Surface::Stage);
        return;
    }
    match state.on_controls.get() {
        _ if sliding::input::is_dragging(app) => return,
        Some((press, _)) if press.finger == sample.finger => release(app, None),
        Some((_, true)) => return,
        // Two thumbs in overlap: the first counts now. A resting finger does not.
        Some((press, false)) => {
            release(app, (sample.time.saturating_sub(press.time) < RESTING).then_some(press));
        }
        None => {}
    }
    state.offering.set(true);
    send(
        app,
        WindowEvent::PointerPressed {
            position: position(sample),
            button: PointerEventButton::Left,
        },
    );
    if let Some(surface) = state.taker.get() {
        send(app, WindowEvent::PointerExited);
        state.on_surfaces.borrow_mut().insert(sample.finger, surface);
    } else {
        state.on_controls.set(Some((sample, false)));
    }
    state.offering.set(false);
    state.taker.set(None);
}

/// Ends Slint's press: as a click at `lift`, or as nothing.
fn release(app: &App, lift: Option<Sample>) {
    app.touch.on_controls.set(None);
    if let Some(sample) = lift {
        send(
            app,
            WindowEvent::PointerReleased {
                position: position(sample),
                button: PointerEventButton::Left,
            },
        );
    }
    // A finger leaves no hover behind.
    send(app, WindowEvent::PointerExited);
}

fn position(sample: Sample) -> LogicalPosition {
    LogicalPosition::new(sample.at.x, sample.at.y)
}

fn send(app: &App, event: WindowEvent) {
    app.ui.window().dispatch_event(event);
}
