//! Slow work, done off the UI thread.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};

use super::{App, notices};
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

/// How many jobs have not reported back yet, and how many have panicked.
#[derive(Default)]
pub struct Tally {
    pub pending: Cell<usize>,
    pub panics: Cell<usize>,
}

impl<S: Default + 'static> Worker<S> {
    /// Does `job` on the thread, then `finish` on the UI thread, unless cancelled before either.
    pub fn run<T: Send + 'static>(
        &self,
        app: &App,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
        finish: impl FnOnce(&Rc<App>, T) + Send + 'static,
    ) {
        self.run_or(app, job, finish, |_| ());
    }

    /// As [`Self::run`], for a job that something waits on. If it panics, `recover` ends the wait.
    pub fn run_or<T: Send + 'static>(
        &self,
        app: &App,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
        finish: impl FnOnce(&Rc<App>, T) + Send + 'static,
        recover: fn(&Rc<App>),
    ) {
        let stale = self.stopper();
        let post = app.mail.sender();
        app.jobs.pending.update(|count| count + 1);
        let job = move |state: &mut S| {
            let output = (!stale()).then(|| panics::catch(|| job(state)));
            if let Some(Err(_)) = output {
                *state = S::default();
            }
            post.send(move |app| {
                app.jobs.pending.update(|count| count - 1);
                match output {
                    Some(Ok(output)) if !stale() => finish(app, output),
                    Some(Err(panic)) => {
                        app.jobs.panics.update(|count| count + 1);
                        notices::report(app, Problem::Panic(panic.0));
                        if !stale() {
                            recover(app);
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
