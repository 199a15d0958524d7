//! The classic Huarong Dao, or Klotski: get Cao Cao out.

#[cfg(feature = "desktop")]
pub mod cli;
mod gesture;
pub mod opening;
mod paint;
pub mod rules;
pub mod view;

pub use paint::paint;
