//! The cues that are sounding, as one stream of samples.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::sync::{Mutex, PoisonError};

use huarong_view::platform::Cue;

use crate::host::sound;

/// Samples a second, in one channel.
pub const RATE: u32 = 44_100;
/// The device is closed after this many silent samples.
const PATIENCE: usize = 5 * RATE as usize;

pub struct Mixer(Mutex<Mix>);

struct Mix {
    cues: Receiver<Cue>,
    due: VecDeque<i16>,
    silent: usize,
}

impl Mixer {
    pub fn new(cues: Receiver<Cue>) -> Self {
        Self(Mutex::new(Mix { cues, due: VecDeque::new(), silent: 0 }))
    }

    /// Waits for a sound, and returns whether the app is still open.
    pub fn wait(&self) -> bool {
        let mut mix = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cue = mix.cues.recv();
        cue.map(|cue| (mix.due, mix.silent) = (sound::samples(cue, RATE).into(), 0)).is_ok()
    }

    /// Fills `samples` with what is to be heard next.
    pub fn fill(&self, samples: &mut [i16]) {
        let Mix { cues, due, silent } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Only the last cue is played. The moves of one stroke come at once, and playing them all would only be louder.
        if let Some(sound) = cues.try_iter().last().map(|cue| sound::samples(cue, RATE)) {
            due.resize(due.len().max(sound.len()), 0);
            due.iter_mut().zip(sound).for_each(|(sum, sample)| *sum = sum.saturating_add(sample));
        }
        *silent = if due.is_empty() { *silent + samples.len() } else { 0 };
        samples.fill_with(|| due.pop_front().unwrap_or(0));
    }

    pub fn is_idle(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).silent > PATIENCE
    }
}
