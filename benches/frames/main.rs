//! Frame times, launch time, importing and memory on the software renderer at 1080×2400.
//!
//! Each part runs in a process of its own, so that its memory and caches are its own.

mod coach;
mod jigsaw;
mod klotski;
mod launch;
mod measure;
mod records;
mod scroll;
mod seek;
mod web;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use huarong::harness::Player;
use image::{Rgb, RgbImage};
use measure::{FRAME, compare, report, report_limit, report_memory, timed};

fn click(player: &Player, labels: &[&str]) {
    for label in labels {
        player.click(label);
        player.settle();
    }
}

/// Grows the board from `side` to 10×10 and slides the gap round a square.
fn frames(player: &Player, side: usize) {
    (side..10).for_each(|_| player.key("+"));
    player.settle();
    player.wait(300);
    println!("frames in 10 s at rest: {}", player.wait(10_000));
    compare(player, "mid-slide frame, 10×10", || {
        let mut times = Vec::new();
        for key in "sdwa".chars() {
            player.key(key);
            times.extend((0..6).map(|_| timed(|| assert!(player.frame(FRAME)))));
            player.wait(100);
        }
        times
    });
    let ten = |draw: fn(&Player)| move || (0..10).map(|_| timed(|| draw(player))).collect();
    compare(player, "repaint, 10×10, the paper unchanged", ten(Player::redraw));
    compare(player, "repaint, 10×10, every pixel written", ten(Player::repaint));
    report_memory();
}

fn numbers(player: &Player) {
    click(player, &["Play", "Skip"]);
    frames(player, 3);
    let moves = |count| "sdwa".chars().cycle().take(count).map(|key| timed(|| player.key(key)));
    report("a move, 200 moves in", moves(1000));
    moves(100_000).for_each(drop);
    report("a move, 100,000 moves in", moves(1000));
    "rswn".chars().for_each(|key| player.key(key));
}

/// From the drop, through the crop screen, to the frame that shows the tiles.
fn import(player: &Player, photo: &Path) -> Duration {
    player.settle();
    let time = timed(|| {
        player.drop_file(photo);
        player.settle();
        player.key(' ');
        until(player, || player.has_picture());
    });
    // The first par builds the solver's tables, whose memory counts too.
    player.settle();
    time
}

/// Draws frames until `shown`, not waiting for other work as `settle` would.
fn until(player: &Player, shown: impl Fn() -> bool) {
    while player.frame(Duration::ZERO) || !shown() {
        std::thread::sleep(Duration::from_micros(500));
    }
}

fn gallery(player: &Player) {
    click(player, &["Sliding puzzle", "Pictures", "My photos"]);
    let (mut shown, mut filled) = (Vec::new(), Vec::new());
    for _ in 0..11 {
        click(player, &["Built in", "Back"]);
        click(player, &["Pictures"]);
        shown.push(timed(|| player.click("My photos")));
        filled.push(shown[shown.len() - 1] + timed(|| player.settle()));
    }
    report("gallery of 200, first frame", shown);
    report("gallery of 200, every thumbnail", filled);
    scroll::page(player, "a gallery scroll");
}

/// Waves and grain, which at this quality compress about as a camera's photo does.
fn photo(width: u32, height: u32, path: &Path) {
    let mut noise = 1_u32;
    let photo = RgbImage::from_fn(width, height, |x, y| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let wave = |length: f32| {
            110.0 + 50.0 * ((x as f32 / length).sin() + (y as f32 * 1.3 / length).cos())
        };
        Rgb([wave(37.0), wave(91.0), wave(203.0)].map(|part| part as u8 + (noise >> 28) as u8))
    });
    let file = std::io::BufWriter::new(std::fs::File::create(path).expect("a writable folder"));
    photo
        .write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(file, 92))
        .expect("a JPEG");
}

fn part(name: &str, folder: &Path) {
    let player = Player::launch_at(folder, 1080, 2400, 2.625);
    match name {
        "numbers" => numbers(&player),
        "art" => {
            click(&player, &["Sliding puzzle", "Pictures", "Koi pond", "Play"]);
            frames(&player, 4);
        }
        "import" => {
            println!(
                "12 MP JPEG to a playable 4×4: {:.0?}",
                import(&player, &folder.join("photo.jpg"))
            );
            report_memory();
            // Nothing is saved, so that the next run starts with no picture either.
            ["games", "pictures"]
                .iter()
                .for_each(|name| _ = std::fs::remove_dir_all(folder.join(name)));
            std::fs::remove_file(folder.join("place.json")).ok();
            std::process::exit(0)
        }
        "home" => player.settle(),
        "hints" => coach::all(&player),
        "jigsaw" => jigsaw::art(&player),
        "lapse" => jigsaw::lapse(&player),
        "undo" => jigsaw::undo(&player),
        "shelf" => jigsaw::shelf(&player),
        "photo-jigsaw" => jigsaw::photo(&player, &folder.join("../import/photo.jpg")),
        "seek" => seek::all(&player),
        "klotski" => klotski::all(&player),
        "lists" => scroll::lists(&player),
        "web" => web::twins(&player),
        "records" => records::open(&player),
        "save" => records::save(&player),
        "gallery" => gallery(&player),
        _ => std::process::exit(0),
    }
    player.flush();
}

fn main() {
    if let [_, flag, name, folder] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--part"
    {
        return part(name, Path::new(folder));
    }
    let root = tempfile::tempdir().expect("a temporary folder");
    let folder = |name: &str| root.path().join(name);
    let run = |name: &str, data: &str| {
        let mut child = Command::new(std::env::current_exe().expect("this program"));
        assert!(
            child.args(["--part", name]).arg(folder(data)).status().expect("a child").success()
        );
    };
    std::fs::create_dir_all(folder("import")).expect("a writable folder");
    std::fs::create_dir_all(folder("gallery/pictures")).expect("a writable folder");
    records::history(100_000, &folder("records"));
    records::history(100, &folder("few"));
    photo(4000, 3000, &folder("import/photo.jpg"));
    photo(3072, 2304, &folder("stored.jpg"));
    for count in 0..200 {
        std::fs::hard_link(
            folder("stored.jpg"),
            folder(&format!("gallery/pictures/{count:032x}.jpg")),
        )
        .expect("a link");
    }
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    report_limit();
    let parts = [
        "numbers",
        "art",
        "import",
        "gallery",
        "hints",
        "jigsaw",
        "photo-jigsaw",
        "lapse",
        "undo",
        "seek",
        "klotski",
        "lists",
        "records",
        "home",
        "web",
    ];
    for name in parts.into_iter().filter(|name| chosen.as_ref().is_none_or(|it| it == name)) {
        println!("\n{name}");
        run(name, name);
        if name == "records" {
            println!("The same with 100 results, not 100,000:");
            run(name, "few");
            for (title, data) in
                [("launch with 100,000 results", name), ("launch with none", "empty")]
            {
                report(title, (0..21).map(|_| timed(|| run("launch", data))));
            }
            for count in [1_000_000, 100] {
                records::long_game(count, &folder(&count.to_string()));
                run("save", &count.to_string());
            }
        } else if name == "undo" {
            jigsaw::stock_shelf(&folder(name), &folder("shelf"), 200);
            jigsaw::stock_shelf(&folder(name), &folder("one"), 1);
            run("shelf", "shelf");
            let mut times = [Vec::new(), Vec::new()];
            for (index, data) in ["shelf", "one"].into_iter().enumerate().cycle().take(42) {
                times[index].push(timed(|| run("launch", data)));
            }
            let titles = ["launch with 200 unfinished puzzles", "launch with one"];
            titles.into_iter().zip(times).for_each(|(title, times)| report(title, times));
        } else if name == "home" {
            launch::compare("a launch, until Home is whole", &folder(name).join("cache"), || {
                run(name, name)
            });
        } else if name == "import" {
            (0..4).for_each(|_| run(name, name));
        } else if matches!(name, "numbers" | "art") {
            report("launch to first frame, 10×10", (0..21).map(|_| timed(|| run("launch", name))));
        }
    }
}
