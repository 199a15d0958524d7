//! Makes the history small enough for the system's own backup.

use std::io;

use bzip2::Compression;
use bzip2::read::{BzDecoder, BzEncoder};

use crate::store::disk::Disk;
use crate::store::format::{HISTORY, SCRATCH, TALLY};

/// Returns the name of a file of at most `room` bytes that holds the history, packed if need be. If even the packed
/// history is too large, the file holds the tally, which keeps every record. The caller must remove a packed file.
pub fn pack(disk: &dyn Disk, room: u64) -> io::Result<Option<String>> {
    if (1..=room).contains(&disk.length(HISTORY)?) {
        return Ok(Some(HISTORY.into()));
    }
    for file in [HISTORY, TALLY] {
        let Some(opened) = disk.find(file)? else { continue };
        // Packing stops as soon as the file is too large.
        let mut packed =
            io::Read::take(BzEncoder::new(opened.bytes, Compression::best()), room + 1);
        disk.replace(&packed_name(file), &mut |out| io::copy(&mut packed, out).map(drop))?;
        if packed.limit() > 0 {
            return Ok(Some(packed_name(file)));
        }
        disk.remove(&packed_name(file))?;
    }
    Ok(None)
}

/// Puts back what [`pack`] made, once the system has restored it.
pub fn unpack(disk: &dyn Disk) -> io::Result<()> {
    for file in [HISTORY, TALLY] {
        if let Some(opened) = disk.find(&packed_name(file))? {
            let mut unpacked = BzDecoder::new(opened.bytes);
            disk.replace(file, &mut |out| io::copy(&mut unpacked, out).map(drop))?;
            disk.remove(&packed_name(file))?;
        }
    }
    Ok(())
}

fn packed_name(file: &str) -> String {
    format!("{SCRATCH}/{file}.bz2.part")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::disk::memory::Memory;

    #[test]
    fn the_most_that_fits_is_packed_and_comes_back() {
        let history: String = (0..5000_u64).map(|count| format!("{}\n", count * count)).collect();
        let packed =
            [(50_000, Some(HISTORY)), (30_000, Some(HISTORY)), (1000, Some(TALLY)), (10, None)];
        for (room, kept) in packed {
            let (old, new): (&dyn Disk, &dyn Disk) = (&Memory::default(), &Memory::default());
            let whole =
                |disk: &dyn Disk, file: &str| disk.read(file).unwrap().up_to(u64::MAX).unwrap();
            old.write(HISTORY, history.as_bytes()).and(old.write(TALLY, &[b'7'; 5000])).unwrap();
            let file = pack(old, room).unwrap();
            assert_eq!(file.is_some(), kept.is_some(), "{room}");
            let Some((file, kept)) = file.zip(kept) else { continue };
            assert!(old.length(&file).unwrap() <= room);
            new.write(&file, &whole(old, &file)).and_then(|()| unpack(new)).unwrap();
            assert!(whole(new, kept) == whole(old, kept) && new.list(SCRATCH).unwrap().is_empty());
        }
    }
}
