//! The screen's pixels, and the shapes that wait to be drawn into them.
//!
//! Drawing is held up by memory more than by arithmetic. So the shapes are gathered first and then
//! drawn a band at a time, which brings each pixel into the cache once, and cores share the bands.

use std::sync::{LazyLock, Mutex, PoisonError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::area::Area;
use super::band::{Band, CELL_WIDTH, Cell, ROWS};
use super::pixel::Argb;
use super::rectangle::Rectangle;
use super::texture::Texture;

/// Fewer pixels than this are drawn sooner than another thread can be woken.
const WORTH_SHARING: usize = 500_000;
/// A thread takes this many bands at a time. A slow core holds the frame up by no more than that.
const HANDFUL: usize = 2;

/// One thread that helps the UI thread. A phone's further cores are slow ones.
static HELPER: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let has_core = std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    has_core.then(|| ThreadPoolBuilder::new().num_threads(1).build().ok())?
});

pub enum Shape {
    Fill(Argb),
    Rectangle(Rectangle),
    Texture(Texture),
}

#[derive(Default)]
pub struct Frame {
    whole: Area,
    pixels: Vec<Argb>,
    cells: Vec<Cell>,
    shapes: Vec<Shape>,
    /// For each band, back to front: a shape's index, and the part of it to draw there.
    waiting: Vec<Vec<(usize, Area)>>,
    /// The pixels of all those parts.
    load: usize,
}

impl Frame {
    pub fn new(width: u32, height: u32) -> Self {
        let (whole, width) = (Area::sized(0, 0, width as i32, height as i32), width as usize);
        let bands = (height as usize).div_ceil(ROWS);
        Self {
            whole,
            pixels: vec![Argb::default(); width * height as usize],
            cells: vec![Cell::default(); width.div_ceil(CELL_WIDTH) * bands],
            waiting: vec![Vec::new(); bands],
            ..Self::default()
        }
    }

    pub fn whole(&self) -> Area {
        self.whole
    }

    /// As of the last [`Self::finish`].
    pub fn pixels(&self) -> &[Argb] {
        &self.pixels
    }

    /// These rows with everything so far drawn in them, for someone who may change any pixel.
    pub fn hand_over(&mut self, rows: std::ops::Range<usize>) -> &mut [Argb] {
        self.finish();
        let width = self.whole.right as usize;
        let cell = |band: usize| band * width.div_ceil(CELL_WIDTH);
        self.cells[cell(rows.start / ROWS)..cell(rows.end.div_ceil(ROWS))].fill(Cell::default());
        &mut self.pixels[rows.start * width..rows.end * width]
    }

    /// Puts these `parts` of `shape` in front of everything so far.
    pub fn add(&mut self, shape: Shape, parts: impl Iterator<Item = Area>) {
        for part in parts.filter_map(|part| part.meet(self.whole)) {
            self.load += part.width() as usize * part.height() as usize;
            for band in part.top as usize / ROWS..(part.bottom as usize).div_ceil(ROWS) {
                let within = part.meet(band_area(band, self.whole));
                self.waiting[band].extend(within.map(|part| (self.shapes.len(), part)));
            }
        }
        self.shapes.push(shape);
    }

    /// Draws the shapes that wait.
    pub fn finish(&mut self) {
        let Self { whole, pixels, cells, shapes, waiting, load } = self;
        if *load > 0 {
            let width = whole.right as usize;
            let parts =
                pixels.chunks_mut(width * ROWS).zip(cells.chunks_mut(width.div_ceil(CELL_WIDTH)));
            let bands = parts.enumerate().map(|(index, (pixels, cells))| Band {
                area: band_area(index, *whole),
                pixels,
                cells,
            });
            let queue = Mutex::new(bands.zip(waiting).filter(|(_, waiting)| !waiting.is_empty()));
            let take = || {
                let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
                Some([(); HANDFUL].map(|()| queue.next())).filter(|it| it[0].is_some())
            };
            let work = || {
                for (mut band, waiting) in std::iter::from_fn(take).flatten().flatten() {
                    waiting.drain(..).for_each(|(index, part)| shapes[index].draw(&mut band, part));
                    band.finish();
                }
            };
            match (*load > WORTH_SHARING).then(|| HELPER.as_ref()).flatten() {
                Some(helper) => helper.in_place_scope(|scope| {
                    scope.spawn(|_| work());
                    work();
                }),
                None => work(),
            }
        }
        shapes.clear();
        *load = 0;
    }
}

impl Shape {
    fn draw(&self, band: &mut Band, part: Area) {
        match self {
            Self::Fill(colour) => band.fill(part, *colour),
            Self::Rectangle(rectangle) => rectangle.draw(band, part),
            Self::Texture(texture) => texture.draw(band, part),
        }
    }
}

fn band_area(index: usize, whole: Area) -> Area {
    let top = (index * ROWS) as i32;
    Area { top, bottom: whole.bottom.min(top + ROWS as i32), ..whole }
}
