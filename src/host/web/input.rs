//! What `web/page/input.js` sends: fingers, the mouse and keys. Places are in CSS pixels.

use huarong_core::input::{Phase, Point, Sample};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, SharedString};
use wasm_bindgen::prelude::*;

use super::browser::duration;
use super::running::Running;
use crate::host::keys::Modifiers;

#[wasm_bindgen]
impl Running {
    /// One sample of a finger or a pen. `kind` is the type of its `PointerEvent`.
    pub fn touch(&self, kind: &str, pointer: i32, x: f32, y: f32, milliseconds: f64) {
        let phase = match kind {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            _ => Phase::Cancel,
        };
        let (finger, time) = (u64::from(pointer.cast_unsigned()), duration(milliseconds));
        self.app.touch(Sample { finger, phase, at: Point { x, y }, time });
    }

    pub fn mouse(&self, kind: &str, button: i16, x: f32, y: f32, control: bool, shift: bool) {
        let position = LogicalPosition::new(x, y);
        let button = match button {
            0 => PointerEventButton::Left,
            1 => PointerEventButton::Middle,
            2 => PointerEventButton::Right,
            _ => PointerEventButton::Other,
        };
        let event = match kind {
            "pointerdown" => WindowEvent::PointerPressed { position, button },
            "pointermove" => WindowEvent::PointerMoved { position },
            "pointerup" => WindowEvent::PointerReleased { position, button },
            _ => WindowEvent::PointerExited,
        };
        self.send(event, Modifiers { control, shift });
    }

    /// A touchpad's pinch comes as the wheel with `control`.
    pub fn wheel(&self, x: f32, y: f32, delta_x: f32, delta_y: f32, control: bool, shift: bool) {
        let position = LogicalPosition::new(x, y);
        self.send(
            WindowEvent::PointerScrolled { position, delta_x, delta_y },
            Modifiers { control, shift },
        );
    }

    /// Takes a `KeyboardEvent`'s key and code. Returns whether the app knows that key.
    pub fn key(&self, key: &str, code: &str, control: bool, shift: bool, repeat: bool) -> bool {
        let Some(text) = translate(key) else { return false };
        self.app.note_input();
        self.app.set_key_place(place(code));
        Modifiers { control, shift }.strike(self.app.ui.window(), text, repeat);
        true
    }
}

impl Running {
    fn send(&self, event: WindowEvent, held: Modifiers) {
        self.app.note_input();
        held.send(self.app.ui.window(), [event]);
    }
}

fn translate(key: &str) -> Option<SharedString> {
    let named = match key {
        "ArrowUp" => Key::UpArrow,
        "ArrowDown" => Key::DownArrow,
        "ArrowLeft" => Key::LeftArrow,
        "ArrowRight" => Key::RightArrow,
        "Enter" => Key::Return,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Escape" => Key::Escape,
        "Delete" => Key::Delete,
        "F1" => Key::F1,
        _ => return key.parse::<char>().ok().map(Into::into),
    };
    Some(named.into())
}

/// What an English keyboard has at `code`, if that is in the three rows of letters.
fn place(code: &str) -> Option<char> {
    let signs = ["BracketLeft", "BracketRight", "Semicolon", "Quote", "Comma", "Period", "Slash"];
    let sign = signs.into_iter().zip("[];',./".chars()).find(|&(name, _)| name == code);
    sign.map(|(_, sign)| sign).or_else(|| code.strip_prefix("Key")?.to_lowercase().parse().ok())
}
