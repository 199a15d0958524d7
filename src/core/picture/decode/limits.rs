//! Limits on a picture's size, and checks that there is enough memory for it.

use std::io::{BufRead, ErrorKind, Read, Seek, SeekFrom};

use super::DecodeError;

/// The longer side of an imported picture, at most.
pub const MAX_SIDE: u32 = 3072;

pub const MAX_BYTES: u64 = 300_000_000;

/// A "200-megapixel" phone takes 201 megapixels, and a camera that shifts its sensor takes 241.
pub const MAX_PIXELS: u64 = 300_000_000;

pub fn count_pixels(width: u64, height: u64) -> Result<u64, DecodeError> {
    // A top-down BMP states a negative height.
    let height = u64::from((height as i32).unsigned_abs());
    let pixels = width.saturating_mul(height);
    if pixels > MAX_PIXELS { Err(DecodeError::TooManyPixels(width, height)) } else { Ok(pixels) }
}

pub trait Source: BufRead + Seek {}
impl<T: BufRead + Seek> Source for T {}

/// Boxed, so that each decoder is compiled once.
pub type Input = Box<dyn Source>;

/// The whole file, with room for `spare` more bytes.
pub fn load(mut file: Input, spare: usize) -> Result<Vec<u8>, DecodeError> {
    let mut bytes = Vec::new();
    let length = file.seek(SeekFrom::End(0))? as usize;
    file.rewind()?;
    bytes.try_reserve_exact(length + spare).or(Err(DecodeError::NoMemory))?;
    file.read_to_end(&mut bytes).map_err(|error| match error.kind() {
        ErrorKind::OutOfMemory => DecodeError::NoMemory,
        _ => error.into(),
    })?;
    Ok(bytes)
}

/// Checks that `bytes` can be allocated. Call this before code that would abort the program if they could not.
pub fn require_memory(bytes: usize) -> Result<(), DecodeError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).or(Err(DecodeError::NoMemory))?;
    std::hint::black_box(trial);
    Ok(())
}
