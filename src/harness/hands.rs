//! The player's input. No time passes unless a method says otherwise.

use std::time::Duration;

use huarong_core::input::{Phase, Point, Sample, Tap};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, SharedString};

use super::player::{NOW, Player};

impl Player {
    pub fn key(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
    }

    /// Presses the key that types `typed`, where an English keyboard has `place`.
    pub fn key_at(&self, place: char, typed: &str, control: bool) {
        self.app.set_key_place(Some(place));
        if control {
            self.control(typed)
        } else {
            self.key(typed)
        }
        self.app.set_key_place(None);
    }

    /// Clicks the window's close button.
    pub fn close(&self) {
        self.send(WindowEvent::CloseRequested);
        self.wait(16);
    }

    /// One repeat of a key that is held down.
    pub fn repeat_key(&self, key: impl Into<SharedString>) {
        self.send(WindowEvent::KeyPressRepeated { text: key.into() });
    }

    pub fn control(&self, key: &str) {
        let text = SharedString::from(Key::Control);
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.key(key);
        self.send(WindowEvent::KeyReleased { text });
        self.app.read_mail();
    }

    /// Plays `board` by pasting it.
    pub fn paste(&self, board: &str) {
        self.set_clipboard(board);
        self.control("v");
    }

    pub fn mouse(&self, phase: Phase, (x, y): (f32, f32)) {
        let (position, button) = (LogicalPosition::new(x, y), PointerEventButton::Left);
        self.send(match phase {
            Phase::Down => WindowEvent::PointerPressed { position, button },
            Phase::Move => WindowEvent::PointerMoved { position },
            Phase::Up => WindowEvent::PointerReleased { position, button },
            Phase::Cancel => WindowEvent::PointerExited,
        });
    }

    pub fn right_click(&self, (x, y): (f32, f32)) {
        let (position, button) = (LogicalPosition::new(x, y), PointerEventButton::Right);
        self.send(WindowEvent::PointerPressed { position, button });
        self.send(WindowEvent::PointerReleased { position, button });
    }

    pub fn middle_drag(&self, from: (f32, f32), to: (f32, f32)) {
        let ([from, to], button) =
            ([from, to].map(|(x, y)| LogicalPosition::new(x, y)), PointerEventButton::Middle);
        self.send(WindowEvent::PointerPressed { position: from, button });
        self.send(WindowEvent::PointerMoved { position: to });
        self.send(WindowEvent::PointerReleased { position: to, button });
    }

    /// Holds Shift down during `action`.
    pub fn shifted(&self, action: impl FnOnce()) {
        let text = SharedString::from(Key::Shift);
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        action();
        self.send(WindowEvent::KeyReleased { text });
    }

    pub fn wheel(&self, (x, y): (f32, f32), delta_y: f32) {
        let position = LogicalPosition::new(x, y);
        self.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y });
    }

    pub fn finger(&self, finger: u64, phase: Phase, at: (f32, f32)) {
        self.late_finger(finger, phase, at, Duration::ZERO);
    }

    /// A sample that was taken a while `ago`, and has waited for a slow frame.
    pub fn late_finger(&self, finger: u64, phase: Phase, (x, y): (f32, f32), ago: Duration) {
        self.app.touch(Sample { finger, phase, at: Point { x, y }, time: NOW.get() - ago });
    }

    pub fn click_at(&self, at: (f32, f32)) {
        self.drag(&[at]);
    }

    /// Presses the mouse at the first point, moves through the rest and releases.
    pub fn drag(&self, path: &[(f32, f32)]) {
        self.mouse(Phase::Down, path[0]);
        path[1..].iter().for_each(|&at| self.mouse(Phase::Move, at));
        self.mouse(Phase::Up, path[path.len() - 1]);
    }

    /// Clicks the control called `label`, scrolling to it if need be, and draws a frame. If that
    /// would be a double click, time passes first.
    pub fn click(&self, label: &str) {
        let height =
            self.app.ui.window().size().to_logical(self.app.ui.window().scale_factor()).height;
        for turn in 0..50 {
            if let Some(at) = self.control_at(label).filter(|&(_, y)| y < height) {
                let click = || Tap::click(Point { x: at.0, y: at.1 }, NOW.get());
                while let Some(early) =
                    self.last_click.get().and_then(|last| click().too_soon_after(last))
                {
                    self.frame(early);
                }
                self.last_click.set(Some(click()));
                self.click_at(at);
                self.wait(16);
                return;
            }
            self.key(if turn < 5 { Key::PageUp } else { Key::DownArrow });
            self.wait(16);
        }
        panic!("no control is called {label:?} among {:?}", self.texts());
    }

    fn send(&self, event: WindowEvent) {
        self.app.note_input();
        self.app.ui.window().dispatch_event(event);
    }
}
