//! What an export lacks, so that the player can be told.

use std::io;
use std::path::Path;

use super::folder::Folder;
use super::{format, history};
use crate::play::Games;
use crate::progress::{GameResult, Summary};

#[derive(Debug, Default)]
pub struct Omissions {
    /// At least this many past games: unreadable, or counted in the records but not in the history.
    pub results: usize,
    /// Some lines of the history could not be read.
    pub damaged_history: bool,
    /// Files and photos that are damaged, unreadable or from a newer version.
    pub files: Vec<String>,
    /// There was no room for the photos.
    pub photos: bool,
}

/// Hands `visit` each result in the folder `data` that can be read, with its line.
pub fn read_results(
    games: Games,
    data: &Path,
    mut visit: impl FnMut(&GameResult, &[u8]),
) -> io::Result<Omissions> {
    let mut folder = Folder::visit(games, data);
    // Before the history, which a running game may add to.
    let records = folder.read_with_games(format::SUMMARY, format::decode_summary);
    let (mut found, mut unreadable) = (Summary::default(), 0);
    if history::length(&folder) > 0 {
        history::each_line(&folder.path(format::HISTORY), 0, |line| {
            match format::decode_result(games, line) {
                Ok(result) => {
                    found.add(&result);
                    visit(&result, line);
                }
                Err(_) => unreadable += 1,
            }
            Ok(())
        })?;
    }
    let lost = records.map_or(0, |(records, _)| records.solves().saturating_sub(found.solves()));
    let (results, damaged_history) = (lost.max(unreadable), unreadable > 0);
    Ok(Omissions { results, damaged_history, ..Omissions::default() })
}
