//! The methods of `Native.java` that start the app and tell it about the system. That file documents them.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use std::path::Path;

use huarong_view::ui::Nav;
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JObject, JString};
use jni::{Env, EnvUnowned};
use slint::ComponentHandle;

use super::phone::{Phone, Request};
use super::running::{Error, RUNNING, Running};
use super::status;
use super::uptime::set_time;
use crate::shell::{Shortcut, SystemSettings};

/// Runs `action` on the running app. An error or a panic becomes a Java exception, and never unwinds into Java.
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

/// As [`with_running`], for an action that returns nothing to Java.
pub fn tell(env: EnvUnowned, action: impl FnOnce(&mut Running)) {
    with_running(env, |_, running| {
        action(running);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_start(
    mut env: EnvUnowned,
    _: JClass,
    host: JObject,
    folder: JString,
    uptime_ms: i64,
) {
    set_time(uptime_ms, uptime_ms * 1_000_000);
    env.with_env(|env| {
        Running::start(Phone::new(env, &host)?, Path::new(&folder.try_to_string(env)?))
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_advance(
    env: EnvUnowned,
    _: JClass,
    uptime_ms: i64,
    frame_nanos: i64,
) {
    set_time(uptime_ms, frame_nanos);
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
    dark: bool,
    text_scale: f32,
    added_weight: i32,
    removes_animations: bool,
    locale: JString,
) {
    with_running(env, |env, running| {
        running.app.set_system_language(&locale.try_to_string(env)?);
        running.app.follow_system(SystemSettings {
            dark,
            text_scale,
            added_weight,
            removes_animations,
        });
        running.dark = dark;
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_chooseLanguage(
    env: EnvUnowned,
    _: JClass,
    tag: JString,
) {
    with_running(env, |env, running| {
        tag.try_to_string(env).map(|tag| running.app.choose_language(&tag))
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_show(
    env: EnvUnowned,
    _: JClass,
    width: i32,
    height: i32,
    density: f32,
) {
    tell(env, |running| {
        running.canvas.resize(width as u32, height as u32, density);
        running.show_insets();
        running.app.set_hidden(false);
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_hide(env: EnvUnowned, _: JClass) {
    tell(env, |running| {
        running.app.set_hidden(true);
        running.canvas.release();
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_shortcut(env: EnvUnowned, _: JClass, today: bool) {
    let shortcut = if today { Shortcut::Today } else { Shortcut::Continue };
    tell(env, |running| running.app.take_shortcut(shortcut));
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_noteInput(env: EnvUnowned, _: JClass) {
    tell(env, |running| running.app.note_input());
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
