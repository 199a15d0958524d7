//! `huarong stats`.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use huarong_core::console::complain;
use huarong_core::play::{AnyMode, precise_text};
use huarong_core::progress::{Outcome, Record, Summary};
use huarong_core::store::Directory;
use huarong_core::store::solves::{self, Solve};
use huarong_games::kinds;
use huarong_games::sliding::rules::Level;
use serde::Serialize;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// A table of records by size
    Text,
    /// The records and every solved game
    Json,
    /// A row for each solved game
    Csv,
}

pub fn run(folder: &Path, format: Format, all: bool, out: &mut impl Write) -> io::Result<()> {
    let (summary, solves, problems) = solves::read(kinds(), Directory::shared(folder), all);
    problems.iter().for_each(|problem| complain(problem));
    match format {
        Format::Text => {
            table(&summary, out).and_then(|()| if all { games(&solves, out) } else { Ok(()) })
        }
        Format::Json => json(&summary, &solves, out),
        Format::Csv => solves::csv(&solves, all, out),
    }
}

fn rows(summary: &Summary) -> impl Iterator<Item = (&AnyMode, &Record)> {
    kinds().iter().flat_map(|kind| summary.by_size(kind))
}

fn table(summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    if rows(summary).next().is_none() {
        return writeln!(out, "No solved games yet. Run `huarong` to play one.");
    }
    let has_hints = rows(summary).any(|(_, record)| record.finished_with_hints > 0);
    let has_score = rows(summary).any(|(_, record)| record.best_score.is_some());
    let width = rows(summary).map(|(mode, _)| mode.variant().len()).fold(10, usize::max);
    let mut row = |[game, size, mode, solves, time, moves, hints, score]: [&str; 8]| {
        write!(out, "{game:<8} {size:<6} {mode:<width$} {solves:>6} {time:>10} {moves:>13}")?;
        let mut more =
            [(has_hints, hints), (has_score, score)].into_iter().filter(|column| column.0);
        more.try_for_each(|(_, figure)| write!(out, " {figure:>11}"))?;
        writeln!(out)
    };
    row([
        "Game",
        "Size",
        "Mode",
        "Solves",
        "Best time",
        "Fewest moves",
        "With hints",
        "Best score",
    ])?;
    for (mode, record) in rows(summary) {
        let time = record.best_time().map_or("-".into(), precise_text);
        let [moves, score] = [record.fewest_moves, record.best_score].map(or_dash);
        let (size, solves) = (mode.size(), record.solves.to_string());
        let hints = record.finished_with_hints.to_string();
        row([mode.kind().name, &size, &mode.variant(), &solves, &time, &moves, &hints, &score])?;
    }
    match Level::highest(summary).map(Level::side) {
        Some(level) => writeln!(out, "\nHighest level passed: {level}x{level}"),
        None => Ok(()),
    }
}

fn or_dash(figure: Option<u32>) -> String {
    figure.map_or("-".into(), |figure| figure.to_string())
}

fn games(solves: &[Solve], out: &mut impl Write) -> io::Result<()> {
    if solves.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    let mut row = |[date, game, size, mode, moves, time, score, outcome]: [&str; 8]| {
        write!(out, "{date:<25} {game:<8} {size:<6} {mode:<14} {moves:>6} {time:>10}")?;
        writeln!(out, " {score:>6} {outcome}")
    };
    row(["Date", "Game", "Size", "Mode", "Moves", "Time", "Score", "Outcome"])?;
    solves.iter().try_for_each(|solve| {
        let (time, outcome) =
            (Duration::from_millis(solve.time_ms), solve.outcome.map_or("", Outcome::name));
        row([
            &solve.date,
            solve.game,
            &solve.size,
            &solve.mode,
            &solve.moves.to_string(),
            &precise_text(time),
            &or_dash(solve.score),
            outcome,
        ])
    })
}

fn json(summary: &Summary, solves: &[Solve], out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Row {
        game: &'static str,
        size: String,
        mode: String,
        #[serde(flatten)]
        record: Record,
        usual_time_ms: Option<u64>,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        highest_level: Option<usize>,
        records: Vec<Row>,
        results: &'a [Solve],
    }
    let records = rows(summary).map(|(mode, &record)| Row {
        game: mode.kind().name,
        size: mode.size(),
        mode: mode.variant(),
        record,
        usual_time_ms: summary.form(mode).usual(),
    });
    let highest_level = Level::highest(summary).map(Level::side);
    let report = Report { highest_level, records: records.collect(), results: solves };
    serde_json::to_writer_pretty(&mut *out, &report)?;
    writeln!(out)
}
