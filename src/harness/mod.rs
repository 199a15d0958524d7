//! A player without a window, for this project's tests and benchmarks.
//!
//! It runs the real markup on the software renderer, under a clock that only moves when told to.
//! It acts through input events and knows only what the screen shows.

mod eyes;
mod games;
mod hands;
mod misfits;
mod player;
#[cfg(feature = "android")]
mod probe;

pub use eyes::Eyes;
pub use games::{deal_layout, deal_scene, hint_table, method_moves, shared_solve, solve_layout};
pub use huarong_core::input::Phase;
pub use huarong_core::lang::{ChineseScript, Language};
pub use player::{Player, name_chinese_fonts, name_site, use_real_fonts};

#[cfg(feature = "desktop")]
pub use crate::host::desktop::report_faults;
pub use crate::shell::{LARGEST_TEXT, Shortcut};
