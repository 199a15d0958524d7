//! The methods of `Native.java`, which documents them.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use std::path::Path;

use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JIntArray, JObject, JString};
use jni::{Env, EnvUnowned};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use super::keys;
use super::phone::{Phone, request};
use super::running::{Error, RUNNING, Running};
use super::uptime::{millis, set_time};
use crate::input::{Phase, Sample};
use crate::platform::Export;
use crate::view::ui::{Device, Nav};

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

fn phase(code: i32) -> Phase {
    match code {
        0 => Phase::Down,
        1 => Phase::Move,
        2 => Phase::Up,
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
extern "system" fn Java_app_huarong_Native_status(env: EnvUnowned, _: JClass, status: JIntArray) {
    with_running(env, |env, running| {
        // Runs the markup's `changed` handlers, which say where the board now is.
        slint::platform::update_timers_and_animations();
        status.set_region(env, 0, &running.status())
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
extern "system" fn Java_app_huarong_Native_draw(env: EnvUnowned, _: JClass, area: JIntArray) {
    with_running(env, |env, running| {
        let parts = running.canvas.draw().unwrap_or_default();
        let edges = parts.iter().map(|&[x, y, width, height]| [x, y, x + width, y + height]);
        let [left, top, right, bottom] = edges
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
            .unwrap_or_default();
        area.set_region(env, 0, &[left, top, right - left, bottom - top].map(|it| it as i32))
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_read(
    env: EnvUnowned,
    _: JClass,
    pixels: JIntArray,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) {
    with_running(env, |env, running| {
        let rows = running.canvas.pixels().chunks(running.canvas.width()).skip(y as usize);
        (0..height).zip(rows).try_for_each(|(index, row)| {
            let part = &row[x as usize..][..width as usize];
            pixels.set_region(env, index * width, bytemuck::cast_slice(part))
        })
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_touch(
    env: EnvUnowned,
    _: JClass,
    pointer: i32,
    code: i32,
    x: f32,
    y: f32,
    uptime_ms: i64,
) {
    tell(env, |running| {
        let (finger, at, time) = (pointer as u64, running.point(x, y), millis(uptime_ms));
        running.app.touch(Sample { finger, phase: phase(code), at, time });
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_hover(
    env: EnvUnowned,
    _: JClass,
    code: i32,
    x: f32,
    y: f32,
    scroll_x: f32,
    scroll_y: f32,
) {
    tell(env, |running| {
        let (at, scroll) = (running.point(x, y), running.point(scroll_x, scroll_y));
        let position = LogicalPosition::new(at.x, at.y);
        running.app.ui.window().dispatch_event(match phase(code) {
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
    tell(env, |running| _ = running.app.flush());
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_answer(
    env: EnvUnowned,
    _: JClass,
    request: i32,
    uri: JString,
) {
    with_running(env, |env, running| {
        let (app, phone, uri) = (&running.app, &running.phone, uri.try_to_string(env)?);
        match request {
            request::PICTURE => app.import(phone.import_source(uri, request)),
            request::BACKUP => app.restore(phone.import_source(uri, request)),
            request::SAVE_BACKUP => app.export(Export::Backup, phone.export_target(uri)),
            _ => app.export(Export::Csv, phone.export_target(uri)),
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
        env.new_string(serde_json::json!(running.reader.nodes(running.app.ui.window())).to_string())
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_act(env: EnvUnowned, _: JClass, id: i32, step: i32) {
    tell(env, |running| running.reader.act(id, step));
}
