//! The report that a panic leaves for the next launch.

use std::path::Path;

use huarong::harness::{Player, report_faults};

use crate::support::*;

const NOTICE: &str = "Something went wrong last time. Your games are safe.";

/// The hook is the whole process's, so the run that panics is another process.
#[test]
fn a_panic_is_reported_at_the_next_launch_with_its_place_and_nothing_of_the_players() {
    if let Some(folder) = std::env::var_os("HUARONG_PANIC_IN") {
        report_faults(Path::new(&folder));
        let player = Player::launch(Path::new(&folder));
        arrows(&player, "R");
        player.wait(300);
        panic!("no photo is called {:?}", "Grandmother.jpg");
    }
    let panic_line = line!() - 2;
    let (player, folder) = playing_board(MIDDLE);
    player.flush();
    drop(player);
    let mut run = std::process::Command::new(std::env::current_exe().unwrap());
    run.arg("faults::a_panic_is_reported").env("HUARONG_PANIC_IN", folder.path());
    assert!(!run.output().unwrap().status.success());

    let player = Player::launch(folder.path());
    assert!(player.sees(NOTICE));
    assert_eq!(player.board(), after(MIDDLE, "R"));
    click(&player, &["Copy the report"]);
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let report = player.clipboard();
    assert!(report.starts_with(&format!("Huarong {version}\n{system} on ")), "{report}");
    let fault = format!("Panic at tests/app/faults.rs:{panic_line}\nno photo is called …\n");
    assert!(report.ends_with(&fault), "{report}");
    drop(player);
    assert!(!Player::launch(folder.path()).sees(NOTICE));
}

#[test]
fn a_report_is_offered_until_the_player_has_seen_to_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("fault-report.txt"), b"Huarong 0.1.0\n\xff").unwrap();
    assert!(Player::launch(folder.path()).sees(NOTICE));
    let player = Player::launch_at(folder.path(), 320, 568, 1.0);
    check_controls(&player, (320, 568), true);
    click(&player, &["Dismiss warning"]);
    drop(player);
    assert!(!Player::launch(folder.path()).sees(NOTICE));
}
