//! Takes over the drawing from Slint's software renderer. Slint still draws whatever is declined here.

use huarong_core::picture::Area;
use i_slint_renderer_software::{
    DrawRectangleArgs, DrawTextureArgs, PhysicalRegion, TargetPixelBuffer, TexturePixelFormat,
};
use slint::platform::software_renderer::TargetPixel;
use slint::{Brush, Window};

use super::bold::{self, Glyph, Line};
use super::buffers::{Buffers, Bytes};
use super::corner::Corners;
use super::frame::Frame;
use super::pixel::Rgba;
use super::rectangle::Rectangle;
use super::task::Shape;
use super::texture::Texture;

/// Paints one frame.
pub struct Painter<'a> {
    pub window: &'a Window,
    pub frame: &'a mut Frame,
    pub corners: &'a mut Corners,
    pub buffers: &'a mut Buffers,
    /// The areas that are being repainted. Listing a region's parts allocates, so the list is made once for each frame.
    pub stale: Vec<Area>,
    pub line: Line,
}

impl Painter<'_> {
    fn add(&mut self, shape: Shape, area: Area, clip: &PhysicalRegion) {
        // A clip is always the stale region cut to some rectangle, so the clip's bounding box is all that is needed.
        let clip = area_of((clip.bounding_box_origin(), clip.bounding_box_size()));
        self.frame.add(shape, self.stale.iter().filter_map(|part| part.meet(area)?.meet(clip)));
    }
}

impl TargetPixelBuffer for Painter<'_> {
    type TargetPixel = Rgba;

    fn line_slice(&mut self, line: usize) -> &mut [Rgba] {
        // Before a frame starts, Slint asks for a line only to learn the width.
        let rows = line..line + 1;
        if self.stale.is_empty() { self.frame.lend(rows) } else { self.frame.hand_over(rows) }
    }

    fn num_lines(&self) -> usize {
        self.frame.whole().height() as usize
    }

    /// Every frame starts here.
    fn fill_background(&mut self, brush: &Brush, region: &PhysicalRegion) -> bool {
        let colour = Rgba::of(brush.color(), 255).over(Rgba::background());
        self.stale = region.iter().map(area_of).collect();
        self.frame.is_one_patch = self.stale.len() == 1;
        self.frame.add(Shape::Fill(colour), self.stale.iter().copied());
        true
    }

    fn draw_rectangle(&mut self, args: &DrawRectangleArgs, clip: &PhysicalRegion) -> bool {
        // Most rectangles are invisible, and only hold other items.
        if args.background.is_transparent() && args.border.is_transparent() {
            return true;
        }
        let Some(rectangle) = Rectangle::new(args, self.corners) else { return false };
        let area = rectangle.area;
        self.add(Shape::Rectangle(rectangle), area, clip);
        true
    }

    fn draw_texture(&mut self, args: &DrawTextureArgs, clip: &PhysicalRegion) -> bool {
        let source = args.source();
        let bytes = match source.pixel_format {
            TexturePixelFormat::AlphaMap => Bytes::Copied(source.data.into()),
            _ => self.buffers.keep(source.data, self.window),
        };
        let Some(mut texture) = Texture::new(args, bytes) else { return false };
        let (x, y, address) = (args.dst_x, args.dst_y, source.data.as_ptr().addr());
        if source.pixel_format == TexturePixelFormat::AlphaMap
            && self.line.is_repeated(Glyph { x, y, address, ink: args.colorize })
        {
            texture = texture.thickened(bold::REACH * self.window.scale_factor());
        }
        let area = texture.area;
        self.add(Shape::Texture(texture), area, clip);
        true
    }
}

fn area_of((at, size): (slint::PhysicalPosition, slint::PhysicalSize)) -> Area {
    Area::sized(at.x, at.y, size.width as i32, size.height as i32)
}
