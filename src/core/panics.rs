//! Keeps a thread alive when one of its jobs panics.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::tr;

/// The message that a job panicked with. The fault report says where in the source that was.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", tr!("something went wrong in Huarong ({})", .0))]
pub struct Panic(pub String);

impl Panic {
    /// Keeps as much of `message` as a warning has room for.
    pub fn new(message: &str) -> Self {
        Self(message.chars().take(80).collect())
    }
}

/// Runs `job` and catches any panic. After a panic the caller must not trust what the job was changing.
pub fn catch<T>(job: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(job)).map_err(|payload| {
        let literal = payload.downcast_ref::<&str>().copied();
        let message = literal.or(payload.downcast_ref::<String>().map(String::as_str));
        Panic::new(message.unwrap_or_default())
    })
}
