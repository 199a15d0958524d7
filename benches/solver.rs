//! The solver on published boards, through the real program.
//!
//! Usage: `cargo bench --bench solver -- FOLDER`, with the board files in FOLDER.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A running `huarong solve`, which answers each board as it arrives.
struct Solver(Child);

impl Solver {
    fn start(options: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_huarong"));
        Self(
            command
                .arg("solve")
                .args(options)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .expect("the program"),
        )
    }

    /// The solution's length, and the time that it took.
    fn solve(&mut self, board: &str) -> (usize, Duration) {
        let (start, mut line) = (Instant::now(), String::new());
        writeln!(self.0.stdin.as_ref().expect("a pipe"), "{board}").expect("a reader");
        BufReader::new(self.0.stdout.as_mut().expect("a pipe"))
            .read_line(&mut line)
            .expect("an answer");
        (
            line.split('\t').next().and_then(|length| length.parse().ok()).expect("a length"),
            start.elapsed(),
        )
    }

    fn report(&mut self, name: &str, boards: &[String]) {
        let (lengths, times): (Vec<usize>, Vec<Duration>) =
            boards.iter().map(|board| self.solve(board)).unzip();
        let mean = lengths.iter().sum::<usize>() as f64 / boards.len() as f64;
        let (all, slowest) =
            (times.iter().sum::<Duration>(), times.iter().max().copied().unwrap_or_default());
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("?", str::trim);
        println!(
            "{name:<36} mean {mean:9.2} moves   in all {all:8.2?}   slowest {slowest:9.2?}   peak {peak}"
        );
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

fn boards(path: &Path) -> Vec<String> {
    let text =
        std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.lines()
        .filter_map(|line| line.split('\t').find(|field| field.contains('/')))
        .map(String::from)
        .collect()
}

fn main() {
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) else {
        return println!(
            "The solver's benchmark needs a folder of boards: see docs/reference/figures.md."
        );
    };
    let read = |name: &str| boards(&Path::new(&folder).join(name));

    let mut optimal = Solver::start(&["--optimal"]);
    println!(
        "4x4 tables ready in {:.2?}",
        optimal.solve("5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12").1
    );
    optimal.report("korf100, optimal", &read("korf100.tsv"));
    drop(optimal);
    for file in [
        "korf-felner50.tsv",
        "random-6x6.txt",
        "random-8x8.txt",
        "random-10x10.txt",
        "random-20x20.txt",
    ] {
        for (time, name) in [("0", "first answer"), ("1000", "1 s")] {
            Solver::start(&["--time", time]).report(&format!("{file}, {name}"), &read(file));
        }
    }
}
