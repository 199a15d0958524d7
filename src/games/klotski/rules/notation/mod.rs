//! Layouts as text. Huarong writes five rows joined by `/`, with a letter repeated over each piece
//! and `.` for an empty cell. It reads the forms that people post as well.

mod error;
mod grid;
mod marks;
mod own;
mod several;
#[cfg(test)]
mod tests;

pub use error::ParseError;
pub use several::read_one;
#[cfg(any(feature = "desktop", test))]
pub use several::{Parsed, read_all};
#[cfg(feature = "desktop")]
pub use {marks::Reading, several::Reader};
