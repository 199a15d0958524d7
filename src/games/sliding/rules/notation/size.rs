//! Sizes: `4x3` is four wide and three high, and `4` is `4x4`.

use std::str::FromStr;

use huarong_core::play::text::{Excerpt, number, plain};

use super::ParseError;
use crate::sliding::rules::Size;

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = plain(text);
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((&text, &text));
        match (number(width.trim()), number(height.trim())) {
            (Some(width), Some(height)) => Ok(Self::new(width, height)?),
            _ => Err(ParseError::NotASize(Excerpt::of(&text))),
        }
    }
}
