//! The published counts, and the solver against the plain rules.

use std::collections::{BTreeSet, HashSet};

use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::super::tests::{BLADE, any_layout, layout};
use super::super::{Cell, Level, Shape};
use super::*;

/// Every position that `start` leads to, with mirror images apart.
fn reachable(start: Position) -> Vec<Position> {
    let (mut seen, mut found, mut next) = (HashSet::from([start]), vec![start], 0);
    while let Some(&position) = found.get(next) {
        position
            .as_start()
            .each_next(0, |it| found.extend(seen.insert(it.position).then_some(it.position)));
        next += 1;
    }
    found
}

#[test]
fn the_best_known_layout_reaches_its_published_positions() {
    let start = Position::of(&layout(BLADE));
    let all = reachable(start);
    assert_eq!((all.len(), all.iter().filter(|it| it.is_won()).count()), (25_955, 964));
    assert_eq!(search(vec![start], |_| false).0.len(), 13_011);
}

#[test]
fn no_traditional_layout_reaches_more_than_81_462_positions() {
    let levels = Level::all().filter(|level| level.is_traditional());
    let most = levels.map(|level| reachable(Position::of(&level.layout())).len()).max();
    assert_eq!(most, Some(81_462));
}

/// Every way to set out so many of each of [`Shape::ALL`], and of empty cells, from `cell` on.
fn arrange(layout: &Layout, left: [u8; 5], cell: i8, found: &mut Vec<Position>) {
    let Some(free) = (cell..20).find(|&it| layout.piece_at(Cell::at(it)).is_none()) else {
        return found.push(Position::of(layout));
    };
    for kind in (0..5).filter(|&kind| left[kind] > 0) {
        let mut left = left;
        left[kind] -= 1;
        let next = Shape::ALL
            .get(kind)
            .map_or(Some(layout.clone()), |&it| layout.with(it, Cell::at(free)));
        next.iter().for_each(|next| arrange(next, left, free + 1, found));
    }
}

#[test]
fn five_generals_and_four_soldiers_make_the_published_positions() {
    let (mut positions, mut solvable, mut hardest) = (0, 0, Vec::new());
    for flat in 0..=5 {
        let mut all = Vec::new();
        arrange(&Layout::default(), [1, 5 - flat, flat, 4, 2], 0, &mut all);
        let (_, table) = search(all.iter().copied().filter(|it| it.is_won()).collect(), |_| false);
        let distances: Vec<u16> = all.iter().filter_map(|&it| table.distance(it)).collect();
        (positions, solvable) = (positions + all.len(), solvable + distances.len());
        hardest.extend(distances.into_iter().max());
    }
    assert_eq!((positions, solvable), (363_480, 267_115));
    assert_eq!(hardest, [19, 93, 138, 135, 97, 56]);
}

#[test]
fn the_traditional_layouts_take_their_published_steps() {
    let levels = Level::all().filter(|level| level.is_traditional());
    let steps: Vec<usize> = levels.map(|level| solve(&level.layout()).unwrap().len()).collect();
    let published = [
        22, 28, 32, 34, 34, 36, 39, 39, 40, 42, 47, 54, 56, 58, 60, 62, 62, 70, 70, 71, 72, 72, 73,
        75, 77, 79, 81, 81, 83, 87, 87, 98, 98, 99, 102, 103, 120, 138,
    ];
    assert_eq!(steps, published);
    assert_eq!(solve(&layout("aCCb/aCCb/defg/dehg/i..j")), None, "走投无路");
}

#[test]
fn every_level_is_won_by_its_solution_and_by_its_hints_in_its_fewest_steps() {
    for level in Level::all() {
        let (mut solved, mut hinted) = (level.layout(), level.layout());
        let (steps, table) = (solve(&solved).unwrap(), Distances::around(&hinted));
        assert_eq!(steps.len() as u32, level.fewest_steps(), "{level:?}");
        for (made, &step) in steps.iter().enumerate() {
            assert_eq!(table.of(&hinted), Some((steps.len() - made) as u16));
            assert!(solved.take(step) && hinted.take(table.next_step(&hinted, None).unwrap()));
        }
        assert!(solved.is_won() && hinted.is_won() && table.next_step(&hinted, None).is_none());
    }
}

#[test]
fn a_hint_goes_on_with_the_last_piece_if_that_is_as_short() {
    let start = layout("aCCb/aCCb/..../.de./....");
    let hinted = |last| Distances::around(&start).next_step(&start, Some(last)).unwrap().letter;
    assert_eq!([hinted('d'), hinted('e')], ['d', 'e']);
    assert_ne!(hinted('a'), 'a');
}

#[test]
fn a_search_outgrows_its_first_table() {
    let start = layout(".CC./.CC./abd./ebff/ghhi");
    assert!(search(vec![Position::of(&start)], Position::is_won).0.len() > 4 * USUAL);
    assert_eq!(solve(&start).map(|it| it.len() as u16), Distances::around(&start).of(&start));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_bits_allow_the_steps_that_the_rules_do(start in any_layout()) {
        let mut by_bits = BTreeSet::new();
        Position::of(&start).as_start().each_next(0, |it| {
            by_bits.insert(Position::of(&start).step_to(it.position));
        });
        let steps = start.pieces().iter().flat_map(|&piece| {
            start.reach(piece).into_iter().skip(1).map(move |(to, _)| (piece.corner, to))
        });
        prop_assert_eq!(by_bits, steps.collect());
    }

    #[test]
    fn a_position_folds_onto_its_mirror_image(start in any_layout()) {
        let text = start.to_string();
        let rows: Vec<String> = text.split('/').map(|row| row.chars().rev().collect()).collect();
        prop_assert_eq!(Position::of(&start).folded(), Position::of(&layout(&rows.join("/"))).folded());
    }
}
