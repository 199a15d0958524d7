//! A long history.

use std::path::Path;

use huarong::harness::Player;

use crate::{FRAME, click, report, timed};

/// Writes `count` results, as copies of a real one under new names and over many days.
pub fn history(count: u32, folder: &Path) {
    let fixture = include_str!("../../tests/fixtures/v1/history.jsonl");
    let mut result: serde_json::Value =
        serde_json::from_str(fixture.lines().nth(1).expect("a result")).expect("JSON");
    result["play"]["par"] = 21.into();
    let line = |index: u32| {
        let day = index / 100;
        result["play"]["id"] = format!("{index:032x}").into();
        result["ended"]["utc"] =
            format!("{}-{:02}-{:02}T12:00:00Z", 2020 + day / 336, day / 28 % 12 + 1, day % 28 + 1)
                .into();
        format!("{result}\n")
    };
    std::fs::create_dir_all(folder).expect("a writable folder");
    std::fs::write(folder.join("history.jsonl"), (0..count).map(line).collect::<String>())
        .expect("a writable folder");
}

pub fn open(player: &Player) {
    player.settle();
    let open = |_| {
        player.key(slint::platform::Key::Escape);
        player.settle();
        let at = player.control_at("Records").expect("home");
        timed(|| {
            player.click_at(at);
            player.frame(FRAME);
        })
    };
    report("the overview", (0..21).map(open));
    assert!(player.sees("100000"));
    report("one size's charts, of all 100,000", [timed(|| click(player, &["Full shuffle 3×3"]))]);
}
