//! The methods of `Native.java`, which documents them.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use std::path::Path;

use huarong_core::input::{Phase, Sample};
use huarong_view::ui::{Device, Nav};
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JIntArray, JObject, JString};
use jni::{Env, EnvUnowned};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use super::phone::{Phone, Request};
use super::running::{Error, RUNNING, Running};
use super::uptime::{millis, set_time};
use super::{keys, status};

/// Runs `action` on the running app. An error or a panic is thrown in Java, never unwound into it.
pub fn with_running<'local, T: Default>(
    mut env: EnvUnowned<'local>,
    action: impl FnOnce(&mut Env<'local>, &mut Running) -> jni::errors::Result<T>,
) -> T {
    let run = |env: &mut Env<'local>| -> Result<T, Error> {
        RUNNING
            .with_borrow_mut(|running| Ok(action(env, running.as_mut().ok_or(Error::NotStarted)?)?))
    };
    env.with_env(run).resolve::<ThrowRuntimeExAndDefault>()
}

/// [`with_running`] for what has nothing to say to Java.
fn tell(env: EnvUnowned, action: impl FnOnce(&mut Running)) {
    with_running(env, |_, running| {
        action(running);
        Ok(())
    });
}

/// From the actions of Android's `MotionEvent`.
fn phase(action: i32) -> Phase {
    match action {
        0 => Phase::Down,
        1 => Phase::Up,
        2 => Phase::Move,
        _ => Phase::Cancel,
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_start(
    mut env: EnvUnowned,
    _: JClass,
    host: JObject,
    folder: JString,
    uptime_ms: i64,
) {
    set_time(uptime_ms);
    env.with_env(|env| {
        Running::start(Phone::new(env, &host)?, Path::new(&folder.try_to_string(env)?))
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_advance(env: EnvUnowned, _: JClass, uptime_ms: i64) {
    set_time(uptime_ms);
    tell(env, |running| {
        slint::platform::update_timers_and_animations();
        running.app.read_mail();
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_status(env: EnvUnowned, _: JClass, status: JObject) {
    with_running(env, |env, running| {
        // Runs the markup's `changed` handlers, which say where the board now is.
        slint::platform::update_timers_and_animations();
        status::write(env, &status, running)
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_configure(
    env: EnvUnowned,
    _: JClass,
    width: i32,
    height: i32,
    density: f32,
    text_scale: f32,
    dark: bool,
    language: JString,
) {
    with_running(env, |env, running| {
        running.app.set_system_language(&language.try_to_string(env)?);
        let device = running.app.ui.global::<Device>();
        device.set_text_scale(text_scale);
        device.set_dark(dark);
        running.dark = dark;
        running.canvas.resize(width as u32, height as u32, density);
        running.show_insets();
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_insets(
    env: EnvUnowned,
    _: JClass,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
    back_strip: i32,
) {
    tell(env, |running| {
        running.insets = [left, top, right, bottom, back_strip];
        running.show_insets();
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_draw<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
) -> JIntArray<'local> {
    with_running(env, |env, running| {
        let parts = running.canvas.draw().into_iter().flatten();
        let edges: Vec<_> = parts.flat_map(|it| [it.left, it.top, it.right, it.bottom]).collect();
        let array = env.new_int_array(edges.len())?;
        array.set_region(env, 0, &edges).map(|()| array)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_read(
    env: EnvUnowned,
    _: JClass,
    pixels: JIntArray,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
) {
    with_running(env, |env, Running { canvas, gathered, .. }| {
        // A call into Java for each row would cost more than this copy, which stays in the cache.
        gathered.clear();
        for row in canvas.pixels().chunks(canvas.width()).take(bottom as usize).skip(top as usize) {
            gathered.extend_from_slice(&row[left as usize..right as usize]);
        }
        pixels.set_region(env, 0, bytemuck::cast_slice(gathered))
    });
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
        let held = [control.then_some(Key::Control), shift.then_some(Key::Shift)];
        let held: Vec<_> = held.into_iter().flatten().collect();
        keys::strike(running.app.ui.window(), text, &held, repeat);
        Ok(true)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_back(env: EnvUnowned, _: JClass) {
    tell(env, |running| running.app.ui.global::<Nav>().invoke_back());
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_suspend(env: EnvUnowned, _: JClass) {
    tell(env, |running| running.app.suspend());
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_flush(env: EnvUnowned, _: JClass) {
    tell(env, |running| running.app.flush_games());
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_answer(
    env: EnvUnowned,
    _: JClass,
    request: JString,
    uri: JString,
) {
    with_running(env, |env, running| {
        let (app, phone, uri) = (&running.app, &running.phone, uri.try_to_string(env)?);
        let name = request.try_to_string(env)?;
        match Request::called(&name).ok_or(jni::errors::Error::ParseFailed(name))? {
            request @ Request::Picture => app.import(phone.import_source(uri, request)),
            request @ Request::Backup => app.restore(phone.import_source(uri, request)),
            Request::Save(what) => app.export(what, phone.export_target(uri)),
        }
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_nodes<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
) -> JString<'local> {
    with_running(env, |env, running| {
        let [before, after] = running.app.scene_room();
        let nodes = running.reader.nodes(running.app.ui.window());
        let screen =
            serde_json::json!({ "nodes": nodes, "scene_before": before, "scene_after": after });
        env.new_string(screen.to_string())
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_act(
    env: EnvUnowned,
    _: JClass,
    id: i32,
    step: i32,
) -> bool {
    with_running(env, |_, running| Ok(running.reader.act(id, step)))
}
