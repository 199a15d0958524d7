//! Making links to a puzzle, and finding them in what the player pastes.

use std::fmt::Display;

use huarong_core::play::{BadLink, Link};
use slint::SharedString;

use crate::{Context, clipboard};

/// The link to `fields`. `None` if the app does not know its site, or the link would be too long.
pub fn write(cx: &Context, fields: &[(&str, &str)]) -> Option<String> {
    Link::write(&cx.platform.site()?, fields)
}

/// The first link in `text` to a puzzle of any game.
pub fn find(cx: &Context, text: &str) -> Result<Link, BadLink> {
    Link::find(text, cx.games.iter().flat_map(|game| game.links).copied())
}

/// Tells the player why a link cannot be played.
pub fn refuse(cx: &Context, cause: impl Display) {
    cx.toast(cx.words().invoke_bad_link(cause.to_string().into()));
}

/// Offers `text` to other apps. If the system cannot share, puts `text` on the clipboard and shows the toast `copied`.
pub fn share(cx: &Context, text: String, copied: SharedString) {
    if !cx.platform.share(&text) {
        clipboard::put(cx, text, copied);
    }
}
