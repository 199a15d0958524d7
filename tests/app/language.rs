//! That every language is whole, and that it is used. `ui/lang/update.py --check` holds the templates to the source.

use std::collections::BTreeSet;
use std::path::Path;

use huarong::harness::{Language, Player};
use rspolib::{POEntry, POFile, TranslatedEntry};

use crate::support::*;

/// Every file under `folder` whose name ends so, without its comments.
pub fn sources(folder: &str, ending: &str) -> String {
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

/// A gettext file in `ui/lang`.
pub fn catalogue(path: &str) -> POFile {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui/lang").join(path);
    rspolib::pofile(std::fs::read_to_string(&path).unwrap().as_str()).unwrap()
}

fn translated() -> impl Iterator<Item = &'static Language> {
    Language::offered().skip(1)
}

/// Which values `text` shows, apart from the count of a plural. `{}` is the next value.
fn values(text: &str) -> BTreeSet<usize> {
    let names = text
        .split('{')
        .skip(1)
        .map(|rest| rest.split_once('}').expect(text).0)
        .filter(|&name| name != "n");
    names
        .enumerate()
        .map(|(next, name)| if name.is_empty() { next } else { name.parse().expect(text) })
        .collect()
}

#[test]
fn every_language_translates_every_string_with_its_values_and_has_none_left_over() {
    let key =
        |entry: &POEntry| (entry.msgctxt.clone(), entry.msgid.clone(), entry.msgid_plural.clone());
    for name in ["huarong-ui", "errors", "klotski", "seek", "language", "launcher"] {
        let wanted: BTreeSet<_> =
            catalogue(&format!("{name}.pot")).entries.iter().map(key).collect();
        for language in translated() {
            let path = format!("{}/LC_MESSAGES/{name}.po", language.folder);
            let entries = catalogue(&path).entries;
            let done: BTreeSet<_> =
                entries.iter().filter(|entry| entry.translated()).map(key).collect();
            let differences: Vec<_> = wanted.symmetric_difference(&done).collect();
            assert!(differences.is_empty(), "{path}: {differences:?}");
            for entry in &entries {
                for text in entry.msgstr.iter().chain(&entry.msgstr_plural) {
                    assert_eq!(values(text), values(&entry.msgid), "{path}: {text}");
                }
            }
        }
    }
}

#[test]
fn every_language_has_the_whole_privacy_statement_and_shows_it() {
    let titles = |text: &'static str| {
        text.lines().filter_map(|line| line.strip_prefix("## ")).collect::<Vec<_>>()
    };
    let (player, _folder) = after_clicks(&["About", "Privacy statement"]);
    for language in translated() {
        let own = titles(language.privacy.expect(language.id));
        assert_eq!(
            own.len(),
            titles(include_str!("../../docs/privacy.md")).len(),
            "{}",
            language.id
        );
        player.set_system_language(language.id);
        assert!(player.sees(own[0]) && !player.sees("Nothing is collected"), "{}", language.id);
    }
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
    click(&player, &["简体中文"]);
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
fn settings_lists_each_language_by_its_own_name_and_the_choice_lasts() {
    for (name, title) in [
        ("Deutsch", "Einstellungen"),
        ("Español", "Ajustes"),
        ("繁體中文", "設定"),
        ("简体中文", "设置"),
    ] {
        let (player, folder) = after_clicks(&["Settings", name]);
        assert!(player.sees(title) && player.sees("English"), "{name}");
        player.flush();
        drop(player);
        assert!(Player::launch(folder.path()).sees(title), "{name}");
    }
}

#[test]
fn numbers_plurals_and_dates_follow_the_language() {
    for (locale, time, moves, day) in [
        ("en-GB", "0:12.00", ["1 move", "2 moves"], "5 Mar 2027"),
        ("de-AT", "0:12,00", ["1 Zug", "2 Züge"], "5. Mär 2027"),
        ("es-MX", "0:12,00", ["1 jugada", "2 jugadas"], "5 mar 2027"),
        ("zh-HK", "0:12.00", ["1 步", "2 步"], "2027年3月5日"),
    ] {
        let (player, _folder) = playing();
        player.set_date("2027-03-05T12:00:00+00:00");
        for board in ["1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/0 7 8"] {
            player.paste(board);
            solve_in(&player, 12);
        }
        go_home(&player);
        click(&player, &["Progress", "Past games"]);
        player.set_system_language(locale);
        player.settle();
        let texts = player.texts();
        for part in [time, moves[0], moves[1], day] {
            assert!(
                texts.iter().any(|text| format!("{text} ").contains(&format!("{part} "))),
                "{part}: {texts:?}"
            );
        }
    }
}

#[test]
fn times_on_the_screen_change_their_decimal_mark_with_the_language() {
    let (player, _folder) = speed_solving();
    click(&player, &["More", "Other sizes", "4×4"]);
    solve_large(&player, 100);
    click(&player, &["Details"]);
    let times = |mark: char| {
        let is_time = |text: &&String| {
            let signs: Vec<_> = text.chars().collect();
            signs
                .windows(3)
                .any(|it| it[0].is_ascii_digit() && it[1] == mark && it[2].is_ascii_digit())
        };
        player.texts().iter().filter(is_time).count()
    };
    let count = times('.');
    player.set_system_language("de");
    player.settle();
    assert!(count > 3 && times(',') > 3 && times('.') == 0, "{:?}", player.texts());
}
