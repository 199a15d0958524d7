//! A fifth game gets its card, its setting, its record, undo, saving and backups from shared code.

use std::path::Path;

use huarong::harness::Player;
use serde_json::{Value, json};
use tempfile::TempDir;

fn click(player: &Player, labels: &[&str]) {
    for label in labels {
        player.click(label);
        player.settle();
    }
}

fn launch(folder: &Path) -> Player {
    Player::launch_at(folder, 420, 1600, 1.0)
}

fn saved(folder: &Path, file: &str) -> Value {
    let bytes = std::fs::read(folder.join(file)).unwrap();
    serde_json::from_slice::<Value>(&bytes).unwrap()["games"]["toy"].take()
}

#[test]
fn a_fifth_game_keeps_its_own_setting_and_record() {
    let (folder, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let player = launch(folder.path());
    assert!(player.sees("Longest win: 0"));
    click(&player, &["Settings", "Large heap", "Back", "Pebbles"]);
    assert!(player.sees("5 left"));
    click(&player, &["Take 2"]);
    player.key("2");
    player.key("z");
    player.flush();
    drop(player);

    let player = launch(folder.path());
    assert!(player.sees("3 left"));
    click(&player, &["Take 1", "Take 1", "Take 1"]);
    assert!(player.sees("Solved!"));
    click(&player, &["Back"]);
    assert!(player.sees("Longest win: 4"));
    click(&player, &["Progress"]);
    assert!(player.control_at("heap").is_some());
    let backup = other.path().join("backup.zip");
    player.will_pick(&backup);
    click(&player, &["Back", "Settings", "Export a backup"]);
    assert_eq!(saved(folder.path(), "settings.json"), json!({"large_heap": true}));
    assert_eq!(saved(folder.path(), "summary.json"), json!({"most_moves": 4}));
    drop(player);

    let player = launch(&other.path().join("data"));
    player.drop_file(&backup);
    player.settle();
    // The toy has no German, so its own strings stay English.
    player.set_system_language("de");
    assert!(player.sees("Pebbles") && player.sees("Einstellungen"), "{:?}", player.texts());
    player.set_system_language("zh-Hans-CN");
    assert!(player.sees("最长一局：4"));
    click(&player, &["石子"]);
    assert!(player.sees("5"));
}
