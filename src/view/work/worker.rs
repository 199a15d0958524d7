//! Running jobs in order, and bringing their answers back to a controller.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};

use huarong_core::lang::Language;
use huarong_core::panics::{self, Panic};
use huarong_core::store::Problem;

use super::{Errand, Job, Plain, Queue, Request, Tools, wire};
use crate::platform::Reply;
use crate::{Context, Effect, Scope};

type Task<S> = Box<dyn FnOnce(&mut S) + Send>;
/// Takes a job's outcome, or `None` if the job was cancelled before it ended.
type Report<T> = Reply<Option<Result<T, Panic>>>;

/// Does jobs in order, and keeps an `S` between them. Its thread starts with its first job.
#[derive(Default)]
pub struct Worker<S = ()> {
    runner: OnceCell<Runner<S>>,
    /// Goes up with each cancellation. Jobs of an earlier round are no longer wanted.
    round: Arc<AtomicU64>,
}

enum Runner<S> {
    Thread(mpsc::Sender<Task<S>>),
    Host(Box<dyn Queue>),
}

impl<S: Default + 'static> Worker<S> {
    /// Runs `job` off the UI thread, and then `finish` with the controller. Cancelling skips whichever has not begun.
    pub fn run<C: 'static, I: Plain, O: Plain>(
        &self,
        cx: &Scope<C>,
        job: Job<S, I, O>,
        finish: impl FnOnce(&mut C, &mut Scope<C>, O) + 'static,
    ) {
        self.run_or(cx, job, finish, |_, _| ());
    }

    /// As [`Self::run`], for a job that something waits on. If the job panics, `recover` is called to end the wait.
    pub fn run_or<C: 'static, I: Plain, O: Plain>(
        &self,
        cx: &Scope<C>,
        Job { input, work, reads, news }: Job<S, I, O>,
        finish: impl FnOnce(&mut C, &mut Scope<C>, O) + 'static,
        recover: fn(&mut C, &mut Scope<C>),
    ) {
        let (report, stop) = (self.report(cx, finish, recover), self.stopper());
        let (toolbox, language) = (cx.toolbox.clone(), Language::in_use());
        let kinds = toolbox.kinds;
        match self.runner(cx) {
            // The `cfg!` keeps the serialising code out of the builds for other systems.
            Runner::Host(queue) if cfg!(target_family = "wasm") => {
                queue.push(Errand::Apart(Request {
                    encode: Box::new(move || wire::request(work, &input, language)),
                    reads,
                    keeps: size_of::<S>() > 0,
                    is_stale: Box::new(stop),
                    news,
                    finish: Box::new(move |answer| {
                        report(answer.map(|bytes| Ok(wire::decode(kinds, bytes?))));
                    }),
                }));
            }
            _ if cfg!(target_family = "wasm") => unreachable!("a browser has no threads"),
            _ => self.post(cx, report, move |kept| {
                let news = &|bytes| _ = news.as_ref().map(|sender| sender.send(bytes));
                let mut tools = Tools { kept, stop: &stop, toolbox: &toolbox, news, language };
                wire::rehearse(kinds, work(&mut tools, wire::rehearse(kinds, input)))
            }),
        }
    }

    /// Runs a closure that only waits for the disk or the store's writer. A browser has both on the page's thread, and
    /// runs the closure there.
    pub fn ask<C: 'static, T: Send + 'static>(
        &self,
        cx: &Scope<C>,
        job: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut C, &mut Scope<C>, T) + 'static,
    ) {
        self.ask_or(cx, job, finish, |_, _| ());
    }

    /// As [`Self::ask`], with the `recover` of [`Self::run_or`].
    pub fn ask_or<C: 'static, T: Send + 'static>(
        &self,
        cx: &Scope<C>,
        job: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut C, &mut Scope<C>, T) + 'static,
        recover: fn(&mut C, &mut Scope<C>),
    ) {
        self.post(cx, self.report(cx, finish, recover), |_| job());
    }

    /// Replaces what this worker keeps by what `other` has kept, once the jobs of both are done. The value is
    /// moved, never copied.
    pub fn take_over<C: 'static>(
        &self,
        cx: &Scope<C>,
        other: &Self,
        finish: fn(&mut C, &mut Scope<C>),
    ) where
        S: Send,
    {
        let (give, take) = mpsc::channel();
        match (self.runner(cx), other.runner(cx)) {
            (Runner::Host(queue), Runner::Host(other)) => {
                queue.take_over(other.number());
                drop(give);
            }
            (_, Runner::Thread(tasks)) => {
                _ = tasks.send(Box::new(move |kept| _ = give.send(std::mem::take(kept))))
            }
            _ => unreachable!("all workers run alike"),
        }
        let report = self.report(cx, move |this, cx, ()| finish(this, cx), |_, _| ());
        self.post(cx, report, move |kept| _ = take.recv().map(|given| *kept = given));
    }

    /// Drops every job so far, done or not.
    pub fn cancel(&self) {
        self.round.fetch_add(1, Ordering::Relaxed);
    }

    /// Cancels every job, and frees what the worker keeps.
    pub fn clear(&self) {
        self.cancel();
        match self.runner.get() {
            Some(Runner::Thread(tasks)) => _ = tasks.send(Box::new(|kept| *kept = S::default())),
            Some(Runner::Host(queue)) => queue.forget(),
            None => {}
        }
    }

    fn stopper(&self) -> impl Fn() -> bool + Send + use<S> {
        let (rounds, round) = (self.round.clone(), self.round.load(Ordering::Relaxed));
        move || rounds.load(Ordering::Relaxed) != round
    }

    fn report<C: 'static, T: Send + 'static>(
        &self,
        cx: &Scope<C>,
        finish: impl FnOnce(&mut C, &mut Scope<C>, T) + 'static,
        recover: fn(&mut C, &mut Scope<C>),
    ) -> Report<T> {
        let (handle, stale) = (cx.handle(), self.stopper());
        cx.pending_jobs.update(|count| count + 1);
        cx.mail.reply(move |cx, output: Option<Result<T, Panic>>| {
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
        })
    }

    fn post<T: 'static>(
        &self,
        cx: &Context,
        report: Report<T>,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
    ) {
        let stale = self.stopper();
        let task = move |kept: &mut S| {
            let output = (!stale()).then(|| panics::catch(|| job(kept)));
            if let Some(Err(_)) = output {
                *kept = S::default();
            }
            report(output);
        };
        match self.runner(cx) {
            Runner::Thread(tasks) => _ = tasks.send(Box::new(task)),
            Runner::Host(queue) => queue.push(Errand::Here(Box::new(|| task(&mut S::default())))),
        }
    }

    fn runner(&self, cx: &Context) -> &Runner<S> {
        self.runner.get_or_init(|| cx.platform.queue().map_or_else(Self::spawn, Runner::Host))
    }

    fn spawn() -> Runner<S> {
        let (tasks, inbox) = mpsc::channel::<Task<S>>();
        std::thread::spawn(move || {
            let mut kept = S::default();
            inbox.into_iter().for_each(|task| task(&mut kept));
        });
        Runner::Thread(tasks)
    }
}

impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        self.round.fetch_add(1, Ordering::Relaxed);
    }
}
