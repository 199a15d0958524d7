//! No puzzle can be studied while its clock stands.

use huarong::harness::Player;

use crate::support::*;

fn home(player: &Player) -> Vec<u32> {
    go_home(player);
    player.mouse(huarong::harness::Phase::Cancel, (0.0, 0.0));
    rest(player);
    let (_, below) = ["Continue", "Play"].into_iter().find_map(|it| player.control_at(it)).unwrap();
    // The left of the card, which is without its count of moves.
    let pixels = player.pixels();
    pixels.chunks(411).take(below as usize + 100).flat_map(|row| &row[..208]).copied().collect()
}

#[test]
fn home_shows_the_same_for_any_board_under_way() {
    let (player, _folder) = playing();
    let mut seen = Vec::new();
    for _ in 0..2 {
        player.key("n");
        any_move(&player);
        seen.push(home(&player));
        assert!(
            !player.sees("Tile") && player.description_of("").is_none_or(|it| !it.contains("row"))
        );
        click(&player, &["Continue"]);
    }
    assert!(seen[0] == seen[1]);
}

#[test]
fn home_shows_the_same_wherever_a_jigsaws_pieces_lie() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Jigsaw", "Koi pond", "16 pieces", "Play"]);
    let mut seen = Vec::new();
    for _ in 0..2 {
        let piece =
            player.labels().into_iter().find(|(name, _)| name.starts_with("Piece for")).unwrap();
        let (from, to) = (middle(piece.1), middle(player.bounds_of("Frame").unwrap()));
        player.drag(&[from, towards(from, 'U', 20.0), towards(to, 'U', 70.0 * seen.len() as f32)]);
        player.settle();
        seen.push(home(&player));
        click(&player, &["Continue"]);
    }
    assert!(player.moves() == 2 && seen[0] == seen[1]);
}

#[test]
fn a_paused_board_is_not_copied() {
    for settings in [&[][..], &["Speed-solving", "Inspection"]] {
        let (player, _folder) = with_settings(settings);
        click(&player, &["Play"]);
        if settings.is_empty() {
            any_move(&player);
        }
        player.set_clipboard("");
        player.key("p");
        player.control("c");
        click(&player, &["More", "Copy board"]);
        assert!(player.clipboard().is_empty() && player.sees("Resume the game to copy"));
        assert!(!player.sees("Tile") && !player.sees("row by row"));
        player.key("p");
        player.control("c");
        assert_eq!(player.clipboard(), player.board());
    }
}

#[test]
fn a_relaunch_onto_the_board_starts_the_clock_and_one_onto_home_does_not() {
    let (player, folder) = playing();
    any_move(&player);
    player.key("p");
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    player.wait(3100);
    assert!(player.sees("Tile 1") && player.clock() == "0:03");
    let hidden = home(&player);
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    player.wait(5000);
    assert!(home(&player) == hidden);
    click(&player, &["Continue"]);
    assert_eq!(player.clock(), "0:03");
}

#[test]
fn studying_a_restarted_board_is_charged_to_the_game_that_is_taken_back() {
    let (player, folder) = playing();
    any_move(&player);
    let hidden = home(&player);
    click(&player, &["Continue"]);
    player.key("r");
    player.wait(6100);
    let restarted = home(&player);
    assert!(restarted == hidden);
    player.wait(9000);
    click(&player, &["Play"]);
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    player.wait(2000);
    player.key("z");
    assert_eq!((player.moves(), player.clock().as_str()), (1, "0:08"));
}

#[test]
fn with_inspection_a_board_is_seen_for_fifteen_seconds_in_all() {
    let (player, folder) = with_settings(&["Speed-solving", "Inspection"]);
    let hidden = home(&player);
    click(&player, &["Play"]);
    player.key("n");
    assert!(home(&player) == hidden);
    click(&player, &["Play"]);
    player.wait(10_100);
    "+-".chars().for_each(|key| player.key(key));
    assert_eq!(player.clock(), "0:05");
    let studied = player.board();
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    assert!(player.clock() == "0:15" && player.board() != studied);
}

#[test]
fn playing_another_game_neither_renews_an_inspection_nor_uses_it_up() {
    let (player, _folder) = with_settings(&["Speed-solving", "Inspection"]);
    click(&player, &["Play"]);
    player.wait(10_100);
    let studied = player.board();
    click(&player, &["Back", "Seek", "Level 1"]);
    player.wait(20_000);
    click(&player, &["Back", "Back", "Sliding puzzle", "3×3"]);
    assert_eq!((player.board(), player.clock()), (studied, "0:05".into()));
}
