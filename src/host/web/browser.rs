//! `Platform`, as calls to the page's script.

use std::cell::Cell;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use huarong_core::lang::ChineseScript;
use huarong_core::store::{Disk, Store};
use huarong_view::platform::{
    Cue, Export, ExportTarget, ImportSource, OpenStore, Platform, Reply, Waker,
};
use huarong_view::work::Queue;

use super::disk::Files;
use super::errands::Lane;
use super::page::{self, Answer, Page};
use crate::host::sound;

/// Enough for the highest bell. The browser resamples.
const SOUND_RATE: u32 = 24_000;
/// The script downloads whatever a job writes to this folder.
const DOWNLOADS: &str = "downloads";

thread_local! {
    static FRAME: Cell<Duration> = Cell::default();
}

pub fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

/// Slint's timers and whatever moves go by this. It stands still within one turn of the page.
pub fn frame_time() -> Duration {
    FRAME.get()
}

/// The frame's time never goes back.
pub fn advance_to(time: Duration) {
    FRAME.set(FRAME.get().max(time));
}

pub struct Browser {
    pub page: Page,
    pub files: Files,
}

impl Browser {
    fn pick(&self, is_backup: bool, reply: Reply<ImportSource>) {
        let take = |name: Result<String, _>| {
            reply(name.map_or(ImportSource::NoDialog, ImportSource::Lent))
        };
        self.page.pick(is_backup, Answer::new(take));
    }
}

impl Platform for Browser {
    fn now(&self) -> Duration {
        duration(page::now())
    }

    fn frame_time(&self) -> Duration {
        frame_time()
    }

    fn store(&self, _: &Path) -> (Arc<dyn Disk>, OpenStore) {
        (Arc::new(self.files.clone()), Store::without_thread)
    }

    fn language(&self) -> String {
        self.page.language()
    }

    fn fetch_chinese_font(&self, script: ChineseScript) {
        self.page.fetch_chinese_font(script.code());
    }

    fn has_chinese_font(&self, script: ChineseScript) -> Option<bool> {
        self.page.has_chinese_font(script.code())
    }

    /// A page cannot reach the system's fonts.
    fn can_show(&self, text: &str) -> bool {
        huarong_view::fonts::cover(text)
    }

    fn waker(&self) -> Waker {
        let page = self.page.clone();
        Arc::new(move || page.wake())
    }

    fn queue(&self) -> Option<Box<dyn Queue>> {
        Some(Box::new(Lane::new(self.page.clone())))
    }

    fn copy(&self, text: String, reply: Reply<io::Result<()>>) {
        self.page.copy(&text, Answer::new(|done| reply(done.map(drop).map_err(refusal))));
    }

    fn paste(&self, reply: Reply<io::Result<String>>) {
        self.page.paste(Answer::new(|text| reply(text.map_err(refusal))));
    }

    fn pick_picture(&self, reply: Reply<ImportSource>) {
        self.pick(false, reply);
    }

    fn pick_backup(&self, reply: Reply<ImportSource>) {
        self.pick(true, reply);
    }

    fn pick_export_target(&self, _: Export, name: &str, reply: Reply<ExportTarget>) {
        reply(ExportTarget::Download(format!("{DOWNLOADS}/{name}")));
    }

    fn site(&self) -> Option<String> {
        Some(self.page.site())
    }

    fn share(&self, text: &str) -> bool {
        self.page.share(text)
    }

    fn haptic(&self, cue: Cue) {
        self.page.vibrate(match cue {
            Cue::Slide | Cue::Tick => 6,
            Cue::Snap | Cue::Find(_) | Cue::Win => 15,
            Cue::Miss => 40,
        });
    }

    fn sound(&self, cue: Cue) {
        let name = format!("{cue:?}");
        if !self.page.play(&name) {
            self.page.keep_sound(&name, &sound::samples(cue, SOUND_RATE), SOUND_RATE);
            self.page.play(&name);
        }
    }
}

/// The error that a browser's exception of this `name` stands for.
pub fn refusal(name: String) -> io::Error {
    match name.as_str() {
        "QuotaExceededError" => io::ErrorKind::StorageFull.into(),
        "NotAllowedError" | "SecurityError" => io::ErrorKind::PermissionDenied.into(),
        _ => io::Error::other(Refused(name)),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", huarong_core::tr!("the browser refused ({})", .0))]
struct Refused(String);
