//! The native side of `web/bench`: the same frames at the same size.

use huarong::harness::{Phase, Player};

use crate::click;
use crate::measure::{FRAME, report, timed};
use crate::scroll::{grab, sweep};

pub fn twins(player: &Player) {
    player.resize(1170, 2532, 3.0);
    click(player, &["Settings"]);
    player.wait(300);
    let at = (195.0, 400.0);
    grab(player, at);
    report("scroll", (0..5).flat_map(|_| sweep(player, at, (0.0, 1.0))));
    player.finger(0, Phase::Cancel, at);

    player.paste("1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12");
    player.settle();
    player.wait(300);
    let slide = |key: char| {
        player.key(key);
        // A browser's frames are a refresh apart too, and find the caches as cold.
        let frame = |_| {
            std::thread::sleep(FRAME);
            timed(|| assert!(player.frame(FRAME)))
        };
        let times: Vec<_> = (0..6).map(frame).collect();
        player.wait(100);
        times
    };
    report("slide", "sdwa".chars().cycle().take(40).flat_map(slide));
}
