//! Hints and reviews, each from the input to the frame that shows it.

use std::time::Duration;

use huarong::harness::{Player, shared_solve};
use slint::platform::Key;

use crate::measure::{FRAME, percentile, report, timed};
use crate::{click, until};

const BOARDS: u64 = 21;

pub fn all(player: &Player) {
    click(player, &["Play", "Skip"]);
    for side in [4, 10, 20] {
        let (mut by_method, mut shortest, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
        for solve in (0..BOARDS).map(|seed| shared_solve(side, seed)) {
            reviews.push(review(player, &solve));
            player.key(Key::Escape);
            player.frame(Duration::from_secs(1));
            by_method.push(hint(player, || player.key("h")));
            let switch = player.control_at("Shortest way").expect("a hint");
            shortest.push(hint(player, || player.click_at(switch)));
            player.settle();
        }
        let ratio = percentile(&mut reviews, 50) / percentile(&mut by_method, 50);
        report(&format!("a hint, {side}×{side}"), by_method);
        report(&format!("the shortest way, {side}×{side}"), shortest);
        report(&format!("a review, {side}×{side}"), reviews);
        println!("that review takes as long as {ratio:.1} hints");
    }
}

/// The board's par is being sought meanwhile.
fn review(player: &Player, solve: &str) -> Duration {
    timed(|| {
        player.paste(solve);
        until(player, || player.has_review());
    })
}

fn hint(player: &Player, ask: impl FnOnce()) -> Duration {
    player.frame(FRAME);
    timed(|| {
        ask();
        until(player, || player.has_hint());
    })
}
