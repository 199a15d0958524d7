//! The classic game, and what its tests share.

mod commands;
mod editor;
mod fresh;
mod levels;
mod mine;
mod play;
mod replay;

use huarong::harness::{Phase, Player};
use tempfile::TempDir;

use crate::support::*;

const BLADE: &str = "aCCb/aCCb/deef/dghf/i..j";
const BOARD: &str = "The board, row by row";

/// A new player on the level of this name.
fn on_level(name: &str) -> (Player, TempDir) {
    let (player, folder) = after_clicks(&["Klotski"]);
    open_level(&player, name);
    (player, folder)
}

pub fn open_level(player: &Player, name: &str) {
    for _ in 0..20 {
        if player.control_at(name).is_some_and(|(_, y)| (100.0..800.0).contains(&y)) {
            break;
        }
        player.wheel((200.0, 500.0), -400.0);
        player.wait(400);
    }
    click(player, &[name]);
    rest(player);
}

/// The layout in view, by the clipboard.
fn shown(player: &Player) -> String {
    player.control("c");
    player.clipboard()
}

/// The point that is so many cells across and down from the middle of the first cell.
fn cell(player: &Player, column: f32, row: f32) -> (f32, f32) {
    let [x, y, width, _] = player.bounds_of(BOARD).unwrap();
    let pitch = (width - 8.0) / 4.48;
    (x + 4.0 + pitch * (column + 0.74), y + 4.0 + pitch * (row + 0.74))
}

/// Takes a finger through these cells at an easy pace.
fn drag(player: &Player, cells: &[(f32, f32)]) {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    player.finger(0, Phase::Down, cell(player, first.0, first.1));
    for &(column, row) in &cells[1..] {
        player.frame(std::time::Duration::from_millis(100));
        player.finger(0, Phase::Move, cell(player, column, row));
    }
    player.finger(0, Phase::Up, cell(player, last.0, last.1));
    player.frame(std::time::Duration::ZERO);
}

fn tap(player: &Player, column: f32, row: f32) {
    drag(player, &[(column, row)]);
}

/// Plays `steps`, as `solve` writes them, by the rules written a second time. Returns the cells that
/// each takes its piece's top left through, and the layout at the end.
fn routes(start: &str, steps: &str) -> (Vec<Vec<(f32, f32)>>, String) {
    let mut grid: Vec<Vec<char>> = start.split('/').map(|row| row.chars().collect()).collect();
    let mut play = |step: &str| {
        let (letter, mut ways) = (step.chars().next().unwrap(), Vec::new());
        for sign in step.chars().skip(1) {
            match sign.to_digit(10) {
                Some(count) => ways.extend(vec![ways[ways.len() - 1]; count as usize - 1]),
                None => ways.push(sign),
            }
        }
        let all = (0..20).map(|at| ((at % 4) as f32, (at / 4) as f32));
        let mut own: Vec<_> =
            all.filter(|it| grid[it.1 as usize][it.0 as usize] == letter).collect();
        let mut route = vec![own[0]];
        for way in ways {
            own.iter().for_each(|&(x, y)| grid[y as usize][x as usize] = '.');
            own.iter_mut().for_each(|at| *at = towards(*at, way, 1.0));
            for &(x, y) in &own {
                let was = std::mem::replace(&mut grid[y as usize][x as usize], letter);
                assert!(was == '.' && x >= 0.0 && y >= 0.0, "{step} is blocked");
            }
            route.push(own[0]);
        }
        route
    };
    let routes = steps.split(' ').map(&mut play).collect();
    (routes, grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/"))
}

/// Wins the layout in view by drags, as the command line solves it, and waits for the result.
pub fn win(player: &Player) {
    let start = shown(player);
    let line = crate::cli::run(&["solve", "--game", "klotski", &start], "").1;
    let (routes, _) = routes(&start, line.trim().split('\t').nth(2).unwrap());
    routes.iter().for_each(|route| drag(player, route));
    (0..3).for_each(|_| rest(player));
}
