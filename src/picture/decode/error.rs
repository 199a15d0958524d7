//! Why a file cannot be imported.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("the file cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("this is a folder or a device, not a picture file")]
    NotAFile,
    #[error("the file is empty")]
    Empty,
    #[error("the file is {} MB, and the limit is 300 MB", .0.div_ceil(1_000_000))]
    TooManyBytes(u64),
    #[error("the picture is {0}x{1}, and the limit is 300 megapixels")]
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
    Damaged(&'static str, Damage),
    #[error("there is not enough memory for a picture of this size: make it smaller first")]
    NoMemory,
}

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("the decoder gave up")]
    DecoderGaveUp,
    #[error("it has no pixels")]
    NoPixels,
    /// In the decoder's own words.
    #[error("{0}")]
    Reported(String),
}
