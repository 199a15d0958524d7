//! A long history, and a long game.

use std::path::Path;

use huarong::harness::{Player, method_moves};
use slint::platform::Key;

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
        player.key(Key::Escape);
        player.settle();
        // Or the click would be the second half of a double tap.
        player.wait(400);
        let at = player.control_at("Progress").expect("home");
        timed(|| {
            player.click_at(at);
            player.frame(FRAME);
        })
    };
    report("Progress", (0..21).map(open));
    let size = player.controls().into_iter().find(|(label, _)| label.starts_with("3×3 · usually"));
    let (size, _) = size.expect("the row of a size");
    report("one size's charts and sessions", [timed(|| click(player, &[&size]))]);
    click(player, &["Play"]);
    let win = |_| {
        player.key("n");
        player.settle();
        let arrow = |way| match way {
            'U' => Key::UpArrow,
            'D' => Key::DownArrow,
            'L' => Key::LeftArrow,
            _ => Key::RightArrow,
        };
        let mut keys = Vec::from_iter(method_moves(&player.board()).chars().map(arrow));
        let last = keys.pop().expect("a move");
        keys.into_iter().for_each(|key| player.key(key));
        player.flush();
        timed(|| {
            player.key(last);
            player.settle();
            player.flush();
        })
    };
    report("a win, until it is on the disk and all its jobs are done", (0..21).map(win));
}

/// Writes a current game in which a tile has slid to and fro `count` times.
pub fn long_game(count: usize, folder: &Path) {
    let key =
        serde_json::json!({"version": 2, "game": "sliding", "size": "3x3", "variant": "given"});
    let (mut place, mut game) = (key.clone(), key);
    place["in_game"] = true.into();
    game["play"] = serde_json::json!({
        "id": "1", "practice": false, "assisted": false, "par": 18, "time_ms": 250 * count,
        "start": "1 5 0/2 6 3/7 4 8", "slides": "RL".repeat(count / 2), "delays_ms": vec![250; count],
    });
    std::fs::create_dir_all(folder.join("games")).expect("a writable folder");
    for (file, text) in [("place.json", place), ("games/sliding-3x3-given.json", game)] {
        std::fs::write(folder.join(file), text.to_string()).expect("a writable folder");
    }
}

pub fn save(player: &Player) {
    let written = || {
        let counts = std::fs::read_to_string("/proc/self/io").ok()?;
        counts.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse::<u64>().ok())
    };
    let slide = |count: usize| {
        timed(|| {
            player.key([Key::RightArrow, Key::LeftArrow][count % 2]);
            player.flush();
        })
    };
    player.settle();
    slide(0);
    let (before, times) = (written(), (1..=100).map(slide).collect::<Vec<_>>());
    let bytes = written().zip(before).map(|(after, before)| (after - before) / 100);
    report(&format!("move {} and its save", player.moves()), times);
    println!(
        "bytes written for each: {}",
        bytes.map_or("not measured on this system".into(), |it| it.to_string())
    );
}
