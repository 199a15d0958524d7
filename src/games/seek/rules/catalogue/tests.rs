use std::collections::HashSet;

use super::*;
use crate::games::seek::rules::Item;
use crate::games::seek::rules::Name;
use crate::games::seek::rules::category::Category;

#[test]
fn the_catalogue_is_large_and_light() {
    assert!(Item::all().count() >= 260);
    assert!(Item::all().map(|item| item.svg().len()).sum::<usize>() < 600_000);
    assert!(Footprint::ALL.iter().all(|&footprint| table(footprint).len() >= 18));
}

#[test]
fn each_item_has_a_code_point_of_its_own() {
    for item in Item::all() {
        assert_eq!(Item::read(&item.written()), Some(item));
    }
}

#[test]
fn pictures_of_one_kind_agree_on_names_and_categories() {
    let entries = || Footprint::ALL.into_iter().flat_map(table);
    for one in entries() {
        let Name { english, chinese } = one.name;
        assert!(english.is_ascii() && !chinese.is_ascii(), "{english}");
        for other in entries().filter(|it| it.name.english == english || it.name.chinese == chinese)
        {
            assert_eq!((one.name, one.categories), (other.name, other.categories));
        }
    }
}

#[test]
fn each_category_has_several_kinds() {
    for category in Category::ALL {
        let kinds: HashSet<_> =
            Item::all().filter(|it| it.is_in(category)).map(Item::name).collect();
        assert!(kinds.len() >= 4, "{category:?}");
    }
}
