//! The list of the player's own layouts.

use super::*;

const TWO: &str = ".CC./.CC./.aa./..../...b";
const ONE: &str = ".CC./.CC./..../..../...a";

fn listed(player: &Player) -> Vec<String> {
    player.texts().into_iter().filter(|text| text.starts_with("Layout of")).collect()
}

/// A new player on the list, who has pasted [`TWO`] and not played it.
fn with_one_pasted() -> (Player, TempDir) {
    let (player, folder) = after_clicks(&["Klotski", "My layouts"]);
    player.set_clipboard(TWO);
    click(&player, &["Paste layout", "Back"]);
    (player, folder)
}

#[test]
fn what_is_pasted_or_made_is_kept_unplayed_but_not_a_level_or_a_dead_end() {
    let (player, folder) = with_one_pasted();
    for layout in [BLADE, "aCCb/aCCb/defg/dehg/i..j", TWO] {
        player.paste(layout);
        player.settle();
    }
    tap(&player, 1.0, 2.0);
    click(&player, &["Back"]);
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    click(&player, &["Klotski", "My layouts"]);
    assert_eq!(listed(&player), ["Layout of 1 step", "Layout of 2 steps"]);
    check_controls(&player, (411, 914), true);
    click(&player, &["Copy layout"]);
    assert_eq!(player.clipboard(), ONE);
}

#[test]
fn the_best_is_the_fewest_steps_without_help() {
    let (player, _folder) = with_one_pasted();
    assert_eq!(player.description_of("Layout of 2 steps").unwrap(), "Not solved yet");
    click(&player, &["Layout of 2 steps", "Hint"]);
    win(&player);
    click(&player, &["My layouts"]);
    assert_eq!(player.description_of("Layout of 2 steps").unwrap(), "Solved with help");
    for (detour, is_best, best) in [(true, true, 3), (false, true, 2), (true, false, 2)] {
        click(&player, &["Layout of 2 steps"]);
        if detour {
            drag(&player, &[(3.0, 4.0), (3.0, 3.0)]);
        }
        win(&player);
        assert!(player.sees("Your best") == is_best && !player.sees("star"));
        click(&player, &["My layouts"]);
        assert_eq!(player.description_of("Layout of 2 steps").unwrap(), format!("Best {best}"));
    }
    go_home(&player);
    click(&player, &["Progress"]);
    assert!(player.description_of("Your own layout").unwrap() == "4 solved" && !player.sees("4×5"));
}

#[test]
fn an_edit_replaces_a_layout_unless_it_has_no_solution() {
    let (player, _folder) = with_one_pasted();
    click(&player, &["Edit"]);
    tap(&player, 1.0, 0.0);
    click(&player, &["Back"]);
    assert_eq!(listed(&player), ["Layout of 2 steps"]);
    click(&player, &["Edit"]);
    tap(&player, 1.0, 2.0);
    click(&player, &["Back"]);
    assert_eq!(listed(&player), ["Layout of 1 step"]);
    click(&player, &["Edit"]);
    tap(&player, 1.0, 0.0);
    click(&player, &["Back", "Editor"]);
    tap(&player, 0.0, 0.0);
    click(&player, &["Back"]);
    assert_eq!(listed(&player).len(), 2, "an edit that was left replaces nothing later");
}

#[test]
fn a_solved_layout_that_has_no_game_is_listed_and_stays_deleted() {
    let (player, folder) = with_one_pasted();
    click(&player, &["Layout of 2 steps"]);
    win(&player);
    click(&player, &["My layouts", "Back", "Play · First Outing"]);
    go_home(&player);
    player.flush();
    drop(player);
    // Format 2 kept only the result.
    std::fs::remove_dir_all(folder.path().join("games")).unwrap();

    for expected in [1, 0] {
        let player = Player::launch(folder.path());
        click(&player, &["Klotski", "My layouts"]);
        assert_eq!(listed(&player).len(), expected);
        if expected > 0 {
            click(&player, &["Delete", "Editor", "Back"]);
            assert!(listed(&player).is_empty());
        }
        go_home(&player);
        player.flush();
    }
}

#[test]
fn a_layout_that_has_just_been_won_can_be_deleted() {
    let (player, folder) = with_one_pasted();
    click(&player, &["Layout of 2 steps"]);
    player.flush();
    drop(player);

    let player = Player::launch(folder.path());
    win(&player);
    click(&player, &["My layouts", "Delete"]);
    assert!(listed(&player).is_empty() && player.sees("Layout deleted"));
}
