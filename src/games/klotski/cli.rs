//! The commands on layouts. docs/command-line.md is their reference.

use std::io::{self, Write};

use super::rules::notation::{MAX_TEXT, ParseError};
use super::rules::{Layout, Step, solver};
use crate::console::{Failure, Status, input_lines};
use crate::play::{plain, write_words};

/// Prints a verdict a layout, raising `worst` as it goes.
pub fn check(argument: Option<&str>, worst: &mut Status) -> io::Result<()> {
    answer(argument, worst, |_| "solvable".into())
}

/// As [`check`], with a shortest solution for each layout that has one.
pub fn solve(argument: Option<&str>, worst: &mut Status) -> io::Result<()> {
    answer(argument, worst, |steps| {
        format!("{}\toptimal\t{}", steps.len(), write_words(steps.iter()))
    })
}

/// The layout of `text` and its fewest steps, if there is a game to be had on it.
pub fn playable(text: &str) -> Result<(Layout, u32), Failure> {
    let layout = text.parse()?;
    match solver::solve(&layout).map(|steps| steps.len() as u32) {
        None => Err("the layout is unsolvable: no steps bring Cao Cao to the gate".into()),
        Some(0) => Err("the layout is already solved: Cao Cao stands at the gate".into()),
        Some(fewest) => Ok((layout, fewest)),
    }
}

fn answer(text: Option<&str>, worst: &mut Status, solved: fn(&[Step]) -> String) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut one = |text: &str| {
        let (status, line) = match text.parse().map(|layout| solver::solve(&layout)) {
            Ok(Some(steps)) => (Status::Fine, solved(&steps)),
            Ok(None) => (Status::Unsolvable, "unsolvable".into()),
            Err::<_, ParseError>(reason) => (Status::Failed, format!("not a board: {reason}")),
        };
        *worst = status.max(*worst);
        writeln!(out, "{line}")
    };
    if let Some(text) = text {
        return one(text);
    }
    let mut answered = false;
    for line in input_lines(MAX_TEXT) {
        let line = line?;
        if line.len() > MAX_TEXT {
            return one(&line);
        } else if !plain(&line).trim().is_empty() {
            answered = true;
            one(&line)?;
        }
    }
    if answered { Ok(()) } else { one("") }
}
