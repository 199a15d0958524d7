//! Plays sounds on a thread of its own. The device is open only while sounds keep coming. If there is no
//! device, nothing happens.

#[cfg(target_os = "linux")]
mod alsa;
mod mixer;
#[cfg(any(windows, target_os = "macos"))]
mod stream;

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

#[cfg(target_os = "linux")]
use alsa::play;
use huarong_core::panics;
use huarong_view::platform::Cue;
use mixer::Mixer;
#[cfg(any(windows, target_os = "macos"))]
use stream::play;

#[derive(Default)]
pub struct Speaker(OnceCell<Sender<Cue>>);

impl Speaker {
    pub fn play(&self, cue: Cue) {
        let spawn = || {
            let (cues, inbox) = mpsc::channel();
            std::thread::spawn(move || run(inbox));
            cues
        };
        self.0.get_or_init(spawn).send(cue).ok();
    }
}

fn run(cues: Receiver<Cue>) {
    let mixer = Arc::new(Mixer::new(cues));
    while mixer.wait() {
        panics::catch(|| play(&mixer)).ok();
    }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn play(_: &Mixer) {}
