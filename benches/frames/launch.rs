//! The processor time of a launch, until Home has all its pictures.

use std::path::Path;

const LAUNCHES: u32 = 20;

/// The milliseconds that this process's finished children have spent on the processor, in all their threads.
fn children_ms() -> Option<u32> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    // The user and the system time, in hundredths of a second.
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
    fields.map(|ticks| Some(ticks.parse::<u32>().ok()? * 10)).sum()
}

/// Has `launch` take turns without the painted pictures in `cache` and with them.
pub fn compare(name: &str, cache: &Path, launch: impl Fn()) {
    let mut spent = [0, 0];
    for _ in 0..LAUNCHES {
        std::fs::remove_dir_all(cache).ok();
        for total in &mut spent {
            let Some(before) = children_ms() else {
                return println!("not measured on this system");
            };
            launch();
            *total += children_ms().unwrap_or(before) - before;
        }
    }
    let [first, second] = spent.map(|total| f64::from(total) / f64::from(LAUNCHES));
    println!(
        "{name:<40} mean {second:5.0} ms   with no cache {first:5.0} ms   {:.2}×",
        second / first
    );
}
