//! Klotski's solver, hints and drags, against the sliding puzzle's frames in the same run.

use std::hint::black_box;
use std::time::Duration;

use huarong::harness::{Phase, Player, deal_layout, hint_table, solve_layout};
use slint::platform::Key;

use crate::click;
use crate::measure::{FRAME, percentile, report, report_memory, timed};

const BLADE: &str = "aCCb/aCCb/deef/dghf/i..j";
/// The traditional layout that reaches the most positions.
const WIDEST: &str = "aCCb/dCCe/dffe/ghhi/.jj.";
/// Cao Cao, a general and a soldier can each move sideways here.
const ROOMY: &str = "CC.a/CC.a/bd.e/bffe/gh.i";
/// What is compared takes this many turns, so that a busy spell slows both.
const TURNS: usize = 10;

pub fn all(player: &Player) {
    click(player, &["Play", "Skip"]);
    solving(player);
    dragging(player);
    levels(player);
    report_memory();
    mixes();
}

fn ratio(name: &str, mut ours: Vec<Duration>, against: &mut [Duration], target: f64) {
    let share = percentile(&mut ours, 50) / percentile(against, 50);
    report(name, ours);
    println!("{:<40} {share:.2} of that, against a target of {target}", "");
}

fn solving(player: &Player) {
    (3..10).for_each(|_| player.key("+"));
    player.settle();
    player.wait(300);
    let (mut stock, mut solves) = (Vec::new(), Vec::new());
    player.use_stock_renderer(true);
    for _ in 0..TURNS {
        stock.extend((0..20).map(|_| timed(|| player.repaint())));
        solves.extend(
            (0..20).map(|_| timed(|| assert_eq!(solve_layout(black_box(BLADE)), Some(81)))),
        );
    }
    player.use_stock_renderer(false);
    (4..10).for_each(|_| player.key("-"));
    report("a stock repaint, 10×10", stock.clone());
    ratio("solving 横刀立马", solves, &mut stock, 0.25);
    for (name, layout) in [("its table of hints", BLADE), ("the largest level's table", WIDEST)] {
        report(name, (0..50).map(|_| timed(|| assert!(hint_table(black_box(layout))()))));
    }
    let (mut tables, mut deals) = (Vec::new(), Vec::new());
    for steps in (1..=138).step_by(3) {
        tables.push(timed(|| assert!(hint_table(black_box(BLADE))())));
        deals.push(timed(|| assert!(deal_layout(black_box(steps), 1).is_some())));
    }
    report("横刀立马's table of hints, again", tables.clone());
    ratio("dealing a first fresh layout", deals, &mut tables, 10.0);
    let hint = hint_table(BLADE);
    report("a later hint", (0..200).map(|_| timed(|| assert!(hint()))));
}

fn dragging(player: &Player) {
    const PIECES: [&str; 3] = ["Soldier 1", "Zhang Fei", "Cao Cao"];
    let (mut slides, mut drags) = (Vec::new(), [const { Vec::new() }; 3]);
    for _ in 0..TURNS {
        player.paste("1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12");
        rest(player);
        for key in "sawd".repeat(2).chars() {
            player.key(key);
            slides.extend((0..6).map(|_| timed(|| assert!(player.frame(FRAME)))));
            player.wait(100);
        }
        go_home(player);
        click(player, &["Klotski"]);
        player.paste(ROOMY);
        player.settle();
        click(player, &["Play"]);
        rest(player);
        for (piece, times) in PIECES.iter().zip(&mut drags) {
            times.extend(drag(player, piece));
        }
        go_home(player);
    }
    report("mid-slide frame, 4×4", slides.clone());
    for (piece, times) in PIECES.iter().zip(drags) {
        ratio(&format!("a drag frame, {piece}"), times, &mut slides, 1.0);
    }
}

/// Swings a piece to and fro, a sample and a frame at a time, and lets it go back.
fn drag(player: &Player, piece: &str) -> Vec<Duration> {
    let [x, y, width, height] = player.bounds_of(piece).expect("a piece");
    let (x, y) = (x + width / 2.0, y + height / 2.0);
    let side = if piece == "Zhang Fei" { -1.0 } else { 1.0 };
    player.finger(0, Phase::Down, (x, y));
    let frame = |turn: i32| {
        let reach = 12.0 + 10.0 * (turn % 12 - 6).abs() as f32;
        timed(|| {
            player.finger(0, Phase::Move, (x + side * reach, y));
            assert!(player.frame(FRAME));
        })
    };
    let times = (0..48).map(frame).collect();
    player.finger(0, Phase::Cancel, (x, y));
    player.wait(200);
    times
}

fn levels(player: &Player) {
    // Another size has every picture painted afresh.
    let open = |turn: u32| {
        player.resize(1080 - 6 * turn, 2400, 2.625);
        go_home(player);
        timed(|| click(player, &["Klotski"]))
    };
    report("the levels, every board in view", (1..8).map(open));
    let play = |turn: u32| {
        player.resize(1080 - 6 * turn, 2400, 2.625);
        go_home(player);
        timed(|| {
            player.key(Key::Return);
            player.settle();
        })
    };
    report("a game, every tile painted", (1..8).map(play));
}

/// The slowest verdict among layouts of every mix of pieces, each packed in from several cells.
fn mixes() {
    let mut slowest = (Duration::ZERO, String::new(), 0);
    for (upright, flat) in (0..9).flat_map(|upright| (0..9 - upright).map(move |it| (upright, it)))
    {
        for (singles, first) in
            (0..17 - 2 * (upright + flat)).flat_map(|it| [(it, 0), (it, 7), (it, 13)])
        {
            let shapes = [(&[0, 4][..], upright), (&[0, 1], flat), (&[0], singles)];
            let Some(layout) = pack(&shapes, first) else { continue };
            let time = timed(|| _ = black_box(solve_layout(&layout)));
            slowest.2 += 1;
            if time > slowest.0 {
                (slowest.0, slowest.1) = (time, layout);
            }
        }
    }
    let (time, layout, count) = slowest;
    println!("the slowest of {count} layouts of every mix: {time:.0?}, {layout}");
}

/// Cao Cao at the top left, and so many of each shape, given by its cells, from cell `first` on.
fn pack(shapes: &[(&[usize], usize)], first: usize) -> Option<String> {
    let mut cells: Vec<char> = "CC..CC..............".chars().collect();
    let pieces = shapes.iter().flat_map(|&(shape, count)| std::iter::repeat_n(shape, count));
    for (shape, letter) in pieces.zip('d'..) {
        let fits = |at: &usize| {
            shape.iter().all(|part| cells.get(at + part) == Some(&'.') && at % 4 + part % 4 < 4)
        };
        let corner = (first..first + 20).map(|at| at % 20).find(fits)?;
        shape.iter().for_each(|part| cells[corner + part] = letter);
    }
    Some(cells.into_iter().collect())
}

fn rest(player: &Player) {
    player.settle();
    player.wait(5000);
    player.settle();
}

fn go_home(player: &Player) {
    while player.control_at("Back").is_some() {
        player.key(Key::Escape);
        player.settle();
    }
    player.settle();
}
