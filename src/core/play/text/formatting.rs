//! Strips what people put round the cells of a board: separators, boxes, code fences and brackets.

/// The most bytes of text that are read as one board.
pub const MAX_TEXT: usize = 64 * 1024;

/// Separators between cells. Two separators in a row stand for an empty cell.
pub const WALLS: [char; 4] = [',', ';', '\t', '|'];
pub const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const GAPS: [&str; 11] = ["x", "×", "*", "-", "-1", "?", "□", "none", "null", "nil", "blank"];

/// Converts box-drawing characters, and what Chinese keyboards and editors produce, to ASCII. Drops invisible marks.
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

pub fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_seam).filter(|word| !word.is_empty())
}

pub fn is_seam(c: char) -> bool {
    c.is_whitespace() || WALLS.contains(&c) || matches!(c, '"' | '\'' | '`')
}

/// Whether `word` is one of the usual ways to write an empty cell, other than 0.
pub fn is_gap(word: &str) -> bool {
    word.chars().all(|c| c == '_' || c == '.')
        || GAPS.iter().any(|gap| gap.eq_ignore_ascii_case(word))
}

/// A number written in digits alone; `str::parse` would take a sign too.
pub fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// The number in a cell, which NumPy and spreadsheets may write as `4.` or `4.0`.
pub fn whole_number(word: &str) -> Option<u16> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    number(whole).filter(|_| fraction.bytes().all(|byte| byte == b'0'))
}

pub fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~"));
    language.is_some_and(|name| !name.contains(|c: char| c.is_ascii_digit()))
}

/// The lines of `text`, without blank lines, code fences, and the ruled lines of a box or a table.
pub fn content_lines(text: &str) -> Vec<&str> {
    let is_rule = |line: &str| {
        line.matches(['-', '=']).nth(1).is_some() && line.chars().all(|c| "-=+|: \t".contains(c))
    };
    text.lines()
        .filter(|line| !line.trim().is_empty() && !is_fence(line) && !is_rule(line))
        .collect()
}

/// How many brackets are open after `line`, if `depth` brackets were open before it.
pub fn depth_after(depth: usize, line: &str) -> usize {
    (depth + line.matches(OPENERS).count()).saturating_sub(line.matches(CLOSERS).count())
}

/// Turns a list in any programming language into rows, one for each innermost pair of brackets.
///
/// `is_name` recognises what may come before the first cell, such as `np.array`. In a flat list, line breaks separate
/// rows, unless `is_whole` says that the list is a whole board when read as one line.
pub fn unbracket(text: &str, is_name: fn(&str) -> bool, is_whole: fn(&str) -> bool) -> String {
    if !text.contains(OPENERS) || !text.contains(CLOSERS) {
        return text.to_owned();
    }
    let value = text.split("dtype").next().and_then(|it| it.rsplit('=').next()).unwrap_or(text);
    let is_bracket = |c| OPENERS.contains(&c) || CLOSERS.contains(&c);
    let mut groups: Vec<&str> =
        value.split(is_bracket).filter(|group| words(group).next().is_some()).collect();
    let names = groups.iter().take_while(|group| is_name(group)).count();
    groups.drain(..names.min(groups.len().saturating_sub(1)));
    match groups[..] {
        [list] if is_whole(list) && !list.contains([';', '/']) => list.replace('\n', " "),
        [list] => list.to_owned(),
        _ if groups.iter().all(|cell| words(cell).count() == 1) => value.replace(is_bracket, " "),
        _ => groups.join("/").replace('\n', " "),
    }
}
