//! Plays sounds on a thread of its own. The device is open only while they keep coming, and
//! without one nothing happens.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod stream;

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

#[cfg(target_os = "linux")]
use alsa::play;
#[cfg(any(windows, target_os = "macos"))]
use stream::play;

use crate::host::sound::{self, RATE};
use crate::panics;
use crate::platform::Cue;

/// The device is closed after this many silent samples.
const PATIENCE: usize = 5 * RATE as usize;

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
    let mixer = Arc::new(Mixer(Mutex::new(Mix { cues, due: VecDeque::new(), silent: 0 })));
    while mixer.wait() {
        panics::catch(|| play(&mixer)).ok();
    }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn play(_: &Mixer) {}

struct Mixer(Mutex<Mix>);

struct Mix {
    cues: Receiver<Cue>,
    due: VecDeque<i16>,
    silent: usize,
}

impl Mixer {
    /// Waits for a sound, and says whether the app is still open.
    fn wait(&self) -> bool {
        let mut mix = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cue = mix.cues.recv();
        cue.map(|cue| (mix.due, mix.silent) = (sound::samples(cue).into(), 0)).is_ok()
    }

    /// Fills `samples` with what is to be heard next.
    fn fill(&self, samples: &mut [i16]) {
        let Mix { cues, due, silent } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // The moves of one stroke come at once, and together would only be louder.
        if let Some(sound) = cues.try_iter().last().map(sound::samples) {
            due.resize(due.len().max(sound.len()), 0);
            due.iter_mut().zip(sound).for_each(|(sum, sample)| *sum = sum.saturating_add(sample));
        }
        *silent = if due.is_empty() { *silent + samples.len() } else { 0 };
        samples.fill_with(|| due.pop_front().unwrap_or(0));
    }

    fn is_idle(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).silent > PATIENCE
    }
}
