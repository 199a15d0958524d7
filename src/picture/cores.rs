//! Sharing work on a large picture out between the cores.

use std::sync::{LazyLock, Mutex, PoisonError};

/// More would only add a phone's slow cores, and their scratch memory.
const MOST: usize = 4;

pub fn count() -> usize {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, |it| it.get().min(MOST)));
    *COUNT
}

/// Does `work` on every one of `parts`. This thread joins in, and does it all if no other can start.
pub fn share<T>(parts: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let (threads, parts) = (count().min(parts.len()), Mutex::new(parts));
    let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run = || std::iter::from_fn(next).for_each(&work);
    std::thread::scope(|scope| {
        (1..threads).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, run));
        run();
    });
}
