//! What all games share: undo, the clock and limits, and the traits by which a game joins in.
//!
//! Time is always an argument: a `Duration` since any fixed moment.

mod address;
mod any_mode;
pub mod as_json;
pub mod as_text;
mod by_game;
mod clock;
mod game;
mod limit;
mod link;
mod log;
mod mode;
mod own;
mod puzzle;
mod rules;
mod settings;
mod slot;
mod steps;
pub mod text;
mod typed;

pub use address::Address;
pub use any_mode::AnyMode;
pub use by_game::ByGame;
pub use clock::{Clock, TimeStyle, clock_text, exact_text, precise_text};
pub use game::{Game, GameId, GameOptions, Refusal, Stamp};
pub use limit::Limit;
pub use link::{BadLink, Link};
pub use log::{Log, Sequel, WrittenLog};
pub use mode::{Cuts, Deal, Filing, Mode, Next, Scoring};
pub use own::{Nothing, Own, OwnType};
pub(crate) use puzzle::ReadOwn;
pub use puzzle::{Ending, GameKind, Games, PictureUse, Progress, Puzzle};
pub use rules::{Fields, Rules, Transcript, read_words, write_words};
pub use settings::{AllSettings, Drafts, Settings, ThemeChoice};
pub use slot::{Replaced, Slot};
pub use typed::{HeldPlay, MoveOf, Play};
