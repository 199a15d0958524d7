//! Text to and from the system's clipboard. A failure is shown as a toast.

use std::io;

use huarong_core::lang::cause;
use huarong_core::play::BadLink;
use slint::SharedString;

use crate::{Context, Effect, Scope, ToastKind, links};

/// Puts `text` on the clipboard, and then shows `done` as a toast.
pub fn put(cx: &Context, text: String, done: SharedString) {
    let reply = cx.mail.reply(|cx, copied: io::Result<()>| match copied {
        Ok(()) => cx.emit(Effect::Toast(done, ToastKind::Brief)),
        Err(error) => complain(cx, &error),
    });
    cx.platform.copy(text, reply);
}

/// Hands the clipboard's text to the controller. If the text holds a link to a puzzle, follows that link instead.
pub fn fetch<C: 'static>(cx: &Scope<C>, take: fn(&mut C, &mut Scope<C>, &str)) {
    cx.platform.paste(cx.reply(move |this, cx, pasted: io::Result<String>| match pasted {
        Ok(text) if links::find(cx, &text) == Err(BadLink::Unknown) => take(this, cx, &text),
        Ok(text) => cx.emit(Effect::FollowLink(text)),
        Err(error) => complain(cx, &error),
    }));
}

fn complain(cx: &Context, error: &io::Error) {
    cx.toast(cx.words().invoke_no_clipboard(cause(error).into()));
}
