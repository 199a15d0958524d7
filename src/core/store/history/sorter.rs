//! Sorting more lines than memory holds: sorted runs go to scratch files, which are then merged.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufRead, BufReader, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lines::put;
use crate::store::disk::Disk;
use crate::store::format::SCRATCH;

/// How many bytes are sorted in memory, and how many runs are open at once. Tests get low limits, so that their small
/// histories reach both.
const LIMITS: (usize, usize) = if cfg!(test) { (3000, 3) } else { (4 << 20, 128) };

/// A key, and the two lines that go with it.
pub type Item<K> = (K, [Vec<u8>; 2]);

pub struct Sorter<'a, K> {
    batch: Vec<Item<K>>,
    bytes: usize,
    runs: Runs<'a>,
}

/// The scratch files of the sorted runs. Dropping this removes the files.
struct Runs<'a> {
    disk: &'a dyn Disk,
    name: &'static str,
    numbers: std::ops::Range<usize>,
}

impl<'a, K: Ord + Serialize + DeserializeOwned> Sorter<'a, K> {
    /// The scratch files are named after `name`, which no other sorter may use at the same time.
    pub fn new(disk: &'a dyn Disk, name: &'static str) -> Self {
        Self { batch: Vec::new(), bytes: 0, runs: Runs { disk, name, numbers: 0..0 } }
    }

    pub fn push(&mut self, item: Item<K>) -> io::Result<()> {
        self.bytes += item.1.iter().map(Vec::len).sum::<usize>();
        self.batch.push(item);
        if self.bytes < LIMITS.0 {
            return Ok(());
        }
        let (disk, numbers) = (self.runs.disk, self.runs.numbers.clone());
        let folded = if numbers.len() < LIMITS.1 { 0..0 } else { numbers.clone() };
        disk.replace(&self.runs.file(numbers.end), &mut |out| {
            self.merge(folded.clone(), |item| write(out, &item))
        })?;
        self.runs.numbers.end += 1;
        for number in folded {
            disk.remove(&self.runs.file(number))?;
            self.runs.numbers.start += 1;
        }
        Ok(())
    }

    /// Calls `visit` with every item, in ascending order.
    pub fn drain(mut self, visit: impl FnMut(Item<K>) -> io::Result<()>) -> io::Result<()> {
        self.merge(self.runs.numbers.clone(), visit)
    }

    /// Merges the batch with these `runs`, and calls `visit` with each item in order. This empties the batch.
    fn merge(
        &mut self,
        runs: std::ops::Range<usize>,
        mut visit: impl FnMut(Item<K>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut readers = Vec::new();
        let mut heads: BinaryHeap<_> =
            self.batch.drain(..).map(|item| Reverse((item, None))).collect();
        self.bytes = 0;
        for (index, number) in runs.enumerate() {
            readers.push(BufReader::new(self.runs.disk.read(&self.runs.file(number))?.bytes));
            heads.extend(read(&mut readers[index])?.map(|item| Reverse((item, Some(index)))));
        }
        while let Some(Reverse((item, run))) = heads.pop() {
            visit(item)?;
            if let Some(index) = run {
                heads.extend(read(&mut readers[index])?.map(|item| Reverse((item, run))));
            }
        }
        Ok(())
    }
}

impl Runs<'_> {
    fn file(&self, number: usize) -> String {
        format!("{SCRATCH}/{}-{number}.part", self.name)
    }
}

impl Drop for Runs<'_> {
    fn drop(&mut self) {
        self.numbers.clone().for_each(|number| _ = self.disk.remove(&self.file(number)));
    }
}

fn write<K: Serialize>(out: &mut dyn Write, (key, lines): &Item<K>) -> io::Result<()> {
    put(out, &serde_json::to_vec(key)?)?;
    lines.iter().try_for_each(|line| put(out, line))
}

fn read<K: DeserializeOwned>(reader: &mut impl BufRead) -> io::Result<Option<Item<K>>> {
    let mut lines: [Vec<u8>; 3] = Default::default();
    for line in &mut lines {
        reader.read_until(b'\n', line)?;
        line.pop();
    }
    let [key, first, second] = lines;
    if key.is_empty() {
        Ok(None)
    } else {
        Ok(Some((serde_json::from_slice(&key)?, [first, second])))
    }
}
