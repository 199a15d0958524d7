//! Results in the form in which other programs get them. docs/reference/command-line.md lists the columns.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use chrono::SecondsFormat;
use serde::Serialize;

use super::Problem;
use super::disk::{Disk, replace_chosen};
use super::folder::Folder;
use super::format::Entry;
use super::omissions::{Omissions, read_results};
use crate::play::{GameId, Games, Transcript};
use crate::progress::{Outcome, Summary};

const HEADER: &str = "date,game,size,mode,moves,time_ms,assisted,id,par,score,start,solution";

/// A result. No field holds free text, so none needs quoting in CSV.
#[derive(Serialize)]
pub struct Solve {
    pub date: String,
    pub game: &'static str,
    pub size: String,
    pub mode: String,
    pub moves: u32,
    pub time_ms: u64,
    assisted: bool,
    id: String,
    par: Option<u32>,
    pub score: Option<u32>,
    start: Option<String>,
    solution: Option<String>,
    /// Set only when the list includes games that were not solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

impl Solve {
    /// If `seen` has the game's ID, that game ended on two devices. Its second result then gets another
    /// ID.
    fn of(entry: &Entry, all: bool, seen: &mut HashSet<GameId>) -> Option<Self> {
        let result = entry.result.as_ref()?;
        let is_wanted = if all {
            result.outcome != Outcome::SetAside
        } else {
            result.outcome == Outcome::Solved
        };
        (is_wanted && result.mode.is_listed()).then_some(())?;
        let practice = result.game.practice && result.mode.sets_records();
        let (start, solution) = result
            .game
            .transcript()
            .map(|Transcript { start, solution }| (start, solution))
            .unzip();
        Some(Self {
            date: result.ended.to_rfc3339_opts(SecondsFormat::Secs, false),
            game: result.mode.kind().name,
            size: result.mode.size(),
            mode: if practice { "practice".into() } else { result.mode.variant() },
            moves: result.game.moves(),
            time_ms: result.game.time().as_millis() as u64,
            assisted: result.game.assisted,
            id: if seen.insert(result.game.id) { result.game.id } else { entry.counted.id().0 }
                .into(),
            par: result.game.options.par,
            score: result.game.score(),
            start,
            solution,
            outcome: all.then_some(result.outcome),
        })
    }

    fn write_row(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { date, game, size, mode, moves, time_ms, assisted, id, .. } = self;
        let [par, score] =
            [self.par, self.score].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
        let [start, solution] =
            [&self.start, &self.solution].map(|it| it.as_deref().unwrap_or_default());
        write!(out, "{date},{game},{size},{mode},")?;
        write!(out, "{moves},{time_ms},{assisted},{id},{par},{score},{start},{solution}")?;
        self.outcome.iter().try_for_each(|outcome| write!(out, ",{}", outcome.name()))?;
        writeln!(out)
    }
}

/// The records on `disk` and its solved games, oldest first. With `all`, unsolved games are listed
/// too. Changes nothing.
pub fn read(games: Games, disk: Arc<dyn Disk>, all: bool) -> (Summary, Vec<Solve>, Vec<Problem>) {
    let (mut folder, mut solves, mut seen) =
        (Folder::visit(games, disk), Vec::new(), HashSet::new());
    let read = read_results(&mut folder, |entry, _| {
        solves.extend(Solve::of(entry, all, &mut seen));
        Ok(())
    });
    let summary = folder.readable(super::format::HISTORY, read).map(|(summary, _)| summary);
    let summary = summary.or_else(|| super::history::Records::read(&mut folder).known);
    (summary.unwrap_or_default(), solves, folder.take_problems())
}

/// Writes all the games on `disk` to `path`.
pub fn export(games: Games, disk: Arc<dyn Disk>, path: &Path) -> io::Result<Omissions> {
    replace_chosen(path, &HEADER[..40], |out| write_all(games, disk, out))
}

pub fn write_all(games: Games, disk: Arc<dyn Disk>, out: &mut impl Write) -> io::Result<Omissions> {
    let (mut folder, mut seen) = (Folder::visit(games, disk), HashSet::new());
    csv(&[], true, out)?;
    let row = |entry: &Entry, _: &[u8]| {
        Solve::of(entry, true, &mut seen).map_or(Ok(()), |solve| solve.write_row(out))
    };
    read_results(&mut folder, row).map(|(_, omissions)| omissions)
}

pub fn csv(solves: &[Solve], all: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HEADER}{}", if all { ",outcome" } else { "" })?;
    solves.iter().try_for_each(|solve| solve.write_row(out))
}
