//! WebP, whose decoder gives the whole picture at once.

use std::io::Cursor;

use image::metadata::Orientation;
use image_webp::{DecodingError, WebPDecoder};

use super::{Damage, DecodeError, Input, MAX_BYTES, Raster, Unpacked, load, require_memory};

const NAME: &str = "WebP";
/// The bit that announces transparency, in both the simple and the extended header.
const ALPHA: u8 = 0x10;

pub fn read(file: Input) -> Result<Unpacked, DecodeError> {
    let mut bytes = load(file, 0)?;
    if is_short(&bytes) {
        return Err(DecodeError::Truncated(NAME));
    }
    let mut header = WebPDecoder::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    let still_and_lossless = !header.is_animated() && !header.is_lossy();
    if still_and_lossless {
        // Such a file always decodes to RGBA. If it says that it is opaque, the decoder does that in a second full-size
        // buffer, so the file is marked as transparent.
        let flags = if bytes[12..].starts_with(b"VP8X") { 20 } else { 24 };
        bytes[flags] |= ALPHA;
    }
    let mut decoder = WebPDecoder::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    decoder.set_memory_limit(MAX_BYTES as usize);
    let (width, height) = decoder.dimensions();
    let raster = Raster::new(NAME, width, height, if decoder.has_alpha() { 4 } else { 3 })?;
    let exif = decoder.exif_metadata().ok().flatten();
    let orientation = exif.as_deref().and_then(Orientation::from_exif_chunk);
    let profile = decoder.icc_profile().ok().flatten();
    // The bytes per pixel that the decoder may allocate for itself: tables, planes or an animation's canvas.
    let scratch = if still_and_lossless { 1 } else { 8 };
    let pixels = raster.at_once(|all| {
        require_memory(scratch * width as usize * height as usize)?;
        decoder.read_image(all).map_err(damaged)
    })?;
    Ok(Unpacked { pixels, orientation, profile })
}

/// Whether the file is shorter than its header says. The decoder would silently fill in a missing end.
fn is_short(bytes: &[u8]) -> bool {
    let &[_, _, _, _, a, b, c, d, ..] = bytes else { return true };
    u64::from(u32::from_le_bytes([a, b, c, d])) + 7 > bytes.len() as u64
}

fn damaged(error: DecodingError) -> DecodeError {
    match error {
        DecodingError::IoError(_) => DecodeError::Truncated(NAME),
        other => DecodeError::Damaged(NAME, Damage::Reported(other.to_string())),
    }
}
