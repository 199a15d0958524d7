//! Text to and from the system's clipboard. A failure is a toast.

use std::io;

use slint::SharedString;

use super::{Context, Request, ToastKind, View, cause};

/// Puts `text` on the clipboard, and says so with `done`.
pub fn put(cx: &Context, text: String, done: SharedString) {
    let reply = cx.mail.reply_to_context(|cx, copied: io::Result<()>| match copied {
        Ok(()) => cx.ask(Request::Toast(done, ToastKind::Brief)),
        Err(error) => complain(cx, &error),
    });
    cx.platform.copy(text, reply);
}

/// Hands the clipboard's text to the view of type `V`.
pub fn fetch<V: View>(cx: &Context, take: fn(&mut V, &mut Context, &str)) {
    cx.platform.paste(cx.mail.reply(move |view, cx, pasted: io::Result<String>| match pasted {
        Ok(text) => take(view, cx, &text),
        Err(error) => complain(cx, &error),
    }));
}

fn complain(cx: &Context, error: &io::Error) {
    cx.toast(cx.words().invoke_no_clipboard(cause(cx, error)));
}
