//! The shape of the code, as docs/reference/architecture.md describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::support::files;

/// Each source file under `folder` by its path, without its unit tests.
fn sources(folder: &str, ending: &str) -> BTreeMap<String, String> {
    let all = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let code = all.filter(|(name, _)| name.ends_with(ending) && !name.contains("test"));
    let text = |bytes| {
        let text = String::from_utf8(bytes).unwrap();
        text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    };
    code.map(|(name, bytes)| (format!("{folder}/{name}"), text(bytes))).collect()
}

fn without_comments(text: &str) -> String {
    text.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n")
}

fn games() -> BTreeSet<String> {
    let folder = |name: &String| Some(name.strip_prefix("src/games/")?.split_once('/')?.0.into());
    sources("src", ".rs").keys().filter_map(folder).collect()
}

#[test]
fn at_most_eight_files_name_a_game_outside_its_folders() {
    let (games, mut naming) = (games(), Vec::new());
    assert!(games.len() >= 3);
    for (name, text) in sources("src", ".rs").into_iter().chain(sources("ui", ".slint")) {
        // Files have a `seek` of their own.
        let text = if text.contains("std::io::") {
            text.replace("Seek", "").replace("seek", "")
        } else {
            text
        };
        let own = games.iter().find(|game| name.contains(&format!("/games/{game}/")));
        for game in games.iter().filter(|&game| own.is_some_and(|own| own != game)) {
            assert!(
                !text.contains(&format!("{game}::")) && !text.contains(&format!("{game}/")),
                "{name}"
            );
        }
        if own.is_none() && games.iter().any(|game| text.to_lowercase().contains(game)) {
            naming.push(name);
        }
    }
    assert!((1..=8).contains(&naming.len()), "{naming:#?}");
}

#[test]
fn rules_know_nothing_of_the_session_the_files_or_the_clock() {
    let rules =
        sources("src/games", ".rs").into_iter().filter(|(name, _)| name.contains("/rules/"));
    for (name, text) in rules {
        for word in ["session::", "store::", "std::fs", "Instant"] {
            assert!(!without_comments(&text).contains(word), "{name} uses {word}");
        }
    }
}

#[test]
fn no_game_recovers_a_type_that_was_erased() {
    for (name, text) in sources("src/games", ".rs") {
        assert!(!text.contains("downcast") && !text.contains("recover("), "{name}");
    }
}

#[test]
fn only_the_list_picks_a_game_by_name_and_at_most_twelve_times() {
    let games = games();
    let picks = |text: &str| -> usize {
        let count = |game: &String| text.matches(&format!("= \"{game}\"")).count();
        games.iter().map(count).sum()
    };
    let markup = sources("ui", ".slint");
    let picking: Vec<_> = markup.iter().filter(|(_, text)| picks(text) > 0).collect();
    assert_eq!(picking.iter().map(|(name, _)| *name).collect::<Vec<_>>(), ["ui/games/list.slint"]);
    assert!(picks(picking[0].1) <= 12);
}

#[test]
fn no_state_is_read_back_from_the_markup() {
    let declared = sources("ui", ".slint").into_values().collect::<String>();
    let name = |rest: &str| {
        rest.split_once("> ").unwrap().1.split([';', ':', ' ']).next().unwrap().replace('-', "_")
    };
    let properties: BTreeSet<String> = declared.split("property <").skip(1).map(name).collect();
    assert!(properties.contains("busy") && properties.contains("blind"));
    for (name, text) in sources("src", ".rs").iter().filter(|it| !it.0.starts_with("src/harness")) {
        // The clipboard has a text too.
        let text = text.replace("clipboard.get_", "");
        let read = properties.iter().find(|property| text.contains(&format!(".get_{property}()")));
        assert_eq!(read, None, "{name}");
    }
}

#[test]
fn only_themes_hold_lengths_in_pixels() {
    for (name, text) in sources("ui", ".slint").iter().filter(|it| !it.0.ends_with("/theme.slint"))
    {
        let code = without_comments(text);
        let raw = code.match_indices("px").find(|&(at, _)| code[..at].ends_with(char::is_numeric));
        assert_eq!(raw.map(|(at, _)| code[..at].lines().count()), None, "a line of {name}");
    }
}

/// tests/toy.sh applies the patch, and plays the game.
#[test]
fn a_fifth_game_adds_lines_to_at_most_three_shared_files() {
    let patch = include_str!("../toy/listing.patch");
    let files: Vec<_> = patch.lines().filter_map(|line| line.strip_prefix("+++ b/")).collect();
    assert_eq!(files, ["src/games/lib.rs", "ui/games/exports.slint", "ui/games/list.slint"]);
    assert!(!patch.lines().any(|line| line.starts_with('-') && !line.starts_with("---")));
}
