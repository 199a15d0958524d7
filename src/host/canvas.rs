//! Slint's software renderer drawing into memory, for hosts that have no Slint backend.

use std::cell::Cell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use bytemuck::{Pod, Zeroable};
use slint::platform::software_renderer::{
    PremultipliedRgbaColor, RepaintBufferType, SoftwareRenderer, TargetPixel,
};
use slint::platform::{Renderer, WindowAdapter, WindowEvent};
use slint::{LogicalSize, PhysicalSize, PlatformError, Window};

/// An opaque pixel as `0xAARRGGBB`, which is what Android's `Bitmap.setPixels` takes everywhere.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Argb(u32);

impl TargetPixel for Argb {
    fn blend(&mut self, colour: PremultipliedRgbaColor) {
        // Red and blue are scaled in one multiplication.
        let keep = 256 - u32::from(colour.alpha);
        let red_blue = ((self.0 & 0xff_00ff) * keep) >> 8 & 0xff_00ff;
        let green = ((self.0 & 0xff00) * keep) >> 8 & 0xff00;
        self.0 = (red_blue | green)
            .wrapping_add(Self::from_rgb(colour.red, colour.green, colour.blue).0);
    }

    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0xff, red, green, blue]))
    }
}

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
    pixels: Vec<Argb>,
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
        Ok(Self { surface, pixels: Vec::new() })
    }

    /// Sets the size in device pixels, and how many of those make a logical pixel.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let size = PhysicalSize::new(width, height);
        self.surface.size.set(size);
        self.surface.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        // The renderer multiplies back and truncates, which could lose the last row and column.
        let logical = |pixels: u32| (pixels as f32 + 0.01) / scale_factor;
        let size = LogicalSize::new(logical(width), logical(height));
        self.surface.window.dispatch_event(WindowEvent::Resized { size });
        self.pixels.resize(width as usize * height as usize, Argb(0));
        self.invalidate();
    }

    /// Makes the next frame repaint everything.
    pub fn invalidate(&mut self) {
        // Changing the buffer type drops the renderer's memory of the last frame.
        self.surface.renderer.set_repaint_buffer_type(RepaintBufferType::NewBuffer);
        self.surface.request_redraw();
    }

    /// Whether something has changed or is moving.
    #[cfg(feature = "android")]
    pub fn wants_frame(&self) -> bool {
        !self.pixels.is_empty()
            && (self.surface.stale.get() || self.surface.window.has_active_animations())
    }

    /// Draws what has changed, if anything has, and returns each part's left, top, width and height.
    pub fn draw(&mut self) -> Option<Vec<[usize; 4]>> {
        if self.pixels.is_empty() || !self.surface.stale.take() {
            return None;
        }
        let width = self.width();
        self.surface.renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer);
        let region = self.surface.renderer.render(&mut self.pixels, width);
        let part = |(at, size): (slint::PhysicalPosition, PhysicalSize)| {
            [at.x as usize, at.y as usize, size.width as usize, size.height as usize]
        };
        Some(region.iter().map(part).collect())
    }

    pub fn width(&self) -> usize {
        self.surface.size.get().width as usize
    }

    /// Rows of `0xAARRGGBB`, top first.
    pub fn pixels(&self) -> &[u32] {
        bytemuck::cast_slice(&self.pixels)
    }
}
