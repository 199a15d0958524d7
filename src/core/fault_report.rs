//! The report of a panic or a crash, which the next launch offers to the player.
//!
//! It holds the version, the device and each fault's message and place, and nothing of the player's.

use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};

use crate::store::Disk;

pub const FILE: &str = "fault-report.txt";
/// A report keeps a run's first faults, which tend to cause the later ones, and its last faults, which ended the run.
const FIRST_FAULTS: usize = 3;
const LAST_FAULTS: usize = 2;
const MESSAGE_CHARACTERS: usize = 200;
const REPORT_BYTES: u64 = 16_000;

/// Writes to the system's log.
pub type Log = Box<dyn Fn(&str) + Send>;

struct Watch {
    file: PathBuf,
    /// The heading, and then each fault.
    parts: Vec<String>,
    log: Log,
}

static WATCH: Mutex<Option<Watch>> = Mutex::new(None);

/// From now on, logs every panic in any thread and adds it to a report in `folder`, under `heading`.
pub fn watch(folder: &Path, heading: String, log: Log) {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let to_standard_error = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            record(describe(panic));
            to_standard_error(panic);
        }));
    });
    let (file, mut watch) =
        (folder.join(FILE), WATCH.lock().unwrap_or_else(PoisonError::into_inner));
    if watch.as_ref().is_none_or(|watch| watch.file != file) {
        *watch = Some(Watch { file, parts: vec![heading], log });
    }
}

/// Adds a fault to this run's report. The caller must make sure that `fault` holds none of the player's data.
pub fn record(fault: String) {
    if let Some(watch) = &mut *WATCH.lock().unwrap_or_else(PoisonError::into_inner) {
        if !watch.parts.contains(&fault) {
            add(&mut watch.parts, fault.clone());
            watch.file.parent().map(std::fs::create_dir_all);
            std::fs::write(&watch.file, watch.parts.join("\n\n") + "\n").ok();
        }
        (watch.log)(&fault);
    }
}

fn add(parts: &mut Vec<String>, fault: String) {
    if parts.len() > FIRST_FAULTS + LAST_FAULTS {
        parts.remove(1 + FIRST_FAULTS);
    }
    parts.push(fault);
}

pub fn read(disk: &dyn Disk) -> Option<String> {
    let bytes = disk.read(FILE).ok()?.up_to(REPORT_BYTES).ok()?;
    (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into())
}

/// Removes `report` from the disk, unless a newer one has taken its place.
pub fn discard(disk: &dyn Disk, report: &str) {
    if read(disk).is_some_and(|kept| kept == report) {
        disk.remove(FILE).ok();
    }
}

fn describe(panic: &PanicHookInfo) -> String {
    let message = without_values(panic.payload_as_str().unwrap_or_default());
    let place = panic.location().map(|at| format!("{}:{}", within_crate(at.file()), at.line()));
    format!("Panic at {}\n{message}", place.unwrap_or_default())
}

/// Cuts `message` off before anything that may be the player's data: a quoted text, a path, or the fields of a value.
fn without_values(message: &str) -> String {
    let word_start = |at: usize| message[..at].rfind(' ').map_or(0, |space| space + 1);
    let path = message.find(['/', '\\']).map(word_start);
    let marks = ["\n", "\"", " '", " of `", "{", "["].map(|mark| message.find(mark));
    let long = message.char_indices().nth(MESSAGE_CHARACTERS).map(|(at, _)| at);
    match marks.into_iter().chain([path, long]).flatten().min() {
        Some(end) => format!("{} …", message[..end].trim_end()),
        None => message.into(),
    }
}

/// A source file's path, starting at its crate's folder. The folders above may give away the name of
/// whoever built the app.
fn within_crate(file: &str) -> String {
    let parts: Vec<_> = file.split(['/', '\\']).collect();
    let source = parts.iter().rposition(|&part| part == "src").filter(|&at| at + 4 >= parts.len());
    let versioned =
        parts.iter().rposition(|part| part.contains('-') && part.matches('.').count() >= 2);
    let first = match parts[0].is_empty() || parts[0].ends_with(':') {
        true => versioned.or(source.map(|at| at.saturating_sub(1))).unwrap_or(parts.len() - 1),
        false => 0,
    };
    parts[first..].join("/")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_plain_message_stays_whole_and_a_value_is_cut_off() {
        let plain = "index out of bounds: the len is 3 but the index is 7";
        assert_eq!(without_values(plain), plain);
        assert_eq!(
            without_values("called `Result::unwrap()` on an `Err` value: Os { code: 2 }"),
            "called `Result::unwrap()` on an `Err` value: Os …"
        );
    }

    #[test]
    fn a_full_report_keeps_its_first_faults_and_its_last() {
        let mut parts = vec!["heading".to_owned()];
        (1..=9).for_each(|fault| add(&mut parts, fault.to_string()));
        assert_eq!(parts, ["heading", "1", "2", "3", "8", "9"]);
    }

    #[test]
    fn a_place_begins_at_its_crate() {
        for (file, shown) in [
            ("src/shell/nav.rs", "src/shell/nav.rs"),
            ("/home/me/.cargo/registry/src/x/png-0.18.0/src/a/b.rs", "png-0.18.0/src/a/b.rs"),
            ("C:\\Users\\me\\.cargo\\src\\x\\i-core-1.18.1\\items.rs", "i-core-1.18.1/items.rs"),
            ("/rustc/5980761/library/core/src/str/mod.rs", "core/src/str/mod.rs"),
            ("/home/me/src/huarong/target/release/build/out/app.rs", "app.rs"),
        ] {
            assert_eq!(within_crate(file), shown);
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_players_text_is_left_out_however_rust_quotes_it(text in "私[私 a-z/'\"`]{0,20}") {
            for message in [
                format!("byte index 1 is not a char boundary; it is inside '私' (bytes 0..3) of `{text}`"),
                format!("byte index 99 is out of bounds of `{text}`"),
                format!("called `Result::unwrap()` on an `Err` value: Unknown({text:?})"),
                format!("assertion `left == right` failed\n  left: {text}"),
                format!("cannot open /home/{text}"),
                format!("cannot open C:\\Users\\{text}"),
            ] {
                prop_assert!(!without_values(&message).contains('私'), "{message}");
            }
        }
    }
}
