//! Links to a puzzle, and racing a friend's solve.

use huarong::harness::{Player, name_site};
use tempfile::TempDir;

use crate::support::*;

const SITE: &str = "https://huarong.invalid/play/";
const BOARD: &str = "1 2 3/0 5 6/4 7 8";
/// That board, solved in 0.738 s. Links that were sent must open in every later release.
const CHALLENGE: &str = "https://huarong.invalid/#board=1,2,3/0,5,6/4,7,8&solve=AOoHog8&v=1";

fn linked() -> (Player, TempDir) {
    name_site(SITE);
    playing()
}

fn paste(player: &Player, text: &str) {
    player.paste(text);
    player.settle();
}

fn sees_start(player: &Player, start: &str) -> bool {
    player.texts().iter().any(|text| text.starts_with(start))
}

/// Solves [`BOARD`] with this many seconds between moves.
fn solve_at(player: &Player, seconds: u64) {
    for (count, way) in ["U", "L", "L"].into_iter().enumerate() {
        if count > 0 {
            think(player, seconds);
        }
        arrows(player, way);
    }
    player.wait(3000);
}

#[test]
fn a_challenge_is_raced_through_a_relaunch_and_then_compared() {
    let challenge = {
        let (player, _folder) = linked();
        paste(&player, BOARD);
        solve_at(&player, 10);
        click(&player, &["Challenge a friend"]);
        player.clipboard()
    };
    assert!(challenge.starts_with("I solved this 3×3 sliding puzzle in 0:20."), "{challenge}");
    assert!(challenge.contains(&format!("\n{SITE}#board=1,2,3/0,5,6/4,7,8&solve=")), "{challenge}");

    let (friend, folder) = linked();
    paste(&friend, &challenge);
    think(&friend, 30);
    assert!(friend.board() == BOARD && friend.sees("Your friend starts with your first move"));
    arrows(&friend, "U");
    think(&friend, 9);
    assert!(friend.sees("Tiles in place: you 6, your friend 6"), "{:?}", friend.texts());
    think(&friend, 2);
    assert!(friend.sees("Tiles in place: you 6, your friend 7"), "{:?}", friend.texts());
    friend.suspend();
    friend.flush();
    drop(friend);

    let friend = Player::launch(folder.path());
    arrows(&friend, "LL");
    friend.wait(3000);
    assert!(friend.sees("You win the race!"), "{:?}", friend.texts());
    assert!(sees_start(&friend, "Your friend: 3 moves in 0:20."), "{:?}", friend.texts());
    let lead = friend.texts().into_iter().find(|text| text.ends_with(" s faster than your friend"));
    assert!(lead.is_some_and(|lead| lead.starts_with(['8', '9'])), "{:?}", friend.texts());
}

#[test]
fn a_race_that_is_lost_says_by_how_much_and_can_be_answered() {
    let (player, _folder) = linked();
    paste(&player, CHALLENGE);
    arrows(&player, "U");
    think(&player, 1);
    assert!(player.sees("Your friend has finished. Keep going!"));
    think(&player, 2);
    arrows(&player, "LL");
    player.wait(3000);
    assert!(player.sees("2.3 s slower than your friend"), "{:?}", player.texts());
    assert!(!player.sees("You win the race!") && player.sees("Challenge a friend"));
}

#[test]
fn the_same_challenge_again_goes_on_with_its_race() {
    let (player, _folder) = linked();
    paste(&player, CHALLENGE);
    arrows(&player, "U");
    paste(&player, CHALLENGE);
    assert_eq!((player.moves(), player.board()), (1, after(BOARD, "U")));
}

#[test]
fn only_an_unaided_win_in_an_app_that_knows_its_site_offers_a_challenge() {
    let (player, folder) = playing_board(BOARD);
    solve_at(&player, 1);
    assert!(player.sees("Solved!") && !player.sees("Challenge a friend"));
    drop((player, folder));

    let (player, _folder) = linked();
    paste(&player, BOARD);
    click(&player, &["Hint"]);
    solve_at(&player, 1);
    assert!(player.sees("Solved with help") && !player.sees("Challenge a friend"));
}

#[test]
fn a_board_with_its_goal_and_a_layout_come_back_from_their_links() {
    let (player, _folder) = linked();
    for board in ["snake: 1 2 3/6 5 0/7 8 4", MIDDLE] {
        paste(&player, board);
        click(&player, &["More", "Copy link"]);
        let link = player.clipboard();
        assert!(link.starts_with(SITE) && !link.contains(' '), "{link}");
        paste(&player, BOARD);
        paste(&player, &link);
        click(&player, &["More", "Copy board"]);
        assert_eq!(player.clipboard(), board);
    }
    let layout = "aCCb/aCCb/deef/dghf/i.j.";
    paste(&player, &format!("{SITE}#layout={layout}"));
    click(&player, &["More", "Copy link"]);
    assert_eq!(player.clipboard(), format!("{SITE}#layout={layout}&v=1"));
    // Klotski's paste takes the other games' links too.
    paste(&player, &format!("#board={BOARD}"));
    assert_eq!(player.board(), BOARD);
}

#[test]
fn the_dailys_result_carries_a_link_that_opens_that_day() {
    let (player, folder) = linked();
    player.set_date("2026-12-25T11:00:00+00:00");
    paste(&player, "#daily=today");
    assert_eq!(player.board(), "0 1 2/7 6 3/5 4 8");
    solve(&player, 500);
    player.wait(3000);
    click(&player, &["Share"]);
    let shared = player.clipboard();
    assert!(shared.ends_with(&format!("\n{SITE}#daily=2026-12-25&v=1")), "{shared}");
    drop((player, folder));

    let (friend, _folder) = linked();
    friend.set_date("2026-12-27T11:00:00+00:00");
    paste(&friend, &shared);
    assert!(friend.board() == "0 1 2/7 6 3/5 4 8" && sees_start(&friend, "Missed day, no streak"));
}

#[test]
fn a_bad_or_huge_link_gets_a_message_and_changes_nothing() {
    let (player, folder) = linked();
    any_move(&player);
    player.suspend();
    player.flush();
    let before = files(folder.path());
    let huge = format!("board={}", "1,".repeat(3_000_000));
    for (fragment, cause) in [
        ("board=1,2,3/4,5,6/8,7,0", "unsolvable"),
        ("board=1,2,3/4,5,6/7,8,0", "already solved"),
        ("board=1,2,3/4,5,5/7,0,8", "That link cannot be played"),
        ("board=%00%ff<script>", "That link cannot be played"),
        ("board=1,2,3/0,5,6/4,7,8&solve=AOoH", "may have been cut short"),
        ("board=1,2,3/0,5,6/4,7,8&solve=__________8B", "may have been cut short"),
        ("board=1,2,3/0,5,6/4,7,8&v=2", "newer version"),
        (&huge, "longer than any link"),
        ("daily=2999-01-01", "has not begun"),
        ("daily=-262000-01-01", "names no day"),
        ("daily=2026-02-30", "names no day"),
        ("layout=AAbc/AAbc/ddee/ffgg/..hh", "cannot be solved"),
        ("layout=..../..../..../.AA./.AA.", "solved already"),
        ("layout=AB", "That link cannot be played"),
    ] {
        paste(&player, &format!("{SITE}#{fragment}"));
        let texts = player.texts();
        assert!(texts.iter().any(|text| text.contains(cause)), "{fragment:.60}: {texts:?}");
        player.wait(8000);
    }
    player.flush();
    assert!(files(folder.path()) == before);
}

#[test]
fn a_race_and_its_result_fit_the_smallest_screen() {
    let (player, _folder) = linked();
    player.resize(320, 568, 1.0);
    paste(&player, CHALLENGE);
    rest(&player);
    check_controls(&player, (320, 568), false);
    solve_at(&player, 1);
    check_controls(&player, (320, 568), false);
    assert!(player.control_at("Challenge a friend").is_some());
}

#[test]
fn format_3_keeps_a_race() {
    let folder = fixture("v3-race");
    let player = Player::launch(folder.path());
    player.settle();
    assert!(player.sees("Racing a friend") && player.sees("0:00.73") && player.moves() == 1);
}
