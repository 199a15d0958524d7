//! Files with one entry on each line. Only one line at a time is in memory.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;

use crate::play::Games;
use crate::progress::Recount;
use crate::store::disk::{Disk, Opened};
use crate::store::format::{self, Entry, Fault, MAX_LINE};

/// Calls `visit` with each line that is not blank. A line longer than [`MAX_LINE`] is cut off one byte past
/// that.
pub fn each_line_of(
    bytes: impl Read,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let (mut reader, mut line) = (BufReader::with_capacity(1 << 16, bytes), Vec::new());
    while reader.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        if line.len() > MAX_LINE && !line.ends_with(b"\n") {
            visit(&line)?;
            reader.skip_until(b'\n')?;
        } else if !line.trim_ascii().is_empty() {
            visit(line.trim_ascii())?;
        }
        line.clear();
    }
    Ok(())
}

/// The lines of `file` from byte `from` on. A file that is not there has none.
pub fn each_line(
    disk: &dyn Disk,
    file: &str,
    from: u64,
    visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    disk.find(file)?.map_or(Ok(()), |opened| each_line_of(opened.rest(from)?, visit))
}

/// Visits the lines of `file` from the last to the first, until `visit` breaks off. As with [`each_line_of`], a line
/// that is too long is cut short.
pub fn each_line_back(
    disk: &dyn Disk,
    file: &str,
    mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> io::Result<()> {
    const BLOCK: usize = 1 << 14;
    let Some(Opened { length: mut unread, mut bytes }) = disk.find(file)? else { return Ok(()) };
    // The end of a line whose start has still to be read.
    let mut rest = Vec::new();
    while unread > 0 {
        let mut block = vec![0; unread.min(BLOCK.max(rest.len()) as u64) as usize];
        unread -= block.len() as u64;
        bytes.seek(SeekFrom::Start(unread))?;
        bytes.read_exact(&mut block)?;
        block.append(&mut rest);
        let mut lines = block.split(|&byte| byte == b'\n');
        if unread > 0 {
            rest.extend(lines.next().unwrap_or_default().iter().take(MAX_LINE + 1));
        }
        if lines
            .rev()
            .map(<[u8]>::trim_ascii)
            .filter(|line| !line.is_empty())
            .try_for_each(&mut visit)
            .is_break()
        {
            break;
        }
    }
    Ok(())
}

/// How many lines could not be read.
#[derive(Clone, Copy, Default)]
pub struct Faults {
    pub damaged: usize,
    pub newer: usize,
}

/// Calls `visit` with each entry that can be read, and its line.
pub fn each_entry(
    games: Games,
    disk: &dyn Disk,
    file: &str,
    from: u64,
    visit: impl FnMut(Entry, &[u8]) -> io::Result<()>,
) -> io::Result<Faults> {
    disk.find(file)?
        .map_or(Ok(Faults::default()), |opened| each_entry_of(games, opened, from, visit))
}

/// Counts the entries of a file, if it is there.
pub fn recount(games: Games, file: Option<Opened>) -> io::Result<(Recount, Faults)> {
    let mut recount = Recount::default();
    let Some(opened) = file else { return Ok((recount, Faults::default())) };
    let faults = each_entry_of(games, opened, 0, |entry, _| {
        recount.add(&entry.counted);
        Ok(())
    })?;
    Ok((recount, faults))
}

fn each_entry_of(
    games: Games,
    opened: Opened,
    from: u64,
    mut visit: impl FnMut(Entry, &[u8]) -> io::Result<()>,
) -> io::Result<Faults> {
    let mut faults = Faults::default();
    each_line_of(opened.rest(from)?, |line| {
        match format::decode_entry(games, line) {
            Ok(entry) => return visit(entry, line),
            Err(Fault::Damaged) => faults.damaged += 1,
            Err(Fault::Newer) => faults.newer += 1,
        }
        Ok(())
    })?;
    Ok(faults)
}

/// Rewrites `file` line by line. `change` returns the new line, `None` to keep a line, or no bytes to remove it.
pub fn edit_lines(
    disk: &dyn Disk,
    file: &str,
    mut change: impl FnMut(&[u8]) -> Option<Vec<u8>>,
) -> io::Result<()> {
    disk.replace(file, &mut |out| {
        each_line(disk, file, 0, |line| match change(line) {
            Some(changed) => out.write_all(&changed),
            None => put(out, line),
        })
    })
}

pub fn put(out: &mut dyn Write, line: &[u8]) -> io::Result<()> {
    out.write_all(line.trim_ascii_end()).and_then(|()| out.write_all(b"\n"))
}

/// Appends whole `lines`. If a crash has cut off the file's last line, the new lines start on a fresh line.
pub fn append(disk: &dyn Disk, file: &str, lines: &[u8]) -> io::Result<()> {
    let mut last = *b"\n";
    if let Some(mut opened) = disk.find(file)?.filter(|opened| opened.length > 0) {
        opened.bytes.seek(SeekFrom::End(-1))?;
        opened.bytes.read_exact(&mut last)?;
    }
    disk.append(file, &[if last == *b"\n" { &b""[..] } else { b"\n" }, lines].concat())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::store::disk::memory::Memory;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 40, ..crate::testing::seeded() })]

        #[test]
        fn a_file_has_the_same_lines_from_either_end(lengths in prop::collection::vec(prop_oneof![0..3_usize, 0..50_000_usize], 0..9)) {
            let lines: Vec<_> = lengths.iter().map(|&length| length.to_string().repeat(length / 2)).collect();
            let (disk, mut forwards, mut back): (&dyn Disk, _, _) = (&Memory::default(), Vec::new(), Vec::new());
            disk.write("lines", lines.join("\r\n").as_bytes()).unwrap();
            each_line(disk, "lines", 0, |line| {
                forwards.insert(0, line.to_vec());
                Ok(())
            }).unwrap();
            each_line_back(disk, "lines", |line| {
                back.push(line.to_vec());
                ControlFlow::Continue(())
            }).unwrap();
            prop_assert_eq!(back, forwards);
        }
    }
}
