//! A second thread for large frames. A phone's further cores are slow ones.

use std::sync::{LazyLock, Mutex, PoisonError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::picture::cores;

/// It is kept, since starting a thread would take a good part of a frame.
static HELPER: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    (cores::count() > 1).then(|| ThreadPoolBuilder::new().num_threads(1).build().ok())?
});

/// Does `work` on every one of `parts`, here and in the helper, each with a scratch `S` of its own.
/// They take one part at a time, so a slow or busy core holds the frame up by little.
pub fn share<T, S: Default>(
    parts: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &mut S) + Sync,
) {
    let parts = Mutex::new(parts);
    let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run = || {
        let mut scratch = S::default();
        std::iter::from_fn(next).for_each(|part| work(part, &mut scratch));
    };
    match &*HELPER {
        Some(helper) => helper.in_place_scope(|scope| {
            scope.spawn(|_| run());
            run();
        }),
        None => run(),
    }
}
