//! What speed-solvers ask for.

use std::time::Duration;

use huarong::harness::{Phase, Player};

use crate::support::*;

fn on_middle(settings: &[&str]) -> (Player, tempfile::TempDir) {
    let (player, folder) = with_settings(&[&["Speed-solving"], settings].concat());
    player.paste(MIDDLE);
    player.settle();
    player.wait(300);
    (player, folder)
}

#[test]
fn with_hover_control_the_gap_follows_a_pointer_or_finger_that_has_touched_it() {
    let (player, _folder) = on_middle(&["Hover control"]);
    let [left, right, far, corner] = [12, 13, 14, 5].map(|tile| player.tile_at(tile));
    let gap = (left.0.midpoint(right.0), left.1);
    for at in [corner, far, right] {
        player.mouse(Phase::Move, at);
    }
    assert_eq!(player.moves(), 0);
    for at in [gap, far, corner] {
        player.mouse(Phase::Move, at);
    }
    assert_eq!(player.board(), after(MIDDLE, "LLDD"));
    player.finger(0, Phase::Down, corner);
    player.finger(0, Phase::Move, far);
    player.finger(0, Phase::Up, far);
    assert_eq!(player.board(), after(MIDDLE, "LL"));
}

#[test]
fn keys_are_inverted_and_rebound_and_stay_so() {
    let (player, folder) = with_settings(&["Speed-solving", "Inverted keys"]);
    click(&player, &["Settings", "Change keys", "Up"]);
    player.key("i");
    click(&player, &["Undo"]);
    player.key("d");
    player.paste(MIDDLE);
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    "wiizd".chars().for_each(|key| player.key(key));
    assert_eq!(player.board(), after(MIDDLE, "DD"), "W is free, and Undo and Right have swapped");
    assert_eq!(player.moves(), 2);
}

#[test]
fn help_does_not_offer_a_fixed_key_that_has_been_rebound() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Settings", "Change keys", "Pause"]);
    player.key("g");
    player.key("?");
    player.resize(411, 2400, 1.0);
    assert_eq!(row(&player, "Pause", 1), ["G"]);
    assert_eq!(row(&player, "See the goal", 1), ["No key"]);
    assert_eq!(row(&player, "Show or hide numbers on a picture", 1), ["T"]);
}

#[test]
fn the_clock_shows_milliseconds_and_tiles_can_jump() {
    let (player, _folder) = on_middle(&["None", "Milliseconds"]);
    let home = player.tile_at(12);
    arrows(&player, "RL");
    arrows(&player, "R");
    player.frame(Duration::ZERO);
    assert!(player.tile_at(12).0 > home.0 + 60.0);
    player.frame(Duration::from_millis(1234));
    assert_eq!(player.clock(), "0:01.234");
}

#[test]
fn the_clock_starts_by_itself_when_inspection_runs_out() {
    let (player, folder) = with_settings(&["Speed-solving", "Inspection"]);
    click(&player, &["Play"]);
    player.wait(4100);
    assert!(player.sees("Inspection") && player.clock() == "0:11");
    for wait in [20_000, 0] {
        player.key("p");
        player.wait(wait);
    }
    player.wait(13_200);
    assert!(!player.sees("Inspection") && player.clock() == "0:02");
    player.key("n");
    assert_eq!(player.clock(), "0:15");
    solve(&player, 10);
    player.flush();
    let outcomes: Vec<_> = history(folder.path()).iter().map(|it| it["outcome"].clone()).collect();
    assert_eq!(outcomes, ["given_up", "solved"]);
}

#[test]
fn tiles_are_coloured_by_their_home_row_fringe_or_half() {
    for (setting, alike, unlike) in
        [("Rows", [7, 10], [7, 17]), ("Fringes", [7, 17], [7, 6]), ("Halves", [14, 20], [7, 12])]
    {
        let (player, _folder) = on_middle(&[setting]);
        let colour = |tile| {
            let (x, y) = player.tile_at(tile);
            player.pixels()[(y as usize + 24) * 411 + x as usize]
        };
        assert_eq!(colour(alike[0]), colour(alike[1]), "{setting}");
        assert_ne!(colour(unlike[0]), colour(unlike[1]), "{setting}");
    }
}

#[test]
fn a_zoomed_board_keeps_the_gap_in_view_and_takes_taps_only_on_what_shows() {
    let rows =
        (0..20).map(|row| (1..=20).map(move |column| ((row * 20 + column) % 400).to_string()));
    let solved = rows.map(|row| row.collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("/");
    let (player, _folder) = playing_board(&after(&solved, "R"));
    click(&player, &["Zoom in on the gap"]);
    for tile in (381..=398).rev() {
        player.wait(150);
        let [x, .., width, _] = player.bounds_of(&format!("Tile {tile}")).unwrap();
        assert!(width > 36.0 && x > 0.0 && x + width < 411.0);
        player.click_at(player.tile_at(tile));
    }
    player.wait(150);
    assert_eq!(player.moves(), 18);
    player.click_at((408.0, player.tile_at(381).1));
    assert_eq!(player.moves(), 18);
}

#[test]
fn a_relay_and_a_marathon_run_on_one_clock_through_a_kill() {
    let smallest = ["Narrower", "Narrower", "Shorter", "Shorter", "Play 2×2"];
    for (mode, way, size, boards) in [
        ("relay", &["Relay"][..], &["Smaller", "Play 3×3"][..], 2),
        ("marathon", &["Marathon"], &smallest, 5),
        ("marathon_10", &["Marathon", "10 boards"], &smallest, 10),
        ("marathon_42", &["Marathon", "42 boards"], &smallest, 42),
    ] {
        let (player, folder) = with_settings(&[]);
        click(&player, &[&["Sliding puzzle", "Speed modes"], way, size].concat());
        let mut moves = solve(&player, 100);
        let next = player.board();
        assert!(player.sees(&format!("2 of {boards}")) && next.len() == 7);
        player.key("z");
        assert!(player.sees(&format!("1 of {boards}")));
        player.key("y");
        player.wait(300);
        drop(player);

        let player = Player::launch(folder.path());
        assert_eq!(player.board(), next);
        moves += (1..boards).map(|_| solve(&player, 100)).sum::<usize>();
        player.settle();
        assert!(player.sees("Best time") && player.sees("3 stars") && player.moves() == moves);
        click(&player, &["Review", "Watch the whole solve"]);
        assert!(player.sees(&format!("Optimal: 0 of {moves}")));
        player.flush();
        assert_eq!(history(folder.path())[0]["variant"], mode);
    }
}

#[test]
fn a_relay_names_the_board_in_play_and_the_time_of_each_as_it_goes() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Sliding puzzle", "Speed modes", "Smaller", "Play 3×3"]);
    let first = format!("3×3: {}.00", solve(&player, 1000) - 1);
    assert!(player.sees(&first) && player.texts().contains(&"2×2".into()));
    // The wait after the first board's last move belongs to the second: 1.6 s.
    let second = solve(&player, 1000);
    click(&player, &["Details"]);
    assert_eq!(row(&player, "Back", 2), ["3×3", "Relay"]);
    assert!(player.sees(&first) && player.sees(&format!("2×2: {second}.60")));
}

#[test]
fn a_relay_is_only_offered_on_squares() {
    let (player, _folder) =
        after_clicks(&["Sliding puzzle", "Speed modes", "Marathon", "Narrower", "Narrower"]);
    assert!(player.sees("Play 2×4"));
    click(&player, &["Relay", "Smaller", "Play 3×3"]);
    assert!(player.sees("Relay · board 1 of 2"));
}

#[test]
fn with_milliseconds_on_a_replay_and_its_copy_have_them() {
    let (player, _folder) = with_settings(&["Speed-solving", "Milliseconds"]);
    player.paste("1 2 3/4 5 6/0 7 8");
    arrows(&player, "L");
    player.frame(Duration::from_millis(1234));
    arrows(&player, "L");
    rest(&player);
    click(&player, &["Review", "Watch the whole solve", "Copy result"]);
    player.activate("Slide 2: L");
    assert!(player.sees("You: 2 of 2 · 0:01.234"));
    assert_eq!(player.description_of("Slide 2: L").unwrap(), "1.234");
    assert!(player.clipboard().starts_with("Huarong 3x3: 2 moves in 0:01.234"));
}

#[test]
fn the_move_count_is_hidden_and_the_board_made_smaller() {
    let (player, folder) = playing();
    any_move(&player);
    let width = |player: &Player| player.bounds_of("Tile 1").unwrap()[2];
    let full = width(&player);
    assert!(player.sees("1 move"));
    click(&player, &["More", "Settings", "Show the move count", "60%", "Back"]);
    player.flush();
    drop(player);
    let player = Player::launch(folder.path());
    assert!((width(&player) / full - 0.6).abs() < 0.02);
    assert!(!player.sees("Moves") && !player.sees("1 move"));
    player.key(slint::platform::Key::Escape);
    assert!(!player.sees("1 move"));
}

#[test]
fn blind_times_the_memorising_and_hides_the_numbers_from_the_first_move_to_the_win() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Sliding puzzle", "Speed modes", "Blind", "Narrower", "Shorter", "Play 3×3"]);
    think(&player, 20);
    assert!(player.sees("Tile 5") && player.sees("Memorising") && player.clock() == "0:20");
    any_move(&player);
    player.key("z");
    assert!(!player.sees("Tile 5"));
    assert!(!player.description_of("The board, row by row").unwrap().contains('5'));
    solve(&player, 10);
    assert!(
        player.sees("Tile 5") && player.sees("Best time") && player.sees("Memorised in 20.0 s")
    );
    assert!(row(&player, "Time", 1)[0].starts_with("0:20."));
}
