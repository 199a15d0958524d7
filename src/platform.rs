//! What the app asks of the system it runs on. `host` has the implementations.

use std::sync::Arc;
use std::time::Duration;

/// Takes the answer to a request. It may be called later, and on any thread.
pub type Reply<T> = Box<dyn FnOnce(T) + Send>;

/// Asks the host, from any thread, to call `App::read_mail` on the UI thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    Move,
    Win,
}

pub trait Platform {
    /// The steady time since any fixed moment.
    fn now(&self) -> Duration;

    fn waker(&self) -> Waker;

    /// Puts `text` on the clipboard, or says why not.
    fn copy(&self, text: String, reply: Reply<Result<(), String>>);

    /// The clipboard's text, empty if it holds none.
    fn paste(&self, reply: Reply<Result<String, String>>);

    /// Offers `text` to other apps, where the system has a way to.
    fn share(&self, _text: &str) {}

    fn haptic(&self, _haptic: Haptic) {}
}
