//! Seek.

use huarong::harness::{Phase, Player, deal_scene};

use crate::measure::{compare, report, report_memory, timed};
use crate::scroll::sweep;
use crate::{click, until};

pub fn all(player: &Player) {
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
    compare(player, "a Seek scroll", || sweep(player, (205.0, 400.0), (3.0, 0.0)));
    report_memory();
}
