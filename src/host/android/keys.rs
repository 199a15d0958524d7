//! Translates Android's keys into Slint's.

use slint::SharedString;
use slint::platform::Key;

/// The key with Android's `code`. `character` is what the key types, or 0 for nothing.
pub fn translate(code: i32, character: i32) -> Option<SharedString> {
    let key = match code {
        19 => Key::UpArrow,
        20 => Key::DownArrow,
        21 => Key::LeftArrow,
        22 => Key::RightArrow,
        23 | 66 | 160 => Key::Return,
        61 => Key::Tab,
        67 => Key::Backspace,
        92 => Key::PageUp,
        93 => Key::PageDown,
        111 => Key::Escape,
        112 => Key::Delete,
        131 => Key::F1,
        _ => {
            let character = char::from_u32(character.try_into().ok()?)?;
            return (!character.is_control()).then(|| character.into());
        }
    };
    Some(key.into())
}

/// What an English keyboard has at Linux's `scan_code`, if that is in the three rows of letters.
pub fn place(scan_code: i32) -> Option<char> {
    let rows = [(16, "qwertyuiop[]"), (30, "asdfghjkl;'"), (44, "zxcvbnm,./")];
    let mut places = rows.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()));
    places.find(|&(code, _)| code == scan_code).map(|(_, place)| place)
}
