//! Reading a player's picture file, by its content.

mod jpeg;
mod png;
mod raster;
mod webp;

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, Limits, RgbImage, RgbaImage};
use imagesize::{Compression, ImageType};
use raster::Raster;

use super::{Window, colour, scale};
use crate::panics;

/// The longer side of an imported picture, at most.
pub const MAX_SIDE: u32 = 3072;
const MAX_BYTES: u64 = 100_000_000;
const MAX_PIXELS: u64 = 200_000_000;
/// Past this a system decoder is used if there is one, since it can shrink as it decodes.
const MANY_PIXELS: u64 = 50_000_000;

/// A decoder of the operating system's. It returns the picture upright and within [`MAX_SIDE`].
pub type SystemDecoder = Arc<dyn Fn(&Path) -> Result<RgbaImage, String> + Send + Sync>;

/// Why a file cannot be imported.
#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("the file cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("this is a folder or a device, not a picture file")]
    NotAFile,
    #[error("the file is empty")]
    Empty,
    #[error("the file is {} MB, and the limit is 100 MB", .0.div_ceil(1_000_000))]
    TooManyBytes(u64),
    #[error("the picture is {0}x{1}, and the limit is 200 megapixels")]
    TooManyPixels(u64, u64),
    #[error("the file is not a picture: Huarong reads JPEG, PNG, WebP, GIF and BMP")]
    NotAPicture,
    #[error(
        "the picture is in {0} format, which cannot be read here: export it as JPEG or PNG first"
    )]
    Unsupported(&'static str),
    #[error("the {0} file is cut short: copy or download it again")]
    Truncated(&'static str),
    #[error("the {0} file is damaged or cut short ({1})")]
    Damaged(&'static str, String),
    #[error("there is not enough memory for a picture of this size: make it smaller first")]
    NoMemory,
}

/// What a decoder gives: opaque pixels, within twice [`MAX_SIDE`], and how to show them.
struct Unpacked {
    pixels: RgbImage,
    orientation: Option<Orientation>,
    profile: Option<Vec<u8>>,
}

/// An imported picture: upright, opaque, sRGB and within [`MAX_SIDE`].
pub struct Decoded {
    pub pixels: RgbImage,
    /// The file's format loses nothing, so it may be a drawing that JPEG would smudge.
    pub lossless: bool,
}

pub fn decode(path: &Path, system: Option<&SystemDecoder>) -> Result<Decoded, DecodeError> {
    // Before opening it, which on a pipe would wait for ever.
    let facts = std::fs::metadata(path)?;
    match facts.len() {
        _ if !facts.is_file() => return Err(DecodeError::NotAFile),
        0 => return Err(DecodeError::Empty),
        bytes if bytes > MAX_BYTES => return Err(DecodeError::TooManyBytes(bytes)),
        _ => {}
    }
    let mut file = BufReader::new(File::open(path)?);
    let kind = imagesize::reader_type(&mut file).or(Err(DecodeError::NotAPicture))?;
    let (name, format) = identify(kind)?;
    file.rewind()?;
    let size = kind.reader_size(&mut file).ok();
    let pixels = size.map_or(Ok(0), |size| count_pixels(size.width as u64, size.height as u64))?;

    if let Some(system) = system
        && (matches!(kind, ImageType::Heif(_)) || pixels > MANY_PIXELS)
    {
        let pixels = system(path).map_err(|cause| match format {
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
    let unpacked = panics::catch(read)
        .unwrap_or_else(|_| Err(DecodeError::Damaged(name, "the decoder gave up".into())))?;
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

fn count_pixels(width: u64, height: u64) -> Result<u64, DecodeError> {
    // A top-down BMP states a negative height.
    let height = u64::from((height as i32).unsigned_abs());
    let pixels = width.saturating_mul(height);
    if pixels > MAX_PIXELS { Err(DecodeError::TooManyPixels(width, height)) } else { Ok(pixels) }
}

/// For GIF and BMP, whose decoders cannot give a row at a time.
fn read_whole(
    file: BufReader<File>,
    format: ImageFormat,
    name: &'static str,
) -> Result<Unpacked, DecodeError> {
    let damaged = |error: ImageError| match error {
        ImageError::IoError(_) => DecodeError::Truncated(name),
        other => DecodeError::Damaged(name, other.to_string()),
    };
    // Named one by one, since `ImageReader` would link second copies of the other decoders.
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
    // Bytes a pixel that the decoder may take for itself: a frame smaller than its canvas.
    let scratch = if format == ImageFormat::Gif { 4 } else { 0 };
    let pixels = raster.at_once(|all| {
        require_memory(scratch * width as usize * height as usize)?;
        decoder.read_image(all).map_err(damaged)
    })?;
    Ok(Unpacked { pixels, orientation, profile })
}

fn finish(
    Unpacked { mut pixels, orientation, profile }: Unpacked,
) -> Result<RgbImage, DecodeError> {
    // For the scaled copy and the turned one, and then for encoding.
    require_memory(2 * pixels.len().min(3 * (MAX_SIDE * MAX_SIDE) as usize))?;
    let (width, height) = pixels.dimensions();
    if width.max(height) > MAX_SIDE {
        let (width, height) = scale::fit(width as f32 / height as f32, MAX_SIDE);
        pixels = scale::resize(&pixels, Window::WHOLE, width, height);
    }
    if let Some(profile) = profile {
        colour::to_srgb(&mut pixels, &profile);
    }
    let mut upright = DynamicImage::from(pixels);
    upright.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(upright.into_rgb8())
}

/// The whole file, with room for `spare` more bytes.
fn load(mut file: BufReader<File>, spare: usize) -> Result<Vec<u8>, DecodeError> {
    let mut bytes = Vec::new();
    let length = file.get_ref().metadata()?.len() as usize;
    bytes.try_reserve_exact(length + spare).or(Err(DecodeError::NoMemory))?;
    file.read_to_end(&mut bytes).map_err(|error| match error.kind() {
        ErrorKind::OutOfMemory => DecodeError::NoMemory,
        _ => error.into(),
    })?;
    Ok(bytes)
}

/// Asks for memory and gives it back, ahead of code that would abort the program for lack of it.
fn require_memory(bytes: usize) -> Result<(), DecodeError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).or(Err(DecodeError::NoMemory))?;
    std::hint::black_box(trial);
    Ok(())
}
