//! Layouts of the player's own.

use huarong::harness::{Phase, Player};
use slint::platform::Key;

use super::*;

fn carry(player: &Player, from: (f32, f32), to: (f32, f32)) {
    player.finger(0, Phase::Down, from);
    player.finger(0, Phase::Move, to);
    player.finger(0, Phase::Up, to);
    player.settle();
}

#[test]
fn pieces_are_dragged_on_moved_and_dragged_off_and_the_verdict_follows() {
    let (player, folder) = after_clicks(&["Klotski", "My layouts", "Editor"]);
    let (shelf, at) = (|name| player.control_at(name).unwrap(), |x, y| cell(&player, x, y));
    assert!(player.sees("Drag Cao Cao onto the tray"));
    carry(&player, shelf("Cao Cao"), at(1.5, 3.5));
    assert!(player.sees("away from the gate"));
    carry(&player, at(1.0, 3.0), at(1.2, 0.1));
    assert!(player.sees("Solvable in 1 step"));
    carry(&player, shelf("Flat general"), at(1.5, 2.0));
    carry(&player, shelf("Upright general"), at(0.0, 0.5));
    carry(&player, shelf("Soldier"), at(1.5, 0.5));
    carry(&player, shelf("Soldier"), at(3.0, 4.0));
    carry(&player, at(3.0, 4.0), at(1.5, 0.5));
    assert_eq!(shown(&player), "aCC./aCC./.bb./..../...d", "a piece with no room goes back");
    carry(&player, at(0.0, 0.0), shelf("Soldier"));
    assert_eq!(shown(&player), ".CC./.CC./.aa./..../...b");

    click(&player, &["Clear", "Undo"]);
    assert!(player.sees("Solvable in 2 steps"));
    click(&player, &["Play"]);
    assert!(player.sees("Your own layout") && player.sees("Fewest possible: 2"));
    win(&player);
    player.flush();
    assert!(
        player.sees("Perfect!")
            && crate::cli::stats(folder.path(), "csv").contains(",klotski,4x5,given,2,")
    );
    click(&player, &["Again"]);
    assert_eq!(shown(&player), ".CC./.CC./.aa./..../...b");

    win(&player);
    player.flush();
    let is_listed = || {
        files(&folder.path().join("games"))
            .iter()
            .any(|(name, _)| name.starts_with("klotski-4x5-given@"))
    };
    assert!(is_listed(), "a layout that has been won stays");
    click(&player, &["My layouts", "Layout of 2 steps"]);
    assert_eq!(shown(&player), ".CC./.CC./.aa./..../...b");
    win(&player);
    click(
        &player,
        &[
            "My layouts",
            "Back",
            "Play · First Outing",
            "More",
            "Levels",
            "My layouts",
            "Layout of 2 steps",
        ],
    );
    assert_eq!(shown(&player), ".CC./.CC./.aa./..../...b");
}

#[test]
fn a_layout_is_set_up_by_keys_and_by_a_screen_reader() {
    let (player, _folder) = after_clicks(&["Klotski", "My layouts", "Editor"]);
    arrows(&player, "RR");
    player.key(Key::Space);
    arrows(&player, "DD");
    player.key("3");
    player.key(Key::Space);
    assert!(player.sees("Guan Yu · row 3, column 2"));
    for label in [
        "Soldier",
        "empty · row 5, column 1",
        "Guan Yu · row 3, column 3",
        "Flat general",
        "empty · row 1, column 1",
    ] {
        player.activate(label);
        player.settle();
    }
    assert!(shown(&player) == ".CC./.CC./..../..../a..." && player.sees("no room"));
    player.key(Key::Return);
    assert!(player.sees("Your own layout"));
}

#[test]
fn a_bad_text_is_refused_by_its_cause_and_the_draft_stays() {
    let (player, _folder) = after_clicks(&["Klotski"]);
    player.paste("aCCb/aCCb/defg/dehg/i..j");
    click(&player, &["Play"]);
    assert!(player.sees("No solution") && player.sees("Editor"));
    for (text, cause) in [
        ("aCCb/aCCb/deef/dehf/i..j", "piece e is bent"),
        ("aBBb/aCCb/deef/dghf/i..j", "there is no 2×2 piece"),
        ("aCCb/aCCb/deef/deef/i..j", "two 2×2 pieces, C and e"),
        ("aCCb/aCCb/deef/dghf", "it takes 5 rows with / between them, not 4"),
        (&"a".repeat(5_000_000), "the limit of 64 KB"),
    ] {
        player.paste(text);
        assert!(player.sees(cause), "{cause}");
    }
    assert_eq!(shown(&player), "aCCb/aCCb/defg/dehg/i..j");
}

#[test]
fn a_pasted_level_is_that_level_and_each_own_layout_is_kept() {
    let (player, folder) = after_clicks(&["Klotski"]);
    let play = |player: &Player, text| {
        player.paste(text);
        player.settle();
        click(player, &["Play"]);
    };
    play(&player, "CC.a/CC.a/bd.e/bffe/gh.i");
    drag(&player, &[(0.0, 0.0), (1.0, 0.0)]);
    play(&player, "xQQy\nxQQy\ndeef\ndghf\ni..j");
    assert!(player.sees("Blade at the Ready"));
    player.wait(300);
    drop(player);

    let player = Player::launch_at(folder.path(), 420, 2400, 1.0);
    play(&player, "CC../CC../..../..../....");
    play(&player, "..CC/..CC/..aa/..../....");
    click(&player, &["More", "Levels", "My layouts"]);
    let own = || player.texts().into_iter().filter(|text| text.starts_with("Layout of")).count();
    let begun = "Layout of 15 steps";
    let standing = player.description_of(begun);
    assert!(
        own() == 3 && standing.is_some_and(|it| it.ends_with("1 step so far")),
        "{:?}",
        player.texts()
    );
    while player.sees(begun) {
        click(&player, &["Delete"]);
    }
    go_home(&player);
    click(&player, &["Progress", "Past games", "Take up again"]);
    assert_eq!((shown(&player).as_str(), player.moves()), (".CCa/.CCa/bd.e/bffe/gh.i", 1));
}

#[test]
fn the_tray_is_there_after_a_relaunch_even_without_cao_cao() {
    let (player, folder) = after_clicks(&["Klotski", "My layouts", "Editor"]);
    for (piece, column, row) in
        [("Flat general", 1.5, 2.0), ("Upright general", 0.0, 0.5), ("Soldier", 3.0, 4.0)]
    {
        carry(&player, player.control_at(piece).unwrap(), cell(&player, column, row));
    }
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    click(&player, &["Klotski", "My layouts", "Editor"]);
    carry(&player, player.control_at("Cao Cao").unwrap(), cell(&player, 1.5, 0.5));
    assert_eq!(shown(&player), "aCC./aCC./.bb./..../...d");
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    click(&player, &["Klotski"]);
    player.paste(BLADE);
    player.settle();
    click(&player, &["Undo"]);
    assert_eq!(shown(&player), "aCC./aCC./.bb./..../...d", "a paste can be undone");
}
