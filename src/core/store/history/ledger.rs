//! The history, the tally and the summary, as the writer keeps them in step.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind, Seek};

use super::lines::{self, each_entry, each_line, edit_lines};
use super::records::{self, Known, Records};
use super::rewrite::{self, Lines};
use super::union::{Source, Union};
use crate::play::GameId;
use crate::progress::{Counted, GameResult, Outcome, PastGame, Recount, ResultId, Summary};
use crate::store::Problem;
use crate::store::disk::Opened;
use crate::store::folder::Folder;
use crate::store::format::{self, HISTORY, Mark, SUMMARY, TALLY};

pub struct Ledger {
    /// The known records. They never exceed what the player has achieved, and are complete while the ledger is settled.
    known: Known,
    /// The lengths of the history and the tally, as we last left them.
    lengths: Mark,
    /// The history, the tally and the summary agree. Until they do, results are appended but the summary is
    /// not written.
    settled: bool,
    summary_outdated: bool,
    /// The app has been given the records of an older release's summary.
    is_older: bool,
    /// The history has been checked. That happens before the first write, so that a launch need not wait for
    /// it.
    checked: bool,
    /// The history, held open so that it can be restored: on Unix a deleted file lives on while it is open. Only on
    /// Unix, because Windows might refuse to replace an open file.
    open: Option<Opened>,
    /// The IDs of the unsolved results, once they have been read. They are read in advance, so that
    /// no win waits for them.
    unsolved: Option<HashSet<ResultId>>,
    /// Records that mending has found, and that the app has not yet been told about.
    pub found: Option<Summary>,
}

impl Ledger {
    pub fn new(folder: &Folder, records: Records) -> Self {
        let (settled, lengths) = (records.is_settled(), records.lengths);
        let (summary_outdated, checked, open, unsolved, found) = Default::default();
        let Records { known, is_older, .. } = records;
        let mut ledger = Self {
            known,
            lengths,
            settled,
            summary_outdated,
            is_older,
            checked,
            open,
            unsolved,
            found,
        };
        ledger.hold(folder);
        ledger
    }

    pub fn is_settled(&self) -> bool {
        self.settled
    }

    /// Restores the history if someone has deleted it, and returns whether it did.
    pub fn restore(&mut self, folder: &Folder) -> io::Result<bool> {
        let is_gone = || folder.may_write(HISTORY) && matches!(folder.disk.find(HISTORY), Ok(None));
        let Some(Opened { bytes, .. }) = self.open.as_mut().filter(|_| is_gone()) else {
            return Ok(false);
        };
        bytes.rewind()?;
        folder.disk.replace(HISTORY, &mut |out| io::copy(bytes, out).map(drop))?;
        self.summary_outdated = true;
        self.hold(folder);
        Ok(true)
    }

    /// Mends the files if they are not as we left them. A mend that has failed is retried only if `again` is
    /// set, since mending reads the whole history.
    pub fn check(&mut self, folder: &mut Folder, again: bool) {
        let Some(lengths) =
            records::lengths(&*folder.disk).ok().filter(|_| folder.may_write(HISTORY))
        else {
            return;
        };
        let (is_first, has_changed) =
            (!std::mem::replace(&mut self.checked, true), lengths != self.lengths);
        if lengths.history_bytes < self.lengths.history_bytes {
            folder.report(Problem::HistoryShort);
        }
        self.lengths = lengths;
        self.settled &= !has_changed && (!is_first || looks_whole(folder));
        if !self.settled && (is_first || has_changed || again) {
            self.mend(folder).ok();
        }
        if has_changed || self.unsolved.is_none() {
            self.unsolved = read_unsolved(folder).ok();
        }
    }

    /// Reads every result and repairs the files. Results that the history has lost are filled in from the tally. Known
    /// records that neither file explains are kept as a remnant. Afterwards the history alone holds everything.
    pub fn mend(&mut self, folder: &mut Folder) -> io::Result<Recount> {
        let (games, disk) = (folder.games, folder.disk.clone());
        let recount = |file| lines::recount(games, disk.find(file)?);
        let ((mut found, faults), (tally, tally_faults)) = (recount(HISTORY)?, recount(TALLY)?);
        if faults.newer + tally_faults.newer > 0 {
            folder.spare(HISTORY, Problem::Newer { file: HISTORY.into() });
        } else if faults.damaged > 0 {
            folder.copy_aside(HISTORY)?;
        }
        if !folder.may_write(HISTORY) || !folder.may_write(SUMMARY) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let known = self.known.clone();
        let tally_differs = tally.checksum != found.checksum;
        let has_lost = |known: &Summary| {
            (tally_differs && tally.count > 0) || found.unexplained(known).is_some()
        };
        if faults.damaged > 0 || known.as_ref().is_some_and(has_lost) {
            let mut union = Union::new(games, &*disk);
            for file in [HISTORY].into_iter().chain(known.is_some().then_some(TALLY)) {
                each_entry(games, &*disk, file, 0, |entry, line| {
                    union.add(&entry, line, Source::Here)
                })?;
            }
            let united = union.unite(&[], |_, _| true)?;
            found = self.rewrite(folder, |out| {
                united.drain(out)?;
                let remnant = known.and_then(|known| out.recount.unexplained(&known));
                let Some(remnant) = remnant.map(Counted::Remnant) else { return Ok(()) };
                out.put(&remnant, &format::encode_tally(games, &remnant))
            })?;
            self.found = Some(found.total());
        } else {
            if tally_differs || tally_faults.damaged > 0 {
                rewrite::tally(games, &*disk)?;
            }
            if std::mem::take(&mut self.is_older) {
                self.found = Some(found.total());
            }
            self.settle(folder, found.total())?;
        }
        Ok(found)
    }

    /// Replaces the history by the lines that `fill` writes, which must include every known result.
    pub fn rewrite(
        &mut self,
        folder: &mut Folder,
        fill: impl FnOnce(&mut Lines) -> io::Result<()>,
    ) -> io::Result<Recount> {
        self.unsettle(folder)?;
        let recount = rewrite::both(folder.games, &*folder.disk, fill);
        self.hold(folder);
        let recount = recount?;
        self.settle(folder, recount.total()).map(|()| recount)
    }

    /// Forgets the known records, so that the next rewrite may hold fewer results. The history must
    /// have been mended first.
    pub fn forget(&mut self, folder: &mut Folder) -> io::Result<()> {
        folder.write(SUMMARY, None)?;
        (self.known, self.settled, self.is_older, self.found) = (None, false, false, None);
        Ok(())
    }

    /// Moves `results` to the history, all or none.
    pub fn append(&mut self, folder: &Folder, results: &mut Vec<GameResult>) -> io::Result<()> {
        // A game may have been given up at the same move on another device, whose result has been imported.
        if results.iter().any(|result| result.outcome != Outcome::Solved) {
            let unsolved = self.unsolved.take().map_or_else(|| read_unsolved(folder), Ok)?;
            results.retain(|result| !unsolved.contains(&result.id()));
            self.unsolved = Some(unsolved);
        }
        if results.is_empty() || !folder.may_write(HISTORY) {
            results.clear();
            return Ok(());
        }
        let whole: Vec<u8> = results.iter().flat_map(format::encode_result).collect();
        lines::append(&*folder.disk, HISTORY, &whole)?;
        let mut short = Vec::new();
        for past in results.drain(..).map(|result| PastGame::of(&result)) {
            self.known.iter_mut().for_each(|known| _ = known.add(&past));
            self.unsolved
                .iter_mut()
                .for_each(|ids| ids.extend((past.outcome != Outcome::Solved).then_some(past.id)));
            short.extend(format::encode_tally(folder.games, &Counted::Game(past)));
        }
        let lengths = lines::append(&*folder.disk, TALLY, &short)
            .and_then(|()| records::lengths(&*folder.disk));
        self.settled &= lengths.map(|lengths| self.lengths = lengths).is_ok();
        self.summary_outdated = true;
        self.hold(folder);
        Ok(())
    }

    /// Adds `pars` to the results that lack them. Every other line stays as it is.
    pub fn add_pars(&mut self, folder: &mut Folder, pars: &HashMap<GameId, u32>) -> io::Result<()> {
        let Some(mut summary) =
            self.known.clone().filter(|_| self.settled && folder.may_write(HISTORY))
        else {
            return Ok(());
        };
        let (games, disk, mut rated) = (folder.games, folder.disk.clone(), HashMap::new());
        summary.all_rated = true;
        let mut rate = |line: &[u8]| {
            let label = format::decode_label(games, line).filter(|label| label.lacks_par)?;
            summary.all_rated &= pars.contains_key(&label.game);
            let (&par, mut result) =
                (pars.get(&label.game)?, format::decode_result(games, line).ok()?);
            result.game.options.par = Some(par);
            summary.rate(&result.mode, result.stars());
            rated.insert(result.id(), Counted::Game(PastGame::of(&result)));
            Some(format::encode_result(&result))
        };
        if pars.is_empty() {
            each_line(&*disk, HISTORY, 0, |line| {
                rate(line);
                Ok(())
            })?;
        } else {
            self.unsettle(folder)?;
            edit_lines(&*disk, HISTORY, rate)?;
            self.hold(folder);
            edit_lines(&*disk, TALLY, |line| {
                let rated = rated.get(&format::decode_tally(games, line).ok()?.id())?;
                Some(format::encode_tally(games, rated))
            })?;
        }
        self.settle(folder, summary)
    }

    pub fn write_summary(&mut self, folder: &mut Folder) -> io::Result<()> {
        let is_due = self.summary_outdated && self.settled && folder.may_write(HISTORY);
        if let Some(summary) = self.known.as_ref().filter(|_| is_due) {
            folder.write(
                SUMMARY,
                Some(&format::encode_summary(folder.games, summary, Some(self.lengths))),
            )?;
            self.summary_outdated = false;
        }
        Ok(())
    }

    /// Takes the mark off the summary, since the files are about to change. Its records stay.
    fn unsettle(&mut self, folder: &mut Folder) -> io::Result<()> {
        self.settled = false;
        let Some(known) = &self.known else { return Ok(()) };
        folder.write(SUMMARY, Some(&format::encode_summary(folder.games, known, None)))
    }

    /// Adopts and writes `summary` as the records of the files as they are now.
    fn settle(&mut self, folder: &mut Folder, summary: Summary) -> io::Result<()> {
        self.unsolved = None;
        self.lengths = records::lengths(&*folder.disk)?;
        (self.known, self.settled, self.summary_outdated, self.checked) =
            (Some(summary), true, true, true);
        self.write_summary(folder)
    }

    fn hold(&mut self, folder: &Folder) {
        let opened = cfg!(unix).then(|| folder.disk.read(HISTORY).ok()).flatten();
        self.open = opened.filter(|opened| opened.length > 0);
    }
}

fn read_unsolved(folder: &Folder) -> io::Result<HashSet<ResultId>> {
    let mut ids = HashSet::new();
    each_line(&*folder.disk, TALLY, 0, |line| {
        ids.extend(format::unsolved_id(line));
        Ok(())
    })?;
    Ok(ids)
}

/// Whether every line is JSON of a version that we read. Far quicker than reading the results.
fn looks_whole(folder: &Folder) -> bool {
    let check = |line: &[u8]| format::check_version(line).or(Err(ErrorKind::InvalidData.into()));
    each_line(&*folder.disk, HISTORY, 0, check).is_ok()
}
