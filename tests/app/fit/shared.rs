//! The screens that all games share.

use std::path::Path;

use huarong::harness::Player;

use super::Inspector;
use crate::support::*;

pub fn tour(inspector: &mut Inspector) {
    for part in [a_new_player, a_player_with_a_past, mishaps] {
        part(inspector);
    }
}

fn a_new_player(inspector: &mut Inspector) {
    let (player, _folder) = with_settings(&[]);
    inspector.check(&player, "new");
    inspector.check_after(&player, "bad paste", || player.paste("1 2 3/4 5 6/8 7 0"));
    inspector.follow(
        &player,
        &["Dismiss", "Help", "Klotski", "Jigsaw", "Seek", "Back", "Progress", "Back"],
    );
    inspector.follow(&player, &["About", "Privacy statement", "Back", "Licences"]);
    let first_notice = player.controls().remove(1).0;
    inspector.follow(&player, &[&first_notice]);
    go_home(&player);
    inspector.follow(&player, &["Settings", "Speed-solving", "Change keys", "Down"]);
}

fn a_player_with_a_past(inspector: &mut Inspector) {
    let folder = used_folder();
    let player = Player::launch(folder.path());
    go_home(&player);
    inspector.check(&player, "used");
    inspector.follow(&player, &["Progress", "Past games", "Delete result", "Keep"]);

    let elsewhere = tempfile::tempdir().unwrap();
    let backup = elsewhere.path().join("backup.zip");
    go_home(&player);
    player.will_pick(&backup);
    click(&player, &["Settings", "Export a backup"]);
    inspector.follow(&player, &["Reset all results", "Reset"]);
    player.will_pick(&backup);
    inspector.follow(&player, &["Import a backup"]);
}

fn mishaps(inspector: &mut Inspector) {
    let folder = fixture("v1");
    std::fs::write(folder.path().join("settings.json"), "{").unwrap();
    let player = Player::launch(folder.path());
    go_home(&player);
    inspector.check(&player, "damaged");

    // A thread has only one window.
    std::thread::scope(|scope| {
        scope.spawn(|| inspector.check(&Player::launch(folder.path()), "second window"));
    });
    drop(player);

    let (player, folder) = playing();
    player.flush();
    block(&folder.path().join("games"));
    any_move(&player);
    player.flush();
    player.close();
    inspector.check(&player, "not saving");
}

/// Puts a file where a folder is needed.
fn block(folder: &Path) {
    std::fs::remove_dir_all(folder).ok();
    std::fs::write(folder, "").unwrap();
}
