//! Shares the fingers out between Slint, which follows only one, and the surface in view, which follows them all. A
//! surface is a board, a stage or a crop.
//!
//! Each new finger is offered to Slint as a mouse press. If the press lands on a surface, it is withdrawn, and the
//! surface gets the finger's own samples and times. Every tap is shown to [`Taps`], which picks out the second
//! half of a double tap. Once Slint has begun to scroll a page, the press is withdrawn too, and this module
//! scrolls the page instead.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use huarong_core::input::{MOUSE, Phase, RESTING, Sample, Tap, Taps, Trail};
use huarong_view::show::point;
use huarong_view::ui::{AppWindow, Pointer, PointerPhase};
use huarong_view::{Grip, Handle};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use super::page::Page;
use super::{Cx, Shell};

const LEFT: PointerEventButton = PointerEventButton::Left;

pub struct Touch {
    ui: AppWindow,
    shell: Handle<Shell>,
    /// While a press is being offered to Slint, whether it has reached a surface. The markup's callback sets this.
    taken: Rc<Cell<Option<bool>>>,
    on_surface: HashSet<u64>,
    on_controls: Option<Press>,
    taps: Rc<RefCell<Taps>>,
    /// The finger's tap that Slint is being told of. The tap has the samples' own times, which a slow
    /// frame does not shift.
    lifting: Rc<Cell<Option<Tap>>>,
}

/// The one finger that is on the controls or on a page.
struct Press {
    first: Sample,
    last: Sample,
    trail: Trail,
    hold: Hold,
}

enum Hold {
    /// Slint follows the finger, which has not left the place where it landed.
    Still,
    /// Slint follows the finger, and may start to scroll one of the pages under it.
    Travelling(Vec<Page>),
    /// This page follows the finger, and Slint hears no more of the finger.
    Page(Page),
}

impl Press {
    fn new(first: Sample, hold: Hold) -> Self {
        let mut trail = Trail::default();
        trail.add(first);
        Self { first, last: first, trail, hold }
    }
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
        let Some(mut press) = self.on_controls.take_if(|press| press.first.finger == sample.finger)
        else {
            return;
        };
        press.trail.add(sample);
        match sample.phase {
            Phase::Down => self.on_controls = Some(press),
            Phase::Move => self.on_controls = Some(self.follow(press, sample)),
            Phase::Up => self.release(press, Some(sample)),
            Phase::Cancel => self.release(press, None),
        }
    }

    fn follow(&self, mut press: Press, sample: Sample) -> Press {
        if matches!(press.hold, Hold::Still) && sample.at.has_left(press.first.at) {
            let mut pages = Page::all(self.ui.window());
            pages.retain(|page| page.bounds.holds(press.first.at));
            if !pages.is_empty() {
                // Slint starts to scroll only within half a second of a press, so it is sent a new press.
                self.send(WindowEvent::PointerExited);
                self.press(press.first);
            }
            press.hold = Hold::Travelling(pages);
        }
        if let Hold::Page(page) = &mut press.hold {
            *page = page.afresh().unwrap_or_else(|| page.clone());
            page.scroll_to(page.scrolled + press.last.at.y - sample.at.y);
        } else {
            self.send(WindowEvent::PointerMoved { position: position(sample) });
        }
        let moved = |before: &Page| before.afresh().filter(|now| now.scrolled != before.scrolled);
        if let Hold::Travelling(pages) = &press.hold
            && let Some(mut page) = pages.iter().find_map(moved)
        {
            self.send(WindowEvent::PointerExited);
            page.scroll_to(page.scrolled);
            press.hold = Hold::Page(page);
        }
        Press { last: sample, ..press }
    }

    fn offer(&mut self, sample: Sample) {
        // The same finger cannot go down twice, so its release must have been lost.
        if self.on_surface.contains(&sample.finger) {
            self.route(Sample { phase: Phase::Cancel, ..sample });
        }
        let grip = self.shell.ask(Shell::surface).and_then(|surface| surface.grip);
        if let Some(grip) = grip {
            self.on_surface.extend(matches!(grip, Grip::Shared).then_some(sample.finger));
            return;
        }
        match self.on_controls.take() {
            Some(press) if press.first.finger == sample.finger => self.release(press, None),
            // When two thumbs overlap, the first thumb's tap counts now, unless that thumb was only resting.
            Some(press @ Press { first, hold: Hold::Still, .. }) => {
                let is_tap = sample.time.saturating_sub(first.time) < RESTING;
                self.release(press, is_tap.then_some(first));
            }
            Some(press) => {
                self.on_controls = Some(press);
                return;
            }
            None => {}
        }
        // A finger that catches a moving page presses nothing on it.
        let caught = self.shell.ask(|shell, _| shell.fling.stop()).flatten();
        if let Some(page) = caught.filter(|page| page.bounds.holds(sample.at)) {
            self.on_controls = Some(Press::new(sample, Hold::Page(page)));
            return;
        }
        self.taken.set(Some(false));
        self.press(sample);
        if self.taken.get() == Some(true) {
            self.send(WindowEvent::PointerExited);
            self.on_surface.insert(sample.finger);
        } else {
            self.on_controls = Some(Press::new(sample, Hold::Still));
        }
        self.taken.set(None);
    }

    /// Ends `press`, as a click or a fling at `lift`. With no `lift`, the press is cancelled.
    fn release(&self, press: Press, lift: Option<Sample>) {
        match (press.hold, lift) {
            (Hold::Page(page), Some(lift)) => {
                let speed = press.trail.speed(lift.time).y;
                self.shell.post(Box::new(move |shell, cx| shell.fling.start(cx, page, speed)));
            }
            (_, Some(lift)) => {
                let tap = Tap { at: lift.at, pressed: press.first.time, lifted: lift.time };
                self.lifting.set(Some(tap));
                self.send(WindowEvent::PointerReleased { position: position(lift), button: LEFT });
                self.lifting.set(None);
            }
            (_, None) => {}
        }
        // A finger leaves no hover behind.
        self.send(WindowEvent::PointerExited);
    }

    fn press(&self, sample: Sample) {
        self.send(WindowEvent::PointerPressed { position: position(sample), button: LEFT });
    }

    fn send(&self, event: WindowEvent) {
        self.ui.window().dispatch_event(event);
    }
}

fn position(sample: Sample) -> LogicalPosition {
    LogicalPosition::new(sample.at.x, sample.at.y)
}
