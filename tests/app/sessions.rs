//! A speed-solver's switch, sessions, past games and exports.

use huarong::harness::Player;
use slint::platform::Key;

use crate::cli::run;
use crate::histories::folder_with;
use crate::support::*;

fn solve_next(player: &Player, seconds: u64) {
    solve_in(player, seconds);
    player.key(Key::Space);
    player.settle();
}

#[test]
fn the_switch_starts_on_only_for_a_player_who_changed_a_setting_behind_it() {
    for (field, is_on) in [
        (r#""theme":"dark""#, false),
        (r#""colouring":"rows""#, false),
        (r#""milliseconds":true"#, true),
        (r#""slide_ms":50"#, true),
        (r#""inspection":true"#, true),
        (r#""hover":true"#, true),
        (r#""inverted_keys":true"#, true),
    ] {
        let folder = folder_with([]);
        std::fs::write(folder.path().join("settings.json"), format!(r#"{{"version":2,{field}}}"#))
            .unwrap();
        let player = Player::launch_at(folder.path(), 1440, 900, 1.0);
        click(&player, &["Settings"]);
        assert_eq!(player.sees("Hover control"), is_on, "{field}");
    }
}

#[test]
fn switched_off_its_settings_have_no_effect_and_are_remembered() {
    let (player, _folder) = with_settings(&["Speed-solving", "Inverted keys", "Milliseconds"]);
    for (ways, clock) in [("U", "0:00"), ("D", "0:00.000")] {
        click(&player, &["Settings", "Speed-solving"]);
        player.paste(MIDDLE);
        arrows(&player, "U");
        assert_eq!((player.board(), player.clock()), (after(MIDDLE, ways), clock.into()));
        player.key("z");
        go_home(&player);
    }
}

#[test]
fn space_deals_again_in_mid_solve_only_for_a_speed_solver() {
    for ((player, _folder), moves) in [(playing as fn() -> _, 1), (speed_solving, 0)]
        .into_iter()
        .map(|(begin, moves)| (begin(), moves))
    {
        any_move(&player);
        player.key(Key::Space);
        assert_eq!((player.moves(), player.sees("New board")), (moves, moves == 0));
    }
}

#[test]
fn a_session_begins_on_request_or_after_a_break_and_its_rows_open_their_reviews() {
    let (player, folder) = speed_solving();
    player.resize(1440, 900, 1.0);
    player.set_date("2027-01-03T10:00:00+08:00");
    let moves = Grid::parse(&player.board()).solution().len();
    [2, 30].into_iter().for_each(|seconds| solve_next(&player, seconds));
    let rate = format!("{:.*}", if moves < 20 { 2 } else { 1 }, moves as f32 / 2.0);
    assert_eq!(player.description_of("#1 · 2.00").unwrap(), format!("{moves} moves · {rate}/s"));
    click(&player, &["#1 · 2.00", "Watch the whole solve"]);
    assert!(player.sees(&format!("You: 0 of {moves}")));

    click(&player, &["Back", "Back"]);
    any_move(&player);
    click(&player, &["New", "More", "Progress", "New session"]);
    player.flush();
    drop(player);
    let player = Player::launch_at(folder.path(), 1440, 900, 1.0);
    player.set_date("2027-01-03T10:10:00+08:00");
    assert!(player.sees("The times of this session will be here."));
    [10, 20].into_iter().for_each(|seconds| solve_next(&player, seconds));
    assert!(player.sees("#2 · 20.00") && !player.sees("#3"));
    player.set_date("2027-01-03T11:20:00+08:00");
    solve_next(&player, 40);
    assert!(player.sees("#1 · 40.00") && !player.sees("#2"));

    open_size(&player, "3×3");
    for (session, solved, mean) in
        [(3, "1 of 1", "0:40.00"), (2, "2 of 2", "0:15.00"), (1, "2 of 3", "0:16.00")]
    {
        assert_eq!(row(&player, &format!("Session {session}"), 2)[1], format!("{solved} solved"));
        assert_eq!(row(&player, "Mean", 1), [mean]);
        click(&player, &["Earlier session"]);
    }
}

#[test]
fn a_long_session_has_every_average_and_past_games_sort_with_their_bests_marked() {
    let folder = folder_with(
        (0..110).map(|game| (game, (game != 105).then_some(1 + (game as u64 + 50) % 110))),
    );
    let player = Player::launch_at(folder.path(), 1440, 1300, 1.0);
    click(&player, &["Settings", "Speed-solving"]);
    open_size(&player, "4×4");
    assert_eq!(row(&player, "Best", 3), ["0:01.00", "5", "5.00"]);
    assert_eq!(row(&player, "Ao5", 3), ["0:49.00", "5", "0.10"]);
    assert_eq!(
        (row(&player, "Ao50", 1), row(&player, "Ao100", 1)),
        (vec!["0:25.54".into()], vec!["0:56.16".into()])
    );
    assert_eq!(label_starting(&player, "5 moves"), "5 moves · 0:50.00");
    for way in [&[][..], &["Back", "Past games"]] {
        click(&player, way);
        for order in ["Rate", "Time"] {
            click(&player, &["Date", order]);
            let first =
                player.texts().into_iter().skip_while(|text| !text.starts_with("5 moves")).take(2);
            assert_eq!(
                Vec::from_iter(first),
                ["5 moves · 0:01.00", "5.00/s · Best time · Fewest moves"]
            );
        }
    }
}

#[test]
fn stats_lists_the_games_given_up_only_with_all() {
    let folder = folder_with([(0, Some(5)), (1, None)]);
    let stats = |options: &[&str]| {
        run(&[&["--data-dir", folder.path().to_str().unwrap(), "stats"], options].concat(), "").1
    };
    let last_cells = |csv: String| {
        Vec::from_iter(csv.lines().map(|line| line.rsplit(',').next().unwrap().to_owned()))
    };
    assert_eq!(last_cells(stats(&["--format", "csv"])), ["solution", "U2L3"]);
    assert_eq!(last_cells(stats(&["--all", "--format", "csv"])), ["outcome", "solved", "given_up"]);
    assert!(stats(&["--all", "--format", "json"]).contains(r#""outcome": "given_up""#));
    assert!(
        stats(&["--all"]).ends_with("0:01.00      - given_up\n")
            && !stats(&[]).contains("given_up")
    );
    assert_eq!(run(&["check"], stats(&["--all", "--format", "csv"])).1, "solvable\n".repeat(2));
}

#[test]
fn the_pages_of_a_speed_solver_keep_their_controls_apart_in_the_narrowest_window() {
    let folder = crate::histories::days(28, |day| 275 - 5 * day);
    let player = Player::launch_at(folder.path(), 320, 3000, 1.0);
    for way in
        [&["Settings", "Speed-solving"][..], &["Progress", "4×4 · usually 2:25, down from 4:30"]]
    {
        go_home(&player);
        click(&player, way);
        check_controls(&player, (320, 3000), true);
    }
}
