use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::seek::rules::LEVELS;
use crate::seek::rules::deal::deal;
use crate::seek::rules::plan::Plan;
use crate::seek::rules::scene::{SCREENS, Scene};

fn scene(level: u8, seed: u64) -> Scene {
    deal(Plan::level(level, true), &mut Dice::seeded(seed)).scene
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_cell_is_covered_once_by_a_thing_within_its_screen(level in LEVELS, seed: u64) {
        let scene = scene(level, seed);
        let screen = scene.columns() / SCREENS;
        let mut covers = vec![vec![0; scene.rows().into()]; scene.columns().into()];
        for thing in scene.things() {
            prop_assert!(thing.column % screen + thing.width <= screen);
            for column in &mut covers[thing.column.into()..][..thing.width.into()] {
                column[thing.row.into()..][..thing.height.into()].iter_mut().for_each(|it| *it += 1);
            }
        }
        prop_assert!(covers.iter().flatten().all(|&count| count == 1));
    }

    #[test]
    fn single_cells_are_a_minority(level in LEVELS, seed: u64) {
        let scene = scene(level, seed);
        let singles = scene.things().iter().filter(|it| it.width * it.height == 1).count();
        prop_assert!(singles * 3 < scene.things().len());
    }

    #[test]
    fn pictures_suit_their_footprints_and_long_ones_barely_tilt(level in LEVELS, seed: u64) {
        let (scene, mut misfits) = (scene(level, seed), 0);
        for thing in scene.things() {
            let shape = Footprint::ALL.into_iter().find(|it| it.size() == (thing.width, thing.height));
            misfits += usize::from(shape.unwrap().shape() != thing.item.footprint().shape());
            let tilt = (thing.angle - thing.item.angle_in(shape.unwrap())).abs();
            prop_assert!(thing.width == thing.height || tilt < 10);
        }
        prop_assert!(misfits <= 20, "a few answers, and a few things once a shape has run out");
    }

    #[test]
    fn the_seed_decides_the_scene(level in LEVELS, seed: u64) {
        prop_assert_eq!(scene(level, seed), scene(level, seed));
        prop_assert_ne!(scene(level, seed), scene(level, seed ^ 1));
    }
}

#[test]
fn wide_and_tall_are_balanced_over_a_thousand_scenes_on_every_grid() {
    let mut grids: Vec<_> = LEVELS.map(|level| Plan::level(level, true).grid()).collect();
    grids.dedup();
    let mut dice = Dice::seeded(1);
    for (columns, rows) in grids {
        let mut used = [0_u32; Footprint::ALL.len()];
        for plot in (0..1_000 * SCREENS).flat_map(|_| pack(columns, rows, &mut dice)) {
            used[plot.footprint as usize] += 1;
        }
        for pair in [[Wide, Tall], [Long, Pole]] {
            let [wide, tall] = pair.map(|footprint| used[footprint as usize]);
            let percent = 100 * wide / (wide + tall);
            assert!((40..60).contains(&percent), "{pair:?} on {columns}x{rows}: {percent}%");
        }
    }
}

#[test]
fn grids_grow_ever_finer() {
    let grids: Vec<_> = LEVELS.map(|level| Plan::level(level, true).grid()).collect();
    assert_eq!((grids[0], grids[35]), ((5, 8), (8, 13)));
    assert!(grids.is_sorted_by(|one, next| one.0 <= next.0 && one.1 <= next.1));
}
