//! Scrolling under a finger.

use std::time::Duration;

use huarong::harness::{Phase, Player};

use crate::click;
use crate::measure::{FRAME, compare, timed};

/// The frames of a finger that sweeps to and fro once round `at`, 10 pixels a frame, 60 times a
/// second. A step that changes nothing is no frame.
pub fn sweep(player: &Player, (x, y): (f32, f32), way: (f32, f32)) -> Vec<Duration> {
    let frame = |count: i32| {
        let along = ((count + 45) % 60 - 30).abs() as f32 * 10.0 - 150.0;
        let mut drawn = false;
        std::thread::sleep(FRAME / 2);
        let time = timed(|| {
            player.finger(0, Phase::Move, (x + way.0 * along, y + way.1 * along));
            drawn = player.frame(FRAME);
        });
        drawn.then_some(time)
    };
    (1..=60).filter_map(frame).collect()
}

/// Puts a finger on the page and drags that up to `at`, so that the page follows it.
pub fn grab(player: &Player, at: (f32, f32)) {
    player.finger(0, Phase::Down, (at.0, at.1 + 200.0));
    for step in (0..10).rev() {
        player.finger(0, Phase::Move, (at.0, at.1 + 20.0 * step as f32));
        player.frame(FRAME);
    }
}

/// Drags the page that is open up and down.
pub fn page(player: &Player, name: &str) {
    let (at, before) = ((205.0, 340.0), player.labels());
    grab(player, at);
    player.settle();
    assert!(player.labels() != before, "{name}: the page does not scroll");
    compare(player, name, || sweep(player, at, (0.0, 1.0)));
    player.finger(0, Phase::Cancel, at);
    player.wait(1000);
}

pub fn lists(player: &Player) {
    for (way, name) in [
        (&["Settings"][..], "a scroll of Settings"),
        (&["Sliding puzzle"], "a scroll of the sliding puzzle's page"),
        (&["Sliding puzzle", "Pictures"], "a scroll of the built-in pictures"),
    ] {
        click(player, way);
        player.wait(300);
        page(player, name);
        way.iter().for_each(|_| click(player, &["Back"]));
    }
    // Home fits the screen until the screen is short and everything is enlarged.
    player.resize(1080, 1920, 3.375);
    player.set_text_scale(2.0);
    player.wait(300);
    player.settle();
    page(player, "a scroll of Home, enlarged");
}
