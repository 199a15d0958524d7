//! A second thread for large frames. A phone's further cores are slow ones.

use std::sync::LazyLock;

use huarong_core::picture::cores;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// The thread is kept between frames, since starting one would take a good part of a frame.
static HELPER: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    (cores::count() > 1).then(|| ThreadPoolBuilder::new().num_threads(1).build().ok())?
});

/// Calls `run` here and in the helper, and waits for both.
pub fn on_both(run: impl Fn() + Sync) {
    match &*HELPER {
        Some(helper) => helper.in_place_scope(|scope| {
            scope.spawn(|_| run());
            run();
        }),
        None => run(),
    }
}
