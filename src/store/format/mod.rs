//! What the files hold. Changing any of it needs a new version, a migration and a fixture.

mod game;
mod key;
mod place;
mod saved_game;
mod summary;
mod version;

pub use game::{
    Deleted, Label, decode_label, decode_result, decode_slot, encode_result, encode_slot,
};
pub use key::{GAMES, SHELVED, slot_file};
pub use place::{Place, decode_place, encode_place};
pub use summary::{decode_summary, encode_summary};
pub use version::{Fault, check_version, decode, encode};

pub const SETTINGS: &str = "settings.json";
pub const HISTORY: &str = "history.jsonl";
pub const PLACE: &str = "place.json";
pub const SUMMARY: &str = "summary.json";
pub const DELETED: &str = "deleted.json";
