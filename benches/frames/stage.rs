//! The jigsaw and Seek.

use huarong::harness::{Phase, Player, deal_scene};

use crate::measure::{FRAME, compare, report, report_memory, timed};
use crate::scroll::sweep;
use crate::{click, until};

/// From the key for a new game to the frame that shows the table and every piece in the tray.
fn cut(player: &Player, name: &str) {
    let (mut shown, mut sharp) = (Vec::new(), Vec::new());
    for _ in 0..11 {
        let time = timed(|| {
            player.key("n");
            until(player, || player.has_pieces());
        });
        shown.push(time);
        sharp.push(time + timed(|| player.settle()));
    }
    report(&format!("{name}, cut and shown"), shown);
    report(&format!("{name}, at full sharpness"), sharp);
}

pub fn photo_jigsaw(player: &Player, photo: &std::path::Path) {
    click(player, &["Jigsaw"]);
    player.drop_file(photo);
    player.settle();
    click(player, &["10×10", "More pieces", "More pieces", "More pieces", "Play"]);
    cut(player, "500 pieces of a photo");
}

pub fn jigsaw(player: &Player) {
    click(player, &["Jigsaw", "Koi pond", "10×10", "More pieces", "More pieces", "More pieces"]);
    click(player, &["Play"]);
    cut(player, "500 pieces");
    let first = || {
        let piece = player.labels().into_iter().find_map(|(label, [x, y, ..])| {
            let (row, column) = label.strip_prefix("Piece for row ")?.split_once(", column ")?;
            Some((row.parse::<f32>().ok()?, column.parse::<f32>().ok()?, (x + 40.0, y + 40.0)))
        });
        piece.expect("a piece in the tray")
    };
    let [x, y, width, _] = player.bounds_of("Frame").expect("a frame");
    for _ in 0..480 {
        let (row, column, at) = first();
        let pitch = width / 22.0;
        player.drag(&[
            at,
            (at.0, at.1 - 20.0),
            (x + (column - 0.5) * pitch, y + (row - 0.5) * pitch),
        ]);
        player.frame(FRAME);
    }
    click(player, &["Zoom in"; 4]);
    let at = first().2;
    player.finger(0, Phase::Down, at);
    player.finger(0, Phase::Move, (at.0, at.1 - 20.0));
    compare(player, "a drag frame, 480 pieces on the table", || {
        sweep(player, (205.0, 400.0), (1.0, 1.0))
    });
    player.finger(0, Phase::Cancel, at);
    player.finger(1, Phase::Down, (205.0, 200.0));
    player.finger(0, Phase::Down, (205.0, 400.0));
    player.finger(1, Phase::Up, (205.0, 200.0));
    compare(player, "a jigsaw pan", || sweep(player, (205.0, 400.0), (1.0, 1.0)));
    report_memory();
}

pub fn seek(player: &Player) {
    click(player, &["Seek", "Level 36", "Start"]);
    report("level 36 laid out", (0..200).map(|seed| timed(|| assert!(deal_scene(36, seed) > 0))));
    let show = |_| {
        player.settle();
        timed(|| {
            player.key("n");
            player.key(' ');
            until(player, || player.has_stage());
        })
    };
    report("a new scene's first screen visible", (0..21).map(show));
    player.key(slint::platform::Key::PageDown);
    player.wait(1000);
    player.finger(0, Phase::Down, (205.0, 400.0));
    compare(player, "a Seek scroll", || sweep(player, (205.0, 400.0), (3.0, 0.0)));
    report_memory();
}
