//! Seek.

use std::time::Duration;

use huarong::harness::{Phase, Player, deal_scene};

use crate::measure::{FRAME, compare, report, report_hidden, report_memory, timed};
use crate::scroll::sweep;
use crate::{click, until};

const MIDDLE: (f32, f32) = (205.0, 400.0);

/// The last level of each chapter, and so every twist.
pub fn all(player: &Player) {
    click(player, &["Seek", "Untimed"]);
    for (place, level) in ["Kitchen", "Seaside", "Garden", "Town", "Workshop", "New Year"]
        .into_iter()
        .zip((6..).step_by(6))
    {
        click(player, &[place, &format!("Level {level}"), "Start"]);
        let laid_out = |seed| timed(|| assert!(deal_scene(level, seed) > 0));
        report(&format!("{place}: laid out"), (0..200).map(laid_out));
        report(&format!("{place}: the first screen visible"), (0..21).map(|_| new_scene(player)));
        player.key(slint::platform::Key::PageDown);
        player.wait(1000);
        player.settle();
        if place == "Workshop" {
            player.wait(2000);
            compare(player, "Workshop: the belt drifting", || drift(player));
        }
        player.finger(0, Phase::Down, MIDDLE);
        compare(player, &format!("{place}: a drag"), || sweep(player, MIDDLE, (3.0, 0.0)));
        player.finger(0, Phase::Cancel, MIDDLE);
        if place == "New Year" {
            report("New Year: a pinch", pinch(player));
            report_hidden(player);
        }
        click(player, &["Map"]);
    }
    report_memory();
}

fn new_scene(player: &Player) -> Duration {
    player.settle();
    timed(|| {
        player.key("n");
        player.key(' ');
        until(player, || player.has_stage());
    })
}

/// In as far as it goes, and out again.
fn pinch(player: &Player) -> Vec<Duration> {
    let fingers = |phase, reach: f32| {
        player.finger(0, phase, (MIDDLE.0 - reach, MIDDLE.1));
        player.finger(1, phase, (MIDDLE.0 + reach, MIDDLE.1));
    };
    fingers(Phase::Down, 60.0);
    let frame = |turn: i32| {
        std::thread::sleep(FRAME);
        timed(|| {
            fingers(Phase::Move, 150.0 - 3.0 * (turn - 30).abs() as f32);
            assert!(player.frame(FRAME));
        })
    };
    let times = (1..=60).map(frame).collect();
    fingers(Phase::Up, 60.0);
    player.settle();
    times
}

fn drift(player: &Player) -> Vec<Duration> {
    let frame = |_| {
        std::thread::sleep(FRAME / 2);
        timed(|| assert!(player.frame(FRAME), "the belt stands"))
    };
    (0..60).map(frame).collect()
}
