//! No text is cut off or lies over another, on any screen of the smallest phone, in any language or text size.
//! A screen that fails is saved under `target/tmp/fit`. With `HUARONG_SCREENS=de`, every German screen is.

mod others;
mod shared;
mod sliding;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use huarong::harness::{LARGEST_TEXT, Language, Player, name_site};

use crate::language::sources;
use crate::support::*;

/// The usual text, and the largest with and without Android's bold text.
const TEXT_SETTINGS: [(f32, i32); 3] = [(1.0, 0), (LARGEST_TEXT, 0), (LARGEST_TEXT, 300)];

#[test]
fn all_text_fits_in_the_latin_script() {
    tour(|language| language.chinese_script().is_none());
}

#[test]
#[ignore = "needs Debian's fonts-noto-cjk"]
fn all_text_fits_in_chinese() {
    tour(|language| language.chinese_script().is_some());
}

#[test]
fn cut_text_is_found() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Settings"]);
    assert_eq!(player.misfits(), [""; 0]);
    player.resize(90, 568, 1.0);
    assert!(player.misfits().iter().any(|fault| fault.starts_with("\"Settings\" needs a width")));
}

fn tour(is_wanted: fn(&Language) -> bool) {
    name_site("https://huarong.invalid/");
    let languages = Language::offered().filter(|language| is_wanted(language)).collect();
    let mut inspector = Inspector { languages, visited: BTreeSet::new(), faults: BTreeMap::new() };
    for part in [shared::tour, sliding::tour, others::tour] {
        part(&mut inspector);
    }
    let faults = inspector.faults.iter().map(|(fault, stop)| format!("{stop}: {fault}"));
    let faults = Vec::from_iter(BTreeSet::from_iter(faults));
    assert!(faults.is_empty(), "{} texts do not fit:\n{}", faults.len(), faults.join("\n"));
    assert_eq!(Vec::from_iter(places().difference(&inspector.visited)), [""; 0], "not on the tour");
}

/// Every screen, dialog and page that the markup declares.
fn places() -> BTreeSet<String> {
    let markup = sources("ui", ".slint");
    let between = |start: &'static str, end| {
        markup.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
    };
    let listed = between("enum Screen {", '}')
        .chain(between("enum Dialog {", '}'))
        .flat_map(|list| list.split(','));
    let names = listed.chain(between("Nav.page == \"", '"'));
    names.map(|name| name.trim().replace('-', "")).filter(|name| !name.is_empty()).collect()
}

/// Looks at the screens of a player who plays in English.
struct Inspector {
    languages: Vec<&'static Language>,
    visited: BTreeSet<String>,
    /// Each fault, and the first stop that had it.
    faults: BTreeMap<String, String>,
}

impl Inspector {
    /// Clicks each control in turn, and checks the screen after every click.
    fn follow(&mut self, player: &Player, labels: &[&str]) {
        for label in labels {
            click(player, &[label]);
            self.check(player, label);
        }
    }

    fn check(&mut self, player: &Player, stop: &str) {
        self.check_after(player, stop, || ());
    }

    /// Runs `action` again in each language, for a message that is worded when it appears.
    fn check_after(&mut self, player: &Player, stop: &str, action: impl Fn()) {
        rest(player);
        self.visited.extend(player.place().map(|name| name.to_lowercase()));
        let (width, height) = player.picture().dimensions();
        player.resize(320, 568, 1.0);
        for language in &self.languages {
            player.set_system_language(language.id);
            for (scale, added_weight) in TEXT_SETTINGS {
                player.set_system(|system| {
                    (system.text_scale, system.added_weight) = (scale, added_weight)
                });
                action();
                player.settle();
                let [screen, page, _] = player.place();
                let bold = if added_weight > 0 { " bold" } else { "" };
                let name = format!("{screen} {page} {stop} {} ×{scale}{bold}", language.id);
                let known = self.faults.len();
                for fault in player.misfits() {
                    self.faults.entry(fault).or_insert(name.clone());
                }
                if self.faults.len() > known
                    || std::env::var("HUARONG_SCREENS").is_ok_and(|id| id == language.id)
                {
                    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fit");
                    std::fs::create_dir_all(&folder).unwrap();
                    player.screenshot(&folder.join(format!("{name}.png")));
                }
            }
        }
        player.set_system_language("en");
        player.set_text_scale(1.0);
        player.resize(width, height, 1.0);
        player.settle();
    }
}
