//! Playing moves out by themselves.

use std::time::Duration;

/// How often to step, and by how many moves, to play `speed` moves a second.
pub fn pace(speed: i32) -> (Duration, usize) {
    let speed = speed.max(1) as u32;
    let moves = speed.div_ceil(60);
    (Duration::from_secs(moves.into()) / speed, moves as usize)
}
