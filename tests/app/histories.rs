//! Made-up histories, as the released format 2 has them.

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::json;
use tempfile::TempDir;

/// A folder with a 4×4 game for each of `games`: the minutes after 1 November 2026 at which it ended, and its
/// seconds. Without those it was given up.
pub fn folder_with(games: impl IntoIterator<Item = (i64, Option<u64>)>) -> TempDir {
    let (folder, start) =
        (TempDir::new().unwrap(), "2026-11-01T04:00:00Z".parse::<DateTime<Utc>>().unwrap());
    let line = |(index, (minutes, seconds)): (usize, (i64, Option<u64>))| {
        let ms = seconds.unwrap_or(1) * 1000;
        let result = json!({
            "version": 2, "game": "sliding", "size": "4x4", "variant": "classic",
            "ended": {"utc": start + TimeDelta::minutes(minutes), "offset_seconds": 28800},
            "outcome": if seconds.is_some() { "solved" } else { "given_up" },
            "play": {
                "id": format!("{:032x}", index + 1), "practice": false, "assisted": false, "par": 5, "time_ms": ms,
                "start": "1 2 3 4/0 6 7 8/5 10 11 12/9 13 14 15",
                "slides": if seconds.is_some() { "U2L3" } else { "UU" }, "delays_ms": [0, ms],
            },
        });
        format!("{result}\n")
    };
    std::fs::write(
        folder.path().join("history.jsonl"),
        String::from_iter(games.into_iter().enumerate().map(line)),
    )
    .unwrap();
    folder
}

/// On each of `count` days, four solves in the `seconds` of that day, and a game that was given up.
pub fn days(count: i64, seconds: impl Fn(i64) -> i64) -> TempDir {
    folder_with((0..5 * count).map(|game| {
        (game / 5 * 1440 + game % 5 * 9, (game % 5 != 2).then(|| seconds(game / 5) as u64))
    }))
}
