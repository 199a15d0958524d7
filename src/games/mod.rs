//! The list of games. Each has its rules, its views and whatever it paints in its own folder.

pub mod jigsaw;
pub mod seek;
pub mod sliding;

use resvg::tiny_skia::Pixmap;

use crate::play::Games;
use crate::view::{Context, View};

pub static GAMES: Games = &[&sliding::rules::KIND, &jigsaw::rules::KIND, &seek::rules::KIND];

/// Paints a picture of a game at a width and a height of at least 1.
type Poster = fn(u32, u32) -> Pixmap;

/// The pictures that games paint for their cards on Home, by the names that their markup asks for.
pub const POSTERS: &[(&str, Poster)] = &[("jigsaw", jigsaw::poster), ("seek", seek::poster)];

pub fn views(cx: &Context) -> Vec<Box<dyn View>> {
    let games = [sliding::view::all, jigsaw::view::all, seek::view::all];
    games.iter().flat_map(|all| all(cx)).collect()
}
