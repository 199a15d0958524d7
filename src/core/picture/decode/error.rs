//! Why a file cannot be imported.

use std::io;

use crate::lang::cause;
use crate::tr;

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("{}", tr!("the file cannot be read: {}", cause(.0)))]
    Unreadable(#[from] io::Error),
    #[error("{}", tr!("this is a folder or a device, not a picture file"))]
    NotAFile,
    #[error("{}", tr!("the file is empty"))]
    Empty,
    #[error("{}", tr!("the file is {} MB, and the limit is 300 MB", .0.div_ceil(1_000_000)))]
    TooManyBytes(u64),
    #[error("{}", tr!("the picture is {}x{}, and the limit is 300 megapixels", .0, .1))]
    TooManyPixels(u64, u64),
    #[error("{}", tr!("the file is not a picture: Huarong reads JPEG, PNG, WebP, GIF and BMP"))]
    NotAPicture,
    #[error("{}", tr!("the picture is in {} format, which cannot be read here: export it as JPEG or PNG first", .0))]
    Unsupported(&'static str),
    #[error("{}", tr!("the {} file is cut short: copy or download it again", .0))]
    Truncated(&'static str),
    #[error("{}", tr!("the {} file is damaged or cut short ({})", .0, .1))]
    Damaged(&'static str, Damage),
    #[error("{}", tr!("there is not enough memory for a picture of this size: make it smaller first"))]
    NoMemory,
}

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("{}", tr!("the decoder gave up"))]
    DecoderGaveUp,
    #[error("{}", tr!("it has no pixels"))]
    NoPixels,
    /// In the decoder's own words.
    #[error("{0}")]
    Reported(String),
}
