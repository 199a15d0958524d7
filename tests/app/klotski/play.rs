//! Moving pieces, and help with that.

use huarong::harness::{Phase, Player};
use slint::platform::Key;

use super::*;
use crate::backup::{added, exported, run};

const LEVEL: &str = "Blade at the Ready";

fn place(player: &Player, piece: &str) -> (f32, f32) {
    middle(player.bounds_of(piece).unwrap())
}

fn assert_near(one: (f32, f32), other: (f32, f32)) {
    assert!((one.0 - other.0).hypot(one.1 - other.1) < 3.0, "{one:?} is not at {other:?}");
}

#[test]
fn the_best_known_layout_is_solved_in_81_steps_by_drags() {
    let (player, folder) = on_level(LEVEL);
    assert!(shown(&player) == BLADE && player.sees("Red Cliffs") && player.sees("Guan Yu"));
    win(&player);
    assert_eq!(player.moves(), 81);
    assert!(["Perfect!", "3 stars", "Your best", "Next level"].iter().all(|it| player.sees(it)));
    assert_eq!(player.heard().last().unwrap(), "Win");
    player.flush();
    let csv = crate::cli::stats(folder.path(), "csv");
    let row: Vec<&str> = csv.lines().nth(1).unwrap().split(',').collect();
    assert_eq!(
        [&row[1..5], &row[8..9], &row[10..11]].concat(),
        ["klotski", "47", "classic", "81", "81", BLADE]
    );
    assert_eq!(&routes(BLADE, row[11]).1[21..23], "CC");
}

#[test]
fn a_piece_follows_the_finger_round_a_corner_and_settles() {
    let (player, _folder) = on_level(LEVEL);
    player.finger(0, Phase::Down, cell(&player, 1.0, 3.0));
    for (finger, piece) in [((1.1, 3.4), (1.0, 3.4)), ((1.7, 4.3), (1.7, 4.0))] {
        player.finger(0, Phase::Move, cell(&player, finger.0, finger.1));
        player.wait(200);
        assert_near(place(&player, "Soldier 1"), cell(&player, piece.0, piece.1));
    }
    assert_eq!(player.moves(), 0);
    player.finger(0, Phase::Up, cell(&player, 1.7, 4.3));
    player.wait(200);
    assert_near(place(&player, "Soldier 1"), cell(&player, 2.0, 4.0));
    assert_eq!((player.moves(), stale_pixels(&player)), (1, vec![]));

    player.click("Undo");
    player.wait(70);
    assert!(place(&player, "Soldier 1").1 > cell(&player, 0.0, 3.99).1, "it goes back as it came");
    player.wait(300);
    assert_near(place(&player, "Soldier 1"), cell(&player, 1.0, 3.0));
}

#[test]
fn a_flick_sends_a_piece_on() {
    let (player, _folder) = on_level(LEVEL);
    let (x, y) = cell(&player, 0.0, 4.0);
    player.mouse(Phase::Down, (x, y));
    player.wait(32);
    player.mouse(Phase::Move, (x + 25.0, y));
    player.mouse(Phase::Up, (x + 25.0, y));
    assert_eq!(shown(&player), "aCCb/aCCb/deef/dghf/..ij");
}

#[test]
fn taps_go_along_a_lane_and_a_piece_with_several_ways_shows_them() {
    let (player, _folder) = on_level(LEVEL);
    tap(&player, 3.0, 4.0);
    tap(&player, 2.0, 4.0);
    assert_eq!((shown(&player).as_str(), player.moves()), ("aCCb/aCCb/deef/dghf/ij..", 1));
    tap(&player, 1.0, 0.0);
    assert!(player.sees("Cao Cao is blocked"));

    let (player, _folder) = on_level("First Outing");
    tap(&player, 1.0, 3.0);
    assert!(player.moves() == 0 && player.sees("Slide Soldier 1 left"));
    tap(&player, 3.0, 4.0);
    assert_eq!((shown(&player).as_str(), player.moves()), ("aCCb/aCCb/..../..../...d", 1));
}

#[test]
fn two_thumbs_in_overlap_both_count_and_a_cancelled_touch_does_not() {
    let (player, _folder) = on_level(LEVEL);
    player.finger(0, Phase::Down, cell(&player, 1.0, 3.0));
    player.finger(0, Phase::Move, cell(&player, 1.0, 4.0));
    player.finger(0, Phase::Cancel, cell(&player, 1.0, 4.0));
    assert_eq!(shown(&player), BLADE);
    player.finger(0, Phase::Down, cell(&player, 1.0, 3.0));
    player.finger(0, Phase::Move, cell(&player, 1.0, 3.9));
    player.finger(1, Phase::Down, cell(&player, 2.0, 3.0));
    player.finger(0, Phase::Up, cell(&player, 1.0, 3.9));
    player.finger(1, Phase::Move, cell(&player, 1.0, 3.0));
    player.finger(1, Phase::Up, cell(&player, 1.0, 3.0));
    assert_eq!((shown(&player).as_str(), player.moves()), ("aCCb/aCCb/deef/dg.f/hi.j", 2));
}

#[test]
fn a_key_or_a_pause_in_mid_drag_puts_the_piece_back() {
    let (player, _folder) = on_level(LEVEL);
    tap(&player, 3.0, 4.0);
    for keys in ["z", "pp", "r"] {
        player.finger(0, Phase::Down, cell(&player, 1.0, 3.0));
        player.finger(0, Phase::Move, cell(&player, 1.0, 4.0));
        keys.chars().for_each(|key| player.key(key));
        player.finger(0, Phase::Up, cell(&player, 1.0, 4.0));
        rest(&player);
        assert_near(place(&player, "Soldier 1"), cell(&player, 1.0, 3.0));
    }
    click(&player, &["Hint"]);
    player.finger(0, Phase::Down, cell(&player, 1.0, 3.0));
    player.finger(0, Phase::Move, cell(&player, 2.0, 4.0));
    player.key(Key::Return);
    let hinted = shown(&player);
    player.finger(0, Phase::Up, cell(&player, 1.0, 4.0));
    assert!(hinted != BLADE && shown(&player) == hinted);
    player.key("p");
    assert!(player.sees("Paused") && player.bounds_of("Cao Cao").is_none());
}

#[test]
fn a_level_is_won_by_keys_alone() {
    let (player, _folder) = on_level("Step Aside");
    let choose = |piece: &str| {
        let chosen = |_: &i32| {
            player.key(Key::Space);
            player.sees(&format!("{piece} · row"))
        };
        assert!((0..5).find(chosen).is_some(), "{piece}");
    };
    choose("Soldier 1");
    arrows(&player, "DL");
    (0..5).for_each(|_| player.repeat_key(Key::LeftArrow));
    assert!(player.sees("Soldier 1 · row 5, column 1"), "a held key stops at the wall");
    arrows(&player, "L");
    assert!(
        player.moves() == 1 && !player.sees("Soldier 1 · row"),
        "at the wall, another is chosen"
    );
    choose("Soldier 2");
    arrows(&player, "R");
    choose("Cao Cao");
    arrows(&player, "DDD");
    (0..3).for_each(|_| rest(&player));
    assert!(player.moves() == 3 && player.sees("Perfect!"));
    player.key(Key::Return);
    assert!(player.sees("Open the Gates") && player.moves() == 0);
}

#[test]
fn a_screen_reader_reads_the_board_and_wins() {
    let (player, _folder) = on_level("First Outing");
    let rows = player.description_of(BOARD).unwrap();
    assert!(
        rows.starts_with("Zhang Fei, Cao Cao, Cao Cao, Zhao Yun; ")
            && rows.contains("; empty, Soldier 1, empty")
    );
    assert_eq!(player.description_of("Cao Cao").unwrap(), "2 wide, 2 high, at row 1, column 2");
    for label in
        ["Soldier 1", "Slide Soldier 1 left", "Cao Cao", "Cao Cao", "Cao Cao", "Slide Cao Cao down"]
    {
        player.activate(label);
        player.wait(16);
    }
    (0..3).for_each(|_| rest(&player));
    assert!(player.sees("Perfect!"));
}

#[test]
fn cao_cao_leaves_by_the_gate() {
    let (player, _folder) = on_level("First Outing");
    drag(&player, &[(1.0, 3.0), (0.0, 3.0)]);
    drag(&player, &[(1.0, 0.0), (1.0, 3.0)]);
    player.wait(600);
    let (at, gate) = (place(&player, "Cao Cao"), cell(&player, 1.5, 4.5));
    assert!((at.0 - gate.0).abs() < 2.0 && at.1 > gate.1 && !player.sees("Next level"));
}

#[test]
fn hints_lead_out_by_a_shortest_way_from_anywhere_for_a_tick_and_one_star() {
    let (player, folder) = on_level("Two Sentries");
    click(&player, &["Hint"]);
    assert!(player.sees("4 steps left") && player.sees("With help"));
    drag(&player, &[(0.0, 3.0), (0.0, 2.0)]);
    drag(&player, &[(1.0, 0.0), (2.0, 0.0)]);
    let fewest = crate::cli::run(&["solve", "--game", "klotski", &shown(&player)], "").1;
    let fewest: usize = fewest.split('\t').next().unwrap().parse().unwrap();
    for left in (1..=fewest).rev() {
        assert!(player.sees(&format!("{left} step")), "{left}");
        player.key(Key::Return);
    }
    // One too many must not skip the win.
    player.key(Key::Return);
    (0..3).for_each(|_| rest(&player));
    assert!(player.sees("Solved with help") && !player.sees("Your best"));
    player.flush();
    assert_eq!(history(folder.path())[0]["play"]["assisted"], true);
    assert!(player.sees("1 star"));
    go_home(&player);
    assert!(player.sees("1 of 58 levels solved"));
}

#[test]
fn a_tap_on_the_arrows_of_a_hint_makes_its_step() {
    let (player, _folder) = on_level("First Outing");
    tap(&player, 0.0, 3.0);
    click(&player, &["Hint"]);
    tap(&player, 3.0, 3.0);
    assert!(player.moves() == 0 && player.sees("Soldier from row 4, column 2 to row 4, column 1"));
    tap(&player, 0.0, 3.0);
    assert!(player.moves() == 1 && player.sees("1 step left"));
}

#[test]
fn solve_plays_the_steps_and_yields_to_the_player() {
    let (player, _folder) = on_level(LEVEL);
    click(&player, &["More", "Solve"]);
    player.wait(1100);
    assert!(player.moves() == 3 && player.sees("78 steps left"));
    player.key("z");
    player.wait(1000);
    assert_eq!(player.moves(), 2);
    click(&player, &["Play the moves"]);
    player.finger(0, Phase::Down, cell(&player, 1.0, 0.0));
    player.wait(1000);
    player.finger(0, Phase::Cancel, cell(&player, 1.0, 0.0));
    assert_eq!(player.moves(), 2, "a finger on the tray stops it");
    click(&player, &["Play the moves", "Speed", "Speed", "Speed"]);
    player.wait(1500);
    (0..3).for_each(|_| rest(&player));
    assert!(player.moves() == 81 && player.sees("That is the solution"));
}

#[test]
fn shift_h_plays_the_solution_to_its_end() {
    let (player, _folder) = on_level("First Outing");
    player.shifted(|| player.key("H"));
    player.settle();
    (0..4).for_each(|_| rest(&player));
    assert!(player.moves() == 2 && player.sees("That is the solution") && !player.sees("1 star"));
    click(&player, &["Back"]);
    assert!(player.sees("0 of 58 levels solved"));
}

#[test]
fn controls_are_large_apart_and_on_the_screen_at_every_size() {
    let (player, _folder) = on_level("First Outing");
    for size in
        [(320, 568), (568, 320), (320, 320), (411, 914), (914, 411), (700, 680), (2560, 1440)]
    {
        player.resize(size.0, size.1, 1.0);
        let check = || {
            check_controls(&player, size, false);
            let [x, y, width, height] = player.bounds_of(BOARD).unwrap();
            for (name, [left, top, wide, high]) in player.controls() {
                let apart = left + wide <= x + 4.5
                    || x + width <= left + 4.5
                    || top + high <= y + 4.5
                    || y + height <= top + 4.5;
                assert!(apart, "{name} lies on the tray at {size:?}");
            }
        };
        for way in
            [&["Hint"][..], &["Solve", "Stop playing"], &["More", "Open in the editor"], &["Back"]]
        {
            click(&player, way);
            check();
        }
        player.key(Key::Return);
        player.key(Key::Return);
        (0..3).for_each(|_| rest(&player));
        check_controls(&player, size, false);
        click(&player, &["Again"]);
    }
}

#[test]
fn two_restarts_lose_no_step() {
    let (player, _folder) = on_level("Blade at the Ready");
    drag(&player, &[(0.0, 4.0), (1.0, 4.0)]);
    drag(&player, &[(3.0, 4.0), (2.0, 4.0)]);
    let reached = shown(&player);
    player.key("r");
    drag(&player, &[(1.0, 3.0), (1.0, 4.0)]);
    player.key("r");
    go_home(&player);
    click(&player, &["Progress", "Past games"]);
    let buttons = player.controls().into_iter().filter(|(name, _)| name == "Take up again");
    let buttons: Vec<_> = buttons.map(|(_, bounds)| middle(bounds)).collect();
    assert_eq!(buttons.len(), 2);
    player.click_at(buttons[1]);
    player.settle();
    assert_eq!((player.moves(), shown(&player)), (2, reached));
    assert!(player.sees("Practice, no record"));
}

#[test]
fn moving_the_same_piece_on_elsewhere_is_no_conflict() {
    let ((player, here), there, scratch) =
        (on_level("Blade at the Ready"), TempDir::new().unwrap(), TempDir::new().unwrap());
    let send = |from: &TempDir, to: &TempDir| {
        run(to.path(), "import-backup", &[&exported(from.path(), &scratch)])
    };
    drag(&player, &[(0.0, 4.0), (1.0, 4.0)]);
    player.flush();
    assert_eq!(send(&here, &there), added(0, 1, 0));
    player.set_date("2030-01-01T12:00:00+00:00");
    drag(&player, &[(1.0, 4.0), (2.0, 4.0)]);
    player.flush();
    assert_eq!((player.moves(), send(&here, &there)), (1, added(0, 1, 0)));
}
