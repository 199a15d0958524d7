//! What Android has to know of the game, written into a `Status.java`.

use huarong_core::input::Bounds;
use huarong_core::play::ThemeChoice;
use huarong_view::ui::Screen;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::running::Running;
use super::uptime;

pub fn write(env: &mut Env, status: &JObject, running: &Running) -> jni::errors::Result<()> {
    let (screen, settings, clock_runs) = running
        .app
        .with(|cx| (cx.screen, cx.session().settings(), cx.session().slot().is_running()));
    let (theme, timer) = (settings.theme, slint::platform::duration_until_next_timer_update());
    let follows_system = theme == ThemeChoice::System;
    let moves = running.canvas.is_moving();
    for (field, flag) in [
        (jni_str!("wantsFrame"), moves || running.canvas.is_stale()),
        (jni_str!("moves"), moves),
        (jni_str!("dark"), if follows_system { running.dark } else { theme == ThemeChoice::Dark }),
        (jni_str!("followsSystem"), follows_system),
        (jni_str!("canGoBack"), screen != Screen::Home),
        (jni_str!("clockRuns"), clock_runs),
        (jni_str!("inGame"), screen == Screen::Game),
    ] {
        env.set_field(status, field, jni_sig!("Z"), flag.into())?;
    }
    let due = timer.map_or(-1, uptime::uptime_after);
    env.set_field(status, jni_str!("timerDue"), jni_sig!("J"), due.into())?;
    let language = env.new_string(settings.language.map_or("", |language| language.id))?;
    env.set_field(
        status,
        jni_str!("language"),
        jni_sig!("Ljava/lang/String;"),
        (&language).into(),
    )?;
    let Bounds { x, y, width, height } = running.app.swipe_area().unwrap_or_default();
    let pixels = |length: f32| (length * running.scale()).round() as i32;
    for (field, number) in [
        (jni_str!("boardLeft"), pixels(x)),
        (jni_str!("boardTop"), pixels(y)),
        (jni_str!("boardRight"), pixels(x + width)),
        (jni_str!("boardBottom"), pixels(y + height)),
    ] {
        env.set_field(status, field, jni_sig!("I"), number.into())?;
    }
    Ok(())
}
