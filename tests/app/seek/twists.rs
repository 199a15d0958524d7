//! Each chapter's twist, by every kind of input.

use std::time::Duration;

use huarong::harness::{Phase, Player};
use slint::platform::Key;

use super::hands::*;
use crate::support::*;

/// The first level of each chapter with a twist, and the start of the line that introduces it.
const TWISTS: [(usize, &str); 5] = [
    (7, "Some things come twice"),
    (13, "Tap leaves"),
    (19, "The lights are out"),
    (25, "Things ride past"),
    (31, "The cards are paper cuts"),
];

fn touch(player: &Player, path: &[(f32, f32)]) {
    player.finger(0, Phase::Down, path[0]);
    path[1..].iter().for_each(|&at| player.finger(0, Phase::Move, at));
    player.finger(0, Phase::Up, path[path.len() - 1]);
    rest(player);
}

fn is_lit(player: &Player, at: (f32, f32)) -> bool {
    let near = "UDLR".chars().flat_map(|way| [4.0, 12.0, 20.0].map(|by| towards(at, way, by)));
    near.flat_map(|at| colour_at(player, 360, at)).any(|part| part > 70)
}

/// What the keyboard's ring is said to be on.
fn chosen(player: &Player) -> Option<String> {
    player.labels().into_iter().find(|(_, bounds)| bounds[2] == 1.0).map(|it| it.0)
}

#[test]
fn every_twist_is_introduced_and_won_by_screen_reader() {
    for (level, line) in TWISTS {
        let (player, _folder) = after_clicks(&["Seek", "Untimed", PLACES[level / 6]]);
        player.resize(360, 720, 1.0);
        click(&player, &[&format!("Level {level}")]);
        assert!(player.description_of("Start").unwrap().starts_with(line));
        if level == 25 {
            player.activate("Stop belt");
        }
        player.activate("Start");
        player.settle();
        listen_to_the_end(&player);
        assert!(player.sees("All found!") && player.sees("2 stars"), "{:?}", player.texts());
    }
}

#[test]
fn every_twist_is_played_by_keyboard_with_motion_on_and_off() {
    for settings in [&[][..], &["Motion"]] {
        let (player, _folder) = with_settings(settings);
        player.resize(360, 720, 1.0);
        click(&player, &["Seek", "Untimed"]);
        for (level, _) in TWISTS {
            click(&player, &[PLACES[level / 6], &format!("Level {level}")]);
            ["\n", "1", "2", "3"].into_iter().for_each(|key| player.key(key));
            // Up and down, and along whenever that comes to an end.
            let (mut along, mut upright) = (Key::RightArrow, Key::DownArrow);
            for step in 0.. {
                if score(&player) > 0 {
                    break;
                }
                assert!(step < 2000, "level {level}: {:?}", player.texts());
                if step % 10 == 0 {
                    upright = if step % 20 == 0 { Key::UpArrow } else { Key::DownArrow };
                    along = if step / 300 % 2 == 0 { Key::RightArrow } else { Key::LeftArrow };
                }
                player.key(if step % 10 == 0 { along } else { upright });
                player.frame(Duration::from_millis(200));
                for _ in 0..2 {
                    if chosen(&player)
                        .is_some_and(|it| it == "leaves" || wanted(&player).contains(&it))
                    {
                        player.key(Key::Return);
                    }
                }
            }
            assert!(!player.sees("Not wanted"));
            click(&player, &["Map"]);
        }
    }
}

#[test]
fn a_pair_goes_when_both_have_been_tapped() {
    let (player, _folder) = begun_at(7, &[]);
    let all = player.parts();
    let twins =
        |name: &String| all.iter().filter(|it| it.0 == *name).map(|it| it.1).collect::<Vec<_>>();
    let name = &all.iter().find(|it| twins(&it.0).len() == 2).unwrap().0;
    assert!(player.sees("Find 2 matching pairs"));
    let inside = |[x, y, width, height]: [f32; 4]| [x, y, width.min(358.0 - x), height];
    tap(&player, inside(twins(name)[0]));
    assert!(player.sees(&format!("Now find its twin: {name}")) && score(&player) == 0);
    player.activate_part(name, 1);
    assert!(player.sees("Find 1 matching pair") && score(&player) == 100);
    assert!(player.parts().iter().all(|it| it.0 != *name));
}

#[test]
fn leaves_hide_things_from_the_eye_and_the_ear_until_they_are_tapped() {
    let (player, _folder) = begun_at(13, &[]);
    let (start, before) = (seconds(&player), player.pixels());
    let heap =
        things(&player).into_iter().find(|it| it.0 == "leaves" && it.1[1] < 400.0).unwrap().1;
    tap(&player, heap);
    player.wait(150);
    player.click_at(middle(heap));
    assert!(!player.sees("−4 s"), "a double tap is not held against the player");
    rest(&player);
    assert!(!things(&player).contains(&("leaves".into(), heap)) && seconds(&player) >= start - 2);
    let changed = before.iter().zip(player.pixels()).filter(|(old, new)| *old != new).count();
    assert!(changed as f32 > heap[2] * heap[3] / 2.0);
    assert_eq!(stale_pixels(&player), [0; 0]);
}

#[test]
fn the_beam_follows_a_finger_the_mouse_and_the_ring_and_a_tap_in_the_dark_only_moves_it() {
    let (player, _folder) = begun_at(19, &[]);
    let (middle, top, bottom) = ((180.0, 290.0), (60.0, 100.0), (300.0, 480.0));
    let lit = || [middle, top, bottom].map(|at| is_lit(&player, at));
    assert_eq!(lit(), [true, false, false]);
    touch(&player, &[top]);
    assert_eq!((lit(), player.moves()), ([false, true, false], 0));
    touch(&player, &[(200.0, 200.0), (260.0, 300.0), (320.0, 390.0)]);
    assert_eq!(lit(), [true, false, false]);
    player.mouse(Phase::Move, bottom);
    rest(&player);
    assert_eq!(lit(), [false, false, true]);
    player.key(Key::UpArrow);
    rest(&player);
    assert_eq!(lit(), [true, false, false]);
    assert_eq!(stale_pixels(&player), [0; 0]);

    let before = things(&player);
    (0..3).for_each(|_| touch(&player, &[(100.0, 300.0), (200.0, 300.0)]));
    assert_ne!(things(&player), before, "the view follows the beam");
    player.frame(Duration::from_secs(1000));
    player.wait(1600);
    assert!(is_lit(&player, top), "the lights come on at the end");
}

#[test]
fn the_belt_drifts_until_it_is_held_stopped_or_paused() {
    let (player, _folder) = begun_at(25, &["Untimed"]);
    let drifts = || {
        player.settle();
        let before = player.pixels();
        player.wait(500);
        player.settle();
        before[360 * 60..360 * 500] != player.pixels()[360 * 60..360 * 500]
    };
    assert!(drifts());
    player.finger(0, Phase::Down, (180.0, 300.0));
    assert!(!drifts());
    player.finger(0, Phase::Cancel, (180.0, 300.0));
    assert!(drifts());
    player.key("b");
    assert!(!drifts() && !things(&player).is_empty());
    click(&player, &["Stop belt"]);
    assert!(drifts());
    click(&player, &["Pause"]);
    player.wait(1000);
    assert_eq!(player.wait(1000), 0, "nothing is drawn");
    click(&player, &["Resume"]);
    assert!(drifts());
}

#[test]
fn with_motion_off_the_belt_steps() {
    let (player, _folder) = with_settings(&["Motion"]);
    click(&player, &["Seek", "Workshop", "Level 25", "Start"]);
    let start = things(&player);
    player.wait(3500);
    assert!(!start.is_empty() && things(&player) == start);
    player.wait(800);
    assert!(!things(&player).is_empty() && things(&player) != start);
    start.iter().for_each(|it| player.click_at(middle(it.1)));
    assert!(!player.sees("−5 s"), "a tap that the step overtook costs nothing");
}

#[test]
fn enter_taps_nothing_that_the_belt_has_taken_out_of_view() {
    let (player, _folder) = begun_at(30, &[]);
    player.key(Key::RightArrow);
    player.wait(8000);
    player.key(Key::Return);
    assert_eq!(player.moves(), 0);
}

#[test]
fn a_stopped_belt_stays_stopped_after_a_relaunch() {
    let (player, folder) = begun_at(25, &[]);
    click(&player, &["New", "Stop belt"]);
    player.flush();
    drop(player);
    let player = Player::launch_at(folder.path(), 360, 720, 1.0);
    player.key(' ');
    player.key(' ');
    player.wait(3000);
    assert!(!things(&player).is_empty());
}

#[test]
fn the_belt_comes_round_again_however_far_it_is_scrolled() {
    let (player, _folder) = begun_at(25, &["Untimed"]);
    // Far enough for device pixels to pass what 16 bits hold, and then to be brought back.
    player.resize(1080, 2700, 3.0);
    for way in [-1.0, -1.0, -1.0, 1.0, 1.0, 1.0] {
        player.wheel((180.0, 300.0), way * 4_000.0);
        (0..3).for_each(|_| rest(&player));
        player.key("b");
        rest(&player);
        let (moves, (name, bounds)) = (player.moves(), things(&player).swap_remove(9));
        tap(&player, bounds);
        assert!(player.moves() == moves + 1 && (player.sees(&name) || score(&player) > 0));
        let paper = colour_at(&player, 1080, (1.0, 1.0));
        assert_ne!(colour_at(&player, 1080, (540.0, 1200.0)), paper, "the scene is painted there");
        player.key("b");
    }
}

#[test]
fn a_paper_cut_shows_no_name_until_it_is_peeked_at() {
    let (player, _folder) = begun_at(31, &["Untimed"]);
    listen_until(&player, || {
        player.texts().iter().any(|it| it.starts_with("Find ") && !it.contains("clue"))
    });
    let is_cut = |it: &(String, [f32; 4])| it.0.starts_with("Find ") && !it.0.contains("clue");
    let card = player.labels().into_iter().find(is_cut).unwrap().1;
    let has_ink = || {
        rest(&player);
        let [left, top, width, height] = card.map(|it| it as usize);
        let pixels = player.pixels();
        let rows = pixels.chunks(360).skip(top + 50).take(height - 54);
        rows.flat_map(|row| &row[left + 4..left + width - 4]).any(|it| it.to_be_bytes()[1] < 0x70)
    };
    assert!(!has_ink());
    player.click_at(middle(card));
    assert!(has_ink());
}
