//! Finding a backup's files in a ZIP file, which may have been unzipped and zipped again.

use std::collections::HashMap;
use std::io::{BufReader, Read};

use zip::{CompressionMethod as Method, ZipArchive};

use super::Error;
use super::manifest::MANIFEST;
use crate::store::disk::{Opened, Stream};
use crate::store::format::Fault;

pub struct Packed {
    archive: ZipArchive<BufReader<Box<dyn Stream>>>,
    /// The index of each entry in or below the manifest's folder, by its path from that folder.
    entries: HashMap<Vec<u8>, usize>,
    /// The size of the file.
    pub length: u64,
}

impl Packed {
    pub fn open(Opened { length, bytes: mut file }: Opened) -> Result<Self, Error> {
        let mut start = Vec::new();
        file.by_ref().take(4).read_to_end(&mut start)?;
        if start != b"PK\x03\x04" {
            return Err(Error::Foreign);
        }
        let archive = ZipArchive::new(BufReader::new(file)).or(Err(Error::Truncated))?;
        // Some Windows tools separate folders with a backslash.
        let slashed =
            |name: &[u8]| name.iter().map(|&it| if it == b'\\' { b'/' } else { it }).collect();
        let names: Vec<Vec<u8>> = archive.file_names_raw().map(slashed).collect();
        let folders = names.iter().filter_map(|name| name.strip_suffix(MANIFEST.as_bytes()));
        let mut folders = folders.filter(|it| it.last().is_none_or(|&last| last == b'/'));
        let folder = folders.next().ok_or(Error::Foreign)?;
        if folders.next().is_some() {
            return Err(Error::Several);
        }
        let inside =
            |(index, name): (usize, &Vec<u8>)| Some((name.strip_prefix(folder)?.to_vec(), index));
        let entries = names.iter().enumerate().filter_map(inside).collect();
        Ok(Self { archive, entries, length })
    }

    /// The entry `name`, and its stated length. Reading it to its end tests its checksum.
    pub fn entry(&mut self, name: &str) -> Result<(Box<dyn Read + '_>, u64), Error> {
        let damaged = || Error::in_file(name, Fault::Damaged);
        let index = *self.entries.get(name.as_bytes()).ok_or_else(damaged)?;
        let facts = self.archive.by_index_data(index).or(Err(damaged()))?;
        match facts.compression() {
            _ if facts.encrypted() => return Err(Error::Password),
            Method::Stored | Method::Deflated => {}
            other => return Err(Error::Compression(method_name(other))),
        }
        let file = self.archive.by_index(index).or(Err(damaged()))?;
        let stated = file.size();
        Ok((Box::new(file), stated))
    }
}

/// Whether the file at `path` might be anything but a backup that Huarong wrote. A ZIP file with a backup in one of its
/// folders counts as foreign, because it may hold other things too.
pub fn is_foreign(path: &std::path::Path) -> bool {
    let packed = crate::store::disk::open_file(path).map_err(Error::from).and_then(Packed::open);
    !packed.is_ok_and(|packed| packed.archive.index_for_name(MANIFEST).is_some())
}

/// The name that a zip tool shows for a method of compression.
fn method_name(method: Method) -> String {
    let names = [
        (Method::DEFLATE64, "Deflate64"),
        (Method::BZIP2, "BZip2"),
        (Method::LZMA, "LZMA"),
        (Method::ZSTD, "Zstandard"),
        (Method::XZ, "XZ"),
        (Method::PPMD, "PPMd"),
    ];
    names.iter().find(|name| name.0 == method).map_or(method.to_string(), |name| name.1.into())
}
