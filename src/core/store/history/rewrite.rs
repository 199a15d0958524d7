//! Writing the history and the tally afresh, and counting what goes into them.

use std::io::{self, Write};

use super::lines::put;
use crate::play::Games;
use crate::progress::{Counted, Recount};
use crate::store::disk::Disk;
use crate::store::format::{self, HISTORY, TALLY};

pub struct Lines<'a> {
    games: Games,
    history: &'a mut dyn Write,
    tally: &'a mut dyn Write,
    pub recount: &'a mut Recount,
}

impl Lines<'_> {
    pub fn put(&mut self, counted: &Counted, line: &[u8]) -> io::Result<()> {
        self.recount.add(counted);
        if !counted.is_set_aside() {
            self.tally.write_all(&format::encode_tally(self.games, counted))?;
        }
        put(self.history, line)
    }
}

/// Replaces the history, and then the tally, by the lines that `fill` writes.
pub fn both(
    games: Games,
    disk: &dyn Disk,
    fill: impl FnOnce(&mut Lines) -> io::Result<()>,
) -> io::Result<Recount> {
    let (mut recount, mut fill) = (Recount::default(), Some(fill));
    disk.replace(TALLY, &mut |tally| {
        disk.replace(HISTORY, &mut |history| {
            let mut lines = Lines { games, history, tally: &mut *tally, recount: &mut recount };
            fill.take().map_or(Ok(()), |fill| fill(&mut lines))
        })
    })?;
    Ok(recount)
}

/// Makes the tally again from the history.
pub fn tally(games: Games, disk: &dyn Disk) -> io::Result<()> {
    disk.replace(TALLY, &mut |tally| {
        let recount = &mut Recount::default();
        let mut lines = Lines { games, history: &mut io::sink(), tally, recount };
        super::lines::each_entry(games, disk, HISTORY, 0, |entry, line| {
            lines.put(&entry.counted, line)
        })
        .map(drop)
    })
}
