//! Each game's own settings, options and progress, from the formats in which they lay among the shared ones.

use std::fs;
use std::path::Path;

use huarong::harness::Player;
use serde_json::{Value, json};

use crate::support::*;

fn json_in(folder: &Path, file: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.join(file)).unwrap()).unwrap()
}

/// The fixtures hold the same settings, and none of the games' is at its default.
#[test]
fn every_setting_of_a_game_moves_under_that_games_name() {
    let expected = json_in(fixture("v3-own").path(), "settings.json");
    for version in ["v2-own", "v3-own"] {
        let folder = fixture(version);
        let player = Player::launch_at(folder.path(), 420, 2400, 1.0);
        // A shared setting and one of a game, each switched and switched back.
        click(&player, &["设置", "动画", "动画", "赛前观察", "赛前观察"]);
        player.flush();
        assert_eq!(json_in(folder.path(), "settings.json"), expected, "{version}");
    }
}

#[test]
fn a_games_progress_moves_under_its_name_from_a_summary_or_from_the_history() {
    for lost in ["history.jsonl", "summary.json"] {
        let folder = fixture("v2");
        fs::remove_file(folder.path().join(lost)).unwrap();
        let player = Player::launch(folder.path());
        player.settle();
        player.flush();
        // Only the history tells that the day with help was finished.
        let late = ["2026-12-29", "2026-12-30"];
        let sliding = json!({
            "puzzles": [],
            "days": ["2026-12-27"],
            "days_late": &late[usize::from(lost == "history.jsonl")..],
            "days_played": ["2026-12-27", "2026-12-29", "2026-12-30"],
            "days_helped": ["2026-12-29"],
            "gentle_played": [],
            "gentle_helped": [],
        });
        let summary = json_in(folder.path(), "summary.json");
        assert_eq!(
            (&summary["games"], summary.get("days")),
            (&json!({"sliding": sliding}), None),
            "{lost}"
        );
    }
}

#[test]
fn a_daily_counts_for_its_day_when_only_the_tally_has_it() {
    let folder = fixture("v2");
    fs::remove_file(folder.path().join("summary.json")).unwrap();
    Player::launch(folder.path()).flush();
    let before = json_in(folder.path(), "summary.json")["games"].take();
    // The first launch puts the tally's lines into the history, and the second counts from those alone.
    for lost in ["history.jsonl", "summary.json"] {
        fs::remove_file(folder.path().join(lost)).unwrap();
        Player::launch(folder.path()).flush();
    }
    let lines = fs::read_to_string(folder.path().join("history.jsonl")).unwrap();
    assert!(lines.contains("tally") && !lines.contains("slides") && !lines.contains("remnant"));
    assert_eq!(before["sliding"]["days_late"], json!(["2026-12-29", "2026-12-30"]));
    assert_eq!(json_in(folder.path(), "summary.json")["games"], before);
}

#[test]
fn a_games_settings_that_cannot_be_read_are_set_aside_and_not_overwritten() {
    let folder = fixture("v3-own");
    edit(&folder.path().join("settings.json"), |text| text.replace("felt", "velvet"));
    assert!(Player::launch(folder.path()).sees("settings.json"));
    let kept = json_in(folder.path(), "damaged/settings.json.1");
    assert_eq!(kept["games"]["jigsaw"]["table"], "velvet");
}
