//! What all games share: undo, the clock and limits, and the traits by which a game joins in.
//!
//! Time is always an argument: a `Duration` since any fixed moment.

mod address;
pub mod as_text;
mod clock;
mod game;
mod key;
mod limit;
mod log;
mod rules;
mod settings;
mod slot;
mod steps;
pub mod text;

pub use address::Address;
pub use clock::{Clock, clock_text, exact_text, precise_text};
pub use game::{Game, GameId, Refusal, Terms};
pub use key::{Cuts, Filing, GameKind, Games, Key, Next, Params, PictureUse};
pub use limit::Limit;
pub use log::{Log, Sequel, WrittenLog};
pub use rules::{Fields, Rules, Transcript, read_words, write_words};
pub use settings::{Colouring, Drafts, Language, Settings, TableColour, ThemeChoice, TileSet};
pub use slot::{Replaced, Slot};
