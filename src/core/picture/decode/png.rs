//! PNG, a row at a time unless it is interlaced.

use image::metadata::Orientation;
use png::{Decoder, DecodingError, Limits, Transformations};

use super::{Damage, DecodeError, Input, MAX_PIXELS, Raster, Unpacked, require_memory};

const NAME: &str = "PNG";

pub fn read(file: Input) -> Result<Unpacked, DecodeError> {
    let mut decoder = Decoder::new_with_limits(file, Limits { bytes: MAX_PIXELS as usize * 4 });
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(Transformations::normalize_to_color8());
    // The decoder keeps a few rows in memory, and a single row can be most of the picture.
    require_memory(6 * decoder.read_header_info().map_err(damaged)?.raw_row_length())?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let info = reader.info();
    let raster =
        Raster::new(NAME, info.width, info.height, reader.output_color_type().0.samples())?;
    let orientation = info.exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);
    let profile = info.icc_profile.as_deref().map(<[u8]>::to_vec);
    let pixels = if info.interlaced {
        raster.at_once(|all| reader.next_frame(all).map(drop).map_err(damaged))
    } else {
        raster.by_rows(|row| {
            reader.read_row(row).map_err(damaged)?.map(drop).ok_or(DecodeError::Truncated(NAME))
        })
    }?;
    // Reading past the last row tests its checksum.
    reader.next_row().map_err(damaged)?;
    Ok(Unpacked { pixels, orientation, profile })
}

fn damaged(error: DecodingError) -> DecodeError {
    match error {
        DecodingError::IoError(_) => DecodeError::Truncated(NAME),
        other => DecodeError::Damaged(NAME, Damage::Reported(other.to_string())),
    }
}
