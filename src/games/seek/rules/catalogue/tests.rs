use std::collections::HashSet;

use huarong_core::lang::Language;

use super::*;
use crate::seek::rules::footprint::Shape;
use crate::seek::rules::item::Items;
use crate::seek::rules::riddle::Riddle;
use crate::seek::rules::{Chapter, Item};

fn said(language: &str, english: &'static str) -> &'static str {
    Language::with_id(language).unwrap().translate(english)
}

fn item(emoji: &str) -> Item {
    Item::listed(emoji).next().unwrap()
}

#[test]
fn the_catalogue_is_large_and_light() {
    assert!(Item::all().count() >= 500);
    assert!(Item::all().map(|item| item.svg().len()).sum::<usize>() < 1_200_000);
}

#[test]
fn each_item_has_a_code_point_of_its_own() {
    for item in Item::all() {
        assert_eq!(Item::read(&item.written()), Some(item));
    }
}

#[test]
fn nothing_that_a_released_save_may_hold_is_gone() {
    for code in include_str!("../../../../../tests/fixtures/seek-items-v1.txt").split_whitespace() {
        assert!(Item::read(code).is_some(), "{code}");
    }
    let ids = "ball bird boat building drink flower footwear fruit insect instrument sea sweet \
               vegetable wheels";
    assert!(ids.split_whitespace().all(|id| Riddle::read(id).is_some()));
}

#[test]
fn pictures_share_all_of_their_names_or_none() {
    let kinds: HashSet<_> = Item::all().map(Item::name).collect();
    let is_translated = |name| name == "DNA" || !said("zh-CN", name).is_ascii();
    assert!(kinds.iter().all(|&name| name.is_ascii() && is_translated(name)));
    for language in Language::offered().map(|language| language.id).chain(["en-US"]) {
        let names: HashSet<_> = kinds.iter().map(|name| said(language, name)).collect();
        assert_eq!(names.len(), kinds.len(), "{language}");
    }
}

#[test]
fn british_names_have_american_ones() {
    let american = ["🍆", "🔧", "🔦", "🩹", "📌", "📬"].map(|it| said("en-US", item(it).name()));
    let known = ["eggplant", "wrench", "flashlight", "adhesive bandage", "pushpin", "mailbox"];
    assert_eq!(american, known);
    for british in Language::with_id("en-US").unwrap().sources() {
        assert!(Item::all().any(|it| it.name() == british), "{british}");
    }
}

#[test]
fn every_set_lists_items_of_the_catalogue_once() {
    let clues = CLUES.into_iter().flatten().map(|it| format!("{}{}", it.fits, it.arguable));
    let others = HOMES
        .iter()
        .chain(&GUESTS)
        .chain(LOOK_ALIKES)
        .chain([&SHAPELY, &LEAFY])
        .map(|&it| it.to_owned());
    for set in clues.chain(others) {
        assert_eq!(Item::listed(&set).collect::<Items>().len(), set.chars().count(), "{set}");
    }
}

#[test]
fn riddles_are_many_short_and_have_several_kinds_of_answer() {
    let ids: HashSet<_> = Riddle::all().map(Riddle::id).collect();
    assert!(ids.len() == Riddle::all().count() && ids.len() >= 60);
    for riddle in Riddle::all() {
        let (english, chinese) = (riddle.words(), said("zh-CN", riddle.words()));
        assert!(
            english.len() <= 26
                && (1..=8).contains(&chinese.chars().count())
                && !chinese.is_ascii(),
            "{english}"
        );
        assert!(riddle.answers().map(Item::name).collect::<HashSet<_>>().len() >= 4, "{english}");
    }
}

#[test]
fn each_chapter_has_things_of_every_shape_and_most_are_its_alone() {
    for chapter in Chapter::ALL {
        let own = chapter.items();
        for (shape, least) in Shape::ALL.into_iter().zip([45, 22, 6]) {
            assert!(own.iter().filter(|it| it.footprint().shape() == shape).count() >= least);
        }
        let others = Chapter::ALL.into_iter().filter(|&it| it != chapter).flat_map(Chapter::items);
        assert!((&own - &others.collect()).len() * 3 >= own.len() * 2, "{chapter:?}");
    }
}

#[test]
fn things_that_are_easily_confused_are_look_alikes() {
    for (one, other) in [("🌷", "🌹"), ("💎", "💍"), ("🍎", "🍏")] {
        assert!(item(one).lookalikes().contains(&item(other)), "{one}");
        assert!(item(other).lookalikes().contains(&item(one)), "{other}");
    }
}
