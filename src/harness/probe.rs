//! Lets the Robolectric tests read the screen. It is not in the APK.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use huarong_view::ui::Stage;
use jni::EnvUnowned;
use jni::objects::{JClass, JString};
use slint::ComponentHandle;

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

/// Panics in the UI thread, with a message that quotes `text`.
#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Phone_panic(env: EnvUnowned, _: JClass, text: JString) {
    with_running::<()>(env, |env, _| panic!("no board is called {:?}", text.try_to_string(env)?));
}

/// How far the page in view is scrolled, in logical pixels.
#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Phone_scrolled(env: EnvUnowned, _: JClass) -> f32 {
    with_running(env, |_, running| Ok(Eyes::on(&running.app.ui).scrolled()))
}

/// Where the left edge of the stage's world is in the window, in logical pixels.
#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Phone_worldLeft(env: EnvUnowned, _: JClass) -> f32 {
    with_running(env, |_, running| Ok(running.app.ui.global::<Stage>().get_world().x))
}
