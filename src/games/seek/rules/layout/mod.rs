//! Packs one screen with footprints, leaving no cell empty.

#[cfg(test)]
mod tests;

use huarong_core::dice::Dice;

use super::footprint::Footprint::{self, Big, Long, Pole, Small, Tall, Wide};

/// What the columns are drawn from. Squares come up most because most pictures are square, and
/// the holes go to the narrow footprints anyway.
const DRAWS: [Footprint; 10] = [Big, Big, Big, Big, Wide, Wide, Tall, Tall, Long, Pole];

/// A footprint at its place on its screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plot {
    /// Its shape.
    pub footprint: Footprint,
    /// Its leftmost cell.
    pub column: u16,
    /// Its top cell.
    pub row: u16,
}

/// Covers each cell of a screen exactly once.
pub fn pack(columns: u16, rows: u16, dice: &mut Dice) -> Vec<Plot> {
    let taken = vec![false; usize::from(columns * rows)];
    let mut screen = Screen { columns, rows, taken, plots: Vec::new(), used: [0; 6] };
    let mut left = 0;
    while left < columns {
        left = screen.stack(left, dice);
    }
    for choices in [&[Big][..], &[Long, Pole], &[Wide, Tall], &[Small]] {
        screen.fill_holes(choices);
    }
    screen.plots
}

struct Screen {
    columns: u16,
    rows: u16,
    /// By cell, in reading order.
    taken: Vec<bool>,
    plots: Vec<Plot>,
    /// By footprint.
    used: [u16; 6],
}

impl Screen {
    /// Stacks random footprints down from the top of column `left`, and returns the column where
    /// the widest of them ended.
    fn stack(&mut self, left: u16, dice: &mut Dice) -> u16 {
        let (mut row, mut right) = (0, left + 1);
        loop {
            let due = DRAWS.into_iter().filter(|&it| self.is_due(it));
            let fitting: Vec<_> = due.filter(|&it| self.fits(it, left, row)).collect();
            if fitting.is_empty() {
                return right;
            }
            let footprint = fitting[dice.below(fitting.len())];
            // Sliding left breaks up the columns, which would otherwise show.
            let slide = (0..left).rev().take_while(|&column| self.fits(footprint, column, row));
            let column = slide.last().unwrap_or(left);
            self.place(footprint, column, row);
            let (width, height) = footprint.size();
            (row, right) = (row + height, right.max(column + width));
        }
    }

    /// The holes between columns are mostly upright, so the columns lean the other way.
    fn is_due(&self, footprint: Footprint) -> bool {
        match footprint {
            Pole => self.used[Pole as usize] < self.used[Long as usize],
            Tall => self.used[Tall as usize] <= self.used[Wide as usize],
            _ => true,
        }
    }

    /// Puts the least used of `choices` wherever one of them fits.
    fn fill_holes(&mut self, choices: &[Footprint]) {
        for column in 0..self.columns {
            for row in 0..self.rows {
                let fitting = choices.iter().filter(|&&it| self.fits(it, column, row));
                if let Some(&footprint) = fitting.min_by_key(|&&it| self.used[it as usize]) {
                    self.place(footprint, column, row);
                }
            }
        }
    }

    fn fits(&self, footprint: Footprint, column: u16, row: u16) -> bool {
        let (width, height) = footprint.size();
        column + width <= self.columns
            && row + height <= self.rows
            && cells(footprint, column, row, self.columns).all(|cell| !self.taken[cell])
    }

    fn place(&mut self, footprint: Footprint, column: u16, row: u16) {
        cells(footprint, column, row, self.columns).for_each(|cell| self.taken[cell] = true);
        self.used[footprint as usize] += 1;
        self.plots.push(Plot { footprint, column, row });
    }
}

/// The cells under a footprint, numbered in reading order on a grid `columns` wide.
fn cells(footprint: Footprint, column: u16, row: u16, columns: u16) -> impl Iterator<Item = usize> {
    let (width, height) = footprint.size();
    (row..row + height).flat_map(move |row| {
        (column..column + width).map(move |it| usize::from(row * columns + it))
    })
}
