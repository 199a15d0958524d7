//! Sharing work on a large picture out between the cores.

use std::sync::{LazyLock, Mutex, PoisonError};

/// The most threads to use. More would only add a phone's slow cores, and their scratch memory.
const MOST: usize = 4;

pub fn count() -> usize {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, |it| it.get().min(MOST)));
    *COUNT
}

/// The parts of a job. Threads take them one at a time, so that a slow or busy core hardly delays the job.
pub struct Queue<I>(Mutex<I>);

impl<I: Iterator> Queue<I> {
    pub fn new(parts: I) -> Self {
        Self(parts.into())
    }

    /// The parts that this thread gets.
    pub fn take(&self) -> impl Iterator<Item = I::Item> {
        std::iter::from_fn(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next())
    }
}

/// Runs `work` on every one of `parts`, in parallel. The calling thread joins in, and does everything if no
/// other thread can start.
pub fn share<T>(parts: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let (threads, queue) = (count().min(parts.len()), Queue::new(parts));
    let run = || queue.take().for_each(&work);
    std::thread::scope(|scope| {
        (1..threads).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, run));
        run();
    });
}
