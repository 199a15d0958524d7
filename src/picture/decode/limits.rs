//! How much a picture may hold, and asking for the memory that it needs.

use std::fs::File;
use std::io::{BufReader, ErrorKind, Read};

use super::DecodeError;

/// The longer side of an imported picture, at most.
pub const MAX_SIDE: u32 = 3072;

pub const MAX_BYTES: u64 = 300_000_000;

/// A "200-megapixel" phone takes 201, and a camera that shifts its sensor 241.
pub const MAX_PIXELS: u64 = 300_000_000;

pub fn count_pixels(width: u64, height: u64) -> Result<u64, DecodeError> {
    // A top-down BMP states a negative height.
    let height = u64::from((height as i32).unsigned_abs());
    let pixels = width.saturating_mul(height);
    if pixels > MAX_PIXELS { Err(DecodeError::TooManyPixels(width, height)) } else { Ok(pixels) }
}

/// The whole file, with room for `spare` more bytes.
pub fn load(mut file: BufReader<File>, spare: usize) -> Result<Vec<u8>, DecodeError> {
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
pub fn require_memory(bytes: usize) -> Result<(), DecodeError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).or(Err(DecodeError::NoMemory))?;
    std::hint::black_box(trial);
    Ok(())
}
