//! Slow work, done off the UI thread.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};

use super::{Context, Request, View};
use crate::panics;
use crate::store::Problem;

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread that does jobs in order, and keeps an `S` between them. It starts with its first job.
#[derive(Default)]
pub struct Worker<S = ()> {
    jobs: OnceCell<mpsc::Sender<Job<S>>>,
    /// Jobs of an earlier round are no longer wanted.
    round: Arc<AtomicU64>,
}

impl<S: Default + 'static> Worker<S> {
    /// Does `job` on the thread, then `finish` with its view, unless cancelled before either.
    pub fn run<V: View, T: Send + 'static>(
        &self,
        cx: &Context,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
        finish: impl FnOnce(&mut V, &mut Context, T) + Send + 'static,
    ) {
        self.run_or(cx, job, finish, |_, _| ());
    }

    /// As [`Self::run`], for a job that something waits on. If it panics, `recover` ends the wait.
    pub fn run_or<V: View, T: Send + 'static>(
        &self,
        cx: &Context,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
        finish: impl FnOnce(&mut V, &mut Context, T) + Send + 'static,
        recover: fn(&mut V, &mut Context),
    ) {
        let stale = self.stopper();
        let mail = cx.mail.clone();
        cx.pending_jobs.update(|count| count + 1);
        let job = move |state: &mut S| {
            let output = (!stale()).then(|| panics::catch(|| job(state)));
            if let Some(Err(_)) = output {
                *state = S::default();
            }
            mail.send(move |view, cx| {
                cx.pending_jobs.update(|count| count - 1);
                match output {
                    Some(Ok(output)) if !stale() => finish(view, cx, output),
                    Some(Err(panic)) => {
                        cx.panicked_jobs += 1;
                        cx.ask(Request::Report(Problem::Panic(panic.0)));
                        if !stale() {
                            recover(view, cx);
                        }
                    }
                    _ => {}
                }
            });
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
