//! What all the readers of boards and moves share.

/// A number written in digits alone; `str::parse` would take a sign too.
pub fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
