//! Where a key is, whatever it types.

use slint::winit_030::winit::keyboard::{KeyCode, PhysicalKey};

/// What an English keyboard has at `key`, if that is in the three rows of letters.
pub fn place(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    let codes = [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ];
    let mut places = codes.into_iter().zip("qwertyuiop[]asdfghjkl;'zxcvbnm,./".chars());
    places.find(|&(code, _)| key == code).map(|(_, place)| place)
}
