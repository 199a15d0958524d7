//! Shares the fingers out between Slint, which follows one, and the board, which follows all.
//!
//! Each new finger is offered to Slint as a mouse press. If that lands on the board's
//! `TouchArea`, the press is withdrawn and the board gets the finger's own samples and times.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use super::{App, sliding};
use crate::play::gesture::{Phase, RESTING, Sample};

#[derive(Default)]
pub struct State {
    /// While a press is on offer, whether it has reached the board.
    offer: Cell<Option<bool>>,
    on_board: RefCell<Vec<u64>>,
    /// The press of the finger that Slint is following, and whether it has travelled.
    on_controls: Cell<Option<(Sample, bool)>>,
}

impl State {
    /// Called by the board for each of Slint's pointer events. True if it is only an offer.
    pub fn claims_offer(&self) -> bool {
        self.offer.replace(self.offer.get().map(|_| true)).is_some()
    }
}

pub fn route(app: &Rc<App>, sample: Sample) {
    let state = &app.touch;
    if sample.phase == Phase::Down {
        offer(app, sample);
    }
    if state.on_board.borrow().contains(&sample.finger) {
        if matches!(sample.phase, Phase::Up | Phase::Cancel) {
            state.on_board.borrow_mut().retain(|&finger| finger != sample.finger);
        }
        return sliding::feed(app, sample);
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
    if state.on_board.borrow().contains(&sample.finger) {
        route(app, Sample { phase: Phase::Cancel, ..sample });
    }
    match state.on_controls.get() {
        _ if sliding::is_dragging(app) => return,
        Some((press, _)) if press.finger == sample.finger => release(app, None),
        Some((_, true)) => return,
        // Two thumbs in overlap: the first counts now. A resting finger does not.
        Some((press, false)) => {
            release(app, (sample.time.saturating_sub(press.time) < RESTING).then_some(press));
        }
        None => {}
    }
    state.offer.set(Some(false));
    send(
        app,
        WindowEvent::PointerPressed {
            position: position(sample),
            button: PointerEventButton::Left,
        },
    );
    if state.offer.get() == Some(true) {
        send(app, WindowEvent::PointerExited);
        state.on_board.borrow_mut().push(sample.finger);
    } else {
        state.on_controls.set(Some((sample, false)));
    }
    state.offer.set(None);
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
