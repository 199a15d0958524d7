//! What the readers of every game do to a text first.

/// Turns drawn boxes, and what Chinese keyboards and editors produce, into ASCII, and drops invisible marks.
pub fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '│' | '┃' | '║' => Some('|'),
        '\u{2500}'..='\u{257f}' | '−' | '–' | '—' => Some('-'),
        '‘' | '’' | '“' | '”' => Some('"'),
        '【' => Some('['),
        '】' => Some(']'),
        '、' => Some(','),
        '。' => Some('.'),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}
