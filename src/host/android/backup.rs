//! What `Backup.java` asks for. Android runs it with no Activity, and so without the app.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use huarong_core::store::{Directory, packing};
use jni::EnvUnowned;
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JString};

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_pack<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    folder: JString,
    room: i64,
) -> JString<'local> {
    env.with_env(|env| {
        // If packing fails, the backup still takes the records and the games.
        let packed = packing::pack(&Directory(folder.try_to_string(env)?.into()), room as u64);
        env.new_string(packed.ok().flatten().unwrap_or_default())
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_unpack(mut env: EnvUnowned, _: JClass, folder: JString) {
    env.with_env(|env| {
        // Errors are ignored, because after an exception Android would clear all that it has restored. The launch
        // reports what is missing.
        packing::unpack(&Directory(folder.try_to_string(env)?.into())).ok();
        jni::errors::Result::Ok(())
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}
