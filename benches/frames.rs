//! Frame times, launch time and memory on the software renderer at 1080×2400.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use huarong::harness::Player;

const FRAME: Duration = Duration::from_millis(16);

fn launch(folder: &Path) -> Player {
    Player::launch_at(folder, 1080, 2400, 2.625)
}

fn timed(action: impl FnOnce()) -> Duration {
    let start = Instant::now();
    action();
    start.elapsed()
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
    println!("{name:<34} median {:7.3} ms   95th {:7.3} ms   of {}", at(50), at(95), times.len());
}

/// Slides the gap round a square, timing each frame of each slide.
fn slide_frames(player: &Player) -> Vec<Duration> {
    let mut times = Vec::new();
    for key in "wasd".chars().cycle().take(200) {
        player.key(key);
        times.extend((0..6).map(|_| timed(|| assert!(player.frame(FRAME)))));
        player.wait(100);
    }
    times
}

/// Each launch is a new process, so that nothing is cached but the files.
fn launches(folder: &Path) -> Vec<Duration> {
    let launch = |_| {
        let mut child = Command::new(std::env::current_exe().expect("this program"));
        timed(|| assert!(child.arg("--launch").arg(folder).status().expect("a child").success()))
    };
    (0..21).map(launch).collect()
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    kilobytes.map_or("not measured on this system".into(), |kilobytes| {
        format!("{:.1} MB", kilobytes / 1024.0)
    })
}

fn main() {
    if let [_, flag, folder] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--launch"
    {
        let _player = launch(Path::new(folder));
        std::process::exit(0);
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let player = launch(folder.path());
    player.click("Play");
    (3..10).for_each(|_| player.key("+"));
    player.wait(300);
    println!("frames in 10 s at rest: {}", player.wait(10_000));
    report("mid-slide frame, 10×10", slide_frames(&player));
    report("full repaint, 10×10", (0..200).map(|_| timed(|| player.repaint())).collect());
    println!("peak resident memory: {}", peak_memory());

    let moves = || "wasd".chars().cycle().take(1000).map(|key| timed(|| player.key(key))).collect();
    report("a move, 200 moves in", moves());
    (0..100).for_each(|_| drop::<Vec<Duration>>(moves()));
    report("a move, 100,000 moves in", moves());

    player.key("r");
    player.key("w");
    player.key("s");
    player.key("n");
    player.flush();
    drop(player);
    report("launch to first frame, 10×10", launches(folder.path()));
}
