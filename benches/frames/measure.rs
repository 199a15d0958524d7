//! Timing things, and printing the figures.

use std::hint::black_box;
use std::time::{Duration, Instant};

use huarong::harness::Player;

pub const FRAME: Duration = Duration::from_millis(16);
/// The renderers take turns, so that a busy spell slows both, until each has drawn this many frames.
const FRAMES: usize = 480;

pub fn timed(action: impl FnOnce()) -> Duration {
    let start = Instant::now();
    action();
    start.elapsed()
}

/// The time that `share` out of 100 of `times` are within, in milliseconds.
pub fn percentile(times: &mut [Duration], share: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3
}

fn summary(name: &str, times: &mut [Duration]) -> String {
    let [median, high] = [50, 95].map(|share| percentile(times, share));
    format!("{name:<40} median {median:7.3} ms   95th {high:7.3} ms   of {:<4}", times.len())
}

pub fn report(name: &str, times: impl IntoIterator<Item = Duration>) {
    println!("{}", summary(name, &mut Vec::from_iter(times)).trim_end());
}

/// Reports the times of `frames`, and how much faster their median is than with Slint's own drawing.
pub fn compare(player: &Player, name: &str, mut frames: impl FnMut() -> Vec<Duration>) {
    let (mut ours, mut stock) = (Vec::new(), Vec::new());
    while ours.len() < FRAMES {
        for (times, is_stock) in [(&mut stock, true), (&mut ours, false)] {
            player.use_stock_renderer(is_stock);
            let turn = frames();
            assert!(!turn.is_empty(), "{name}: nothing was drawn");
            times.extend(turn);
        }
    }
    let stock = percentile(&mut stock, 50);
    let ratio = stock / percentile(&mut ours, 50);
    println!("{}   against {stock:6.3} ms   {ratio:.1}× stock", summary(name, &mut ours));
}

/// No frame that changes every pixel can be much quicker than this.
pub fn report_limit() {
    let (from, mut to) = (vec![1_u32; 1080 * 2400], vec![2_u32; 1080 * 2400]);
    let copy = |_| {
        std::thread::sleep(FRAME / 2);
        timed(|| black_box(&mut to).copy_from_slice(black_box(&from)))
    };
    report("the limit: copying a screen", (0..100).map(copy));
}

pub fn report_memory() {
    println!("peak resident memory: {}", memory("VmHWM:"));
}

/// How much memory the app gives back while a phone hides it.
pub fn report_hidden(player: &Player) {
    let shown = memory("VmRSS:");
    player.hidden(|| {
        // The painters free theirs on their own threads.
        std::thread::sleep(Duration::from_millis(500));
        println!("resident memory: {shown} in view, {} hidden", memory("VmRSS:"));
    });
}

fn memory(field: &str) -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    value.map_or("not measured on this system", str::trim).into()
}
