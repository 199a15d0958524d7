//! A worker's jobs, as `web/page/jobs.js` gets them.

use std::sync::atomic::{AtomicU32, Ordering};

use huarong_core::panics::Panic;
use huarong_view::work::{Errand, Queue, Reads, Request};
use wasm_bindgen::prelude::*;

use super::page::Page;

/// The script keeps the errands of one lane in order.
pub struct Lane {
    page: Page,
    number: u32,
}

impl Lane {
    pub fn new(page: Page) -> Self {
        static LANES: AtomicU32 = AtomicU32::new(0);
        Self { page, number: LANES.fetch_add(1, Ordering::Relaxed) }
    }
}

impl Queue for Lane {
    fn push(&self, errand: Errand) {
        self.page.queue(self.number, PageErrand(errand));
    }

    fn forget(&self) {
        self.page.forget(self.number, false);
    }

    fn take_over(&self, other: u32) {
        self.page.take_over(self.number, other);
    }

    fn number(&self) -> u32 {
        self.number
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        self.page.forget(self.number, true);
    }
}

#[wasm_bindgen(js_name = Errand)]
pub struct PageErrand(Errand);

impl PageErrand {
    fn request(&self) -> Option<&Request> {
        if let Errand::Apart(request) = &self.0 { Some(request) } else { None }
    }

    fn end(self, answer: Option<Result<&[u8], Panic>>) {
        match self.0 {
            Errand::Here(job) => job(),
            Errand::Apart(request) => (request.finish)(answer),
        }
    }
}

#[wasm_bindgen(js_class = Errand)]
impl PageErrand {
    /// Whether the errand has to go to a Web Worker, because it is slow and still wanted.
    #[wasm_bindgen(js_name = needsWorker)]
    pub fn needs_worker(&self) -> bool {
        self.request().is_some_and(|request| !(request.is_stale)())
    }

    /// Whether the lane's later jobs have to go to the same Web Worker.
    pub fn keeps(&self) -> bool {
        self.request().is_some_and(|request| request.keeps)
    }

    pub fn encode(&self) -> Vec<u8> {
        self.request().map(|request| (request.encode)()).unwrap_or_default()
    }

    /// The prefixes of the names of the files that the job reads.
    pub fn reads(&self) -> Vec<String> {
        match self.request().map(|request| &request.reads) {
            Some(Reads::Files(names)) => names.clone(),
            Some(Reads::Folder | Reads::Everything) => vec![String::new()],
            Some(Reads::Nothing) | None => Vec::new(),
        }
    }

    /// Whether the job needs the contents of the photos among those files, and not only their names.
    #[wasm_bindgen(js_name = readsPhotos)]
    pub fn reads_photos(&self) -> bool {
        self.request().is_some_and(|request| request.reads != Reads::Folder)
    }

    pub fn tell(&self, news: Vec<u8>) {
        if let Some(sender) = self.request().and_then(|request| request.news.as_ref()) {
            sender.send(news);
        }
    }

    /// Ends the errand without a Web Worker: a quick job is done now, and a slow job is dropped.
    pub fn settle(self) {
        self.end(None);
    }

    pub fn finish(self, answer: &[u8]) {
        self.end(Some(Ok(answer)));
    }

    pub fn fail(self, cause: &str) {
        self.end(Some(Err(Panic::new(cause))));
    }
}
