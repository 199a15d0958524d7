use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use huarong_core::dice::Dice;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::sliding::rules::notation::parse_slides;
use crate::sliding::rules::{GapStart, Goal, Size, shuffle, shuffle_for};

/// A move a second, from 0.
fn solve_of(start: BoardSequence, slides: impl IntoIterator<Item = Slide>) -> Solve {
    Solve { start, slides: slides.into_iter().zip((0..).map(Duration::from_secs)).collect() }
}

fn review(board: &str, slides: &str) -> Vec<Reviewed> {
    let start = BoardSequence::from(board.parse::<Board>().unwrap());
    solve_of(start, parse_slides(slides).unwrap()).review(&|| false).unwrap()
}

/// A shuffle, and a solve of it that wanders first and then goes by the method or by the solver.
fn any_solve(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Solve> {
    (sides.clone(), sides, any::<u64>(), any::<bool>(), prop::sample::select(&Goal::ALL)).prop_map(
        |(width, height, seed, by_hand, goal)| {
            let mut dice = Dice::seeded(seed);
            let start =
                shuffle_for(Size::new(width, height).unwrap(), goal, GapStart::Anywhere, &mut dice);
            let mut board = start.clone();
            let walk = (0..dice.below(30)).map(|_| Direction::ALL[dice.below(4)]);
            let mut moves: Vec<_> = walk.filter(|&way| board.slide(Slide::one(way))).collect();
            match by_hand {
                true => {
                    moves.extend(solver::lessons(&board).into_iter().flat_map(|step| step.moves))
                }
                false => moves.extend(solver::first(&board).moves),
            }
            solve_of(start.into(), moves.into_iter().map(Slide::one))
        },
    )
}

/// Breadth first over whole boards, on which other tiles are alike and the `finished` ones never move.
fn plain_search(start: &Board, tiles: &[u16], finished: &[u16]) -> usize {
    let seen_as = |board: &Board| -> Vec<u8> {
        let mark = |tile: &u16| if *tile == 0 || tiles.contains(tile) { *tile as u8 } else { 99 };
        board.tiles().iter().map(mark).collect()
    };
    let mut distances = HashMap::from([(seen_as(start), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    loop {
        let board = queue.pop_front().unwrap();
        let distance = distances[&seen_as(&board)];
        if are_home(&board, tiles) {
            return distance;
        }
        for way in Direction::ALL {
            let mut next = board.clone();
            if next.slide(Slide::one(way)) && are_home(&next, finished) {
                distances.entry(seen_as(&next)).or_insert_with(|| {
                    queue.push_back(next);
                    distance + 1
                });
            }
        }
    }
}

fn are_home(board: &Board, tiles: &[u16]) -> bool {
    tiles.iter().all(|&tile| board.find(tile) == board.home(tile))
}

/// Checks the cut against every position of the solve, and plays each best line. Gives each stage with the
/// tiles that were finished before it.
fn checked(solve: &Solve) -> Vec<(Reviewed, Vec<u16>)> {
    let mut boards = vec![solve.start.board().clone()];
    for &(slide, _) in &solve.slides {
        let mut board = boards[boards.len() - 1].clone();
        assert!(board.slide(slide));
        boards.push(board);
    }
    let for_good =
        |tiles: &[u16]| boards.iter().rposition(|it| !are_home(it, tiles)).map_or(0, |at| at + 1);
    let (mut made, mut finished, mut all) = (0, Vec::new(), Vec::new());
    for reviewed in solve.review(&|| false).unwrap() {
        let (Reviewed { played, best }, tiles) = (&reviewed, reviewed.played.tiles());
        assert_eq!(played.start, boards[made]);
        made += played.moves.len();
        assert_eq!(made, for_good(&tiles));
        let mut others = played.remainder.stages().into_iter();
        assert!(others.all(|stage| for_good(&played.remainder.tiles(stage)) >= made));
        let mut board = played.start.clone();
        assert!(
            best.moves
                .iter()
                .all(|&way| board.slide(Slide::one(way)) && are_home(&board, &finished))
        );
        assert!(are_home(&board, &tiles) && best.moves.len() <= played.moves.len());
        all.push((reviewed, finished.clone()));
        finished.extend(tiles);
    }
    finished.sort_unstable();
    assert!(
        made == solve.slides.len() && finished.into_iter().eq(1..boards[0].tiles().len() as u16)
    );
    all
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn stages_up_to_four_by_four_are_as_short_as_a_plain_search_finds(solve in any_solve(2..=4)) {
        for (Reviewed { played, best }, finished) in checked(&solve) {
            prop_assert!(best.optimal);
            prop_assert_eq!(best.moves.len(), plain_search(&played.start, &played.tiles(), &finished));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 18, ..seeded() })]

    #[test]
    fn a_larger_stage_can_be_played_again_from_its_start_as_it_was_reviewed(solve in any_solve(2..=9)) {
        for (Reviewed { played, best }, _) in checked(&solve) {
            let again = solver::for_part(&played.sequence(), &|| false).unwrap();
            prop_assert!(again == best || again.moves.len() > played.moves.len());
        }
    }
}

#[test]
fn the_search_for_a_large_stage_beats_the_method_by_a_quarter() {
    for (width, height) in [(5, 5), (10, 10), (20, 3), (3, 20)] {
        let start =
            shuffle(Size::new(width, height).unwrap(), GapStart::Anywhere, &mut Dice::seeded(4));
        let moves = solver::lessons(&start).into_iter().flat_map(|step| step.moves);
        let solve = solve_of(start.into(), moves.map(Slide::one));
        let best: usize = checked(&solve).iter().map(|(it, _)| it.best.moves.len()).sum();
        assert!(
            best * 4 < solve.slides.len() * 3,
            "{width}x{height}: {best} of {}",
            solve.slides.len()
        );
    }
}

#[test]
fn a_row_that_was_home_and_was_taken_apart_cost_all_its_moves() {
    let stages = review("1 2 3/4 0 5/7 8 6", "DULU");
    let figures = |it: &Reviewed| (it.played.stage, it.played.moves.len(), it.best.moves.len());
    let expected = [(Stage::Column(0), 0, 0), (Stage::Row(0), 2, 0), (Stage::Last, 2, 2)];
    assert_eq!(stages.iter().map(figures).collect::<Vec<_>>(), expected);
    assert!(costliest(&stages) == 1 && !stages[1].can_be_tried());
}

#[test]
fn each_board_of_a_relay_has_its_stages_and_their_own_times() {
    let boards = ["1 2 3/4 5 6/0 7 8", "0 1/3 2"].map(|board| board.parse().unwrap());
    let slides =
        parse_slides("LLLU").unwrap().into_iter().zip([0, 2, 7, 8].map(Duration::from_secs));
    let solve =
        Solve { start: BoardSequence::new(boards.into()).unwrap(), slides: slides.collect() };
    let stages = solve.stages().into_iter().filter(|played| !played.moves.is_empty());
    let figures = |it: Played| (it.leg, it.time().as_secs(), it.longest_pause().as_secs());
    assert_eq!(stages.map(figures).collect::<Vec<_>>(), [(0, 2, 2), (1, 6, 5)]);
}

#[test]
fn the_weakest_stage_is_the_one_that_wastes_most_in_all_and_needs_three_solves() {
    let column = |detour: &str| review("1 0 2/4 5 3/7 8 6", &format!("{detour}LUU"));
    let last = review("1 2 3/4 0 5/7 8 6", "UDUDUDLU");
    assert!(weakest(&[column("UD"), last.clone()]).is_none());
    assert!(weakest(&[column(""), column(""), column("")]).is_none());
    let weakness = weakest(&[column("UDUD"), last, column("UDUDUDUD"), column("")]).unwrap();
    assert_eq!((weakness.stage, weakness.solves, weakness.usual_waste), (Stage::Column(1), 4, 4));
    assert_eq!(weakness.positions.iter().map(Reviewed::waste).collect::<Vec<_>>(), [8, 4]);
}
