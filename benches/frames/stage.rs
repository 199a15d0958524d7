//! The jigsaw and Seek.

use std::time::Duration;

use huarong::harness::{Phase, Player, deal_scene};

use crate::{FRAME, click, report, report_memory, timed, until};

/// The frames of a finger that sweeps to and fro round `at`, 10 pixels a frame, 60 times a second.
fn sweep(player: &Player, (x, y): (f32, f32), way: (f32, f32)) -> Vec<Duration> {
    let frame = |count: i32| {
        let along = ((count + 15) % 60 - 30).abs() as f32 * 10.0 - 150.0;
        std::thread::sleep(FRAME / 2);
        timed(|| {
            player.finger(0, Phase::Move, (x + way.0 * along, y + way.1 * along));
            player.frame(FRAME);
        })
    };
    (1..=300).map(frame).collect()
}

pub fn jigsaw(player: &Player) {
    click(player, &["Jigsaw", "Koi pond", "10×10", "More pieces", "More pieces", "More pieces"]);
    let cut = |_| {
        timed(|| {
            player.key("n");
            player.settle();
        })
    };
    click(player, &["Play"]);
    report("500 pieces, cut and drawn", (0..11).map(cut));
    let first = || {
        let piece = player.labels().into_iter().find_map(|(label, [x, y, ..])| {
            let (row, column) = label.strip_prefix("Piece for row ")?.split_once(", column ")?;
            Some((row.parse::<f32>().ok()?, column.parse::<f32>().ok()?, (x + 40.0, y + 40.0)))
        });
        piece.expect("a piece in the tray")
    };
    let [x, y, width, _] = player.bounds_of("Frame").expect("a frame");
    for _ in 0..480 {
        let (row, column, at) = first();
        let pitch = width / 22.0;
        player.drag(&[
            at,
            (at.0, at.1 - 20.0),
            (x + (column - 0.5) * pitch, y + (row - 0.5) * pitch),
        ]);
        player.frame(FRAME);
    }
    click(player, &["Zoom in"; 4]);
    let at = first().2;
    player.finger(0, Phase::Down, at);
    player.finger(0, Phase::Move, (at.0, at.1 - 20.0));
    report("a drag frame, 480 pieces on the table", sweep(player, (205.0, 400.0), (1.0, 1.0)));
    player.finger(0, Phase::Cancel, at);
    player.finger(1, Phase::Down, (205.0, 200.0));
    player.finger(0, Phase::Down, (205.0, 400.0));
    player.finger(1, Phase::Up, (205.0, 200.0));
    report("a pan frame", sweep(player, (205.0, 400.0), (1.0, 1.0)));
    report_memory();
}

pub fn seek(player: &Player) {
    click(player, &["Seek", "Level 36", "Start"]);
    report("level 36 laid out", (0..200).map(|seed| timed(|| assert!(deal_scene(36, seed) > 0))));
    let show = |_| {
        player.settle();
        timed(|| {
            player.key("n");
            player.key(' ');
            until(player, || player.has_stage());
        })
    };
    report("a new scene's first screen visible", (0..21).map(show));
    player.key(slint::platform::Key::PageDown);
    player.wait(1000);
    player.finger(0, Phase::Down, (205.0, 400.0));
    report("a scroll frame", sweep(player, (205.0, 400.0), (3.0, 0.0)));
    report_memory();
}
