use proptest::prelude::*;
use serde_json::json;

use super::{read_with, save};
use crate::dice::Dice;
use crate::games::seek::rules::level::Level;
use crate::games::seek::rules::prompt::Subject;
use crate::games::seek::rules::round::written::DealError;
use crate::games::seek::rules::{LEVELS, Move, Round};
use crate::testing::seeded;

/// Taps things that fit the prompts on show, in a random order, until there are none.
fn play_out(round: &mut Round, dice: &mut Dice) {
    round.play(Move::Begin, 0).unwrap();
    loop {
        let fits =
            |item| round.slots().into_iter().flatten().any(|it| round.prompts()[it].fits(item));
        let things = (0..).zip(round.scene().things());
        let wanted: Vec<_> =
            things.filter(|&(at, it)| !round.is_found(at) && fits(it.item)).collect();
        if wanted.is_empty() {
            return;
        }
        round.play(Move::Tap(wanted[dice.below(wanted.len())].0), 0).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_order_of_finds_wins(level in LEVELS, seed: u64) {
        let mut dice = Dice::seeded(seed);
        let mut round = Round::deal(level, true, &mut dice);
        play_out(&mut round, &mut dice);
        prop_assert_eq!((round.stars(), round.progress().0), (3, round.progress().1));
    }

    #[test]
    fn prompts_suit_the_level_and_take_all_that_fits(level in LEVELS, seed: u64) {
        let round = Round::deal(level, true, &mut Dice::seeded(seed));
        let (prompts, things) = (round.prompts(), round.scene().things());
        let categories = prompts.iter().filter(|it| matches!(it.subject, Subject::Category(_)));
        prop_assert_eq!(categories.count(), Level::new(level).categories());
        prop_assert_eq!(prompts.len(), Level::new(level).prompts());
        for prompt in prompts {
            prop_assert_eq!(prompt.picture().is_some(), level <= 8);
            prop_assert!(things.iter().all(|it| prompt.fits(it.item) == prompt.subject.covers(it.item)));
        }
    }

    #[test]
    fn a_deal_reads_back_as_the_start(level in LEVELS, timed: bool, seed: u64) {
        let mut dice = Dice::seeded(seed);
        let start = Round::deal(level, timed, &mut dice);
        let mut round = start.clone();
        play_out(&mut round, &mut dice.clone());
        let text = serde_json::to_string(&round.written()).unwrap();
        let mut read = Round::read(serde_json::from_str(&text).unwrap()).unwrap();
        prop_assert_eq!(&read, &start);
        play_out(&mut read, &mut dice);
        prop_assert_eq!(read, round);
    }

    #[test]
    fn a_save_with_a_wrong_digit_is_refused_or_can_be_won(
        at: prop::sample::Index, digits in "[0-9]{0,3}",
    ) {
        let mut text = save().to_string();
        let places: Vec<_> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        text.replace_range(*at.get(&places)..=*at.get(&places), &digits);
        if let Ok(Ok(mut round)) = serde_json::from_str(&text).map(Round::read) {
            play_out(&mut round, &mut Dice::seeded(1));
            prop_assert!(round.is_solved());
        }
    }
}

#[test]
fn a_save_is_written_as_it_was_read() {
    let round = Round::read(serde_json::from_value(save()).unwrap()).unwrap();
    assert_eq!(serde_json::to_value(round.written()).unwrap(), save());
}

#[test]
fn damaged_deals_are_refused() {
    for (pointer, value, error) in [
        ("/level", json!(37), DealError::Level(37)),
        ("/screen", json!([0, 2]), DealError::Screen(0, 2)),
        ("/screen", json!([1, 65_535]), DealError::Screen(1, 65_535)),
        ("/time_ms", json!(0), DealError::Time),
        ("/reward_ms", json!(u32::MAX), DealError::Time),
        ("/things", json!("1f34e:11:0 é"), DealError::Thing(1)),
        ("/things", json!("1f34e:33:0"), DealError::Thing(0)),
        ("/things", json!("1f34e:11:-32768"), DealError::Thing(0)),
        ("/things", json!("41:11:0"), DealError::Item("41".into())),
        ("/things", json!("1f34e:21:0"), DealError::Misplaced(0)),
        ("/things", json!("1f34e:11:0 270f:12:0"), DealError::Misplaced(1)),
        ("/things", json!("270f:12:0 ".repeat(5)), DealError::Misplaced(4)),
        ("/things", json!("270f:12:0"), DealError::Gap),
        ("/prompts", json!([]), DealError::NoPrompts),
        ("/prompts/0/count", json!(1), DealError::Count(0)),
        ("/prompts/0/count", json!(4), DealError::Count(0)),
        ("/prompts/1/count", json!(0), DealError::Count(1)),
        ("/prompts/2/kind", json!(""), DealError::Item(String::new())),
        ("/prompts/2/answers", json!("26bd 1f34e"), DealError::Shared(2)),
    ] {
        assert_eq!(read_with(pointer, value), Err(error));
    }
}

#[test]
fn things_that_overlap_are_refused() {
    let mut save = save();
    save["screen"] = json!([2, 2]);
    save["things"] = json!("1f34e:11:0 1f697:21:0 270f:12:0");
    assert_eq!(Round::read(serde_json::from_value(save).unwrap()), Err(DealError::Misplaced(2)));
}
