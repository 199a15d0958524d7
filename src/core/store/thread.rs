//! The thread on which the writer runs.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::jobs::Post;
use super::writer::{Wish, Writer};

/// How soon a failed write is tried again, and a deleted folder is noticed.
const ROUND: Duration = Duration::from_secs(1);

pub fn spawn(mut writer: Writer) -> (Post, JoinHandle<()>) {
    let (jobs, inbox) = mpsc::channel();
    let run = move || {
        let mut spent = Duration::ZERO;
        loop {
            let pause = match writer.wish() {
                Wish::Stop => return,
                Wish::Now => Duration::ZERO,
                Wish::TakeOver => ROUND / 4,
                Wish::Watch => ROUND,
                // A failed try may have copied a long history, so wait long enough not to keep the disk busy.
                Wish::Retry => ROUND.max(spent * 5),
                Wish::Rest => Duration::MAX,
            };
            let first = match inbox.recv_timeout(pause) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let started = Instant::now();
            writer.work(first.into_iter().chain(inbox.try_iter()));
            spent = started.elapsed();
        }
    };
    (Arc::new(move |job| _ = jobs.send(job)), std::thread::spawn(run))
}
