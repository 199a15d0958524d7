//! The results, and the records that follow from them.
//!
//! The history holds every result. The tally holds the results again without their moves, so that a result that the
//! history loses is still known by its ID, and counts only once. The summary saves a launch from reading either file.

mod ledger;
mod lines;
#[cfg(feature = "packing")]
pub mod packing;
mod records;
mod rewrite;
mod sorter;
mod union;

pub use ledger::Ledger;
pub use lines::{each_entry, each_line, each_line_back, each_line_of, edit_lines, put, recount};
pub use records::Records;
pub use union::{Source, Union};
