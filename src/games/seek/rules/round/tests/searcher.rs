//! A simulated player, against whom the times are tuned.

use huarong_core::dice::Dice;

use crate::seek::rules::{Chapter, Event, Move, Round, Subject, Twist};

/// A look at one thing, with three cards in mind, and a tap on one.
const LOOK_MS: u64 = 280;
const TAP_MS: u64 = 900;
/// Comparing the things of one screen for a pair.
const PAIR_MS: u64 = 14_000;
/// The chance in a hundred of knowing an answer when it is looked at.
const NAMED: usize = 85;
const PUZZLING: usize = 70;

/// Looks at each thing in turn, to and fro, and returns the time when the round ended.
fn play(round: &mut Round, dice: &mut Dice) -> u64 {
    let (mut at_ms, mut step) = (0, 0);
    round.play(Move::Begin, 0).unwrap();
    while !round.is_solved() && round.deadline().is_some_and(|deadline| at_ms < deadline) {
        let count = round.scene().things().len();
        let thing = (step % (2 * count)).min(2 * count - 1 - step % (2 * count)) as u16;
        step += 1;
        at_ms += look(round, thing, at_ms, dice);
        if let Some(next) = round.onward(dice) {
            at_ms += round.interlude().map_or(0, |(_, ms)| ms);
            round.play(next, at_ms).ok();
            step = 0;
        }
    }
    at_ms
}

/// Taps `thing` if it is known for an answer, and returns how long all that took.
fn look(round: &mut Round, thing: u16, at_ms: u64, dice: &mut Dice) -> u64 {
    let mut spent = match round.twist() {
        _ if round.is_found(thing) => return 0,
        Some(Twist::Torch) => LOOK_MS * 13 / 10,
        Some(Twist::Belt) => LOOK_MS * 11 / 10,
        _ => LOOK_MS,
    };
    if round.is_covered(thing) {
        spent += TAP_MS;
        round.play(Move::Tap(thing), at_ms).ok();
    }
    let Some((_, prompt)) = round.wanted_by(thing) else { return spent };
    let chance = match round.prompts()[prompt].subject {
        Subject::Riddle(_) | Subject::Silhouette(_) => PUZZLING,
        _ => NAMED,
    };
    if dice.below(100) < chance && round.play(Move::Tap(thing), at_ms + spent).is_ok() {
        spent += TAP_MS;
        if round.last() == Some(Event::Held { thing }) {
            spent += PAIR_MS;
            round.play(Move::Tap(round.twin_of(thing).unwrap()), at_ms + spent).ok();
        }
    }
    spent
}

#[test]
fn each_chapter_leaves_less_time_to_spare_but_is_mostly_won() {
    let dice = &mut Dice::seeded(1);
    let figures = Chapter::ALL.map(|chapter| {
        let (mut wins, mut used, mut given, mut stars) = (0, 0, 0, 0);
        for level in chapter.levels().cycle().take(100) {
            let mut round = Round::deal(level, true, dice);
            given += round.deadline().unwrap();
            used += play(&mut round, dice);
            wins += u32::from(round.is_solved());
            stars += u32::from(round.stars() == 3);
        }
        println!("{chapter:?}: {wins} won, {stars} with three stars, {used} ms of {given}");
        (wins, used * 100 / given)
    });
    assert!(figures.is_sorted_by(|early, late| early.1 < late.1), "{figures:?}");
    assert!(figures[0].0 >= 97 && figures.iter().all(|it| it.0 >= 65), "{figures:?}");
}

#[test]
fn endless_lasts_some_scenes_and_then_runs_out() {
    let dice = &mut Dice::seeded(1);
    let run = |_| {
        let mut round = Round::endless(dice);
        let time = play(&mut round, dice);
        (round.scenes_cleared(), time)
    };
    let mut runs: Vec<_> = (0..51).map(run).collect();
    runs.sort_unstable();
    println!("scenes cleared and time: {:?} to {:?}, median {:?}", runs[0], runs[50], runs[25]);
    assert!((5..12).contains(&runs[25].0) && runs[50].0 < 25, "{runs:?}");
}
