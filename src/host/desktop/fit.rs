//! Keeping a new or remembered window within its screen.

use huarong_view::ui::AppWindow;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize};

use super::display::is_wayland;
use super::running::with_app;

/// The window's size at the first launch. All sizes here are in logical pixels.
const FIRST: [u16; 2] = [960, 680];
const LEAST: f32 = 320.0;
/// The room that the window's frame, its title bar and a desktop panel take.
const TRIM: [f32; 2] = [16.0, 80.0];

/// Sizes the window before it is made, for the screen that it is likely to open on.
pub struct Fitter;

impl CustomApplicationHandler for Fitter {
    fn resumed(&mut self, events: &ActiveEventLoop) -> EventResult {
        let screen = events.primary_monitor().or_else(|| events.available_monitors().next());
        with_app(|app| {
            let wanted = app.with(|cx| cx.session().place().window).unwrap_or(FIRST).map(f32::from);
            let room = screen.and_then(|it| room(&it, it.scale_factor() as f32));
            app.ui.window().set_size(fitted(wanted, room));
            slint::spawn_local(refit(app.ui.clone_strong(), wanted)).ok();
        });
        EventResult::Propagate
    }

    /// On macOS, Quit ends the process from here, and the event loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        with_app(|app| _ = app.finish());
        EventResult::Propagate
    }
}

/// Whether the window is neither maximised nor full screen. This asks winit, because Slint learns of a change only
/// after our handler has run.
pub fn has_own_size(window: &slint::Window) -> bool {
    window.with_winit_window(|it| !it.is_maximized() && it.fullscreen().is_none()) == Some(true)
}

/// Fits the window again once it exists, since only then are its screen and its scale known.
async fn refit(ui: AppWindow, wanted: [f32; 2]) {
    let window = ui.window();
    let screen = window.winit_window().await.ok().and_then(|it| it.current_monitor());
    if let Some(room) = screen.and_then(|it| room(&it, window.scale_factor())) {
        // In device pixels, since winit knows nothing of a scale that was set for Slint alone.
        let size = fitted(wanted, Some(room)).to_physical(window.scale_factor());
        if size != window.size() {
            window.set_size(size);
        }
    }
}

fn room(screen: &MonitorHandle, scale: f32) -> Option<[f32; 2]> {
    let size = screen.size().cast::<f32>();
    // Without a real screen, X11 reports a screen of a single pixel. Wayland rounds a screen's scale up, and limits a
    // window's size itself.
    (size.width > 1.0 && !is_wayland())
        .then(|| [size.width / scale - TRIM[0], size.height / scale - TRIM[1]])
}

fn fitted([width, height]: [f32; 2], room: Option<[f32; 2]>) -> LogicalSize {
    let [across, down] = room.unwrap_or([8192.0; 2]);
    LogicalSize::new(width.min(across).max(LEAST), height.min(down).max(LEAST))
}
