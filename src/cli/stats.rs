//! `huarong stats`.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::complain;
use crate::play::precise_text;
use crate::progress::{Record, Summary};

use crate::store::solves::{self, Solve};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// A table of records by size
    Text,
    /// The records and every solved game
    Json,
    /// A row for each solved game
    Csv,
}

pub fn run(folder: &Path, format: Format, out: &mut impl Write) -> io::Result<()> {
    let (summary, solves, problems) = solves::read(folder);
    problems.iter().for_each(|problem| complain(problem));
    match format {
        Format::Text => table(&summary, out),
        Format::Json => json(&summary, &solves, out),
        Format::Csv => solves::csv(&solves, out),
    }
}

fn table(summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    if summary.records.is_empty() {
        return writeln!(out, "No solved games yet. Run `huarong` to play one.");
    }
    let mut row = |[game, size, mode, solves, time, moves]: [&str; 6]| {
        writeln!(out, "{game:<8} {size:<6} {mode:<10} {solves:>6} {time:>10} {moves:>13}")
    };
    row(["Game", "Size", "Mode", "Solves", "Best time", "Fewest moves"])?;
    for (key, record) in summary.by_size() {
        let time = record.best_time().map_or("-".into(), precise_text);
        let moves = record.fewest_moves.map_or("-".into(), |moves| moves.to_string());
        let (size, solves) = (key.scale.to_string(), record.solves.to_string());
        row([key.game().name(), &size, key.variant.name(), &solves, &time, &moves])?;
    }
    match summary.highest_level() {
        Some(level) => writeln!(out, "\nHighest level passed: {level}x{level}"),
        None => Ok(()),
    }
}

fn json(summary: &Summary, solves: &[Solve], out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Row {
        game: &'static str,
        size: String,
        mode: &'static str,
        #[serde(flatten)]
        record: Record,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        highest_level: Option<usize>,
        records: Vec<Row>,
        results: &'a [Solve],
    }
    let records = summary.by_size().into_iter().map(|(key, record)| Row {
        game: key.game().name(),
        size: key.scale.to_string(),
        mode: key.variant.name(),
        record,
    });
    let report = Report {
        highest_level: summary.highest_level(),
        records: records.collect(),
        results: solves,
    };
    serde_json::to_writer_pretty(&mut *out, &report)?;
    writeln!(out)
}
