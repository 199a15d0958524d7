//! ALSA's default device, which leads to PipeWire or PulseAudio where they run.

#![allow(unsafe_code, reason = "the library is loaded at run time, so that building needs none")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;

use libloading::Library;

use super::mixer::{Mixer, RATE};

type Pcm = *mut c_void;

type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetUp = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;

const PLAYBACK: c_int = 0;
const S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_US: c_uint = 40_000;

/// An error handler that does nothing. Without it, ALSA prints its complaints about a missing device.
extern "C" fn keep_quiet() {}

/// Plays until the mixer is idle or the device fails.
pub fn play(mixer: &Mixer) {
    static ALSA: OnceLock<Option<Library>> = OnceLock::new();
    // SAFETY: loading ALSA has no preconditions, and it is never unloaded.
    if let Some(alsa) = ALSA.get_or_init(|| unsafe { Library::new("libasound.so.2") }.ok()) {
        feed(alsa, mixer).ok();
    }
}

fn feed(alsa: &Library, mixer: &Mixer) -> Result<(), libloading::Error> {
    // SAFETY: the types are those of ALSA's headers, but for the handler, which may ignore its
    // arguments in C's calling convention. `pcm` is used only while it is open.
    unsafe {
        let set_handler = alsa.get::<SetHandler>(b"snd_lib_error_set_handler")?;
        let open = alsa.get::<Open>(b"snd_pcm_open")?;
        let set_up = alsa.get::<SetUp>(b"snd_pcm_set_params")?;
        let write = alsa.get::<Write>(b"snd_pcm_writei")?;
        let recover = alsa.get::<Recover>(b"snd_pcm_recover")?;
        let close = alsa.get::<Close>(b"snd_pcm_close")?;

        set_handler(keep_quiet);
        let mut pcm = std::ptr::null_mut();
        if open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return Ok(());
        }
        let mut working = set_up(pcm, S16, INTERLEAVED, 1, RATE, 1, LATENCY_US) >= 0;
        let mut samples = [0; 256];
        while working && !mixer.is_idle() {
            mixer.fill(&mut samples);
            let written = write(pcm, samples.as_ptr(), samples.len() as c_ulong);
            working = written >= 0 || recover(pcm, written as c_int, 1) >= 0;
        }
        close(pcm);
    }
    Ok(())
}
