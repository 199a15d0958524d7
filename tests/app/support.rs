//! Rules written a second time, so that the app is never its own judge.

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use huarong::harness::{Phase, Player};
use serde_json::Value;
use slint::platform::Key;
use tempfile::TempDir;

/// A 5×5 board with the gap in the middle.
pub const MIDDLE: &str = "2 1 3 4 5/6 7 8 9 10/11 12 0 13 14/15 16 17 18 19/20 21 22 24 23";

/// A new player on the game screen, with a 3×3 deal.
pub fn playing() -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let player = Player::launch(folder.path());
    click(&player, &["Play", "Skip"]);
    player.wait(250);
    (player, folder)
}

/// A new player who has skipped the first steps, and has taken this way from Home.
pub fn after_clicks(labels: &[&str]) -> (Player, TempDir) {
    let (player, folder) = playing();
    click(&player, &["Back"]);
    click(&player, labels);
    (player, folder)
}

pub fn go_home(player: &Player) {
    while player.control_at("Back").is_some() {
        player.key(Key::Escape);
        player.settle();
    }
}

/// Clicks each control in turn, and waits for the work that it starts.
pub fn click(player: &Player, labels: &[&str]) {
    for label in labels {
        player.click(label);
        player.settle();
    }
}

/// The label of the first control in view that starts with `start`.
pub fn label_starting(player: &Player, start: &str) -> String {
    let found = player.controls().into_iter().find(|(label, _)| label.starts_with(start));
    found.unwrap_or_else(|| panic!("no {start:?} among {:?}", player.texts())).0
}

/// Goes from anywhere to the progress at `size`.
pub fn open_size(player: &Player, size: &str) {
    go_home(player);
    click(player, &["Progress"]);
    click(player, &[&label_starting(player, &format!("{size} · "))]);
}

/// A new player with speed-solving on, on a 3×3 deal.
pub fn speed_solving() -> (Player, TempDir) {
    let (player, folder) = with_settings(&["Speed-solving"]);
    click(&player, &["Play"]);
    player.wait(250);
    (player, folder)
}

/// A new player on `board`, at rest.
pub fn playing_board(board: &str) -> (Player, TempDir) {
    let (player, folder) = playing();
    player.paste(board);
    player.settle();
    player.wait(300);
    assert_eq!(player.board(), board);
    (player, folder)
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    tiles: Vec<usize>,
}

impl Grid {
    pub fn parse(text: &str) -> Self {
        let tiles: Vec<usize> = text.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
        Self { width: tiles.len() / text.split('/').count(), tiles }
    }

    pub fn text(&self) -> String {
        let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        self.tiles.chunks(self.width).map(row).collect::<Vec<_>>().join("/")
    }

    /// Moves the gap's neighbour one of the ways `UDLR`, and returns that tile.
    pub fn push(&mut self, way: char) -> Option<usize> {
        let gap = self.tiles.iter().position(|&tile| tile == 0)?;
        let from = match way {
            'U' => Some(gap + self.width).filter(|&from| from < self.tiles.len()),
            'D' => gap.checked_sub(self.width),
            'L' => Some(gap + 1).filter(|from| from % self.width != 0),
            _ => (gap % self.width != 0).then(|| gap - 1),
        }?;
        self.tiles.swap(gap, from);
        Some(self.tiles[gap])
    }

    /// A shortest solution as (way, tile) pairs. For boards of up to nine cells.
    pub fn solution(&self) -> Vec<(char, usize)> {
        let goal: Vec<usize> = (1..self.tiles.len()).chain([0]).collect();
        let mut came_from = HashMap::from([(self.clone(), None)]);
        let mut queue = VecDeque::from([self.clone()]);
        while queue[0].tiles != goal {
            let grid = queue.pop_front().unwrap();
            for way in "UDLR".chars() {
                let mut next = grid.clone();
                if let Some(tile) = next.push(way).filter(|_| !came_from.contains_key(&next)) {
                    came_from.insert(next.clone(), Some((grid.clone(), (way, tile))));
                    queue.push_back(next);
                }
            }
        }
        let links = std::iter::successors(came_from[&queue[0]].as_ref(), |(grid, _)| {
            came_from[grid].as_ref()
        });
        let mut moves: Vec<_> = links.map(|&(_, step)| step).collect();
        moves.reverse();
        moves
    }
}

/// `board` after `ways`, all of which must be legal.
pub fn after(board: &str, ways: &str) -> String {
    let mut grid = Grid::parse(board);
    assert!(ways.chars().all(|way| grid.push(way).is_some()));
    grid.text()
}

pub fn arrows(player: &Player, ways: &str) {
    for way in ways.chars() {
        player.key(match way {
            'U' => Key::UpArrow,
            'D' => Key::DownArrow,
            'L' => Key::LeftArrow,
            _ => Key::RightArrow,
        });
    }
}

/// The point `distance` from `from`, one of the ways `UDLR`.
pub fn towards((x, y): (f32, f32), way: char, distance: f32) -> (f32, f32) {
    match way {
        'U' => (x, y - distance),
        'D' => (x, y + distance),
        'L' => (x - distance, y),
        _ => (x + distance, y),
    }
}

/// Makes one legal move that does not win.
pub fn any_move(player: &Player) {
    let grid = Grid::parse(&player.board());
    let way = "UDLR".chars().find(|&way| {
        let mut next = grid.clone();
        next.push(way).is_some()
            && !next.tiles[..next.tiles.len() - 1].iter().copied().eq(1..next.tiles.len())
    });
    arrows(player, &way.unwrap().to_string());
}

/// Makes the move that the hint names.
pub fn follow_hint(player: &Player) {
    let said = player.texts().into_iter().find(|text| text.starts_with("Slide ")).expect("a hint");
    arrows(player, &said.split(' ').nth(2).unwrap()[..1].to_uppercase());
    player.settle();
}

/// Follows hints to the end of the game, and waits for the result.
pub fn follow_hints(player: &Player) {
    player.settle();
    while player.has_hint() {
        follow_hint(player);
    }
    (0..2).for_each(|_| rest(player));
}

/// Solves the board by keys, `ms` a move, and returns how many moves that took.
pub fn solve(player: &Player, ms: u64) -> usize {
    let solution = Grid::parse(&player.board()).solution();
    for (way, _) in &solution {
        arrows(player, &way.to_string());
        player.frame(std::time::Duration::from_millis(ms));
    }
    player.wait(600);
    solution.len()
}

/// Solves a board of any size by the program's own solver, `ms` a move, and waits for the result.
pub fn solve_large(player: &Player, ms: u64) {
    for way in crate::solve::moves_for(&player.board()).chars() {
        arrows(player, &way.to_string());
        player.frame(std::time::Duration::from_millis(ms));
    }
    rest(player);
}

/// Solves the board in exactly `seconds`, and waits for the result.
pub fn solve_in(player: &Player, seconds: u64) {
    let solution = Grid::parse(&player.board()).solution();
    for (index, (way, _)) in solution.iter().enumerate() {
        arrows(player, &way.to_string());
        think(player, if index == 0 { seconds } else { 0 });
    }
    rest(player);
}

/// Lets `seconds` pass, with a nudge of the mouse every few minutes.
pub fn think(player: &Player, seconds: u64) {
    for passed in (0..seconds.max(1)).step_by(200) {
        player.frame(std::time::Duration::from_secs((seconds - passed).min(200)));
        if seconds > 200 {
            player.mouse(Phase::Move, (0.0, 0.0));
        }
    }
}

/// The pixel at a point, at a scale of 1 on a screen of this `width`.
pub fn colour_at(player: &Player, width: usize, (x, y): (f32, f32)) -> [u8; 3] {
    let [_, red, green, blue] = player.pixels()[y as usize * width + x as usize].to_be_bytes();
    [red, green, blue]
}

/// The texts that follow `label`.
pub fn row(player: &Player, label: &str, count: usize) -> Vec<String> {
    player.texts().into_iter().skip_while(|text| text != label).skip(1).take(count).collect()
}

/// Every line of the history file.
pub fn history(folder: &Path) -> Vec<Value> {
    let text = std::fs::read_to_string(folder.join("history.jsonl")).unwrap_or_default();
    let entries = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    entries.filter(|entry| entry.get("play").is_some()).collect()
}

/// A copy of a data folder that a release wrote.
pub fn fixture(version: &str) -> TempDir {
    let copy = TempDir::new().unwrap();
    for (name, bytes) in
        files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version))
    {
        let path = copy.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    copy
}

/// The name and content of every saved file, in order.
pub fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if name == "lock" || name == "cache" {
            continue;
        }
        if entry.path().is_dir() {
            found.extend(
                files(&entry.path())
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else {
            found.push((name, std::fs::read(entry.path()).unwrap()));
        }
    }
    found.sort();
    found
}

/// A folder of outside test data, which is not part of the repository.
pub fn shared_data(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name)
}

pub fn middle([x, y, width, height]: [f32; 4]) -> (f32, f32) {
    (x + width / 2.0, y + height / 2.0)
}

/// Checks that the controls in view are large enough, apart and on a screen of this size.
pub fn check_controls(player: &Player, (width, height): (u32, u32), scrolls: bool) {
    let controls = player.controls();
    assert!(!controls.is_empty());
    for (index, (name, [x, y, w, h])) in controls.iter().enumerate() {
        let place = format!("{name} at {width}×{height}");
        assert!(*w >= 47.5 && *h >= 47.5, "{place} is {w}×{h}");
        assert!(*x >= 0.0 && x + w <= width as f32 + 0.5, "{place} is clipped");
        assert!(scrolls || (*y >= 0.0 && y + h <= height as f32 + 0.5), "{place} is clipped");
        for (other, [ox, oy, ow, oh]) in &controls[..index] {
            let apart =
                x + w <= ox + 0.5 || ox + ow <= x + 0.5 || y + h <= oy + 0.5 || oy + oh <= y + 0.5;
            assert!(apart, "{place} overlaps {other}");
        }
    }
}

/// The first few pixels that differ from what a full repaint draws.
pub fn stale_pixels(player: &Player) -> Vec<usize> {
    player.settle();
    let partial = player.pixels();
    player.repaint();
    let full = player.pixels();
    (0..full.len()).filter(|&at| partial[at] != full[at]).take(9).collect()
}

/// Lets glides end, and their pictures arrive.
pub fn rest(player: &Player) {
    for _ in 0..4 {
        player.frame(std::time::Duration::from_millis(250));
    }
    player.settle();
}

/// A new player who has changed `settings`, and is back at home.
pub fn with_settings(settings: &[&str]) -> (Player, TempDir) {
    let (player, folder) = after_clicks(&["Settings"]);
    click(&player, settings);
    go_home(&player);
    (player, folder)
}

/// Changes the text of a file.
pub fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    std::fs::write(path, change(std::fs::read_to_string(path).unwrap())).unwrap();
}

/// The fixture `v1` after a launch, so that its summary covers its history and every par is known.
pub fn used_folder() -> TempDir {
    let folder = fixture("v1");
    let player = Player::launch(folder.path());
    player.settle();
    player.flush();
    folder
}

/// Overwrites the history with NULs, as a disk that lost power can.
pub fn blank_history(folder: &Path) -> usize {
    let path = folder.join("history.jsonl");
    edit(&path, |text| "\0".repeat(text.len()));
    std::fs::read(path).unwrap().len()
}

/// Waits, without touching the app, for the writer to make `done` true by itself.
pub fn eventually(player: &Player, done: impl Fn() -> bool) {
    let mut tries = (0..6000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(20)));
    assert!(
        tries.any(|_| (player.frame(std::time::Duration::ZERO), done()).1),
        "{:?}",
        player.texts()
    );
}
