//! What Android has to know of the game, written into a `Status.java`.

use huarong_core::input::Bounds;
use huarong_core::play::ThemeChoice;
use huarong_view::ui::Screen;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::running::Running;

pub fn write(env: &mut Env, status: &JObject, running: &Running) -> jni::errors::Result<()> {
    let (screen, theme, clock_runs) = running
        .app
        .with(|cx| (cx.screen, cx.session().settings().theme, cx.session().slot().is_running()));
    let follows_system = theme == ThemeChoice::System;
    for (field, flag) in [
        (jni_str!("wantsFrame"), running.canvas.wants_frame()),
        (jni_str!("dark"), if follows_system { running.dark } else { theme == ThemeChoice::Dark }),
        (jni_str!("followsSystem"), follows_system),
        (jni_str!("canGoBack"), screen != Screen::Home),
        (jni_str!("clockRuns"), clock_runs),
        (jni_str!("inGame"), screen == Screen::Game),
    ] {
        env.set_field(status, field, jni_sig!("Z"), flag.into())?;
    }
    let timer = slint::platform::duration_until_next_timer_update();
    let Bounds { x, y, width, height } = running.app.swipe_area().unwrap_or_default();
    let pixels = |length: f32| (length * running.scale()).round() as i32;
    for (field, number) in [
        (
            jni_str!("nextTimer"),
            timer.map_or(-1, |it| it.as_millis().try_into().unwrap_or(i32::MAX)),
        ),
        (jni_str!("boardLeft"), pixels(x)),
        (jni_str!("boardTop"), pixels(y)),
        (jni_str!("boardRight"), pixels(x + width)),
        (jni_str!("boardBottom"), pixels(y + height)),
    ] {
        env.set_field(status, field, jni_sig!("I"), number.into())?;
    }
    Ok(())
}
