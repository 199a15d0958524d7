//! One piece moved any distance, and its text: the piece's letter and then its way, as in `gR2U`.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::{COLUMNS, Cell, ROWS, Way};

/// A way that enters no cell twice is no longer than this.
const LONGEST: usize = (COLUMNS * ROWS) as usize - 1;
/// In the order of [`Way::ALL`].
const LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub letter: char,
    /// A cell at a time.
    ways: [Option<Way>; LONGEST],
}

impl Step {
    pub(super) fn still(letter: char) -> Self {
        Self { letter, ways: [None; LONGEST] }
    }

    /// One cell further, unless that is too long.
    pub(super) fn then(mut self, way: Way) -> Option<Self> {
        *self.ways.iter_mut().find(|it| it.is_none())? = Some(way);
        Some(self)
    }

    pub fn reversed(mut self) -> Self {
        let length = self.ways().count();
        self.ways[..length].reverse();
        for way in self.ways.iter_mut().flatten() {
            *way = way.reversed();
        }
        self
    }

    pub fn ways(self) -> impl Iterator<Item = Way> {
        self.ways.into_iter().flatten()
    }

    /// Its straight parts, each with its length in cells.
    pub fn runs(self) -> Vec<(Way, usize)> {
        let ways: Vec<Way> = self.ways().collect();
        ways.chunk_by(Way::eq).map(|run| (run[0], run.len())).collect()
    }

    /// Where the piece's corner goes, after leaving `corner`.
    pub fn cells(self, mut corner: Cell) -> impl Iterator<Item = Cell> {
        self.ways().map(move |way| {
            corner = corner.towards(way);
            corner
        })
    }
}

impl Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char(self.letter)?;
        self.runs().into_iter().try_for_each(|(way, cells)| match cells {
            1 => out.write_char(LETTERS[way as usize]),
            _ => write!(out, "{}{cells}", LETTERS[way as usize]),
        })
    }
}

impl FromStr for Step {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut signs = text.chars().peekable();
        let mut step = Self::still(signs.next().ok_or(())?);
        while let Some(sign) = signs.next() {
            let way = Way::ALL[LETTERS.iter().position(|&it| it == sign).ok_or(())?];
            let count = signs.next_if(char::is_ascii_digit).and_then(|it| it.to_digit(10));
            step = (0..count.unwrap_or(1)).try_fold(step, |step, _| step.then(way)).ok_or(())?;
        }
        Ok(step)
    }
}
