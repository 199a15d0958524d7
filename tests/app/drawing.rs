//! Our fast drawing against Slint's own.

use std::collections::BTreeSet;

use huarong::harness::{Phase, Player};
use slint::platform::Key;

use crate::support::*;

/// How far a channel may differ, out of 255. Each layer of a pixel may round the other way.
const ROUNDING: u8 = 4;
/// Slint rounds the place of a clipped corner or picture, or a hairline's curve, another way. Such
/// pixels must be like one of their neighbours, and at most this share of the screen.
const SHIFTED: f64 = 0.001;

/// Draws the screen both ways, and compares them.
fn check(player: &Player, width: usize, name: &str) {
    player.settle();
    player.redraw();
    let shown = player.pixels();
    let [stock, ours] = [true, false].map(|stock| {
        player.use_stock_renderer(stock);
        player.repaint();
        player.pixels()
    });
    assert!(shown == ours, "{name}: a fill that was skipped was needed");
    let is_within = |at: usize, reach: usize| {
        let (x, y) = (at % width, at / width);
        let rows = stock.chunks(width).take(y + reach + 1).skip(y.saturating_sub(reach));
        let near = rows.flat_map(|row| &row[x.saturating_sub(reach)..width.min(x + reach + 1)]);
        (0..4).all(|channel| {
            let values = near.clone().map(|pixel| pixel.to_be_bytes()[channel]);
            let (least, most) = (values.clone().min().unwrap(), values.max().unwrap());
            let range = least.saturating_sub(ROUNDING)..=most.saturating_add(ROUNDING);
            range.contains(&ours[at].to_be_bytes()[channel])
        })
    };
    let shifted: Vec<_> =
        (0..ours.len()).filter(|&at| ours[at] != stock[at] && !is_within(at, 0)).collect();
    let wrong = shifted.iter().find(|&&at| !is_within(at, 1));
    let wrong = wrong.map(|&at| (at % width, at / width, ours[at], stock[at]));
    assert!(wrong.is_none(), "{name}: x, y, ours and Slint's are {wrong:x?}");
    let rows = || shifted.iter().map(|at| at / width).collect::<BTreeSet<_>>();
    assert!(shifted.len() as f64 <= SHIFTED * ours.len() as f64, "{name}: in rows {:?}", rows());
}

/// Visits every screen, at its top and scrolled.
fn tour(width: u32, height: u32, scale: f32, settings: &[&str]) {
    let (player, _folder) = with_settings(settings);
    player.resize(width, height, scale);
    let look = |name: &str| check(&player, width as usize, name);
    let go = |way: &[&str]| {
        for label in way {
            click(&player, &[label]);
            player.wait(400);
            look(label);
        }
    };
    let read = |way: &[&str]| {
        go(way);
        player.key(Key::PageDown);
        player.wait(400);
        look(&format!("{way:?}, scrolled"));
    };
    let home = || {
        (0..4).for_each(|_| player.key(Key::Escape));
        player.wait(400);
        look("Home");
    };

    go(&["Play"]);
    player.paste("1 2 3/4 0 6/7 5 8");
    go(&["Hint"]);
    arrows(&player, "U");
    player.wait(48);
    look("a slide");
    go(&["Pause", "Paused"]);
    arrows(&player, "L");
    for moment in ["confetti", "a result fading in", "a result"] {
        player.wait(450);
        look(moment);
    }
    go(&["Review", "Watch the whole solve", "Back", "Back", "New board"]);
    solve(&player, 0);
    for moment in ["stars landing", "a painting fading in", "a level passed"] {
        look(moment);
        player.wait(450);
    }
    for way in [
        &["Sliding puzzle"][..],
        &["Daily puzzle"],
        &["Sliding puzzle", "Learn"],
        &["Sliding puzzle", "Learn", "A column pair", "Stop playing"],
        &["Sliding puzzle", "Learn", "First steps"],
        &["Sliding puzzle", "Exact puzzles"],
        &["Sliding puzzle", "Limits"],
        &["Sliding puzzle", "Speed modes"],
        &["Sliding puzzle", "Snake and spiral", "Spiral", "Wider", "Play 5×4"],
        &["Progress"],
        &["Progress", "Past games"],
        &["Settings"],
        &["Settings", "Change keys"],
        &["Help"],
        &["About"],
        &["About", "Privacy statement"],
        &["About", "Licences", "Huarong"],
        &["Sliding puzzle", "Pictures"],
        &["Seek"],
    ] {
        home();
        read(way);
    }
    home();
    go(&["Sliding puzzle", "Pictures", "Koi pond", "Zoom in", "Play", "More"]);
    read(&["Progress"]);
    home();
    go(&["Seek", "Level 1", "Start"]);
    read(&[]);
    home();
    read(&["Klotski"]);
    go(&["Play · First Outing", "Hint"]);
    player.key(Key::Return);
    player.key(Key::Return);
    for moment in ["Cao Cao leaving", "his result"] {
        player.wait(700);
        look(moment);
    }
    go(&["More", "Open in the editor"]);
    home();
    go(&["Jigsaw", "Koi pond", "Play", "Zoom in"]);
    let (_, [x, y, ..]) = player.labels().into_iter().find(|it| it.0.starts_with("Piece")).unwrap();
    player.finger(0, Phase::Down, (x + 40.0, y + 40.0));
    player.finger(0, Phase::Move, (x + 40.0, y));
    player.finger(0, Phase::Move, (150.0, 250.0));
    look("a piece in the hand");
    player.finger(0, Phase::Up, (150.0, 250.0));
    look("a piece on the table");
    go(&[
        "Larger tray",
        "Box lid",
        "Spread",
        "More",
        "Table colour",
        "Felt",
        "Done",
        "More",
        "Shelf",
    ]);
    home();
}

#[test]
fn every_screen_of_a_phone_is_drawn_as_slint_draws_it() {
    tour(1080, 2400, 2.625, &[]);
}

#[test]
fn every_screen_of_a_dark_tablet_is_drawn_as_slint_draws_it() {
    tour(1203, 801, 1.25, &["Dark"]);
}
