//! The files that the JavaScript side holds, as a disk. They are the page's own, or those that a Web Worker was lent.

use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::time::{Duration, SystemTime};

use huarong_core::store::disk::{Disk, Fill, InUse, Listed, Lock, Opened};
use wasm_bindgen::prelude::*;

/// A file is stored in parts of this many bytes, so that adding to the history rewrites only its last part.
const PART: usize = 1 << 16;

// `web/page/files.js` documents each method.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "import('./files.js').Files")]
    pub type Files;
    type Contents;
    type Draft;

    #[wasm_bindgen(method)]
    fn open(this: &Files, name: &str) -> Option<Contents>;
    #[wasm_bindgen(method)]
    fn draft(this: &Files) -> Draft;
    #[wasm_bindgen(method)]
    fn replace(this: &Files, name: &str, draft: &Draft) -> bool;
    #[wasm_bindgen(method, js_name = append)]
    fn add(this: &Files, name: &str, bytes: Vec<u8>) -> bool;
    #[wasm_bindgen(method)]
    fn delete(this: &Files, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn names(this: &Files, folder: &str) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn modified(this: &Files, name: &str) -> f64;
    #[wasm_bindgen(method, getter, js_name = inUse)]
    fn in_use(this: &Files) -> bool;

    #[wasm_bindgen(method, getter)]
    fn length(this: &Contents) -> f64;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Contents, at: f64, into: &mut [u8]) -> Result<usize, JsValue>;

    #[wasm_bindgen(method)]
    fn push(this: &Draft, bytes: Vec<u8>);
}

/// The script refuses a write only after the browser has run out of room.
fn written(is_taken: bool) -> io::Result<()> {
    is_taken.then_some(()).ok_or(ErrorKind::StorageFull.into())
}

impl Disk for Files {
    fn read(&self, file: &str) -> io::Result<Opened> {
        let contents = self.open(file).ok_or(ErrorKind::NotFound)?;
        Ok(Opened { length: contents.length() as u64, bytes: Box::new(Reader { contents, at: 0 }) })
    }

    fn replace(&self, file: &str, fill: Fill) -> io::Result<()> {
        let mut draft = BufWriter::with_capacity(PART, self.draft());
        fill(&mut draft)?;
        draft.flush()?;
        written(Files::replace(self, file, draft.get_ref()))
    }

    fn append(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        written(self.add(file, bytes.into()))
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        written(self.delete(file))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Listed>> {
        let listed = |path: String| Listed {
            modified: SystemTime::UNIX_EPOCH + Duration::from_millis(self.modified(&path) as u64),
            name: path.rsplit('/').next().unwrap_or_default().into(),
        };
        Ok(self.names(folder).into_iter().map(listed).collect())
    }

    /// The page itself holds the lock, for as long as the page is open.
    fn lock(&self) -> Result<Option<Box<dyn Lock>>, InUse> {
        if self.in_use() { Err(InUse) } else { Ok(None) }
    }
}

struct Reader {
    contents: Contents,
    at: u64,
}

impl Read for Reader {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count =
            self.contents.read(self.at as f64, into).or(Err(ErrorKind::PermissionDenied))?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let (base, offset) = match to {
            SeekFrom::Start(at) => (at, 0),
            SeekFrom::Current(offset) => (self.at, offset),
            SeekFrom::End(offset) => (self.contents.length() as u64, offset),
        };
        self.at = base.checked_add_signed(offset).ok_or(ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
