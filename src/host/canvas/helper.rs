//! A second thread for large frames. There is no third, because a phone's other cores are slow.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use huarong_core::picture::cores;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// How long to spin while the helper finishes its last band. Sleeping and being woken would take longer.
const LAST_BAND: Duration = Duration::from_micros(60);

/// The thread is kept between frames, since starting one would take a good part of a frame.
static HELPER: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    (cores::count() > 1).then(|| ThreadPoolBuilder::new().num_threads(1).build().ok())?
});

/// Calls `run` on this thread and on the helper, and waits for both.
pub fn on_both(run: impl Fn() + Sync) {
    let Some(helper) = &*HELPER else { return run() };
    let is_done = AtomicBool::new(false);
    helper.in_place_scope(|scope| {
        scope.spawn(|_| {
            run();
            is_done.store(true, Ordering::Relaxed);
        });
        run();
        let finished = Instant::now();
        while !is_done.load(Ordering::Relaxed) && finished.elapsed() < LAST_BAND {
            std::hint::spin_loop();
        }
    });
}
