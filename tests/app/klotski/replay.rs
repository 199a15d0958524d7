//! What a replay says of each step, and playing on from one.

use super::*;

/// The fewest steps from the layout in view, by the command line.
fn distance(player: &Player) -> usize {
    let line = crate::cli::run(&["solve", "--game", "klotski", &shown(player)], "").1;
    line.split('\t').next().unwrap().parse().unwrap()
}

#[test]
fn a_replay_names_and_marks_each_step_and_plays_on_from_before_a_bad_one() {
    let (player, folder) = on_level("Blade at the Ready");
    let (mut layouts, mut distances) = (vec![shown(&player)], vec![distance(&player)]);
    for route in routes(BLADE, "iR dD eL jL fD bD").0.iter().take(5) {
        drag(&player, route);
        layouts.push(shown(&player));
        distances.push(distance(&player));
    }
    win(&player);
    click(&player, &["Replay"]);
    let away: Vec<_> =
        (1..distances.len()).filter(|&step| distances[step] > distances[step - 1]).collect();
    assert!(!away.is_empty() && player.sees(&format!("{} step", away.len())), "{distances:?}");
    player.resize(1440, 900, 1.0);
    for (step, name) in
        (1..).zip(["Soldier →", "Ma Chao ↓", "Guan Yu ←", "Soldier ←", "Huang Zhong ↓"])
    {
        let said = player.description_of(&format!("Slide {step}: {name}")).unwrap();
        let marks = (said.contains("led away"), said.contains("no nearer"));
        assert_eq!(marks, (away.contains(&step), distances[step] == distances[step - 1]), "{step}");
    }
    click(&player, &["Show me"]);
    assert!(player.sees(&format!("Step {} (", away[0])) && player.sees("led away from the goal."));
    click(&player, &["Try it again"]);
    assert_eq!((&shown(&player), player.moves()), (&layouts[away[0] - 1], away[0] - 1));
    assert!(player.sees("Practice"));
    win(&player);
    player.flush();
    let results = history(folder.path());
    assert!(
        results.len() == 2 && results[1]["play"]["practice"] == true && !player.sees("Your best")
    );
}

#[test]
fn playing_on_from_a_watched_solution_is_still_helped() {
    let (player, _folder) = on_level("Two Sentries");
    click(&player, &["More", "Solve"]);
    (0..5).for_each(|_| rest(&player));
    click(&player, &["Replay"]);
    assert!(player.sees("You did not waste a single step."));
    click(&player, &["Next move", "Play on"]);
    assert!(player.moves() == 1 && player.sees("With help"));
}
