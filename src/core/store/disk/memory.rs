//! A disk in memory, which a test can make fail or crash at any call.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use super::{Disk, Fill, Listed, Opened};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    /// One call fails.
    Failure,
    /// An append is cut off, and no later call does anything.
    Crash,
}

#[derive(Default)]
pub struct Memory(Mutex<State>);

#[derive(Clone, Default)]
struct State {
    files: BTreeMap<String, Arc<[u8]>>,
    calls: usize,
    written: usize,
    /// The planned mishap, and the call at which it happens.
    mishap: Option<(Mishap, usize)>,
}

impl Memory {
    /// The files as they are now, on a disk that works.
    pub fn copied(&self) -> Arc<Self> {
        let files = self.0.lock().unwrap().files.clone();
        Arc::new(Self(State { files, ..State::default() }.into()))
    }

    /// Makes `mishap` happen after this many more `calls`.
    pub fn plan(&self, mishap: Mishap, calls: usize) {
        let mut state = self.0.lock().unwrap();
        state.mishap = Some((mishap, state.calls + calls));
    }

    pub fn has_had_mishap(&self) -> bool {
        let state = self.0.lock().unwrap();
        state.mishap.is_some_and(|(_, at)| state.calls > at)
    }

    /// How many bytes have been written to it.
    pub fn written(&self) -> usize {
        self.0.lock().unwrap().written
    }

    fn call<T>(&self, action: impl FnOnce(&mut State) -> T) -> io::Result<T> {
        let mut state = self.0.lock().unwrap();
        state.calls += 1;
        match state.mishap {
            Some((Mishap::Failure, at)) if state.calls == at + 1 => Err(ErrorKind::Other.into()),
            Some((Mishap::Crash, at)) if state.calls > at => Err(ErrorKind::Other.into()),
            _ => Ok(action(&mut state)),
        }
    }
}

impl State {
    fn add(&mut self, file: &str, bytes: &[u8]) {
        let old = self.files.remove(file).unwrap_or_default();
        self.files.insert(file.into(), [&old, bytes].concat().into());
        self.written += bytes.len();
    }
}

impl Disk for Memory {
    fn read(&self, file: &str) -> io::Result<Opened> {
        let bytes =
            self.call(|state| state.files.get(file).cloned())?.ok_or(ErrorKind::NotFound)?;
        Ok(Opened { length: bytes.len() as u64, bytes: Box::new(Cursor::new(bytes)) })
    }

    fn replace(&self, file: &str, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        self.call(|state| {
            state.files.remove(file);
            state.add(file, &bytes);
        })
    }

    fn append(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        self.call(|state| state.add(file, bytes)).inspect_err(|_| {
            let mut state = self.0.lock().unwrap();
            if state.mishap == Some((Mishap::Crash, state.calls - 1)) {
                state.add(file, &bytes[..bytes.len() * 2 / 3]);
            }
        })
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.call(|state| _ = state.files.remove(file))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Listed>> {
        let listed = |file: &String| {
            let (parent, name) = file.rsplit_once('/').unwrap_or(("", file));
            (parent == folder)
                .then(|| Listed { name: name.into(), modified: SystemTime::UNIX_EPOCH })
        };
        self.call(|state| state.files.keys().filter_map(listed).collect())
    }
}
