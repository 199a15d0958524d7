//! The commands on layouts. docs/reference/command-line.md is their reference.

use std::io::{self, Write};

use huarong_core::console::{Failure, Status, complain, input_lines};
use huarong_core::dice::Dice;
use huarong_core::play::text::MAX_TEXT;
use huarong_core::play::write_words;

use super::rules::notation::{self, Parsed, Reader, Reading};
use super::rules::{Layout, Step, solver};

/// Prints a verdict a layout, raising `worst` as it goes.
pub fn check(argument: Option<&str>, worst: &mut Status) -> io::Result<()> {
    answer(argument, worst, |_, _| "solvable".into())
}

/// As [`check`], with a shortest solution for each layout that has one.
pub fn solve(argument: Option<&str>, worst: &mut Status) -> io::Result<()> {
    answer(argument, worst, |Reading { layout, is_relettered }, steps| {
        if *is_relettered {
            complain(&format!("the steps name the pieces as in {layout}"));
        }
        format!("{}\toptimal\t{}", steps.len(), write_words(steps.iter()))
    })
}

/// Prints `count` layouts whose fewest steps are `steps`. None comes again until all have come.
pub fn shuffle(
    steps: i64,
    count: u64,
    dice: &mut Dice,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let census = solver::Census::shared();
    let Some(steps) = u32::try_from(steps).ok().filter(|steps| census.range().contains(steps))
    else {
        let (least, most) = census.range().into_inner();
        let range = format!("those of five generals and four soldiers take {least} to {most}");
        return Err(format!("no layout takes {steps} steps: {range}").into());
    };
    let mut layouts = (0..count).zip(census.shuffled(steps, dice).cycle());
    Ok(layouts.try_for_each(|(_, layout)| writeln!(out, "{layout}"))?)
}

/// The layout of `text` and its fewest steps, if there is a game to be had on it.
pub fn playable(text: &str) -> Result<(Layout, u32), Failure> {
    let layout = notation::read_one(text)?;
    match solver::solve(&layout).map(|steps| steps.len() as u32) {
        None => Err("the layout is unsolvable: no steps bring Cao Cao to the gate".into()),
        Some(0) => Err("the layout is already solved: Cao Cao stands at the gate".into()),
        Some(fewest) => Ok((layout, fewest)),
    }
}

fn answer(
    argument: Option<&str>,
    worst: &mut Status,
    solved: fn(&Reading, &[Step]) -> String,
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut one = |parsed: Parsed| {
        let (status, line) = match parsed.map(|read| (solver::solve(&read.layout), read)) {
            Ok((Some(steps), read)) => (Status::Fine, solved(&read, &steps)),
            Ok((None, _)) => (Status::Unsolvable, "unsolvable".into()),
            Err(reason) => (Status::Failed, format!("not a board: {reason}")),
        };
        *worst = status.max(*worst);
        writeln!(out, "{line}")
    };
    if let Some(text) = argument {
        return notation::read_all(text).into_iter().try_for_each(one);
    }
    let (mut lines, mut reader) = (input_lines(MAX_TEXT), Reader::default());
    while !reader.has_stopped
        && let Some(line) = lines.next().transpose()?
    {
        reader.take(&line).into_iter().try_for_each(&mut one)?;
    }
    reader.finish().map_or(Ok(()), one)
}
