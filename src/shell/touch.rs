//! Shares the fingers out between Slint, which follows one, and the board, stage or crop in view,
//! which follows all.
//!
//! Each new finger is offered to Slint as a mouse press. If that lands on such a surface, the
//! press is withdrawn and the surface gets the finger's own samples and times. Every tap is
//! shown to [`Taps`], which picks out the second half of a double tap.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use huarong_core::input::{MOUSE, Phase, RESTING, Sample, Tap, Taps};
use huarong_view::show::point;
use huarong_view::ui::{AppWindow, Pointer, PointerPhase};
use huarong_view::{Grip, Handle};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use super::{Cx, Shell};

const LEFT: PointerEventButton = PointerEventButton::Left;

pub struct Touch {
    ui: AppWindow,
    shell: Handle<Shell>,
    /// While a press is on offer, whether it has reached a surface. The markup's callback sets it.
    taken: Rc<Cell<Option<bool>>>,
    on_surface: HashSet<u64>,
    /// The press of the finger that Slint is following, and whether it has travelled.
    on_controls: Option<(Sample, bool)>,
    taps: Rc<RefCell<Taps>>,
    /// The finger's tap that Slint is being told of. It has its own times, which a slow frame does not shift.
    lifting: Rc<Cell<Option<Tap>>>,
}

impl Touch {
    pub fn new(cx: &Cx) -> Self {
        let ui = cx.ui.clone_strong();
        let (taken, shell) = (Rc::new(Cell::new(None)), cx.handle());
        let taps = Rc::new(RefCell::new(Taps::default()));
        let (offer, mouse_taps) = (taken.clone(), taps.clone());
        ui.global::<Pointer>().on_sampled(move |phase, at| {
            if offer.get().is_some() {
                return offer.set(Some(true));
            }
            let phase = match phase {
                PointerPhase::Down => Phase::Down,
                PointerPhase::Move => Phase::Move,
                PointerPhase::Up => Phase::Up,
                PointerPhase::Cancel => Phase::Cancel,
            };
            let taps = mouse_taps.clone();
            shell.post(Box::new(move |shell, cx| {
                let sample =
                    Sample { finger: MOUSE, phase, at: point(at), time: cx.platform.now() };
                taps.borrow_mut().on_board(sample);
                shell.point(cx, sample);
            }));
        });
        let lifting = Rc::new(Cell::new(None));
        let (finger, all_taps, shell) = (lifting.clone(), taps.clone(), cx.handle());
        ui.global::<Pointer>().on_tapped(move |at, previous| {
            let now = || shell.ask(|_, cx| cx.platform.now());
            let tap = finger.get().or_else(|| Some(Tap::click(point(at), now()?)));
            tap.and_then(|tap| all_taps.borrow_mut().on_control(tap, previous)).unwrap_or(0)
        });
        Self {
            ui,
            shell: cx.handle(),
            taken,
            on_surface: HashSet::new(),
            on_controls: None,
            taps,
            lifting,
        }
    }

    pub fn route(&mut self, sample: Sample) {
        if sample.phase == Phase::Down {
            self.offer(sample);
        }
        if self.on_surface.contains(&sample.finger) {
            if matches!(sample.phase, Phase::Up | Phase::Cancel) {
                self.on_surface.remove(&sample.finger);
            }
            self.taps.borrow_mut().on_board(sample);
            return self.shell.post(Box::new(move |shell, cx| shell.point(cx, sample)));
        }
        let Some((press, travelled)) = self.on_controls else { return };
        match sample.phase {
            _ if press.finger != sample.finger => {}
            Phase::Down => {}
            Phase::Move => {
                self.on_controls = Some((press, travelled || sample.at.has_left(press.at)));
                self.send(WindowEvent::PointerMoved { position: position(sample) });
            }
            Phase::Up => self.release(Some(sample)),
            Phase::Cancel => self.release(None),
        }
    }

    fn offer(&mut self, sample: Sample) {
        // The same finger cannot go down twice: its release was lost.
        if self.on_surface.contains(&sample.finger) {
            self.route(Sample { phase: Phase::Cancel, ..sample });
        }
        let grip = self.shell.ask(Shell::surface).and_then(|surface| surface.grip);
        match (grip, self.on_controls) {
            (Some(Grip::Shared), _) => {
                self.on_surface.insert(sample.finger);
                return;
            }
            (Some(Grip::Sole), _) => return,
            (_, Some((press, _))) if press.finger == sample.finger => self.release(None),
            (_, Some((_, true))) => return,
            // Two thumbs in overlap: the first counts now. A resting finger does not.
            (_, Some((press, false))) => {
                self.release((sample.time.saturating_sub(press.time) < RESTING).then_some(press));
            }
            (_, None) => {}
        }
        self.taken.set(Some(false));
        self.send(WindowEvent::PointerPressed { position: position(sample), button: LEFT });
        if self.taken.get() == Some(true) {
            self.send(WindowEvent::PointerExited);
            self.on_surface.insert(sample.finger);
        } else {
            self.on_controls = Some((sample, false));
        }
        self.taken.set(None);
    }

    /// Ends Slint's press: as a click at `lift`, or as nothing.
    fn release(&mut self, lift: Option<Sample>) {
        if let (Some((press, _)), Some(lift)) = (self.on_controls.take(), lift) {
            self.lifting.set(Some(Tap { at: lift.at, pressed: press.time, lifted: lift.time }));
            self.send(WindowEvent::PointerReleased { position: position(lift), button: LEFT });
            self.lifting.set(None);
        }
        // A finger leaves no hover behind.
        self.send(WindowEvent::PointerExited);
    }

    fn send(&self, event: WindowEvent) {
        self.ui.window().dispatch_event(event);
    }
}

fn position(sample: Sample) -> LogicalPosition {
    LogicalPosition::new(sample.at.x, sample.at.y)
}
