//! Lets the Robolectric tests read the screen. It is not in the APK.

#![allow(unsafe_code, reason = "JNI finds this function by its unmangled name")]

use jni::EnvUnowned;
use jni::objects::{JClass, JString};

use super::Eyes;
use crate::host::android::natives::with_running;

/// The board, moves, clock and each visible label with its bounds in logical pixels, as JSON.
#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Phone_look<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
) -> JString<'local> {
    with_running(env, |env, running| {
        let eyes = Eyes::on(&running.app.ui);
        let seen = serde_json::json!({
            "board": eyes.board(),
            "settled": running.app.with(|cx| cx.pending_jobs.get() == 0),
            "moves": eyes.moves(),
            "clock": eyes.clock(),
            "labels": eyes.labels(),
            "controls": eyes.controls(),
        });
        env.new_string(seen.to_string())
    })
}
