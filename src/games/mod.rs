//! The list of games. Each has its rules, its views and whatever it paints in its own folder.

pub mod jigsaw;
pub mod seek;
pub mod sliding;

use crate::play::Games;
use crate::view::{Context, View};

pub static GAMES: Games = &[&sliding::rules::KIND, &jigsaw::rules::KIND, &seek::rules::KIND];

pub fn views(cx: &Context) -> Vec<Box<dyn View>> {
    let games = [sliding::view::all, jigsaw::view::all, seek::view::all];
    games.iter().flat_map(|all| all(cx)).collect()
}
