//! The browser: the app on a `Canvas`, inside the page of `web/`. docs/reference/web.md has the design.

mod browser;
mod disk;
pub mod errands;
pub mod helper;
pub mod input;
pub mod page;
pub mod running;
