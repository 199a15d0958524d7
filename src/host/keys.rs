//! Handing a key to Slint, for the hosts that have no Slint backend.

use slint::platform::{Key, WindowEvent};
use slint::{SharedString, Window};

/// Presses and releases `text` inside its modifiers, so that none can be left held down.
pub fn strike(window: &Window, text: SharedString, modifiers: &[Key], repeat: bool) {
    for &modifier in modifiers {
        window.dispatch_event(WindowEvent::KeyPressed { text: modifier.into() });
    }
    window.dispatch_event(if repeat {
        WindowEvent::KeyPressRepeated { text: text.clone() }
    } else {
        WindowEvent::KeyPressed { text: text.clone() }
    });
    for text in std::iter::once(text).chain(modifiers.iter().map(|&modifier| modifier.into())) {
        window.dispatch_event(WindowEvent::KeyReleased { text });
    }
}
