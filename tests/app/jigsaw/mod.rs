//! The jigsaw.

mod choosing;
mod looking;
mod play;
mod shelf;
mod table;
mod trays;
mod wall;

use huarong::harness::Player;
use tempfile::TempDir;

use crate::support::*;

/// A piece's row and column, from 1.
type Cell = (u32, u32);
type At = (f32, f32);

const PHONE: (u32, u32) = (360, 720);
const DESKTOP: (u32, u32) = (1280, 800);

/// A new player with 16 pieces of a built-in picture, unless the `choices` say otherwise.
fn cut(choices: &[&str]) -> (Player, TempDir) {
    cut_on(PHONE, choices)
}

fn cut_on((width, height): (u32, u32), choices: &[&str]) -> (Player, TempDir) {
    let folder = TempDir::new().unwrap();
    let player = Player::launch_at(folder.path(), width, height, 1.0);
    click(&player, &["Jigsaw", "Koi pond", "16 pieces"]);
    click(&player, choices);
    click(&player, &["Play"]);
    (player, folder)
}

/// Each piece in view in the tray, and where it is.
fn tray(player: &Player) -> Vec<(Cell, At)> {
    let piece = |(label, bounds): (String, [f32; 4])| {
        let (row, column) = label.strip_prefix("Piece for row ")?.split_once(", column ")?;
        Some(((row.parse().ok()?, column.parse().ok()?), middle(bounds)))
    };
    player.labels().into_iter().filter_map(piece).filter(|(_, (x, _))| *x > 0.0).collect()
}

fn order(player: &Player) -> Vec<Cell> {
    tray(player).into_iter().map(|(cell, _)| cell).collect()
}

/// How many pieces the tab of each tray says that it holds.
fn held(player: &Player) -> [u32; 4] {
    ["Box", "Tray 1", "Tray 2", "Tray 3"].map(|tab| {
        let count = player.description_of(tab).unwrap();
        count.split(' ').next().unwrap().parse().expect(&count)
    })
}

/// Where a piece belongs in a puzzle of 4×4.
fn home(player: &Player, cell: Cell) -> At {
    home_in(player, 4.0, cell)
}

fn home_in(player: &Player, side: f32, (row, column): Cell) -> At {
    let [x, y, width, height] = player.bounds_of("Frame").unwrap();
    (x + (column as f32 - 0.5) * width / side, y + (row as f32 - 0.5) * height / side)
}

fn carry(player: &Player, from: At, to: At) {
    player.drag(&[from, towards(from, 'U', 20.0), to]);
    player.settle();
}

fn place_next(player: &Player) {
    let (cell, at) = tray(player)[0];
    carry(player, at, towards(home(player, cell), 'R', 9.0));
}

/// Lays the tray's first piece at `to`, and says which it was.
fn lay_next(player: &Player, to: At) -> Cell {
    let (cell, at) = tray(player)[0];
    carry(player, at, to);
    cell
}

/// Scrolls the tray to the piece for `cell`.
fn fetch(player: &Player, cell: Cell) -> At {
    let at = tray(player)[0].1;
    player.wheel(at, 5000.0);
    for _ in 0..12 {
        rest(player);
        if let Some(&(_, at)) = tray(player).iter().find(|(it, (x, _))| *it == cell && *x < 350.0) {
            return at;
        }
        player.wheel(at, -120.0);
    }
    panic!("{cell:?} is not in the tray");
}

/// The moves of the only jigsaw that is saved.
fn saved_moves(player: &Player, folder: &TempDir) -> Vec<String> {
    player.flush();
    let games = files(&folder.path().join("games"));
    let (_, bytes) = games.iter().find(|(name, _)| name.starts_with("jigsaw")).unwrap();
    let game: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    game["play"]["drops"].as_str().unwrap().split_whitespace().map(String::from).collect()
}

/// Places the pieces of a jigsaw that are `wanted`, as a screen reader does, and leaves the rest in view.
pub fn assemble(player: &Player, wanted: impl Fn(u32, u32) -> bool) {
    while let Some(piece) = player.texts().into_iter().find(|it| it.starts_with("Piece for ")) {
        let cell = &piece["Piece for ".len()..];
        let (row, column) = cell["row ".len()..].split_once(", column ").unwrap();
        let is_wanted = wanted(row.parse().unwrap(), column.parse().unwrap());
        for label in [piece.as_str(), if is_wanted { cell } else { "Tray 1" }] {
            player.activate(label);
            player.frame(std::time::Duration::from_secs(3));
            player.settle();
        }
    }
    if player.control_at("Tray 1").is_some() {
        click(player, &["Tray 1"]);
    }
}
