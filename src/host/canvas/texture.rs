//! Pictures, icons and glyphs.

use huarong_core::picture::Area;
use i_slint_renderer_software::{DrawTextureArgs, TexturePixelFormat as Format};
use slint::platform::software_renderer::TargetPixel;

use super::band::Band;
use super::bold;
use super::buffers::Bytes;
use super::pixel::{self, Rgba};

pub struct Texture {
    pub area: Area,
    bytes: Bytes,
    stride: usize,
    /// How far one screen pixel advances in the texture, across and down, in 256ths of a texture pixel.
    steps: [usize; 2],
    opacity: u32,
    kind: Kind,
}

enum Kind {
    Rgb,
    Premultiplied,
    Icon(Rgba),
    Glyph(Rgba),
}

impl Texture {
    const UNSCALED: usize = 256;

    /// `None` if this texture must be left for Slint to draw.
    pub fn new(args: &DrawTextureArgs, bytes: Bytes) -> Option<Self> {
        let source = args.source();
        let ink = args.colorize.map(|it| Rgba::from_rgb(it.red(), it.green(), it.blue()));
        let kind = match (source.pixel_format, ink) {
            (Format::Rgb, _) => Kind::Rgb,
            (Format::RgbaPremultiplied, None) => Kind::Premultiplied,
            (Format::RgbaPremultiplied, Some(ink)) => Kind::Icon(ink),
            (Format::AlphaMap, Some(ink)) => Kind::Glyph(ink),
            _ => return None,
        };
        let (width, height) = (args.dst_width, args.dst_height);
        let area = Area::sized(args.dst_x as i32, args.dst_y as i32, width as i32, height as i32);
        let step = |from: u32, to: usize| {
            (from as usize * Self::UNSCALED).checked_div(to).filter(|&step| step > 0)
        };
        let steps = [step(source.width, width)?, step(source.height, height)?];
        let (stride, opacity) = (source.byte_stride, pixel::share(args.alpha));
        args.tiling.is_none().then_some(Self { area, bytes, stride, steps, opacity, kind })
    }

    /// This glyph with its strokes wider by `reach` pixels on each side.
    pub fn thickened(self, reach: f32) -> Self {
        let Area { left, top, right, bottom } = self.area;
        let rows = self.bytes.get().chunks(self.stride).take(self.area.height() as usize);
        let width = self.area.width() as usize;
        let bytes = Bytes::Copied(bold::thicken(rows.map(|row| &row[..width]), width, reach));
        let area = Area { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
        Self { area, bytes, stride: width + 2, ..self }
    }

    /// The opaque core of `part`: the columns in which the texture hides what is behind it. `None` unless the texture
    /// is opaque everywhere but at its left and right edges.
    pub fn core(&self, part: Area) -> Option<Area> {
        match (&self.kind, self.opacity, self.steps[0]) {
            (Kind::Rgb, 256, _) => Some(part),
            (Kind::Premultiplied, 256, Self::UNSCALED) => {
                let (mut core, opaque) = (part, |rgba: &[u8; 4]| rgba[3] == u8::MAX);
                for y in part.rows() {
                    let row = self.source(core, y);
                    let (first, last) =
                        (row.iter().position(opaque)?, row.iter().rposition(opaque)?);
                    pixel::all_opaque(&row[first..=last]).then_some(())?;
                    (core.left, core.right) =
                        (core.left + first as i32, core.left + last as i32 + 1);
                }
                Some(core)
            }
            _ => None,
        }
    }

    /// Draws a [`Self::core`].
    pub fn copy(&self, band: &mut Band, core: Area) {
        match self.kind {
            Kind::Rgb => self.rows(band, core, true, pixel::copy_rgb),
            _ => self.rows(band, core, true, pixel::copy_rgba),
        }
    }

    /// Draws `part` of the texture.
    pub fn draw(&self, band: &mut Band, part: Area) {
        let opacity = self.opacity;
        match (&self.kind, opacity) {
            (Kind::Rgb, 256) => self.copy(band, part),
            (Kind::Premultiplied, 256) => self.rows(band, part, false, pixel::lay_rgba),
            (Kind::Rgb, _) => {
                self.rows(band, part, false, |row, from| pixel::fade_rgb(row, from, opacity))
            }
            (Kind::Premultiplied, _) => {
                self.rows(band, part, false, |row, from| pixel::fade_rgba(row, from, opacity))
            }
            (&Kind::Icon(ink), _) => self
                .rows(band, part, false, |row, from| pixel::stencil::<4>(row, from, ink, opacity)),
            (&Kind::Glyph(ink), _) => self
                .rows(band, part, false, |row, from| pixel::stencil::<1>(row, from, ink, opacity)),
        }
    }

    /// Calls `draw` with each row of `part`, and the texture's pixels that fall on it.
    fn rows<const N: usize>(
        &self,
        band: &mut Band,
        part: Area,
        replaces: bool,
        draw: impl Fn(&mut [Rgba], &[[u8; N]]),
    ) {
        if self.steps[0] == Self::UNSCALED {
            return band.edit(part, replaces, |y, row| draw(row, self.source(part, y)));
        }
        let columns = (part.left..part.right).map(|x| self.column(x) - self.column(part.left));
        let (columns, mut stretched): (Vec<_>, Vec<_>) = (columns.collect(), Vec::new());
        band.edit(part, replaces, |y, row| {
            let from = self.source(part, y);
            stretched.clear();
            stretched.extend(columns.iter().map(|&column| from[column]));
            draw(row, &stretched);
        });
    }

    /// The texture's pixels that fall on the screen's row `y` of `part`.
    #[inline]
    fn source<const N: usize>(&self, part: Area, y: i32) -> &[[u8; N]] {
        let row = (y - self.area.top) as usize * self.steps[1] / Self::UNSCALED;
        let pixels = self.bytes.get()[row * self.stride..].as_chunks().0;
        &pixels[self.column(part.left)..=self.column(part.right - 1)]
    }

    fn column(&self, x: i32) -> usize {
        (x - self.area.left) as usize * self.steps[0] / Self::UNSCALED
    }
}
