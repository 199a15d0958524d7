//! The screen's pixels, and the shapes that wait to be drawn into them.
//!
//! Drawing is limited more by memory than by arithmetic. The shapes are therefore gathered first and then drawn a band
//! at a time, which brings each pixel into the cache only once. Two cores share the bands.

use std::ops::Range;

use huarong_core::picture::Area;
use huarong_core::picture::cores::Queue;

use super::band::{Band, CELL_WIDTH, Cell, ROWS};
use super::helper;
use super::pixel::Rgba;
use super::task::{Shape, Task};

/// Drawing fewer pixels than this takes less time than waking another thread.
const WORTH_SHARING: usize = 500_000;
/// Above this share of the screen, a repaint is not searched for changes. It is a scroll or a new screen, where
/// nearly everything changes.
const WORTH_WATCHING: f32 = 0.6;

#[derive(Default)]
pub struct Frame {
    whole: Area,
    pixels: Vec<Rgba>,
    cells: Vec<Cell>,
    shapes: Vec<Shape>,
    tasks: Vec<Task>,
    /// How many pixels are waiting to be drawn.
    load: usize,
    /// Slint repaints only one rectangle. That is most likely one moving thing, so all of it counts as changed.
    pub is_one_patch: bool,
}

impl Frame {
    pub fn new(width: u32, height: u32) -> Self {
        let (whole, width) = (Area::sized(0, 0, width as i32, height as i32), width as usize);
        let bands = (height as usize).div_ceil(ROWS);
        Self {
            whole,
            pixels: vec![Rgba::default(); width * height as usize],
            cells: vec![Cell::default(); width.div_ceil(CELL_WIDTH) * bands],
            tasks: vec![Task::default(); bands],
            ..Self::default()
        }
    }

    pub fn whole(&self) -> Area {
        self.whole
    }

    /// The pixels as of the last [`Self::finish`].
    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    /// Draws everything so far, and returns these rows to a caller that may change any pixel.
    pub fn hand_over(&mut self, rows: Range<usize>) -> &mut [Rgba] {
        self.finish();
        let columns = (self.whole.right as usize).div_ceil(CELL_WIDTH);
        for band in rows.start / ROWS..rows.end.div_ceil(ROWS) {
            self.cells[band * columns..][..columns].fill(Cell::default());
            self.tasks[band].changed = Some(band_area(band, self.whole));
        }
        self.lend(rows)
    }

    /// Returns these rows to a caller that will change none of them.
    pub fn lend(&mut self, rows: Range<usize>) -> &mut [Rgba] {
        let width = self.whole.right as usize;
        &mut self.pixels[rows.start * width..rows.end * width]
    }

    /// Puts these `parts` of `shape` in front of everything so far.
    pub fn add(&mut self, shape: Shape, parts: impl Iterator<Item = Area>) {
        for part in parts.filter_map(|part| part.meet(self.whole)) {
            self.load += part.pixels();
            for band in part.top as usize / ROWS..(part.bottom as usize).div_ceil(ROWS) {
                let Some(part) = part.meet(band_area(band, self.whole)) else { continue };
                self.tasks[band].add(self.shapes.len(), part);
            }
        }
        self.shapes.push(shape);
    }

    /// Draws the shapes that wait.
    pub fn finish(&mut self) {
        let Self { whole, pixels, cells, shapes, tasks, load, is_one_patch } = self;
        if *load > 0 {
            let stale: usize = tasks.iter().filter_map(|task| task.stale).map(Area::pixels).sum();
            let watching =
                !*is_one_patch && (stale as f32) < WORTH_WATCHING * whole.pixels() as f32;
            let width = whole.right as usize;
            let parts =
                pixels.chunks_mut(width * ROWS).zip(cells.chunks_mut(width.div_ceil(CELL_WIDTH)));
            let bands = parts.enumerate().map(|(index, (pixels, cells))| Band {
                area: band_area(index, *whole),
                pixels,
                cells,
            });
            let due = bands.zip(tasks).filter(|(_, task)| task.stale.is_some());
            let queue = Queue::new(due);
            let draw = || {
                let mut scratch = Vec::new();
                for (mut band, task) in queue.take() {
                    task.carry_out(&mut band, shapes, watching.then_some(&mut scratch));
                }
            };
            if *load > WORTH_SHARING { helper::on_both(draw) } else { draw() }
        }
        shapes.clear();
        *load = 0;
    }

    /// The areas in which the pixels may have changed since the last call.
    pub fn take_changes(&mut self) -> Vec<Area> {
        self.tasks.iter_mut().filter_map(|task| task.changed.take()).collect()
    }
}

fn band_area(index: usize, whole: Area) -> Area {
    let top = (index * ROWS) as i32;
    Area { top, bottom: whole.bottom.min(top + ROWS as i32), ..whole }
}
