use std::collections::{HashMap, HashSet};

use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::seek::rules::item::Items;
use crate::seek::rules::prompt::Prompt;
use crate::seek::rules::riddle::Riddle;
use crate::seek::rules::{Chapter, LEVELS};

/// Every level in both forms, and two times round Endless.
fn plans() -> impl Strategy<Value = Plan> {
    let levels = LEVELS.prop_map(|level| Plan::level(level, true));
    prop_oneof![3 => levels, 1 => LEVELS.prop_map(Plan::in_pictures), 1 => (0..12_u32).prop_map(Plan::endless)]
}

fn answers(start: &Start, prompt: &Prompt) -> Vec<Thing> {
    start.scene.things().iter().copied().filter(|it| prompt.fits(it.item)).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_might_be_taken_for_an_answer_is_one(plan in plans(), seed: u64) {
        let start = deal(plan, &mut Dice::seeded(seed));
        for prompt in &start.prompts {
            let mut doubted: Items = prompt.answers.iter().flat_map(|it| it.lookalikes()).collect();
            if let Subject::Riddle(riddle) = prompt.subject {
                prop_assert!(prompt.answers.is_subset(&riddle.answers().collect()));
                doubted.extend(riddle.answers().chain(riddle.arguable()));
            }
            for Thing { item, .. } in start.scene.things() {
                prop_assert_eq!(doubted.contains(item), prompt.fits(*item), "{:?}", item);
            }
        }
    }

    #[test]
    fn answers_have_few_spares_and_a_screen_each(plan in plans(), seed: u64) {
        let start = deal(plan, &mut Dice::seeded(seed));
        for prompt in start.prompts.iter().filter(|it| it.subject != Subject::Pairs) {
            let answers = answers(&start, prompt);
            let screens: HashSet<_> = answers.iter().map(|&it| start.scene.screen_of(it)).collect();
            let most = match (prompt.subject, plan.level) {
                (Subject::Riddle(_), ..=12) => 2,
                (Subject::Riddle(_), ..=24) => 1,
                (Subject::Riddle(_), _) if start.figures.refill_ms.is_some() => 1,
                _ => 0,
            };
            prop_assert!(answers.len() - usize::from(prompt.count) <= most);
            prop_assert_eq!(screens.len(), answers.len().min(4));
        }
    }

    #[test]
    fn everything_suits_its_chapter_and_much_is_its_own(plan in plans(), seed: u64) {
        let start = deal(plan, &mut Dice::seeded(seed));
        let (own, guests, things) = (plan.chapter().items(), plan.chapter().guests(), start.scene.things());
        prop_assert!(things.iter().all(|it| own.contains(&it.item) || guests.contains(&it.item)));
        let share = things.iter().filter(|it| own.contains(&it.item)).count() * 100 / things.len();
        prop_assert!(share >= 25, "{}", share);
    }

    #[test]
    fn every_deal_of_a_level_asks_for_the_same_work(plan in plans(), seeds: [u64; 2]) {
        let [one, other] = seeds.map(|seed| {
            let start = deal(plan, &mut Dice::seeded(seed));
            let card = |prompt: &Prompt| {
                let asking = format!("{:?}", std::mem::discriminant(&prompt.subject));
                (asking, prompt.count, answers(&start, prompt).len())
            };
            let mut cards: Vec<_> = start.prompts.iter().map(card).collect();
            cards.sort();
            (cards, start.figures)
        });
        prop_assert_eq!(one.0.len(), plan.prompts);
        prop_assert_eq!(one, other);
    }

    #[test]
    fn a_level_in_pictures_has_nothing_to_read_and_no_countdown(level in LEVELS, seed: u64) {
        let start = deal(Plan::in_pictures(level), &mut Dice::seeded(seed));
        let is_seen = |prompt: &Prompt| matches!(prompt.subject, Subject::Picture(_) | Subject::Pairs);
        prop_assert!(start.prompts.iter().all(is_seen) && start.figures.time_ms.is_none());
    }

    #[test]
    fn only_twins_come_twice_in_a_scene(plan in plans(), seed: u64) {
        let start = deal(plan, &mut Dice::seeded(seed));
        let things = start.scene.things();
        let kinds: HashSet<_> = things.iter().map(|it| it.item.name()).collect();
        let twins = if start.twist == Some(Twist::Pairs) { 4 } else { 0 };
        prop_assert_eq!(kinds.len() + twins, things.len());
    }

    #[test]
    fn each_screen_of_the_seaside_has_one_pair_and_nothing_else_comes_twice(
        level in Chapter::Seaside.levels(), seed: u64,
    ) {
        let start = deal(Plan::level(level, true), &mut Dice::seeded(seed));
        let mut kinds: HashMap<_, Vec<_>> = HashMap::new();
        for &thing in start.scene.things() {
            let place = (thing.item, start.scene.screen_of(thing));
            kinds.entry(thing.item.name()).or_default().push(place);
        }
        let mut screens = Vec::new();
        for places in kinds.values().filter(|it| it.len() > 1) {
            prop_assert_eq!(places, &[places[0]; 2]);
            prop_assert!(start.prompts[0].fits(places[0].0));
            screens.push(places[0].1);
        }
        screens.sort_unstable();
        prop_assert_eq!((start.prompts[0].subject, screens), (Subject::Pairs, vec![0, 1, 2, 3]));
    }

    #[test]
    fn leaves_hide_some_answers_but_not_most_of_the_garden(level in Chapter::Garden.levels(), seed: u64) {
        let start = deal(Plan::level(level, true), &mut Dice::seeded(seed));
        let hidden: HashSet<u16> = start.heaps.iter().flatten().copied().collect();
        let is_answer = |&it: &&u16| start.prompts.iter().any(|by| by.fits(start.scene.thing(*it).item));
        prop_assert_eq!(hidden.len(), start.heaps.iter().map(Vec::len).sum::<usize>());
        prop_assert!((15..60).contains(&(hidden.len() * 100 / start.scene.things().len())));
        prop_assert!(hidden.iter().filter(is_answer).count() >= 4);
        let leaf = Item::listed("🍂").next().unwrap();
        let is_leafy = |by: &Prompt| matches!(by.subject, Subject::Riddle(it) if it.answers().any(|it| it == leaf));
        prop_assert!(!start.prompts.iter().any(is_leafy) && start.scene.things().iter().all(|it| it.item != leaf));
    }
}

#[test]
fn the_levels_ask_at_least_eighty_different_riddles() {
    let dice = &mut Dice::seeded(1);
    let deals = LEVELS.cycle().take(1080).map(|level| deal(Plan::level(level, true), dice));
    let subjects: Vec<_> = deals.flat_map(|it| it.prompts).map(|it| it.subject).collect();
    assert!(Riddle::all().filter(|&it| subjects.contains(&Subject::Riddle(it))).count() >= 80);
}

#[test]
fn new_year_has_no_burrito_bacon_or_dollar_bag() {
    let suited = &Chapter::NewYear.items() | &Chapter::NewYear.guests();
    assert_eq!(Item::listed("🌯🥓💰").filter(|item| !suited.contains(item)).count(), 3);
}

#[test]
fn no_riddle_that_is_like_a_twist_is_dealt_where_it_would_mislead() {
    let dice = &mut Dice::seeded(1);
    for chapter in Chapter::ALL {
        let echoes = chapter.twist().map_or(&[][..], Twist::echoes);
        assert!(echoes.iter().all(|id| Riddle::read(id).is_some()));
        let deals =
            chapter.levels().cycle().take(120).map(|level| deal(Plan::level(level, true), dice));
        for prompt in deals.flat_map(|start| start.prompts) {
            if let Subject::Riddle(riddle) = prompt.subject {
                assert!(riddle.words() != "comes in pairs" && !echoes.contains(&riddle.id()));
            }
        }
    }
}
