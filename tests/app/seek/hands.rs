//! Ways to play Seek, on a screen of 360×720.

use std::time::Duration;

use huarong::harness::Player;
use slint::platform::Key;
use tempfile::TempDir;

use crate::support::*;

pub const PLACES: [&str; 6] = ["Kitchen", "Seaside", "Garden", "Town", "Workshop", "New Year"];

pub fn begun(choices: &[&str]) -> (Player, TempDir) {
    begun_at(1, choices)
}

/// A new player who has made these `choices` on the map, and started this level.
pub fn begun_at(level: usize, choices: &[&str]) -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    click(&player, &["Seek"]);
    click(&player, choices);
    click(&player, &[PLACES[(level - 1) / 6], &format!("Level {level}"), "Start"]);
    (player, folder)
}

/// The names on the cards, and those that a peek at a riddle or at the pairs has given away.
pub fn wanted(player: &Player) -> Vec<String> {
    let name = |text: String| {
        let asked = text.strip_prefix("Find ")?.split_once(' ')?.1;
        let is_plain = !asked.starts_with("by the clue") && !asked.starts_with("matching pair");
        if is_plain { Some(asked.into()) } else { Some(asked.split_once(" · ")?.1.to_owned()) }
    };
    player.texts().into_iter().filter_map(name).collect()
}

/// The things whose middle is in view.
pub fn things(player: &Player) -> Vec<(String, [f32; 4])> {
    player.parts().into_iter().filter(|it| (8.0..352.0).contains(&middle(it.1).0)).collect()
}

/// Clicks outwards from the middle until that counts, since some things have a hole there.
pub fn tap(player: &Player, bounds: [f32; 4]) {
    let before = player.moves();
    for (way, distance) in
        [0.0, 8.0, 16.0].into_iter().flat_map(|it| "UDLR".chars().map(move |way| (way, it)))
    {
        if player.moves() == before {
            player.click_at(towards(middle(bounds), way, distance));
        }
    }
    player.settle();
    assert_eq!(player.moves(), before + 1);
}

pub fn scroll(player: &Player, way: char) {
    let (from, to) = ((180.0, 300.0), towards((180.0, 300.0), way, 170.0));
    player.drag(&[from, to]);
    player.settle();
}

/// Returns the name of what was tapped.
pub fn tap_wrong(player: &Player) -> String {
    let wanted = wanted(player);
    let (name, bounds) = things(player).into_iter().find(|it| !wanted.contains(&it.0)).unwrap();
    tap(player, bounds);
    name
}

/// Sweeps the scene until one wanted thing has been tapped.
pub fn find_one(player: &Player) {
    let wanted = wanted(player);
    for way in "LLLLLLLRRRRRRR".chars() {
        if let Some((_, bounds)) =
            things(player).into_iter().find(|(name, _)| wanted.contains(name))
        {
            return tap(player, bounds);
        }
        scroll(player, way);
    }
    panic!("none of {wanted:?} is in the scene");
}

pub fn seconds(player: &Player) -> u64 {
    let clock = player.clock();
    let (minutes, seconds) = clock.split_once(':').unwrap();
    minutes.parse::<u64>().unwrap() * 60 + seconds.parse::<u64>().unwrap()
}

pub fn score(player: &Player) -> u32 {
    let score = |text: &String| text.strip_prefix("Score ")?.split(' ').next()?.parse().ok();
    player.texts().iter().find_map(score).unwrap()
}

/// Peeks at every card that does not name its thing, since these players solve no riddles.
pub fn peek(player: &Player) {
    let labels = player.labels();
    for (text, card) in &labels {
        let over = |it: &&(String, [f32; 4])| {
            it.0.starts_with("Peek at") && (middle(it.1).0 - middle(*card).0).abs() < 2.0
        };
        if text.contains("by the clue") || text.contains("matching pair") {
            labels.iter().find(over).inspect(|it| player.activate(&it.0));
        }
    }
}

/// Plays as a screen reader does, by activating labels and paging, until the player is `done`.
pub fn listen_until(player: &Player, done: impl Fn() -> bool) {
    let (mut page, mut brushed) = (Key::PageDown, 0);
    for turn in 1..900 {
        if done() {
            return;
        }
        peek(player);
        let names: Vec<_> = player.parts().into_iter().map(|it| it.0).collect();
        let count = |name: &str| names.iter().filter(|it| *it == name).count();
        let is_pair = |name: &str| {
            player.sees(&format!("pair · {name}")) || player.sees(&format!("pairs · {name}"))
        };
        match wanted(player).into_iter().find(|it| count(it) > usize::from(is_pair(it))) {
            Some(name) => {
                let label = |nth| player.activate_part(&name, nth);
                (0..=usize::from(is_pair(&name))).for_each(label);
            }
            None if count("leaves") > 0 && brushed < 6 => {
                player.activate_part("leaves", turn * 7 % count("leaves"));
                brushed += 1;
            }
            None => {
                let before = player.parts();
                player.key(page);
                rest(player);
                if player.parts() == before {
                    page = if page == Key::PageUp { Key::PageDown } else { Key::PageUp };
                }
                brushed = 0;
            }
        }
        player.frame(Duration::from_millis(500));
        player.settle();
        player.frame(Duration::from_millis(500));
    }
    panic!("stuck among {:?}", player.texts());
}

pub fn listen_to_the_end(player: &Player) {
    listen_until(player, || !player.sees("Find "));
    player.wait(1600);
    player.settle();
}
