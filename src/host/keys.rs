//! Handing keys and modifiers to Slint, for the hosts that have no Slint backend.

use slint::platform::{Key, WindowEvent};
use slint::{SharedString, Window};

#[derive(Clone, Copy)]
pub struct Modifiers {
    pub control: bool,
    pub shift: bool,
}

impl Modifiers {
    /// Presses these modifiers, sends `events` and releases the modifiers, so that none can be left held down.
    pub fn send(self, window: &Window, events: impl IntoIterator<Item = WindowEvent>) {
        let held = [self.control.then_some(Key::Control), self.shift.then_some(Key::Shift)];
        let held = held.into_iter().flatten().map(SharedString::from);
        let presses = held.clone().map(|text| WindowEvent::KeyPressed { text });
        let releases = held.map(|text| WindowEvent::KeyReleased { text });
        presses.chain(events).chain(releases).for_each(|event| window.dispatch_event(event));
    }

    /// Presses and releases `text`.
    pub fn strike(self, window: &Window, text: SharedString, repeat: bool) {
        let press = match repeat {
            true => WindowEvent::KeyPressRepeated { text: text.clone() },
            false => WindowEvent::KeyPressed { text: text.clone() },
        };
        self.send(window, [press, WindowEvent::KeyReleased { text }]);
    }
}
