//! Solved games as other programs get them. docs/command-line.md lists the columns.

use std::io::{self, Write};
use std::path::Path;

use chrono::SecondsFormat;
use serde::Serialize;

use super::draft::write_atomically;
use super::omissions::{Omissions, read_results};
#[cfg(feature = "desktop")]
use super::{Problem, folder::Folder, history, load};
use crate::play::{Games, Transcript};
#[cfg(feature = "desktop")]
use crate::progress::Summary;
use crate::progress::{GameResult, Outcome};

/// A solved game. No field holds free text, so none needs quoting in CSV.
#[derive(Serialize)]
pub struct Solve {
    date: String,
    game: &'static str,
    size: String,
    mode: String,
    moves: u32,
    time_ms: u128,
    assisted: bool,
    id: String,
    par: Option<u32>,
    score: Option<u32>,
    start: Option<String>,
    solution: Option<String>,
}

impl Solve {
    fn of(result: &GameResult) -> Option<Self> {
        (result.outcome == Outcome::Solved && result.key.is_listed()).then_some(())?;
        let practice = result.game.practice && result.key.sets_records();
        let (start, solution) = result
            .game
            .transcript()
            .map(|Transcript { start, solution }| (start, solution))
            .unzip();
        Some(Self {
            date: result.ended.to_rfc3339_opts(SecondsFormat::Secs, false),
            game: result.key.kind().name,
            size: result.key.size(),
            mode: if practice { "practice".into() } else { result.key.variant() },
            moves: result.game.moves(),
            time_ms: result.game.time().as_millis(),
            assisted: result.game.assisted,
            id: result.game.id.into(),
            par: result.game.terms.par,
            score: result.game.score(),
            start,
            solution,
        })
    }
}

/// The records and solved games in `path`, oldest first. Changes nothing.
#[cfg(feature = "desktop")]
pub fn read(games: Games, path: &Path) -> (Summary, Vec<Solve>, Vec<Problem>) {
    let (mut folder, mut solves) = (Folder::visit(games, path), Vec::new());
    let summary = load::records(&mut folder).summary;
    history::read(&mut folder, 0, |result| solves.extend(Solve::of(&result)));
    (summary, solves, folder.take_problems())
}

/// Writes the solved games in the folder `data` to `path`.
pub fn export(games: Games, data: &Path, path: &Path) -> io::Result<Omissions> {
    let (mut solves, mut bytes) = (Vec::new(), Vec::new());
    let omissions = read_results(games, data, |result, _| solves.extend(Solve::of(result)))?;
    csv(&solves, &mut bytes)?;
    write_atomically(path, &bytes).map(|()| omissions)
}

pub fn csv(solves: &[Solve], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "date,game,size,mode,moves,time_ms,assisted,id,par,score,start,solution")?;
    for solve @ Solve { date, game, size, mode, moves, time_ms, assisted, id, .. } in solves {
        let [par, score] =
            [solve.par, solve.score].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
        let [start, solution] =
            [&solve.start, &solve.solution].map(|it| it.as_deref().unwrap_or_default());
        write!(out, "{date},{game},{size},{mode},")?;
        writeln!(out, "{moves},{time_ms},{assisted},{id},{par},{score},{start},{solution}")?;
    }
    Ok(())
}
