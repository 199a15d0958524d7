use std::collections::HashSet;

use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::jigsaw::rules::polygon::{contains, distance, sides};
use crate::jigsaw::rules::testing::any_grid;

const STEPS: usize = 4;

fn any_cut() -> impl Strategy<Value = Cut> {
    (any_grid(), any::<u64>()).prop_map(|(grid, seed)| Cut::new(grid, &mut Dice::seeded(seed)))
}

fn outlines(cut: &Cut) -> Vec<Vec<Point>> {
    (0..cut.grid.count()).map(|piece| cut.outline(piece, STEPS)).collect()
}

/// How far the outline stands out from its cell at the top, right, bottom and left.
fn overhangs(cut: &Cut, piece: u16) -> [f32; 4] {
    let [left, top, right, bottom] = cut.grid.cell_of(piece).map(|side| side as f32);
    cut.outline(piece, STEPS).iter().fold([0.0; 4], |[a, b, c, d], [x, y]| {
        [a.max(top - y), b.max(x - right), c.max(y - bottom), d.max(left - x)]
    })
}

fn cross(a: Point, b: Point, c: Point) -> f64 {
    let [a, b, c] = [a, b, c].map(|point| point.map(f64::from));
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

#[test]
fn tabs_point_either_way_and_differ() {
    let cut = Cut::new(Grid::fit(500, 1.25), &mut Dice::seeded(1));
    for axis in 0..2 {
        let tabs: Vec<Tab> = cut.tabs.iter().filter_map(|tabs| tabs[axis]).collect();
        let forward = tabs.iter().filter(|tab| tab.forward).count();
        assert!((40..60).contains(&(100 * forward / tabs.len())));
        let shapes: HashSet<_> = tabs.iter().map(|tab| tab.written()).collect();
        assert!(shapes.len() > tabs.len() * 3 / 4);
    }
}

#[test]
fn the_largest_blanks_that_crowd_a_corner_leave_a_bridge() {
    let blank = Tab::read(b"+900").unwrap().curve(1000.0, 16);
    let mirrored: Vec<Point> = blank.iter().map(|&[x, y]| [y, x]).collect();
    let mut head = blank.iter().filter(|point| point[1] > 50.0);
    assert!(head.all(|&point| distance(&mirrored, point) > 80.0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn outer_edges_are_flat_and_inner_ones_have_one_tab(cut in any_cut()) {
        for piece in 0..cut.grid.count() {
            let mine = overhangs(&cut, piece);
            for (side, neighbour) in cut.grid.neighbours(piece).into_iter().enumerate() {
                prop_assert!(mine[side] <= Cut::OVERHANG as f32);
                if let Some(neighbour) = neighbour {
                    let theirs = overhangs(&cut, neighbour)[(side + 2) % 4];
                    prop_assert_ne!(mine[side] > 200.0, theirs > 200.0);
                } else {
                    prop_assert_eq!((mine[side], cut.edges(piece)[side]), (0.0, None));
                }
            }
        }
    }

    #[test]
    fn no_piece_has_four_tabs_or_four_blanks(cut in any_cut()) {
        for piece in 0..cut.grid.count() {
            let tabs = overhangs(&cut, piece).iter().filter(|&&by| by > 200.0).count();
            let blanks = cut.grid.neighbours(piece).iter().flatten().count() - tabs;
            prop_assert!(tabs <= 3 && blanks <= 3);
        }
    }

    #[test]
    fn every_inner_line_is_walked_back_exactly_by_a_neighbour(cut in any_cut()) {
        let outlines = outlines(&cut);
        let lines = || outlines.iter().flat_map(|outline| sides(outline));
        let key = |a: Point, b: Point| [a, b].map(|point| point.map(f32::to_bits));
        let known: HashSet<_> = lines().map(|(a, b)| key(a, b)).collect();
        let unmatched = lines().filter(|&(a, b)| !known.contains(&key(b, a))).count();
        prop_assert_eq!(unmatched, 2 * usize::from(cut.grid.columns() + cut.grid.rows()));
    }

    #[test]
    fn no_outline_crosses_itself(cut in any_cut()) {
        let parts = |(a, b), (c, d)| cross(a, b, c) * cross(a, b, d) < 0.0;
        for outline in outlines(&cut).iter().take(60) {
            for (index, one) in sides(outline).enumerate() {
                let crosses = |other| parts(one, other) && parts(other, one);
                prop_assert!(!sides(outline).take(index).any(crosses));
            }
        }
    }

    #[test]
    fn pieces_tile_the_picture(cut in any_cut(), seed: u64) {
        let (outlines, [width, height]) = (outlines(&cut), cut.grid.extent());
        let lines = outlines.iter().flat_map(|outline| sides(outline));
        let area: f64 = lines.map(|(a, b)| cross([0.0; 2], a, b) / 2.0).sum();
        prop_assert!((area - f64::from(width) * f64::from(height)).abs() < 1.0);
        let mut dice = Dice::seeded(seed);
        for _ in 0..200 {
            let point = [width, height].map(|side| dice.below(side as usize) as f32);
            prop_assert_eq!(outlines.iter().filter(|outline| contains(outline, point)).count(), 1);
        }
    }
}
