//! `huarong stats`.

use std::io::{self, Write};
use std::path::Path;

use chrono::SecondsFormat;
use serde::Serialize;

use super::complain;
use crate::play::{GameId, precise_text};
use crate::progress::{GameResult, Outcome, Record, Summary};

use crate::store;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// A table of records by size
    Text,
    /// The records and every solved game
    Json,
    /// A row for each solved game
    Csv,
}

/// A solved game. No field holds free text, so none needs quoting in CSV.
#[derive(Serialize)]
struct Solve {
    date: String,
    game: &'static str,
    size: String,
    mode: &'static str,
    moves: u32,
    time_ms: u128,
    assisted: bool,
    id: GameId,
    par: Option<u32>,
    score: Option<u32>,
}

impl Solve {
    fn of(result: &GameResult) -> Self {
        let practice = result.game.practice && result.key.variant.sets_records();
        Self {
            date: result.ended.to_rfc3339_opts(SecondsFormat::Secs, false),
            game: result.key.game().name(),
            size: result.key.scale.to_string(),
            mode: if practice { "practice" } else { result.key.variant.name() },
            moves: result.game.moves(),
            time_ms: result.time().as_millis(),
            assisted: result.game.assisted,
            id: result.game.id,
            par: result.game.terms.par,
            score: result.score(),
        }
    }
}

pub fn run(folder: &Path, format: Format, out: &mut impl Write) -> io::Result<()> {
    if folder.is_file() {
        return Err(io::Error::other(format!("{} is a file, not a data folder", folder.display())));
    }
    let mut solves = Vec::new();
    let (summary, problems) = store::inspect(folder, |result| {
        if result.outcome == Outcome::Solved {
            solves.push(Solve::of(&result));
        }
    });
    problems.iter().for_each(|problem| complain(problem));
    match format {
        Format::Text => table(&summary, out),
        Format::Json => json(&summary, &solves, out),
        Format::Csv => csv(&solves, out),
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

fn csv(solves: &[Solve], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "date,game,size,mode,moves,time_ms,assisted,id,par,score")?;
    for Solve { date, game, size, mode, moves, time_ms, assisted, id, par, score } in solves {
        let [par, score] = [par, score].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
        writeln!(
            out,
            "{date},{game},{size},{mode},{moves},{time_ms},{assisted},{id},{par},{score}"
        )?;
    }
    Ok(())
}
