//! Makes a decoder's rows opaque and shrinks them as they come, so that no second full-size copy is made.

use image::RgbImage;
use image::metadata::Orientation;

use super::{Damage, DecodeError, MAX_SIDE, count_pixels, require_memory};
use crate::picture::{colour, cores};

/// What a decoder gives: opaque pixels, within twice [`MAX_SIDE`], and how to show them.
pub struct Unpacked {
    pub pixels: RgbImage,
    pub orientation: Option<Orientation>,
    pub profile: Option<Vec<u8>>,
}

/// The shape of a picture in its file.
pub struct Raster {
    width: usize,
    height: usize,
    /// Bytes per pixel: grey or RGB, with or without alpha.
    channels: usize,
    /// Each square of this side is averaged into one pixel. Any further shrinking needs a finer filter.
    step: usize,
}

impl Raster {
    pub fn new(
        format: &'static str,
        width: u32,
        height: u32,
        channels: usize,
    ) -> Result<Self, DecodeError> {
        if count_pixels(width.into(), height.into())? == 0 {
            return Err(DecodeError::Damaged(format, Damage::NoPixels));
        }
        let step = (width.max(height) / MAX_SIDE).max(1) as usize;
        Ok(Self { width: width as usize, height: height as usize, channels, step })
    }

    /// Calls `decode` to fill each row in turn.
    pub fn by_rows(
        &self,
        mut decode: impl FnMut(&mut [u8]) -> Result<(), DecodeError>,
    ) -> Result<RgbImage, DecodeError> {
        let (mut row, mut pixels) = (zeroes(self.width * self.channels)?, zeroes(self.kept())?);
        let mut sums = Sums::new(self);
        for y in 0..self.height {
            decode(&mut row)?;
            sums.add(&row);
            sums.put(y, &mut pixels);
        }
        Ok(self.image(pixels))
    }

    /// Calls `decode` once to fill every row. The rows go at the end of a buffer, and the result is
    /// written from its start.
    pub fn at_once(
        &self,
        decode: impl FnOnce(&mut [u8]) -> Result<(), DecodeError>,
    ) -> Result<RgbImage, DecodeError> {
        if (self.channels, self.step) == (3, 1) {
            let mut pixels = zeroes(self.kept())?;
            return decode(&mut pixels).map(|()| self.image(pixels));
        }
        let row = self.width * self.channels;
        // Starting one row further in keeps the result from overwriting rows that are still to be read.
        let start = self.kept().saturating_sub(row * self.height) + 3 * self.columns();
        let mut pixels = zeroes(start + row * self.height)?;
        decode(&mut pixels[start..])?;
        let mut sums = Sums::new(self);
        for y in 0..self.height {
            sums.add(&pixels[start + y * row..][..row]);
            sums.put(y, &mut pixels);
        }
        Ok(self.image(pixels))
    }

    fn columns(&self) -> usize {
        self.width.div_ceil(self.step)
    }

    fn rows(&self) -> usize {
        self.height.div_ceil(self.step)
    }

    /// The size of the result in bytes.
    fn kept(&self) -> usize {
        3 * self.columns() * self.rows()
    }

    fn image(&self, mut pixels: Vec<u8>) -> RgbImage {
        pixels.truncate(self.kept());
        pixels.shrink_to_fit();
        RgbImage::from_raw(self.columns() as u32, self.rows() as u32, pixels).expect("whole rows")
    }
}

/// The row of the result that is being gathered.
struct Sums<'a> {
    raster: &'a Raster,
    sums: Vec<[u32; 3]>,
    /// Used instead of `sums` when nothing is shrunk, as with most photos.
    plain: Vec<[u8; 3]>,
}

impl<'a> Sums<'a> {
    fn new(raster: &'a Raster) -> Self {
        Self { raster, sums: vec![[0; 3]; raster.columns()], plain: Vec::new() }
    }

    fn add(&mut self, row: &[u8]) {
        match self.raster.channels {
            1 => self.add_as(row, |[grey]| [grey; 3]),
            2 => self.add_as(row, |[grey, alpha]| colour::opaque([grey, grey, grey, alpha])),
            3 => self.add_as(row, |rgb| rgb),
            _ => self.add_as(row, colour::opaque),
        }
    }

    fn add_as<const N: usize>(&mut self, row: &[u8], rgb: impl Fn([u8; N]) -> [u8; 3]) {
        let (pixels, _) = row.as_chunks::<N>();
        if self.raster.step == 1 {
            self.plain.clear();
            return self.plain.extend(pixels.iter().copied().map(rgb));
        }
        for (sum, square) in self.sums.iter_mut().zip(pixels.chunks(self.raster.step)) {
            for &pixel in square {
                let [red, green, blue] = rgb(pixel).map(u32::from);
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
            }
        }
    }

    /// Writes the gathered row into `pixels`, if `y` is the last source row that belongs to it.
    fn put(&mut self, y: usize, pixels: &mut [u8]) {
        let Raster { width, height, step, .. } = *self.raster;
        let columns = self.raster.columns();
        let row = &mut pixels.as_chunks_mut::<3>().0[y / step * columns..][..columns];
        let rows = y % step + 1;
        if step == 1 {
            row.copy_from_slice(&self.plain);
        } else if rows == step || y + 1 == height {
            for (column, (pixel, sum)) in row.iter_mut().zip(&mut self.sums).enumerate() {
                let count = (rows * step.min(width - column * step)) as u32;
                *pixel = std::mem::take(sum).map(|part| ((part + count / 2) / count) as u8);
            }
        }
    }
}

fn zeroes(length: usize) -> Result<Vec<u8>, DecodeError> {
    require_memory(length)?;
    let mut bytes = vec![0; length];
    // The system hands memory over a page at a time. Touching the pages now, on all cores, spares
    // the decoder that wait.
    cores::share(bytes.chunks_mut(1 << 21), |part| part.fill(0));
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn both_ways_give_the_mean_of_each_square(
            (width, height, channels, step) in (1..14_usize, 1..14_usize, 1..5_usize, 1..6_usize),
            noise in prop::collection::vec(any::<u8>(), 13 * 13 * 4),
        ) {
            let (raster, bytes) = (Raster { width, height, channels, step }, &noise[..width * height * channels]);
            let whole = raster.at_once(|all| {
                all.copy_from_slice(bytes);
                Ok(())
            }).unwrap();
            let mut rows = bytes;
            let streamed = raster.by_rows(|row| Ok(std::io::Read::read_exact(&mut rows, row)?)).unwrap();
            prop_assert_eq!(&whole, &streamed);
            for (x, y, pixel) in whole.enumerate_pixels() {
                let inside = |&(at, _): &(usize, &[u8])| (at % width / step, at / width / step) == (x as usize, y as usize);
                let red = |(_, it): (usize, &[u8])| {
                    let alpha = if channels % 2 == 0 { it[channels - 1] } else { 255 };
                    f32::from(colour::opaque([it[0], 0, 0, alpha])[0])
                };
                let reds: Vec<f32> = bytes.chunks(channels).enumerate().filter(inside).map(red).collect();
                prop_assert_eq!(f32::from(pixel[0]), (reds.iter().sum::<f32>() / reds.len() as f32).round());
            }
        }
    }
}
