//! The shape of the code, as docs/architecture.md describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::support::files;

/// Each source file under `folder` by its path, without its unit tests.
fn sources(folder: &str, ending: &str) -> BTreeMap<String, String> {
    let all = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let code = all.filter(|(name, _)| name.ends_with(ending) && !name.contains("tests"));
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
fn rules_know_nothing_of_the_screen_the_files_or_the_clock() {
    let rules =
        sources("src/games", ".rs").into_iter().filter(|(name, _)| name.contains("/rules/"));
    for (name, text) in rules {
        for word in ["slint", "crate::view", "crate::session", "crate::store", "std::fs", "Instant"]
        {
            assert!(!without_comments(&text).contains(word), "{name} uses {word}");
        }
    }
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

type Module = Vec<String>;

/// The paths in `tree`, such as `a::{b, c::{self, d}}`.
fn expand(tree: &str) -> Vec<String> {
    let Some((start, rest)) = tree.split_once('{') else { return vec![tree.trim().into()] };
    let mut depth = 0;
    let parts = rest[..rest.rfind('}').unwrap()].split(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == ',' && depth == 0
    });
    let paths = parts.flat_map(expand).filter(|path| !path.is_empty());
    paths.map(|path| format!("{}{path}", start.trim())).collect()
}

/// Every path that `text` imports or spells out.
fn paths(text: &str) -> Vec<String> {
    let code = without_comments(text).replace("pub(in crate::", "");
    let is_import = |&(at, _): &(usize, &str)| {
        ["", "pub", "pub(crate)"].contains(&code[..at].rsplit('\n').next().unwrap().trim())
    };
    let imports = code.match_indices("use ").filter(is_import);
    let imports = imports.flat_map(|(at, _)| expand(code[at + 4..].split(';').next().unwrap()));
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    let spelled = words.filter(|word| word.contains("::") && !word.ends_with(':'));
    imports.chain(spelled.map(String::from)).collect()
}

/// The module that defines what `path` means in `from`, if that is one of ours.
fn resolve(modules: &BTreeMap<Module, Vec<String>>, from: &Module, path: &str) -> Option<Module> {
    let mut at = from.clone();
    for (index, step) in path.split(" as ").next()?.split("::").enumerate() {
        let child = [&at[..], &[step.into()]].concat();
        match step {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            "self" => {}
            _ if modules.contains_key(&child) => at = child,
            _ if index == 0 => return None,
            _ => {
                let passed_on =
                    modules[&at].iter().find(|it| it.rsplit([':', ' ']).next() == Some(step));
                return passed_on.map_or(Some(at.clone()), |path| resolve(modules, &at, path));
            }
        }
    }
    Some(at)
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let module = |name: &str| -> Module {
        let steps = name.trim_end_matches(".rs").split('/').skip(1);
        steps.filter(|step| !["mod", "lib"].contains(step)).map(String::from).collect()
    };
    let modules: BTreeMap<_, _> =
        sources("src", ".rs").iter().map(|(name, text)| (module(name), paths(text))).collect();
    // Between two files, and between the two folders at which their paths part.
    let mut imports = BTreeSet::new();
    for (from, paths) in &modules {
        for to in
            paths.iter().filter_map(|path| resolve(&modules, from, path)).filter(|to| to != from)
        {
            if let Some(part) = from.iter().zip(&to).position(|(one, other)| one != other) {
                imports.insert((from[..=part].join("::") + "::*", to[..=part].join("::") + "::*"));
            }
            imports.insert((from.join("::"), to.join("::")));
        }
    }
    assert!(imports.contains(&("shell::*".into(), "view::*".into())));
    // An import is in no circle if nothing leads to it, or nothing leads on from it.
    let mut before = 0;
    while std::mem::replace(&mut before, imports.len()) != imports.len() {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        imports.retain(|(from, to)| ends.contains(from) && starts.contains(to));
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
