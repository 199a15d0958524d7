//! A worker's jobs, as a host that has no threads gets them.

use huarong_core::panics::Panic;

use super::Reads;
use crate::Sender;

/// Does one worker's errands in order. Dropping the queue frees whatever its jobs kept.
pub trait Queue {
    fn push(&self, errand: Errand);

    /// Frees what the jobs so far have kept, once they are done.
    fn forget(&self);

    /// Takes over what the queue with the number `other` has kept, once the jobs of both queues are done.
    fn take_over(&self, other: u32);

    /// A number that no other queue has.
    fn number(&self) -> u32;
}

pub enum Errand {
    /// A quick job, for the UI thread to do between events.
    Here(Box<dyn FnOnce()>),
    Apart(Request),
}

/// A slow job, to be done by another instance of this same WebAssembly module.
pub struct Request {
    /// Makes the bytes for [`wire::carry_out`](super::wire::carry_out).
    pub encode: Box<dyn Fn() -> Vec<u8>>,
    pub reads: Reads,
    /// The job keeps something for the next job, which must therefore go to the same instance.
    pub keeps: bool,
    pub is_stale: Box<dyn Fn() -> bool>,
    pub news: Option<Sender<Vec<u8>>>,
    pub finish: Finish,
}

/// Takes the bytes that the job answered with, or `None` if the job was dropped for being stale.
pub type Finish = Box<dyn FnOnce(Option<Result<&[u8], Panic>>)>;
