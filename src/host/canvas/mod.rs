//! Slint's software renderer drawing into memory, for hosts that have no Slint backend. The
//! [`Painter`] does most of the drawing for it.

mod band;
mod bold;
mod buffers;
mod changes;
mod corner;
mod frame;
mod helper;
mod painter;
mod pixel;
mod rectangle;
mod task;
mod texture;

use std::cell::Cell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use buffers::Buffers;
use corner::Corners;
use frame::Frame;
pub use huarong_core::picture::Area;
use painter::Painter;
use pixel::Rgba;
use slint::platform::software_renderer::{RepaintBufferType, SoftwareRenderer};
use slint::platform::{Renderer, WindowAdapter, WindowEvent};
use slint::{LogicalSize, PhysicalSize, PlatformError, Window};

/// Slint's own `MinimalSoftwareWindow` cannot say that it needs a frame without drawing it.
struct Surface {
    window: Window,
    renderer: SoftwareRenderer,
    size: Cell<PhysicalSize>,
    stale: Cell<bool>,
}

impl WindowAdapter for Surface {
    fn window(&self) -> &Window {
        &self.window
    }

    fn renderer(&self) -> &dyn Renderer {
        &self.renderer
    }

    fn size(&self) -> PhysicalSize {
        self.size.get()
    }

    fn request_redraw(&self) {
        self.stale.set(true);
    }
}

struct Backend {
    surface: Rc<Surface>,
    clock: fn() -> Duration,
}

impl slint::platform::Platform for Backend {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.surface.clone())
    }

    fn duration_since_start(&self) -> Duration {
        (self.clock)()
    }
}

/// The one window of this thread, and its pixels.
pub struct Canvas {
    surface: Rc<Surface>,
    frame: Frame,
    corners: Corners,
    buffers: Buffers,
    /// If set, Slint draws everything itself, which gives tests and benchmarks something to compare with.
    #[cfg(feature = "harness")]
    pub stock: bool,
}

impl Canvas {
    /// Becomes Slint's platform on this thread, with `clock` driving timers and animations.
    pub fn install(clock: fn() -> Duration) -> Result<Self, PlatformError> {
        #[cfg(all(target_os = "linux", feature = "desktop"))]
        super::fontconfig::ensure_a_font();
        let surface = Rc::new_cyclic(|surface: &Weak<Surface>| Surface {
            window: Window::new(surface.clone()),
            renderer: SoftwareRenderer::new_with_repaint_buffer_type(
                RepaintBufferType::ReusedBuffer,
            ),
            size: Cell::default(),
            stale: Cell::default(),
        });
        slint::platform::set_platform(Box::new(Backend { surface: surface.clone(), clock }))
            .map_err(PlatformError::SetPlatformError)?;
        let (frame, corners, buffers) = Default::default();
        Ok(Self {
            surface,
            frame,
            corners,
            buffers,
            #[cfg(feature = "harness")]
            stock: false,
        })
    }

    /// Sets the size in device pixels, and how many of those make a logical pixel.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let size = PhysicalSize::new(width, height);
        self.surface.size.set(size);
        self.surface.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        // The renderer multiplies this size by the scale and truncates. Without the 0.01 it could lose the
        // last row and column.
        let logical = |pixels: u32| (pixels as f32 + 0.01) / scale_factor;
        let size = LogicalSize::new(logical(width), logical(height));
        self.surface.window.dispatch_event(WindowEvent::Resized { size });
        self.frame = Frame::new(width, height);
        self.invalidate();
    }

    /// Makes the next frame repaint everything. Plain areas that already have the right colour are still not written.
    pub fn invalidate(&mut self) {
        // Changing the buffer type drops the renderer's memory of the last frame.
        self.surface.renderer.set_repaint_buffer_type(RepaintBufferType::NewBuffer);
        self.surface.request_redraw();
    }

    /// Makes the next frame write every pixel that it repaints.
    #[cfg(feature = "harness")]
    pub fn forget_pixels(&mut self) {
        self.frame.hand_over(0..self.height());
    }

    /// Frees the pixels. Nothing is drawn until the next [`Self::resize`].
    pub fn release(&mut self) {
        (self.frame, self.corners, self.buffers) = Default::default();
    }

    /// Whether something has changed since the last frame.
    #[cfg(any(feature = "android", feature = "web"))]
    pub fn is_stale(&self) -> bool {
        !self.pixels().is_empty() && self.surface.stale.get()
    }

    /// Whether an animation runs, or a timer is due within a frame.
    #[cfg(any(feature = "android", feature = "web"))]
    pub fn is_moving(&self) -> bool {
        let timer = slint::platform::duration_until_next_timer_update();
        self.surface.window.has_active_animations()
            || timer.is_some_and(|wait| wait <= huarong_view::Ticker::PERIOD)
    }

    /// Draws what has changed, if anything has, and returns the parts that may differ now.
    pub fn draw(&mut self) -> Option<Vec<Area>> {
        if self.pixels().is_empty() || !self.surface.stale.take() {
            return None;
        }
        self.surface.renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer);
        self.render();
        Some(self.frame.take_changes())
    }

    fn render(&mut self) {
        #[cfg(feature = "harness")]
        if self.stock {
            let (width, height) = (self.width(), self.height());
            self.surface.renderer.render(self.frame.hand_over(0..height), width);
            return;
        }
        let Self { surface, frame, corners, buffers, .. } = self;
        let (stale, line) = Default::default();
        let mut painter = Painter { window: &surface.window, frame, corners, buffers, stale, line };
        surface.renderer.render_into_buffer(&mut painter);
        frame.finish();
        buffers.end_frame();
    }

    #[cfg(any(feature = "android", feature = "harness"))]
    pub fn width(&self) -> usize {
        self.surface.size.get().width as usize
    }

    #[cfg(feature = "harness")]
    fn height(&self) -> usize {
        self.frame.whole().height() as usize
    }

    /// The rows, top first.
    pub fn pixels(&self) -> &[Rgba] {
        self.frame.pixels()
    }
}
