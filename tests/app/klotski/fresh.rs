//! Fresh layouts, in the app and from `shuffle`.

use std::collections::HashSet;

use super::*;
use crate::cli::run;

fn fewest(layout: &str) -> u32 {
    let line = run(&["solve", "--game", "klotski", layout], "").1;
    line.split('\t').next().unwrap().parse().unwrap()
}

fn shuffle(options: &[&str]) -> (i32, String, String) {
    run(&[&["shuffle", "--game", "klotski"], options].concat(), "")
}

#[test]
fn shuffle_prints_different_layouts_of_exactly_those_steps_and_a_seed_repeats_them() {
    for steps in ["1", "40", "116"] {
        let options = ["--steps", steps, "--seed", "7", "--count", "12"];
        let (code, layouts, _) = shuffle(&options);
        assert_eq!((code, layouts.lines().collect::<HashSet<_>>().len()), (0, 12));
        let solved = run(&["solve", "--game", "klotski"], &layouts).1;
        assert_eq!(solved.matches(&format!("{steps}\toptimal")).count(), 12);
        assert_eq!(shuffle(&options).1, layouts);
    }
    assert_eq!(
        shuffle(&["--steps", "81", "--seed", "1"]).1,
        "a.bd/.CCe/fCCe/fggh/iijh\n",
        "in every release"
    );
    assert_eq!(shuffle(&["--steps", "138", "--count", "50"]).1.lines().count(), 50);
}

#[test]
fn shuffle_names_the_range_or_the_option_that_is_wrong() {
    for options in [&["--steps", "0"][..], &["--steps", "139"], &["--steps", "-3"], &[], &["4x4"]] {
        let (code, layouts, said) = shuffle(options);
        assert!(
            code == 2 && layouts.is_empty() && said.contains("1 to 138"),
            "{options:?}: {said}"
        );
    }
    for options in [&["4x4", "--steps", "9"][..], &["--game", "sliding", "--steps", "9"], &[]] {
        let (code, _, said) = run(&[&["shuffle"], options].concat(), "");
        assert!(code == 2 && said.contains("WxH"), "{options:?}: {said}");
    }
}

#[test]
fn each_strength_deals_within_its_steps_and_keeps_its_own_game() {
    let (player, folder) = after_clicks(&["Klotski"]);
    let strengths = [
        ("Easy", 8..20),
        ("Medium", 20..40),
        ("Hard", 40..65),
        ("Expert", 65..100),
        ("Master", 100..139),
    ];
    let dealt = strengths.map(|(name, steps)| {
        let label = format!("Fresh layout: {name}");
        click(&player, &[&label]);
        let least = fewest(&shown(&player));
        assert!(
            steps.contains(&least) && player.sees(&format!("Fewest possible: {least}")),
            "{name}"
        );
        click(&player, &["Hint"]);
        player.key(slint::platform::Key::Return);
        let layout = shown(&player);
        click(&player, &["Back"]);
        (label, layout)
    });
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    click(&player, &["Klotski"]);
    for (label, layout) in dealt {
        assert!(player.description_of(&label).unwrap().ends_with("In progress"));
        click(&player, &[&label]);
        assert_eq!((shown(&player), player.moves()), (layout, 1));
        click(&player, &["Back"]);
    }
}

#[test]
fn a_fresh_layout_is_restarted_swapped_won_and_followed_by_another() {
    let (player, folder) = after_clicks(&["Klotski", "Fresh layout: Easy"]);
    let first = shown(&player);
    click(&player, &["Hint"]);
    player.key(slint::platform::Key::Return);
    click(&player, &["Restart"]);
    assert_eq!(shown(&player), first);
    click(&player, &["More", "Another layout"]);
    let second = shown(&player);
    win(&player);
    assert!(second != first && player.sees("Perfect!") && !player.sees("star"));
    click(&player, &["Again"]);
    assert_eq!(shown(&player), second);
    win(&player);
    click(&player, &["Replay", "Play on"]);
    assert!(player.sees("Fresh layout: Easy") && shown(&player) == second);
    win(&player);
    click(&player, &["Next layout"]);
    assert!(shown(&player) != second && player.moves() == 0);
    player.flush();
    assert!(crate::cli::stats(folder.path(), "csv").contains(",klotski,easy,fresh,"));
    click(&player, &["Back", "My layouts"]);
    assert!(!player.sees("Layout of"));
}

#[test]
fn the_famous_layout_is_in_view_at_once_and_the_story_names_only_who_is_there() {
    let (player, _folder) = after_clicks(&["Klotski"]);
    assert!(player.control_at("Blade at the Ready").unwrap().1 < 568.0);
    click(&player, &["Blade at the Ready"]);
    assert!(shown(&player) == BLADE && player.sees("Guan Yu bars"));
    click(&player, &["Back", "First Outing"]);
    assert!(player.sees("must flee") && !player.sees("Guan Yu"));
}
