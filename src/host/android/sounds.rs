//! The sounds, by the numbers that `Sounds.java` keeps them under.

#![allow(unsafe_code, reason = "JNI finds this function by its unmangled name")]

use huarong_view::platform::Cue;
use jni::EnvUnowned;
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JByteArray, JClass};

use crate::host::sound;

/// The cues with fixed numbers. `Cue::Find` is numbered after these, by its combo.
const PLAIN: [Cue; 5] = [Cue::Slide, Cue::Snap, Cue::Miss, Cue::Tick, Cue::Win];

pub fn number(cue: Cue) -> i32 {
    match cue {
        Cue::Find(combo) => PLAIN.len() as i32 + i32::from(combo),
        _ => PLAIN.iter().take_while(|&&plain| plain != cue).count() as i32,
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_samples<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    number: i32,
    rate: i32,
) -> JByteArray<'local> {
    let find = Cue::Find((number - PLAIN.len() as i32) as u8);
    let cue = PLAIN.get(number as usize).copied().unwrap_or(find);
    env.with_env(|env| {
        env.byte_array_from_slice(bytemuck::cast_slice(&sound::samples(cue, rate as u32)))
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}
