//! The files that photos are kept in.

use std::io;

use image::RgbImage;
use image::codecs::png::PngEncoder;
use jpeg_encoder::{ColorType, Encoder};

use super::cores;

/// From 90 up the encoder keeps colour at full resolution, so that a block is 8×8 pixels.
const QUALITY: u8 = 90;
const BLOCK: usize = 8;
/// How many rows are encoded as one slice. This must not depend on the machine, because a photo is named by its bytes.
const SLICE: usize = 128;

const FRAME: u8 = 0xc0;
const SCAN: u8 = 0xda;
const RESTART: u8 = 0xd0;
const END: [u8; 2] = [0xff, 0xd9];

/// Encodes a JPEG in parallel. Each slice becomes a file of its own, and the files are joined by
/// JPEG's restart markers.
pub fn jpeg(pixels: &RgbImage) -> io::Result<Vec<u8>> {
    let width = pixels.width() as usize;
    let interval =
        u16::try_from(width.div_ceil(BLOCK) * SLICE / BLOCK).map_err(io::Error::other)?;
    let slices = pixels.chunks(3 * width * SLICE);
    let mut files: Vec<_> = slices.clone().map(|_| Ok(Vec::new())).collect();
    cores::share(slices.zip(&mut files), |(slice, file)| {
        let (mut bytes, rows) = (Vec::new(), slice.len() / (3 * width));
        let mut encoder = Encoder::new(&mut bytes, QUALITY);
        encoder.set_restart_interval(interval);
        *file = encoder.encode(slice, width as u16, rows as u16, ColorType::Rgb).map(|()| bytes);
    });
    let files = files.into_iter().collect::<Result<_, _>>().map_err(io::Error::other)?;
    join(files, pixels.height() as u16).ok_or_else(|| io::ErrorKind::InvalidData.into())
}

/// Joins the slices: the first file's headers with the whole `height`, and then the pixels of each file.
fn join(files: Vec<Vec<u8>>, height: u16) -> Option<Vec<u8>> {
    let first = files.first()?;
    let (frame, start) = (segment(first, FRAME)?.start, segment(first, SCAN)?.end);
    let mut whole = Vec::with_capacity(files.iter().map(Vec::len).sum());
    whole.extend(&first[..start]);
    // The height follows the marker, the length and the precision.
    whole[frame + 5..][..2].copy_from_slice(&height.to_be_bytes());
    for (file, count) in files.iter().zip((0..8).cycle()) {
        whole.extend(file.get(start..)?.strip_suffix(&END)?);
        whole.extend([0xff, RESTART + count]);
    }
    *whole.last_chunk_mut()? = END;
    Some(whole)
}

/// Where the header of this `kind` lies, its marker included.
fn segment(file: &[u8], kind: u8) -> Option<std::ops::Range<usize>> {
    let at = |start: usize| {
        let length = u16::from_be_bytes(*file.get(start + 2..)?.first_chunk()?);
        Some(start..start + 2 + usize::from(length))
    };
    std::iter::successors(at(2), |last| at(last.end)).find(|it| file[it.start + 1] == kind)
}

pub fn png(pixels: &RgbImage) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // Choosing the encoder by its format would link all the others.
    pixels.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(io::Error::other)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use image::Rgb;
    use proptest::prelude::*;
    use zune_jpeg::JpegDecoder;
    use zune_jpeg::zune_core::bytestream::ZCursor;
    use zune_jpeg::zune_core::options::DecoderOptions;

    use super::*;
    use crate::testing::seeded;

    fn decoded(file: &[u8]) -> Vec<u8> {
        let strict = DecoderOptions::default().set_strict_mode(true);
        JpegDecoder::new_with_options(ZCursor::new(file), strict).decode().unwrap()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn slices_decode_as_the_picture_in_one_piece_does(
            width in 1..20_u32, slices in 0..11_u32, rest in prop::sample::select(&[1_u32, 7, 8, 9, 127, 128][..]), salt: u8,
        ) {
            let height = slices * SLICE as u32 + rest;
            let pixels = RgbImage::from_fn(width, height, |x, y| Rgb([(x * y) as u8, (y / 5) as u8, salt ^ x as u8]));
            let mut plain = Vec::new();
            Encoder::new(&mut plain, QUALITY).encode(&pixels, width as u16, height as u16, ColorType::Rgb).unwrap();
            prop_assert!(decoded(&jpeg(&pixels).unwrap()) == decoded(&plain));
        }
    }
}
