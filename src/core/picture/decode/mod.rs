//! Reading a player's picture file, by its content.

mod error;
mod jpeg;
mod limits;
mod png;
mod raster;
mod upright;
mod webp;

use std::fs::File;
use std::io::{BufReader, Seek};
use std::path::Path;
use std::sync::Arc;

pub use error::{Damage, DecodeError};
use image::codecs::bmp::BmpDecoder;
use image::codecs::gif::GifDecoder;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, Limits, RgbImage, RgbaImage};
use imagesize::{Compression, ImageType};
pub use limits::MAX_SIDE;
use limits::{Input, MAX_BYTES, MAX_PIXELS, count_pixels, load, require_memory};
use raster::{Raster, Unpacked};

use super::{Window, colour, scale};
use crate::panics;
use crate::store::disk::Opened;

/// A picture with more pixels goes to the system's decoder, if there is one, because that can shrink as it decodes.
const MANY_PIXELS: u64 = 50_000_000;

/// A decoder of the operating system's. It returns the picture upright and within [`MAX_SIDE`].
pub type SystemDecoder = Arc<dyn Fn(&Path) -> Result<RgbaImage, Damage> + Send + Sync>;

/// An imported picture: upright, opaque, sRGB and within [`MAX_SIDE`].
pub struct Decoded {
    pub pixels: RgbImage,
    /// The file's format is lossless, so the picture may be a drawing that JPEG would smudge.
    pub lossless: bool,
}

pub fn decode(path: &Path, system: Option<&SystemDecoder>) -> Result<Decoded, DecodeError> {
    // Checked before the file is opened, because opening a pipe would wait for ever.
    let facts = std::fs::metadata(path)?;
    if !facts.is_file() {
        return Err(DecodeError::NotAFile);
    }
    check_length(facts.len())?;
    let system = system.map(|system| || system(path));
    decode_from(Box::new(BufReader::new(File::open(path)?)), system.as_ref().map(|it| it as _))
}

/// As [`decode`], for a file that is open already.
pub fn decode_opened(Opened { length, bytes }: Opened) -> Result<Decoded, DecodeError> {
    check_length(length)?;
    decode_from(Box::new(BufReader::new(bytes)), None)
}

fn check_length(bytes: u64) -> Result<(), DecodeError> {
    match bytes {
        0 => Err(DecodeError::Empty),
        1..=MAX_BYTES => Ok(()),
        _ => Err(DecodeError::TooManyBytes(bytes)),
    }
}

/// `system`, if given, decodes the same picture with the operating system's decoder.
pub fn decode_from(
    mut file: Input,
    system: Option<&dyn Fn() -> Result<RgbaImage, Damage>>,
) -> Result<Decoded, DecodeError> {
    let kind = imagesize::reader_type(&mut file).or(Err(DecodeError::NotAPicture))?;
    let (name, format) = identify(kind)?;
    file.rewind()?;
    let size = kind.reader_size(&mut file).ok();
    let pixels = size.map_or(Ok(0), |size| count_pixels(size.width as u64, size.height as u64))?;

    if let Some(system) = system
        && (matches!(kind, ImageType::Heif(_)) || pixels > MANY_PIXELS)
    {
        let pixels = system().map_err(|cause| match format {
            Some(_) => DecodeError::Damaged(name, cause),
            None => DecodeError::Unsupported(name),
        })?;
        return Ok(Decoded { pixels: colour::flatten(&pixels), lossless: false });
    }
    let format = format.ok_or(DecodeError::Unsupported(name))?;
    file.rewind()?;
    let read = || match format {
        ImageFormat::Jpeg => jpeg::read(file),
        ImageFormat::Png => png::read(file),
        ImageFormat::WebP => webp::read(file),
        _ => read_whole(file, format, name),
    };
    // A decoder's panic on a damaged file must not take the game with it.
    let unpacked =
        panics::catch(read).unwrap_or(Err(DecodeError::Damaged(name, Damage::DecoderGaveUp)))?;
    let pixels = finish(unpacked)?;
    Ok(Decoded { pixels, lossless: !matches!(format, ImageFormat::Jpeg | ImageFormat::WebP) })
}

/// The format's name, and the format if it is one that we decode.
fn identify(kind: ImageType) -> Result<(&'static str, Option<ImageFormat>), DecodeError> {
    Ok(match kind {
        ImageType::Jpeg => ("JPEG", Some(ImageFormat::Jpeg)),
        ImageType::Png => ("PNG", Some(ImageFormat::Png)),
        ImageType::Webp => ("WebP", Some(ImageFormat::WebP)),
        ImageType::Gif => ("GIF", Some(ImageFormat::Gif)),
        ImageType::Bmp => ("BMP", Some(ImageFormat::Bmp)),
        ImageType::Heif(Compression::Av1) => ("AVIF", None),
        ImageType::Heif(Compression::Hevc) => ("HEIC", None),
        ImageType::Jxl => ("JPEG XL", None),
        ImageType::Psd => ("Photoshop", None),
        ImageType::Tiff => ("TIFF or camera raw", None),
        _ => return Err(DecodeError::NotAPicture),
    })
}

/// Decodes a GIF or a BMP all at once, because their decoders cannot give a row at a time.
fn read_whole(
    file: Input,
    format: ImageFormat,
    name: &'static str,
) -> Result<Unpacked, DecodeError> {
    let damaged = |error: ImageError| match error {
        ImageError::IoError(_) => DecodeError::Truncated(name),
        other => DecodeError::Damaged(name, Damage::Reported(other.to_string())),
    };
    // The decoders are named one by one, since `ImageReader` would link second copies of the other decoders.
    let mut decoder: Box<dyn ImageDecoder> = match format {
        ImageFormat::Gif => Box::new(GifDecoder::new(file).map_err(damaged)?),
        _ => Box::new(BmpDecoder::new(file).map_err(damaged)?),
    };
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 4);
    decoder.set_limits(limits).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let raster = Raster::new(name, width, height, decoder.color_type().channel_count().into())?;
    let (orientation, profile) = (decoder.orientation().ok(), decoder.icc_profile().ok().flatten());
    // The bytes per pixel that the decoder may allocate for itself, to hold a GIF frame that is
    // smaller than its canvas.
    let scratch = if format == ImageFormat::Gif { 4 } else { 0 };
    let pixels = raster.at_once(|all| {
        require_memory(scratch * width as usize * height as usize)?;
        decoder.read_image(all).map_err(damaged)
    })?;
    Ok(Unpacked { pixels, orientation, profile })
}

fn finish(unpacked: Unpacked) -> Result<RgbImage, DecodeError> {
    let Unpacked { mut pixels, orientation, profile } = unpacked;
    // Room for the scaled copy and the turned copy, and later for encoding.
    require_memory(2 * pixels.len().min(3 * (MAX_SIDE * MAX_SIDE) as usize))?;
    let (width, height) = pixels.dimensions();
    if width.max(height) > MAX_SIDE {
        let (width, height) = scale::fit(width as f32 / height as f32, MAX_SIDE);
        pixels = scale::resize(&pixels, Window::WHOLE, width, height);
    }
    if let Some(profile) = profile {
        colour::to_srgb(&mut pixels, &profile);
    }
    Ok(upright::upright(pixels, orientation.unwrap_or(Orientation::NoTransforms)))
}
