//! Chinese: that everything has a translation, and that it is used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use huarong::harness::Player;

use crate::support::*;

/// Every file under `folder` whose name ends so, without its comments.
fn sources(folder: &str, ending: &str) -> String {
    let all = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let chosen = all.into_iter().filter(|(name, _)| name.ends_with(ending));
    let text: String = chosen.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect();
    text.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The first string literal in `text`.
fn quoted(text: &str) -> String {
    text.replace("\\\"", "\0").split('"').nth(1).unwrap().replace('\0', "\"")
}

/// The literal after each `mark`.
fn marked(text: &str, mark: &str) -> BTreeSet<String> {
    text.split(mark).skip(1).filter(|rest| rest.trim_start().starts_with('"')).map(quoted).collect()
}

fn places(text: &str) -> usize {
    text.matches('{').count()
}

/// Each source text in the Chinese catalogue `file`, with its translation.
fn catalogue(file: &str) -> BTreeMap<String, String> {
    let entry = |entry: &str| (quoted(entry), quoted(entry.split_once("msgstr").unwrap().1));
    sources("ui/lang/zh_CN", file).split("\n\n").skip(1).map(entry).collect()
}

fn assert_translates(catalogue: &BTreeMap<String, String>, wanted: &BTreeSet<String>) {
    let had = catalogue.keys().cloned().collect();
    assert_eq!(wanted.symmetric_difference(&had).collect::<Vec<_>>(), [""; 0]);
    for (english, chinese) in catalogue {
        let kept = ["Ao{}", "{} of {}"].contains(&english.as_str());
        assert!((kept || !chinese.is_ascii()) && places(english) == places(chinese), "{english}");
    }
}

#[test]
fn every_string_of_the_markup_is_translated_and_no_translation_is_left_over() {
    assert_translates(&catalogue("huarong-ui.po"), &marked(&sources("ui", ".slint"), "@tr("));
}

#[test]
fn the_markup_shows_no_word_that_bypasses_translation() {
    let markup = sources("ui", ".slint");
    for property in
        ["text:", "label:", "title:", "detail:", "description:", "action:", "verb:", "return"]
    {
        for literal in marked(&markup, property) {
            let outside: String = literal.split(['{', '}']).step_by(2).collect();
            assert!(!outside.contains(char::is_alphabetic), "{literal}");
        }
    }
}

#[test]
fn every_error_that_a_player_can_read_is_translated() {
    let wanted = marked(&sources("src", ".rs").replace("str!(", ""), "tr!(");
    assert!(wanted.len() > 30);
    assert_translates(&catalogue("errors.po"), &wanted);

    let code = [
        sources("src/core/picture", ".rs"),
        sources("src/games/sliding/rules/notation", ".rs"),
        sources("src/games/sliding/rules", "board.rs"),
        sources("src/games/klotski/rules/notation", ".rs"),
        sources("src/games/sliding/rules", "size.rs"),
        sources("src/core/store", "backup/error.rs"),
        sources("src/core/store", "library.rs"),
        sources("src/view", "platform.rs"),
    ];
    let untranslated = marked(&code.concat(), "#[error(");
    assert_eq!(untranslated.iter().collect::<Vec<_>>(), ["{0}", "{}"]);
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen_and_switches_at_once() {
    let (player, folder) = with_settings(&[]);
    player.set_system_language("zh-Hans-CN");
    assert!(player.sees("数字华容道") && player.sees("拼图"));
    player.paste("1 2/0");
    assert!(player.sees("这不是有效的局面：第 2 行太短"));
    click(&player, &["找东西", "第 1 关", "开始"]);
    let latin: Vec<_> = player
        .texts()
        .into_iter()
        .filter(|it| it.contains(|c: char| c.is_ascii_alphabetic()))
        .collect();
    assert_eq!(latin, [""; 0]);

    click(&player, &["更多", "设置", "English"]);
    assert!(player.sees("Settings"));
    click(&player, &["中文"]);
    player.flush();
    drop(player);
    assert!(Player::launch(folder.path()).sees("得分"));
}

#[test]
fn the_names_that_rust_translates_follow_a_change_of_language_at_once() {
    let (player, _folder) = after_clicks(&["Klotski", "First Outing"]);
    player.set_system_language("zh-Hans-CN");
    assert!(player.sees("初出茅庐") && !player.sees("First Outing"));
    player.set_system_language("en");
    click(&player, &["Back", "Back", "Seek", "Level 1", "Start"]);
    let english = player.parts();
    player.set_system_language("zh-Hans-CN");
    let chinese = player.parts();
    assert!(!english.is_empty() && english.iter().all(|(name, _)| name.is_ascii()));
    assert!(chinese.len() == english.len() && chinese.iter().all(|(name, _)| !name.is_ascii()));
}

#[test]
fn no_translation_of_a_name_is_left_over() {
    let code = sources("src/games", ".rs");
    for english in catalogue("seek.po").keys().chain(catalogue("klotski.po").keys()) {
        assert!(code.contains(&format!("\"{english}\"")), "{english}");
    }
}
