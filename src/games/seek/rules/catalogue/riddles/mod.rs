//! What a card can ask for without naming it. The answers are model-labelled.
//!
//! A tap on a thing in neither of a clue's lists is penalised, so a thing that is added to the
//! catalogue must be weighed against every clue. Saves hold the ids.

mod animals;
mod categories;
mod food;
mod looks;
mod uses;
mod wit;

use super::entry::Clue;

/// Every clue, by theme. The categories come first.
pub static CLUES: [&[Clue]; 6] =
    [categories::CLUES, animals::CLUES, food::CLUES, looks::CLUES, uses::CLUES, wit::CLUES];
