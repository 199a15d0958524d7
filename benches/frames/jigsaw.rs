//! The jigsaw: 1,000 pieces against 500, undo in a long game, and a full shelf.

use std::path::Path;
use std::time::Duration;

use huarong::harness::{Phase, Player};

use crate::measure::{FRAME, compare, percentile, report, report_hidden, report_memory, timed};
use crate::scroll::sweep;
use crate::{click, until};

const MIDDLE: (f32, f32) = (205.0, 400.0);
/// The count that is chosen, its columns and rows on a square picture, and how many are laid.
const PUZZLES: [(&str, [f32; 2], usize); 2] =
    [("506 pieces", [23.0, 22.0], 480), ("992 pieces", [32.0, 31.0], 960)];

/// Times of 500 pieces and of 1,000. They take turns, so that a busy spell slows both.
#[derive(Default)]
struct Pair([Vec<Duration>; 2]);

impl Pair {
    fn report(mut self, name: &str) {
        let [fewer, more] = [0, 1].map(|at| percentile(&mut self.0[at], 50));
        println!("{name:<40} 500: {fewer:7.3} ms   1,000: {more:7.3} ms   {:.2}×", more / fewer);
    }
}

/// From the key for a new game to the frame that shows the table and every piece in the tray, and
/// on until a draft has been replaced.
fn cut(player: &Player, picture: &str) {
    let (mut shown, mut sharp) = (Pair::default(), Pair::default());
    for index in (0..2).cycle().take(6) {
        click(player, &["More", "Pictures", picture]);
        // The two largest counts, which follow the picture's shape.
        let counts = player.controls().into_iter().map(|(label, _)| label);
        let mut counts = counts.filter(|label| label.starts_with(char::is_numeric));
        click(player, &[&counts.nth_back(1 - index).expect("a count"), "Play"]);
        for _ in 0..5 {
            let time = timed(|| {
                player.key("n");
                until(player, || player.has_pieces());
            });
            shown.0[index].push(time);
            sharp.0[index].push(time + timed(|| player.settle()));
        }
    }
    shown.report("cut and shown");
    sharp.report("at full sharpness");
}

/// The first piece in the tray: its row, its column and where it is.
fn first(player: &Player) -> (f32, f32, (f32, f32)) {
    let piece = player.labels().into_iter().find_map(|(label, [x, y, ..])| {
        let (row, column) = label.strip_prefix("Piece for row ")?.split_once(", column ")?;
        Some((row.parse().ok()?, column.parse().ok()?, (x + 40.0, y + 40.0)))
    });
    piece.expect("a piece in the tray")
}

fn place(player: &Player, [columns, rows]: [f32; 2], count: usize) {
    let [x, y, width, height] = player.bounds_of("Frame").expect("a frame");
    for _ in 0..count {
        let (row, column, at) = first(player);
        let home = (x + (column - 0.5) * width / columns, y + (row - 0.5) * height / rows);
        player.drag(&[at, (at.0, at.1 - 20.0), home]);
        player.frame(FRAME);
    }
    assert!(player.sees(&format!("{count} of ")));
}

/// The frames of `action` while a piece is carried.
fn carrying<T>(player: &Player, action: impl FnOnce() -> T) -> T {
    let at = first(player).2;
    player.finger(0, Phase::Down, at);
    player.finger(0, Phase::Move, (at.0, at.1 - 20.0));
    let frames = action();
    player.finger(0, Phase::Cancel, at);
    frames
}

/// The same while the table is held. A second finger makes sure that no piece is.
fn panning<T>(player: &Player, action: impl FnOnce() -> T) -> T {
    player.finger(1, Phase::Down, (205.0, 200.0));
    player.finger(0, Phase::Down, MIDDLE);
    player.finger(1, Phase::Up, (205.0, 200.0));
    let frames = action();
    player.finger(0, Phase::Cancel, MIDDLE);
    frames
}

pub fn photo(player: &Player, photo: &Path) {
    click(player, &["Jigsaw"]);
    player.drop_file(photo);
    player.settle();
    click(player, &["Play"]);
    cut(player, &photo.file_stem().expect("a file").to_string_lossy());
    report_memory();
}

pub fn art(player: &Player) {
    click(player, &["Jigsaw", "Koi pond", "Play"]);
    cut(player, "Koi pond");
    for (count, grid, placed) in PUZZLES {
        click(player, &["More", "Pictures", "Koi pond", count, "Play"]);
        place(player, grid, placed);
    }
    let frames = || sweep(player, MIDDLE, (1.0, 1.0));
    let (mut drag, mut pan) = (Pair::default(), Pair::default());
    for (index, (count, ..)) in PUZZLES.into_iter().enumerate().cycle().take(12) {
        click(player, &["More", "Pictures", "Koi pond", count, "Continue", "Fit all"]);
        click(player, &["Zoom in"; 4]);
        drag.0[index].extend(carrying(player, frames));
        pan.0[index].extend(panning(player, frames));
    }
    drag.report("a drag frame, 480 and 960 placed");
    pan.report("a pan frame, 480 and 960 placed");
    carrying(player, || compare(player, "a drag frame, 960 pieces on the table", frames));
    panning(player, || compare(player, "a jigsaw pan", frames));

    player.key("n");
    click(player, &["Start again"]);
    for (name, key) in [("sorted by colour", "c"), ("sorted by shape", "v"), ("spread", "b")] {
        let time = timed(|| {
            player.key(key);
            player.settle();
        });
        report(&format!("1,000 pieces {name} and drawn"), [time]);
    }
    click(player, &["Box lid", "Zoom in", "Zoom in", "Zoom in"]);
    report("a pan, all 1,000 loose, with the lid", panning(player, frames));
    report_memory();
    report_hidden(player);
}

/// The time-lapse of 1,000 pieces, with every frame waited for.
pub fn lapse(player: &Player) {
    click(player, &["Jigsaw", "Koi pond", "992 pieces", "Play"]);
    place(player, PUZZLES[1].1, 992);
    player.wait(2000);
    report("until its first frame", [timed(|| click(player, &["Time-lapse"]))]);
    let frame = |_| {
        timed(|| {
            player.frame(Duration::from_millis(250));
            player.settle();
        })
    };
    report("a frame, painted and shown", (0..60).map(frame));
    report_memory();
}

/// Leaves a game of 1,000 pieces and 5,000 drops as the current one.
pub fn undo(player: &Player) {
    click(player, &["Jigsaw", "Koi pond", "992 pieces", "Play"]);
    place(player, PUZZLES[1].1, 400);
    let mut from = first(player).2;
    for step in 400..5000 {
        let to = ([100.0, 300.0][step % 2], 100.0);
        player.drag(&[from, (from.0, from.1 - 20.0), to]);
        player.frame(FRAME);
        from = to;
    }
    assert_eq!(player.moves(), 5000);
    let mut times = [Vec::new(), Vec::new()];
    for (index, drops) in [500, 5000].into_iter().enumerate().cycle().take(10) {
        (drops..player.moves()).for_each(|_| player.key("z"));
        (player.moves()..drops).for_each(|_| player.key("y"));
        // Enough undos to meet every distance from the last position that the log keeps.
        for _ in 0..128 {
            player.settle();
            times[index].push(timed(|| player.key("z")));
        }
    }
    (0..128).for_each(|_| player.key("y"));
    let [early, late] = [0, 1].map(|at| percentile(&mut times[at], 50));
    println!(
        "an undo after 500 drops: {early:.3} ms   after 5,000: {late:.3} ms   {:.2}×",
        late / early
    );
}

/// Fills the shelf in `folder` with copies of the game in `from`, each of a photo of its own.
pub fn stock_shelf(from: &Path, folder: &Path, count: u32) {
    let name = "games/jigsaw-1000-classic@koi-pond.json";
    let game = std::fs::read_to_string(from.join(name)).expect("a saved game");
    std::fs::create_dir_all(folder.join("games")).expect("a writable folder");
    for photo in (0..count).map(|index| format!("{index:032x}.jpg")) {
        let [name, game] = [name, &game].map(|text| text.replace("koi-pond", &photo));
        std::fs::write(folder.join(name), game).expect("a writable folder");
    }
}

pub fn shelf(player: &Player) {
    report("the shelf read, off the UI thread", [timed(|| player.settle())]);
    let at = player.control_at("Jigsaw").expect("home");
    let shown = timed(|| {
        player.click_at(at);
        player.frame(FRAME);
    });
    assert!(player.sees("Shelf (200)"));
    report("the shelf's first frame", [shown]);
    report("with every table in view", [shown + timed(|| player.settle())]);
    report_memory();
}
