//! Hover control: once the pointer has touched the gap, the gap follows it.

use huarong_core::input::Point;

use super::Layout;
use crate::sliding::rules::{Direction, Slide};

/// The pointer keeps the gap this many cells beyond the board, as a quick hand overshoots.
const OVERSHOOT: f32 = 0.75;

/// The slides that take the gap along the pointer's way from `from` to `to`. There are none unless
/// it set out from the gap.
pub fn follow(mut layout: Layout, from: Point, to: Point) -> Vec<Slide> {
    let (origin, pitch, size) = (layout.origin, layout.pitch, layout.gap.size);
    let cell = |at: Point| {
        let index = |offset: f32, count: usize| {
            let (index, count) = (offset / pitch, count as f32);
            (index >= -OVERSHOOT && index < count + OVERSHOOT)
                .then(|| index.clamp(0.0, count - 1.0) as usize)
        };
        index(at.x - origin.x, size.width()).zip(index(at.y - origin.y, size.height()))
    };
    let mut slides = Vec::new();
    if cell(from) != Some((layout.gap.cell.column, layout.gap.cell.row)) {
        return slides;
    }
    // A quick pointer skips cells, so its way is walked in eighths of one.
    let steps = (to.distance(from) / pitch * 8.0).clamp(1.0, 1000.0).ceil();
    let way = (1..=steps as usize).map(|step| from + (to - from) * (step as f32 / steps));
    for (column, row) in way.map_while(cell) {
        let gap = layout.gap.cell;
        let turns = [
            (column > gap.column, Direction::Left),
            (column < gap.column, Direction::Right),
            (row > gap.row, Direction::Up),
            (row < gap.row, Direction::Down),
        ];
        for slide in turns.into_iter().filter(|&(due, _)| due).map(|(_, way)| Slide::one(way)) {
            layout.gap = layout.gap.after(slide).unwrap_or(layout.gap);
            slides.push(slide);
        }
    }
    slides
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::testing::any_board;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_gap_ends_under_the_pointer_by_a_shortest_way(mut board in any_board(), x in 0.01..0.99_f32, y in 0.01..0.99_f32) {
            let (size, start) = (board.size(), board.gap().cell);
            let layout = Layout { origin: Point::default(), pitch: 10.0, gap: board.gap(), window: None };
            let from = Point { x: start.column as f32 + 0.5, y: start.row as f32 + 0.5 } * 10.0;
            let to = Point { x: x * size.width() as f32, y: y * size.height() as f32 } * 10.0;
            let slides = follow(layout, from, to);
            prop_assert!(slides.iter().all(|&slide| board.slide(slide)));
            let end = board.gap().cell;
            prop_assert_eq!(Some(end), layout.cell_at(to));
            prop_assert_eq!(slides.len(), end.column.abs_diff(start.column) + end.row.abs_diff(start.row));
        }
    }
}
