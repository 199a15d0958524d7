//! JPEG, shrunk as it is decoded. A file is whole if every pixel is there, whatever follows them.

use std::hash::{BuildHasher, RandomState};

use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use super::{
    Damage, DecodeError, Input, MAX_SIDE, Raster, Unpacked, count_pixels, load, require_memory,
};

const NAME: &str = "JPEG";
const END: [u8; 2] = [0xff, 0xd9];
const FILLER: usize = 64;

pub fn read(file: Input) -> Result<Unpacked, DecodeError> {
    let mut bytes = load(file, FILLER + END.len())?;
    // Samsung's panoramas have no end marker, and other data where it should be.
    let (end, progressive) = end_of_pixels(&bytes).ok_or(DecodeError::Truncated(NAME))?;
    let unmarked = !bytes[end..].starts_with(&END);
    bytes.truncate(end);
    if unmarked && progressive && runs_short(&mut bytes)? {
        return Err(DecodeError::Truncated(NAME));
    }
    bytes.extend(END);
    // Only a strict reading notices that pixels are missing. It also refuses harmless flaws, hence the second try.
    match unpack(&bytes, !progressive) {
        Err(DecodeError::Damaged(..)) if !progressive => unpack(&bytes, false),
        outcome => outcome,
    }
}

/// Whether the scan is cut short, which shows in pixels that depend on what follows `bytes`. The decoder does not
/// report it when a progressive file's last scan stops early.
fn runs_short(bytes: &mut Vec<u8>) -> Result<bool, DecodeError> {
    let (end, hasher) = (bytes.len(), RandomState::new());
    let mut followed_by = |filler: u8| {
        bytes.extend([filler; FILLER].into_iter().chain(END));
        let pixels = unpack(bytes, false).map(|it| hasher.hash_one(it.pixels));
        bytes.truncate(end);
        pixels
    };
    Ok(followed_by(0)? != followed_by(0xb6)?)
}

fn unpack(bytes: &[u8], strict: bool) -> Result<Unpacked, DecodeError> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers().map_err(damaged)?;
    let grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    let colours = if grey { ColorSpace::Luma } else { ColorSpace::RGB };
    let info = decoder.info().ok_or(DecodeError::Truncated(NAME))?;
    count_pixels(info.width.into(), info.height.into())?;
    let scale = match u32::from(info.width.max(info.height)) / MAX_SIDE {
        0 | 1 => None,
        2 | 3 => Some(JpegScale::Half),
        4..8 => Some(JpegScale::Quarter),
        _ => Some(JpegScale::Eighth),
    };
    let options = options.set_strict_mode(strict).jpeg_set_out_colorspace(colours);
    decoder.set_options(options.jpeg_set_scale(scale));
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let raster = Raster::new(NAME, width as u32, height as u32, colours.num_components())?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let profile = decoder.icc_profile();
    let pixels = raster.at_once(|all| {
        require_memory(working_memory(&mut decoder))?;
        decoder.decode_into(all).map_err(damaged)
    })?;
    Ok(Unpacked { pixels, orientation, profile })
}

/// The decoder's own memory. It has to hold a file of several scans whole, at up to four bytes a sample.
fn working_memory(decoder: &mut JpegDecoder<ZCursor<&[u8]>>) -> usize {
    if decoder.buffers_all_coefficients() != Some(true) {
        return 0;
    }
    let progressive = decoder.info().is_some_and(|info| info.sof.is_progressive());
    let planes = decoder.raw_output().layout().into_iter().flatten();
    let samples: usize = planes.map(|plane| plane.byte_size).sum();
    if progressive { samples * 9 / 4 } else { samples * 4 }
}

fn damaged(error: DecodeErrors) -> DecodeError {
    if error.is_recoverable_eof() {
        return DecodeError::Truncated(NAME);
    }
    DecodeError::Damaged(NAME, Damage::Reported(error.to_string().trim().replace('\n', " ")))
}

/// The offset at which the pixels end, and whether the file is progressive. The pixels end with the scan that completes
/// the picture, or else at the end marker.
fn end_of_pixels(bytes: &[u8]) -> Option<(usize, bool)> {
    // Each component has 64 coefficients, which a progressive file spreads over its scans.
    let (mut at, mut missing, mut progressive) = (2, usize::MAX, false);
    loop {
        // Inside a scan, 0xff is followed by a zero or a restart marker.
        let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
        let marker = bytes.get(at..)?.windows(2).position(is_marker).map(|offset| at + offset);
        if missing == 0 {
            return Some((marker.unwrap_or(bytes.len()), progressive));
        }
        at = marker?;
        let &[_, kind @ 0xc0..=0xfe, ref rest @ ..] = &bytes[at..] else {
            at += 2;
            continue;
        };
        if kind == END[1] {
            return Some((at, progressive));
        }
        // Segments are skipped whole, as a thumbnail inside one has markers of its own.
        let length = usize::from(u16::from_be_bytes(*rest.first_chunk()?)).max(2);
        match (kind, rest.get(2..length)?) {
            (0xc0..=0xc2, &[_, _, _, _, _, components, ..]) => {
                (missing, progressive) = (64 * usize::from(components), kind == 0xc2);
            }
            (0xda, &[components, .., first, last, bits]) if bits & 0xf == 0 => {
                let coefficients = usize::from(last.saturating_sub(first)) + 1;
                missing = missing.saturating_sub(usize::from(components) * coefficients);
            }
            _ => {}
        }
        at += 2 + length;
    }
}
