//! `huarong solve`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use huarong_core::console::Status;

use super::boards;
use crate::sliding::rules::notation::write_moves;
use crate::sliding::rules::{Board, Goal, solver};

/// With less time than this, building tables would take many times longer than was asked for.
const WORTH_TABLES: Duration = Duration::from_millis(250);

/// Solves each board in `time`, or optimally given `None`, raising `worst` as it goes.
pub fn run(
    argument: Option<&str>,
    goal: Option<Goal>,
    time: Option<Duration>,
    worst: &mut Status,
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    boards::each(argument, goal, |board| {
        let line = match board {
            Ok(board) if board.is_solvable() => solve(&board, time),
            refused => {
                let (status, verdict) = super::check::verdict(refused);
                *worst = status.max(*worst);
                verdict
            }
        };
        writeln!(out, "{line}")
    })
}

fn solve(board: &Board, time: Option<Duration>) -> String {
    let mut progress = Progress { shown: None, terminal: io::stderr().is_terminal() };
    let proof = time.is_none().then(|| {
        solver::shortest(board, &mut |needed| {
            progress.show("at least", needed);
            false
        })
    });
    let solution = proof.flatten().unwrap_or_else(|| {
        let time = time.unwrap_or_default();
        let tables = time >= WORTH_TABLES;
        if tables {
            solver::prepare(board);
        }
        let start = Instant::now();
        let remaining = || time.saturating_sub(start.elapsed());
        solver::within(board, tables, &remaining, &mut |best| {
            progress.show("at most", best.moves.len())
        })
    });
    format!("{}\t{}\t{}", solution.moves.len(), solution.grade(), write_moves(&solution.moves))
}

/// One line on a terminal's standard error, wiped when dropped.
struct Progress {
    shown: Option<usize>,
    terminal: bool,
}

impl Progress {
    fn show(&mut self, bound: &str, moves: usize) {
        if self.terminal && self.shown.replace(moves) != Some(moves) {
            write!(io::stderr(), "\r{:<40}", format!("Solving: {bound} {moves} moves")).ok();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.is_some() {
            write!(io::stderr(), "\r{:40}\r", "").ok();
        }
    }
}
