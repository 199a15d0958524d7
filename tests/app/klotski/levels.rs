//! The levels, their records, and what is saved of them.

use huarong::harness::Player;
use slint::platform::Key;

use super::*;

#[test]
fn each_level_keeps_its_own_game_through_a_kill() {
    let (player, folder) = on_level("First Outing");
    drag(&player, &[(1.0, 3.0), (1.0, 4.0), (0.0, 4.0)]);
    click(&player, &["Back", "Step Aside"]);
    drag(&player, &[(1.0, 3.0), (0.0, 3.0)]);
    drag(&player, &[(0.0, 0.0), (0.0, 1.0)]);
    player.key("z");
    player.wait(300);
    drop(player);

    let player = Player::launch(folder.path());
    player.key("y");
    assert_eq!((shown(&player).as_str(), player.moves()), (".CCa/bCCa/b.../d.e./....", 2));
    click(&player, &["More", "Levels"]);
    assert!(player.description_of("First Outing").unwrap().ends_with("In progress"));
    click(&player, &["First Outing"]);
    drag(&player, &[(0.0, 4.0), (0.0, 3.0)]);
    assert_eq!((shown(&player).as_str(), player.moves()), ("aCCb/aCCb/..../d.../....", 1));
}

#[test]
fn playing_a_level_again_sets_records_even_after_help_and_a_restart() {
    let (player, _folder) = on_level("First Outing");
    drag(&player, &[(0.0, 0.0), (0.0, 1.0)]);
    win(&player);
    assert!(
        player.sees("Cao Cao is out!")
            && player.sees("2 stars")
            && player.sees("★★★ for 2 or fewer")
    );
    click(&player, &["Again", "Hint"]);
    player.key(Key::Return);
    click(&player, &["Restart"]);
    assert!(player.sees("Restarted") && player.moves() == 0 && !player.sees("steps left"));
    win(&player);
    assert!(player.sees("Perfect!") && player.sees("Your best"));
    click(&player, &["Back"]);
    assert_eq!(
        player.description_of("First Outing").unwrap(),
        "Level 1 · Fewest possible: 2 · Best 2"
    );
    assert!(
        player.sees("3 stars")
            && player.sees("1 of 58 levels solved")
            && player.sees("Play · Step Aside")
    );
    click(&player, &["Back", "Progress"]);
    assert!(
        player.sees("1 of 58 levels solved")
            && player.description_of("First Outing").unwrap() == "2 steps"
    );
    click(&player, &["First Outing"]);
    assert!(player.sees("Fewest steps") && !player.sees("Ao5"));
}

#[test]
fn a_restart_is_taken_back() {
    let (player, _folder) = on_level("Step Aside");
    drag(&player, &[(1.0, 3.0), (0.0, 3.0)]);
    click(&player, &["Restart", "Revert"]);
    assert_eq!((shown(&player).as_str(), player.moves()), ("aCCb/aCCb/..../d.e./....", 1));
}

#[test]
fn a_past_game_is_replayed_beside_a_shortest_one_and_its_copy_is_pasted() {
    let (player, _folder) = on_level("First Outing");
    drag(&player, &[(0.0, 0.0), (0.0, 1.0)]);
    win(&player);
    go_home(&player);
    click(&player, &["Progress", "Past games"]);
    assert!(player.sees("3 steps"));
    click(&player, &["First Outing · Klotski", "Next move"]);
    assert!(player.sees("You: 1 of 3") && player.sees("Optimal: 1 of 2"));
    assert_eq!(player.description_of("Zhang Fei").unwrap(), "1 wide, 2 high, at row 2, column 1");
    check_controls(&player, (411, 914), false);
    click(&player, &["Copy result"]);
    assert!(player.clipboard().contains("\naCCb/aCCb/..../.d../....\naD d"));
    go_home(&player);
    click(&player, &["Klotski", "My layouts", "Editor", "Paste"]);
    assert!(player.sees("Solvable in 2 steps"));
}

#[test]
fn the_saves_of_version_2_open_whole_and_travel_in_a_backup() {
    let (saved, other) = (fixture("v2-klotski"), tempfile::tempdir().unwrap());
    let file = saved.path().join("backup.zip");
    for (folder, command) in [(saved.path(), "export"), (other.path(), "import-backup")] {
        let arguments = ["--data-dir", folder.to_str().unwrap(), command, file.to_str().unwrap()];
        assert_eq!(crate::cli::run(&arguments, "").0, 0);
    }
    for folder in [saved.path(), other.path()] {
        assert!(crate::cli::stats(folder, "text").contains("klotski  1      classic         1"));
        let player = Player::launch(folder);
        go_home(&player);
        click(&player, &["Klotski"]);
        assert!(
            player.description_of("First Outing").unwrap().ends_with("Best 2")
                && !player.sees("damaged")
        );
        open_level(&player, "Blade at the Ready");
        assert_eq!((shown(&player).as_str(), player.moves()), ("aCCb/aCCb/deef/dg.f/h.ij", 2));
    }
}

#[test]
fn a_save_with_an_impossible_step_or_another_layout_is_set_aside() {
    for (old, new) in [("gDR", "gD2"), ("dghf/i..j", "dghf/i.j.")] {
        let folder = fixture("v2-klotski");
        edit(&folder.path().join("games/klotski-47-classic.json"), |text| text.replace(old, new));
        let player = Player::launch(folder.path());
        player.flush();
        assert!(folder.path().join("damaged").exists(), "{new}");
    }
}

#[test]
fn every_piece_and_level_has_its_picture_and_its_chinese_name() {
    let (player, _folder) = after_clicks(&["Klotski"]);
    let colours = |[x, y, width, height]: [f32; 4]| {
        let pixels = player.pixels();
        let rows = (y as usize..(y + height * 0.6) as usize)
            .map(|y| &pixels[y * 411 + x as usize..][..width as usize]);
        rows.flatten().collect::<std::collections::HashSet<_>>().len()
    };
    assert!(colours(player.bounds_of("First Outing").unwrap()) > 500);
    player.paste("aabb/ddee/fCCg/fCCg/h...");
    player.settle();
    click(&player, &["Play"]);
    player.set_system_language("zh-Hans-CN");
    player.settle();
    for name in ["曹操", "关羽", "张飞", "赵云", "马超", "黄忠", "偏将 1", "卒 1"] {
        assert!(colours(player.bounds_of(name).unwrap()) > 300, "{name}");
    }
    click(&player, &["更多", "关卡"]);
    assert!(player.sees("初出茅庐") && !player.sees("step"));
}
