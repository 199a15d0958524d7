//! The last solves and their averages, and the times of the rows and columns.

use std::time::Duration;

use huarong::harness::Player;

use crate::support::*;

fn again(player: &Player) {
    player.key("n");
    player.settle();
}

#[test]
fn the_averages_follow_each_solve_and_a_best_one_is_celebrated_and_copied() {
    let (player, folder) = speed_solving();
    let (mut boards, mut celebrated) = (Vec::new(), Vec::new());
    for seconds in [20, 22, 24, 26, 28, 30, 10, 11, 40, 41, 42, 43] {
        boards.push(player.board());
        solve_in(&player, seconds);
        celebrated.extend(player.texts().into_iter().filter(|text| text.starts_with("Best Ao")));
        again(&player);
    }
    assert_eq!(celebrated, ["Best Ao5: 0:24.00", "Best Ao5: 0:21.66", "Best Ao12: 0:28.40"]);
    assert!(row(&player, "Last", 1) == ["43.00"] && player.sees("/s · Ao5 41.00 · Ao12 28.40"));

    // Neither help nor another size plays any part.
    player.key("h");
    solve_in(&player, 1);
    player.key("-");
    assert!(!player.sees("Ao5"));
    player.key("+");
    player.flush();
    drop(player);

    let player = Player::launch_at(folder.path(), 1440, 900, 1.0);
    player.settle();
    assert_eq!(row(&player, "Ao5", 3), ["41.00", "Ao12", "28.40"]);
    assert_eq!(row(&player, "This session", 2), ["#12 · 43.00", "#11 · 42.00"]);
    click(&player, &["Copy Ao12"]);
    let copied = player.clipboard();
    let lines: Vec<&str> = copied.lines().collect();
    assert_eq!(
        lines[..2],
        ["Huarong 3x3 classic, Ao12: 0:28.40", &format!("1. 0:20.00\t{}", boards[0])]
    );
    assert_eq!(lines[7], format!("7. (0:10.00)\t{}", boards[6]));
    assert_eq!(lines[12..], [format!("12. (0:43.00)\t{}", boards[11])]);

    assert_eq!(crate::cli::run(&["check"], &copied), (0, "solvable\n".repeat(12), String::new()));
    player.paste(&copied);
    assert!(player.sees("holds 12 boards"));
    for (line, board) in lines[1..].iter().zip(&boards) {
        player.paste(line);
        assert_eq!(&player.board(), board);
    }
}

/// Solves at `pace` seconds a move, and returns when the top row and the left column came right.
fn solve_at(player: &Player, pace: usize) -> [usize; 2] {
    let (mut grid, mut finished) = (Grid::parse(&player.board()), [0; 2]);
    for (index, (way, _)) in grid.solution().into_iter().enumerate() {
        let text = grid.text();
        let column: String = text.split('/').map(|row| &row[..1]).collect();
        for (line, right) in [text.starts_with("1 2 3"), column == "147"].into_iter().enumerate() {
            finished[line] = if right { finished[line] } else { index * pace };
        }
        grid.push(way);
        arrows(player, &way.to_string());
        player.frame(Duration::from_secs(pace as u64));
    }
    rest(player);
    click(player, &["Details"]);
    finished
}

#[test]
fn a_result_times_each_row_and_column_against_the_usual() {
    let (player, _folder) = playing();
    let first = solve_at(&player, 1);
    let top = format!("Row 1: {}.00", first[0]);
    assert_eq!(player.description_of(&top).unwrap(), "");
    assert!(player.sees("Row 3: ") && player.sees("Col 3: "));
    again(&player);
    let second = solve_at(&player, 2);
    for (line, name) in ["Row 1", "Col 1"].into_iter().enumerate() {
        let said = player.description_of(&format!("{name}: {}.00", second[line])).unwrap();
        let way = if second[line] > first[line] { "later" } else { "sooner" };
        assert_eq!(said, format!("{}.0 s {way} than usual", second[line].abs_diff(first[line])));
    }
}

#[test]
fn a_long_result_scrolls_by_keys_and_the_next_starts_at_its_top() {
    let (player, _folder) = playing();
    player.resize(320, 568, 1.0);
    for _ in 0..2 {
        solve_in(&player, 5);
        assert!(player.sees("Moves") && !player.sees("Row 1"));
        click(&player, &["Details"]);
        (0..3).for_each(|_| player.key(slint::platform::Key::PageDown));
        rest(&player);
        assert!(player.sees("Col 3: ") && !player.sees("Moves"));
        again(&player);
    }
}

#[test]
fn a_replay_lists_its_moves_and_keeps_the_latest_in_view() {
    let (player, _folder) = playing_board("1 2 3/4 5 6/0 7 8");
    arrows(&player, &"DU".repeat(200));
    player.wait(200);
    player.click_at(player.tile_at(8));
    rest(&player);
    click(&player, &["Review", "Watch the whole solve"]);
    assert!(player.sees("Slide 1: D") && player.sees("Slide 2: U") && !player.sees("Slide 401"));
    player.click_at(middle(player.bounds_of("Slide 3: D").unwrap()));
    assert!(player.sees("You: 3 of 402"));
    let [x, y, width, _] = player.bounds_of("Move").unwrap();
    player.click_at((x + width - 1.0, y + 20.0));
    player.wait(32);
    assert!(player.sees("Slide 401: L2") && !player.sees("Slide 1: D"));
}
