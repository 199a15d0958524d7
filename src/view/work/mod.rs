//! Slow work, done off the UI thread.
//!
//! A slow [`Job`] is a function of plain data. So it can run on a thread or, in a browser, in a Web Worker that
//! shares no memory with the app.

mod errand;
mod job;
mod tools;
pub mod wire;
mod worker;

pub use errand::{Errand, Queue, Request};
pub use job::{Job, Plain, Reads};
pub use tools::{Toolbox, Tools};
pub use worker::Worker;
