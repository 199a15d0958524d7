//! Keeping a thread at work through a bug in one of its jobs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::tr;

/// What a job panicked with. The fault report has the place.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", tr!("something went wrong in Huarong ({})", .0))]
pub struct Panic(pub String);

impl Panic {
    /// Keeps as much of `message` as a warning has room for.
    pub fn new(message: &str) -> Self {
        Self(message.chars().take(80).collect())
    }
}

/// Does `job`. After a panic the caller must not trust what the job was changing.
pub fn catch<T>(job: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(job)).map_err(|payload| {
        let literal = payload.downcast_ref::<&str>().copied();
        let message = literal.or(payload.downcast_ref::<String>().map(String::as_str));
        Panic::new(message.unwrap_or_default())
    })
}
