//! What `Input.java` sends: fingers, the mouse and keys.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use huarong_core::input::{Phase, Sample};
use jni::EnvUnowned;
use jni::objects::JClass;
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalPosition};

use super::keys;
use super::natives::{tell, with_running};
use super::uptime::millis;
use crate::host::keys::Modifiers;

/// The phase for an action of Android's `MotionEvent`.
fn phase(action: i32) -> Phase {
    match action {
        0 => Phase::Down,
        1 => Phase::Up,
        2 => Phase::Move,
        _ => Phase::Cancel,
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_touch(
    env: EnvUnowned,
    _: JClass,
    pointer: i32,
    action: i32,
    x: f32,
    y: f32,
    uptime_ms: i64,
) {
    tell(env, |running| {
        let (finger, at, time) = (pointer as u64, running.point(x, y), millis(uptime_ms));
        running.app.touch(Sample { finger, phase: phase(action), at, time });
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_hover(
    env: EnvUnowned,
    _: JClass,
    action: i32,
    x: f32,
    y: f32,
    scroll_x: f32,
    scroll_y: f32,
) {
    tell(env, |running| {
        let (at, scroll) = (running.point(x, y), running.point(scroll_x, scroll_y));
        let position = LogicalPosition::new(at.x, at.y);
        running.app.ui.window().dispatch_event(match phase(action) {
            Phase::Move if scroll == Default::default() => WindowEvent::PointerMoved { position },
            Phase::Move => {
                WindowEvent::PointerScrolled { position, delta_x: scroll.x, delta_y: scroll.y }
            }
            _ => WindowEvent::PointerExited,
        });
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_key(
    env: EnvUnowned,
    _: JClass,
    code: i32,
    scan_code: i32,
    character: i32,
    control: bool,
    shift: bool,
    repeat: bool,
) -> bool {
    with_running(env, |_, running| {
        let Some(text) = keys::translate(code, character) else { return Ok(false) };
        running.app.set_key_place(keys::place(scan_code));
        Modifiers { control, shift }.strike(running.app.ui.window(), text, repeat);
        Ok(true)
    })
}
