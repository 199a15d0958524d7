//! Huarong's own form, in which levels and saves are kept. Nothing is guessed in reading it.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::{ParseError, grid, marks};
use crate::klotski::rules::{Cell, Layout};

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rows = text.split('/').map(|row| row.chars().map(String::from).collect());
        Ok(marks::lettered(&grid::tray(rows.collect())?)?.layout)
    }
}

impl Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            if cell.column == 0 && cell.row > 0 {
                out.write_char('/')?;
            }
            out.write_char(self.piece_at(cell).map_or('.', |piece| piece.letter))
        })
    }
}
