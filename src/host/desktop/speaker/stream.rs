//! The default device of Windows or macOS.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::{Mixer, RATE};

/// Plays until the mixer is idle or the device fails.
pub fn play(mixer: &Arc<Mixer>) {
    let (failed, failure) = mpsc::channel();
    let Some(_stream) = open(mixer.clone(), failed) else { return };
    while !mixer.is_idle()
        && failure.recv_timeout(Duration::from_secs(1)) == Err(mpsc::RecvTimeoutError::Timeout)
    {
    }
}

fn open(mixer: Arc<Mixer>, failed: mpsc::Sender<()>) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, step) =
        (usize::from(config.channels).max(1), RATE as f32 / config.sample_rate as f32);
    // The device has its own rate, so its frames fall between two of our samples.
    let (mut pair, mut between) = ([0; 2], 0.0);
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in frames.chunks_mut(channels) {
            between += step;
            while between >= 1.0 {
                between -= 1.0;
                pair[0] = pair[1];
                mixer.fill(&mut pair[1..]);
            }
            let [last, next] = pair.map(|sample| f32::from(sample) / f32::from(i16::MAX));
            frame.fill(last + (next - last) * between);
        }
    };
    let stream =
        device.build_output_stream(config, fill, move |_| _ = failed.send(()), None).ok()?;
    stream.play().ok().map(|()| stream)
}
