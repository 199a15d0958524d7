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
pub use marks::Reading;
pub use several::{Parsed, Reader, read_all, read_one};
