//! What the files hold. Changing any of it needs a new version, a migration and a fixture.

mod deleted;
mod entry;
mod mode;
mod moment;
mod own;
mod place;
mod plain;
mod result;
mod saved_game;
mod slot;
mod summary;
mod version;

pub use deleted::Deleted;
pub use entry::{Entry, MAX_LINE, decode_entry, decode_tally, encode_tally, unsolved_id};
pub use mode::{GAMES, NAMED, slot_file};
pub use own::decode_settings;
pub use place::{Place, decode_place, encode_place};
pub use plain::{AnyGame, with_games};
pub use result::{Label, decode_label, decode_result, encode_result};
pub use slot::{MAX_SLOT, decode_slot, encode_change, encode_slot};
pub use summary::{Mark, decode_summary, encode_summary};
pub use version::{Fault, check_version, decode, encode};

pub const SETTINGS: &str = "settings.json";
pub const DRAFTS: &str = "drafts.json";
pub const HISTORY: &str = "history.jsonl";
pub const TALLY: &str = "tally.jsonl";
pub const PLACE: &str = "place.json";
pub const SUMMARY: &str = "summary.json";
pub const DELETED: &str = "deleted.json";
/// The folder of photos.
pub const PICTURES: &str = "pictures";
/// The folder of files that were set aside.
pub const DAMAGED: &str = "damaged";
/// The folder of files that are needed only while a job runs.
pub const SCRATCH: &str = "scratch";
