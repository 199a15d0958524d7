//! Paintings, the win, and the sets of tiles.

use std::collections::HashSet;

use huarong::harness::Player;
use slint::platform::Key;

use crate::support::*;

/// The pixels of the upper middle of whatever is called `label`.
fn patch(player: &Player, label: &str) -> Vec<[u8; 3]> {
    let [x, y, width, _] = player.bounds_of(label).unwrap();
    let pixels = player.pixels();
    let at = |index: usize| {
        let [across, down] = [index % 20, index / 20].map(|it| width * (0.2 + it as f32 / 50.0));
        pixels[(y + down) as usize * 411 + (x + across) as usize].to_be_bytes()
    };
    (0..400).map(at).map(|[_, red, green, blue]| [red, green, blue]).collect()
}

fn is_in_colour(player: &Player, label: &str) -> bool {
    patch(player, label).iter().any(|[red, _, blue]| red.abs_diff(*blue) > 60)
}

#[test]
fn easy_wins_the_painting_for_good_and_only_a_full_shuffle_passes_the_level() {
    let (player, folder) = after_clicks(&["Sliding puzzle", "Easy"]);
    rest(&player);
    assert!(!is_in_colour(&player, "3×3"));
    click(&player, &["3×3"]);
    solve(&player, 10);
    let shades = || patch(&player, "The board, row by row").iter().collect::<HashSet<_>>().len();
    let tiles = shades();
    (0..2).for_each(|_| rest(&player));
    assert!(shades() > 250 && tiles < 100, "{tiles} and then {}", shades());
    assert!(player.sees("Solved!") && player.sees("New painting: Koi pond"));
    click(&player, &["Next size"]);
    assert!(player.sees("Easy") && player.sees("Tile 15"));
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    click(&player, &["Back", "Sliding puzzle", "Full"]);
    rest(&player);
    assert!(is_in_colour(&player, "3×3") && !is_in_colour(&player, "4×4"));
    assert_eq!(player.description_of("3×3").unwrap(), "Painting won: Koi pond");
    assert!(crate::cli::stats(folder.path(), "json").contains(r#""highest_level": null"#));
    click(&player, &["3×3"]);
    solve(&player, 10);
    assert!(player.sees("Level 3×3 passed!") && !player.sees("New painting"));
    click(&player, &["New"]);
    solve(&player, 10);
    assert!(player.sees("Solved!") && !player.sees("Learn the 4×4") && player.sees("Next size"));
    player.key(Key::Return);
    assert!(player.moves() == 0 && player.sees("3×3"));
}

#[test]
fn a_daily_or_a_picture_passes_its_level_in_progress_and_in_stats_alike() {
    for way in
        [&["Daily puzzle", "Full 4×4"][..], &["Sliding puzzle", "Pictures", "Koi pond", "Play"]]
    {
        let (player, folder) = after_clicks(way);
        solve_large(&player, 0);
        assert!(player.sees("Level 4×4 passed!") && player.sees("New painting: Lantern street"));
        go_home(&player);
        click(&player, &["Sliding puzzle", "Easy", "5×5"]);
        solve_large(&player, 0);
        go_home(&player);
        click(&player, &["Progress"]);
        assert_eq!(row(&player, "Highest level", 1), ["4×4"]);
        player.flush();
        assert!(crate::cli::stats(folder.path(), "text").ends_with("Highest level passed: 4x4\n"));
    }
}

#[test]
fn earlier_results_have_won_their_paintings() {
    let folder = fixture("v1");
    let player = Player::launch(folder.path());
    click(&player, &["Back", "Sliding puzzle"]);
    rest(&player);
    assert_eq!(player.description_of("3×3").unwrap(), "Passed · Painting won: Koi pond");
    assert!(is_in_colour(&player, "3×3") && !is_in_colour(&player, "5×5"));
}

#[test]
fn stars_land_one_by_one() {
    let (player, _folder) = playing();
    let solution = Grid::parse(&player.board()).solution();
    arrows(&player, &solution.iter().map(|&(way, _)| way).collect::<String>());
    player.settle();
    player.wait(464);
    let [_, y, _, height] = player.bounds_of("3 stars").unwrap();
    let mut landed = Vec::new();
    for _ in 0..60 {
        let is_gold = |&side: &f32| {
            let [red, _, blue] = colour_at(&player, 411, (205.0 + side * height, y + height * 0.6));
            red > 220 && blue < 60
        };
        landed.push([-1.0, 0.0, 1.0].into_iter().filter(is_gold).count());
        player.wait(16);
    }
    landed.dedup();
    assert!(
        landed.starts_with(&[0, 1]) && landed.contains(&2) && landed.ends_with(&[3]),
        "{landed:?}"
    );
}

#[test]
fn a_picture_leads_to_the_next_that_is_not_finished() {
    let way = ["Sliding puzzle", "Pictures", "Lantern street", "Narrower", "Shorter", "Play"];
    let (player, folder) = after_clicks(&way);
    solve(&player, 10);
    click(&player, &["More", "Pictures", "Koi pond", "Play"]);
    solve(&player, 10);
    click(&player, &["Next picture"]);
    player.flush();
    let saved = folder.path().join("games/sliding-3x3-picture@mountain-dawn.json");
    assert!(player.moves() == 0 && saved.exists());
}

#[test]
fn stars_earn_a_set_of_tiles_which_lasts_as_long_as_they_do() {
    let (player, folder) = after_clicks(&["Sliding puzzle", "Boxwood", "2×2"]);
    let tile = |player: &Player| {
        player.paste("8 6 7/2 5 4/3 0 1");
        rest(player);
        colour_at(player, 411, towards(player.tile_at(8), 'L', 40.0))
    };
    solve_in(&player, 1);
    assert!(!player.sees("New tiles"));
    let ivory = tile(&player);
    click(&player, &["Back", "3×3"]);
    solve_in(&player, 1);
    click(&player, &["New tiles: Boxwood", "New"]);
    solve_in(&player, 1);
    assert!(!player.sees("New tiles"));
    let boxwood = tile(&player);
    assert!(ivory[2] > 200 && boxwood[2] < 160, "{ivory:?} {boxwood:?}");
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    assert_eq!(tile(&player), boxwood);
    click(&player, &["More", "Settings", "Reset all results", "Reset"]);
    assert_eq!(tile(&player), ivory);
}
