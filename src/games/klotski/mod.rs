//! The classic Huarong Dao, or Klotski: get Cao Cao out.

#[cfg(feature = "cli")]
pub mod cli;
mod gesture;
pub mod opening;
mod paint;
pub mod rules;
#[cfg(feature = "view")]
mod view;
