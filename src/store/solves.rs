//! Solved games as other programs get them. docs/command-line.md lists the columns.

use std::io::{self, Write};
use std::path::Path;

use chrono::SecondsFormat;
use serde::Serialize;

use super::omissions::read_results;
use super::{Omissions, write_atomically};
#[cfg(feature = "desktop")]
use super::{Problem, folder::Folder, history, load};
use crate::play::GameId;
#[cfg(feature = "desktop")]
use crate::progress::Summary;
use crate::progress::{GameResult, Outcome};

/// A solved game. No field holds free text, so none needs quoting in CSV.
#[derive(Serialize)]
pub struct Solve {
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
    fn of(result: &GameResult) -> Option<Self> {
        let practice = result.game.practice && result.key.variant.sets_records();
        (result.outcome == Outcome::Solved).then(|| Self {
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
        })
    }
}

/// The records and solved games in `path`, oldest first. Changes nothing.
#[cfg(feature = "desktop")]
pub fn read(path: &Path) -> (Summary, Vec<Solve>, Vec<Problem>) {
    let (mut folder, mut solves) = (Folder::visit(path), Vec::new());
    let summary = load::records(&mut folder).summary;
    history::read(&mut folder, 0, |result| solves.extend(Solve::of(&result)));
    (summary, solves, folder.take_problems())
}

/// Writes the solved games in the folder `data` to `path`.
pub fn export(data: &Path, path: &Path) -> io::Result<Omissions> {
    let (mut solves, mut bytes) = (Vec::new(), Vec::new());
    let omissions = read_results(data, |result, _| solves.extend(Solve::of(result)))?;
    csv(&solves, &mut bytes)?;
    write_atomically(path, &bytes).map(|()| omissions)
}

pub fn csv(solves: &[Solve], out: &mut impl Write) -> io::Result<()> {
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
