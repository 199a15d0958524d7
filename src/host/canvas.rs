//! Slint's software renderer drawing into memory, for hosts that have no Slint backend.

use std::rc::Rc;
use std::time::Duration;

use bytemuck::{Pod, Zeroable};
use slint::platform::software_renderer::{
    MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType, TargetPixel,
};
use slint::platform::{SetPlatformError, WindowAdapter, WindowEvent};
use slint::{PhysicalSize, PlatformError};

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

/// A rectangle of device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// The one window of this thread, and its pixels.
pub struct Canvas {
    window: Rc<MinimalSoftwareWindow>,
    pixels: Vec<Argb>,
    /// The pixels no longer hold the last frame.
    lost: bool,
}

struct Backend {
    window: Rc<MinimalSoftwareWindow>,
    clock: Box<dyn Fn() -> Duration>,
}

impl slint::platform::Platform for Backend {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.window.clone())
    }

    fn duration_since_start(&self) -> Duration {
        (self.clock)()
    }
}

impl Canvas {
    /// Becomes Slint's platform on this thread, with `clock` driving timers and animations.
    pub fn install(clock: impl Fn() -> Duration + 'static) -> Result<Self, SetPlatformError> {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        slint::platform::set_platform(Box::new(Backend {
            window: window.clone(),
            clock: Box::new(clock),
        }))?;
        Ok(Self { window, pixels: Vec::new(), lost: true })
    }

    /// Sets the size in device pixels, and how many of those make a logical pixel.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        self.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        self.window.set_size(PhysicalSize::new(width, height));
        self.pixels.resize(width as usize * height as usize, Argb(0));
        self.invalidate();
    }

    /// Makes the next frame repaint everything.
    pub fn invalidate(&mut self) {
        self.lost = true;
        self.window.request_redraw();
    }

    /// Draws what has changed and returns where, or `None` if no frame was needed.
    pub fn draw(&mut self) -> Option<Area> {
        let width = self.width();
        let mut area = None;
        if self.pixels.is_empty() {
            return None;
        }
        self.window.draw_if_needed(|renderer| {
            if std::mem::take(&mut self.lost) {
                // Changing the buffer type drops the renderer's memory of the last frame.
                renderer.set_repaint_buffer_type(RepaintBufferType::NewBuffer);
                renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer);
            }
            let region = renderer.render(&mut self.pixels, width);
            let (origin, size) = (region.bounding_box_origin(), region.bounding_box_size());
            area = Some(Area {
                x: origin.x as usize,
                y: origin.y as usize,
                width: size.width as usize,
                height: size.height as usize,
            });
        });
        area
    }

    pub fn width(&self) -> usize {
        WindowAdapter::size(&*self.window).width as usize
    }

    /// Rows of `0xAARRGGBB`, top first.
    pub fn pixels(&self) -> &[u32] {
        bytemuck::cast_slice(&self.pixels)
    }
}
