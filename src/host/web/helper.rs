//! The module as a Web Worker runs it: no app, only slow jobs.

#![allow(unsafe_code, reason = "a job names its function by address")]

use std::path::{Path, PathBuf};
use std::sync::Arc;

use huarong_core::fault_report;
use huarong_core::picture_cache::PictureCache;
use huarong_core::store::{Archive, Disk, Library};
use huarong_games::{GAMES, kinds};
use huarong_view::work::{Toolbox, wire};
use wasm_bindgen::prelude::*;

use super::disk::Files;

// `web/page/worker.js` defines these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = tellPage)]
    fn tell_page(news: Vec<u8>);
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(fault: &str);
}

#[wasm_bindgen]
pub struct Helper(wire::Helper);

#[wasm_bindgen]
impl Helper {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files) -> Self {
        fault_report::watch(Path::new(""), String::new(), Box::new(report_panic));
        let disk: Arc<dyn Disk> = Arc::new(files);
        let toolbox = Toolbox {
            games: GAMES,
            kinds: kinds(),
            library: Library::new(disk.clone()),
            archive: Archive::of_copy(kinds(), disk.clone()),
            disk,
            cache: PictureCache::new(PathBuf::new(), Path::new("")),
            decoder: None,
        };
        Self(wire::Helper { toolbox, news: tell_page, kept: Box::new(()) })
    }

    pub fn work(&mut self, request: &[u8]) -> Vec<u8> {
        // SAFETY: the page hands each Web Worker its own compiled module, and is the only one to post to it.
        unsafe { wire::carry_out(&mut self.0, request) }
    }
}
