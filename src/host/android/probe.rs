//! Lets the Robolectric tests read the screen. It is not in the APK.

#![allow(unsafe_code, reason = "JNI finds this function by its unmangled name")]

use jni::EnvUnowned;
use jni::objects::{JClass, JString};

use super::natives::with_game;
use crate::harness::Eyes;

/// The board, moves, clock and each visible label with its bounds in logical pixels, as JSON.
#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Phone_look<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
) -> JString<'local> {
    with_game(env, |env, game| {
        let eyes = Eyes::on(&game.app.ui);
        let seen = serde_json::json!({
            "board": eyes.board(),
            "settled": game.app.is_settled(),
            "moves": eyes.moves(),
            "clock": eyes.clock(),
            "labels": eyes.labels(),
            "controls": eyes.controls(),
        });
        env.new_string(seen.to_string())
    })
}
