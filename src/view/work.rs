//! Slow work, done off the UI thread.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};

use huarong_core::panics::{self, Panic};
use huarong_core::store::Problem;

use crate::{Effect, Scope};

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread that does jobs in order, and keeps an `S` between them. It starts with its first job.
#[derive(Default)]
pub struct Worker<S = ()> {
    jobs: OnceCell<mpsc::Sender<Job<S>>>,
    /// Jobs of an earlier round are no longer wanted.
    round: Arc<AtomicU64>,
}

impl<S: Default + 'static> Worker<S> {
    /// Does `job` on the thread, then `finish` with the controller, unless cancelled before either.
    pub fn run<C: 'static, T: Send + 'static>(
        &self,
        cx: &Scope<C>,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
        finish: impl FnOnce(&mut C, &mut Scope<C>, T) + 'static,
    ) {
        self.run_or(cx, job, finish, |_, _| ());
    }

    /// As [`Self::run`], for a job that something waits on. If it panics, `recover` ends the wait.
    pub fn run_or<C: 'static, T: Send + 'static>(
        &self,
        cx: &Scope<C>,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
        finish: impl FnOnce(&mut C, &mut Scope<C>, T) + 'static,
        recover: fn(&mut C, &mut Scope<C>),
    ) {
        let (handle, stale) = (cx.handle(), self.stopper());
        cx.pending_jobs.update(|count| count + 1);
        let report = cx.mail.reply(move |cx, output: Option<Result<T, Panic>>| {
            cx.pending_jobs.update(|count| count - 1);
            match output {
                Some(Ok(output)) if !stale() => {
                    _ = handle.call(cx, |this, cx| finish(this, cx, output))
                }
                Some(Err(panic)) => {
                    cx.panicked_jobs += 1;
                    cx.emit(Effect::Report(Problem::Panic(panic.0)));
                    if !stale() {
                        handle.call(cx, recover);
                    }
                }
                _ => {}
            }
        });
        let stale = self.stopper();
        let job = move |state: &mut S| {
            let output = (!stale()).then(|| panics::catch(|| job(state)));
            if let Some(Err(_)) = output {
                *state = S::default();
            }
            report(output);
        };
        self.jobs.get_or_init(Self::spawn).send(Box::new(job)).ok();
    }

    /// For a long job to ask whether it has been cancelled, or the app has closed.
    pub fn stopper(&self) -> impl Fn() -> bool + Send + use<S> {
        let (rounds, round) = (self.round.clone(), self.round.load(Ordering::Relaxed));
        move || rounds.load(Ordering::Relaxed) != round
    }

    /// Drops every job so far, done or not.
    pub fn cancel(&self) {
        self.round.fetch_add(1, Ordering::Relaxed);
    }

    /// Cancels, and frees what the thread keeps.
    pub fn clear(&self) {
        self.cancel();
        if let Some(jobs) = self.jobs.get() {
            jobs.send(Box::new(|state| *state = S::default())).ok();
        }
    }

    fn spawn() -> mpsc::Sender<Job<S>> {
        let (jobs, inbox) = mpsc::channel::<Job<S>>();
        std::thread::spawn(move || {
            let mut state = S::default();
            inbox.into_iter().for_each(|job| job(&mut state));
        });
        jobs
    }
}

impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        self.round.fetch_add(1, Ordering::Relaxed);
    }
}
