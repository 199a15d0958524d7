//! The history: one result a line, appended as games end.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::Problem;
use super::draft::open_to_write;
use super::folder::Folder;
use super::format::{self, Fault, HISTORY};
use crate::play::{GameId, Games};
use crate::progress::{GameResult, Summary};

/// The history's length in bytes.
pub fn length(folder: &Folder) -> u64 {
    fs::metadata(folder.path(HISTORY)).map_or(0, |file| file.len())
}

/// Hands each result from byte `from` on to `visit`. A history with damaged lines is set aside
/// and replaced by its good ones.
pub fn read(folder: &mut Folder, from: u64, mut visit: impl FnMut(GameResult)) {
    let (games, mut newer, mut damaged) = (folder.games, false, false);
    let read = each_line(&folder.path(HISTORY), from, |line| {
        match format::decode_result(games, line) {
            Ok(result) => visit(result),
            Err(Fault::Newer) => newer = true,
            Err(Fault::Damaged) => damaged = true,
        }
        Ok(())
    });
    folder.readable(HISTORY, read);
    if newer {
        folder.spare(HISTORY, Problem::Newer { file: HISTORY.into() });
    } else if damaged {
        // If that fails, as on a full disk, appending to it is still safe.
        folder.set_aside(HISTORY, |path, kept| salvage(games, path, kept));
    }
}

/// Whether every line is JSON of a version that we read. Far quicker than [`read`].
pub fn looks_whole(folder: &Folder) -> bool {
    let check = |line: &[u8]| format::check_version(line).or(Err(ErrorKind::InvalidData.into()));
    length(folder) == 0 || each_line(&folder.path(HISTORY), 0, check).is_ok()
}

/// Writes the history again from `deleted`, which is the file that it was.
pub fn restore(folder: &Folder, mut deleted: &File) -> io::Result<()> {
    fs::create_dir_all(folder.path(""))?;
    let mut draft = AtomicWriteFile::open(folder.path(HISTORY))?;
    deleted.rewind()?;
    io::copy(&mut deleted, &mut draft)?;
    draft.commit()
}

/// Appends `results`, all or none.
pub fn append(folder: &Folder, results: &[GameResult]) -> io::Result<()> {
    if results.is_empty() || !folder.may_write(HISTORY) {
        return Ok(());
    }
    let mut file = open_to_write(&folder.path(HISTORY))?;
    let length = file.seek(SeekFrom::End(0))?;
    let mut last = *b"\n";
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let mut bytes = if last == *b"\n" { Vec::new() } else { vec![b'\n'] };
    bytes.extend(results.iter().flat_map(format::encode_result));
    file.write_all(&bytes).and_then(|()| file.sync_data()).inspect_err(|_| {
        file.set_len(length).ok();
    })
}

/// Rewrites the history with `pars` filled in, handing `rated` each result that got one. Returns
/// whether no result lacks a par any more. Every other line stays as it is.
pub fn add_pars(
    folder: &mut Folder,
    pars: &HashMap<GameId, u32>,
    mut rated: impl FnMut(&GameResult),
) -> io::Result<bool> {
    if length(folder) == 0 {
        return Ok(true);
    }
    let (path, mut complete, mut changed) = (folder.path(HISTORY), true, false);
    let games = folder.games;
    let lacks_par =
        |line: &[u8]| format::decode_label(games, line).is_some_and(|label| label.lacks_par);
    if pars.is_empty() {
        each_line(&path, 0, |line| {
            complete &= !lacks_par(line);
            Ok(())
        })?;
        return Ok(complete);
    }
    let mut draft = BufWriter::new(AtomicWriteFile::open(&path)?);
    each_line(&path, 0, |line| {
        if lacks_par(line)
            && let Ok(mut result) = format::decode_result(games, line)
        {
            result.game.terms.par = pars.get(&result.game.id).copied();
            complete &= !result.lacks_par();
            if !result.lacks_par() {
                changed = true;
                rated(&result);
                return draft.write_all(&format::encode_result(&result));
            }
        }
        put(&mut draft, line)
    })?;
    if changed {
        commit(folder, draft)?;
    }
    Ok(complete)
}

/// Every line, readable or not.
pub fn lines(folder: &Folder) -> io::Result<Vec<Vec<u8>>> {
    let mut lines = Vec::new();
    if length(folder) > 0 {
        each_line(&folder.path(HISTORY), 0, |line| {
            lines.push(line.to_vec());
            Ok(())
        })?;
    }
    Ok(lines)
}

/// Makes `lines` the history, and `summary` its summary.
pub fn replace(folder: &mut Folder, lines: &[Vec<u8>], summary: &Summary) -> io::Result<()> {
    let mut draft = BufWriter::new(AtomicWriteFile::open(folder.path(HISTORY))?);
    lines.iter().try_for_each(|line| put(&mut draft, line))?;
    commit(folder, draft)?;
    write_summary(folder, summary)
}

/// Saves `summary` as covering the history as it is now.
pub fn write_summary(folder: &mut Folder, summary: &Summary) -> io::Result<()> {
    let bytes = format::encode_summary(folder.games, summary, length(folder));
    folder.write(format::SUMMARY, Some(&bytes))
}

fn put(out: &mut impl Write, line: &[u8]) -> io::Result<()> {
    out.write_all(line).and_then(|()| out.write_all(b"\n"))
}

fn commit(folder: &mut Folder, draft: BufWriter<AtomicWriteFile>) -> io::Result<()> {
    let draft = draft.into_inner()?;
    // The summary's mark is about to be wrong. After a crash here it is rebuilt instead.
    folder.write(format::SUMMARY, None)?;
    draft.commit()
}

fn salvage(games: Games, path: &Path, kept: &Path) -> io::Result<()> {
    let mut good = BufWriter::new(AtomicWriteFile::open(path)?);
    each_line(path, 0, |line| match format::decode_result(games, line) {
        Err(Fault::Damaged) => Ok(()),
        _ => put(&mut good, line),
    })?;
    let good = good.into_inner()?;
    fs::copy(path, kept).inspect_err(|_| _ = fs::remove_file(kept))?;
    good.commit()
}

pub fn each_line(
    path: &Path,
    from: u64,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(from))?;
    let rest = file.metadata()?.len().saturating_sub(from);
    for line in BufReader::new(file.take(rest)).split(b'\n') {
        let line = line?;
        if !line.trim_ascii().is_empty() {
            visit(&line)?;
        }
    }
    Ok(())
}
