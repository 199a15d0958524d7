//! The rules: pieces, steps, layouts and their text, the levels, and the solver.

mod cast;
mod fresh;
mod layout;
mod level;
mod mode;
pub mod notation;
mod piece;
mod saved;
pub mod solver;
mod step;
#[cfg(test)]
pub(super) mod tests;

pub use cast::Role;
pub use fresh::Strength;
pub use layout::Layout;
pub use level::Level;
pub use mode::{KlotskiMode, KlotskiPuzzle, new_game};
pub use piece::{COLUMNS, Cell, Piece, ROWS, Shape, Way};
pub use saved::{last_moved, slide, three_star_steps};
pub use step::Step;
