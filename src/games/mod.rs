//! The list of games. Each has its rules, its views and whatever it paints in its own folder.

pub mod jigsaw;
pub mod klotski;
pub mod seek;
pub mod sliding;

use resvg::tiny_skia::Pixmap;
use slint::Color;

use crate::picture::Picture;
use crate::play::{Game, Games};
use crate::view::ui::Backdrop;
use crate::view::{Context, View};

pub static GAMES: Games =
    &[&sliding::rules::KIND, &jigsaw::rules::KIND, &seek::rules::KIND, &klotski::rules::KIND];

/// The picture that a game's markup asks for as `name`, at a width and a height of at least 1.
pub fn paint(name: &str, width: u32, height: u32) -> Option<Pixmap> {
    match name {
        "jigsaw" => Some(jigsaw::poster(width, height)),
        _ => seek::paint(name, width, height).or_else(|| klotski::paint(name, width, height)),
    }
}

/// A game on the shelf as it stands, `side` pixels square.
pub fn miniature(game: &Game, picture: &Picture, side: u32, on: &Backdrop) -> Option<Pixmap> {
    [sliding::miniature, jigsaw::miniature].iter().find_map(|paint| paint(game, picture, side, on))
}

/// The lines along which a game cuts its picture, unless they are a plain grid.
pub fn cut_lines(game: &Game, width: u32, height: u32, ink: [Color; 2]) -> Option<Pixmap> {
    jigsaw::cut_lines(game, width, height, ink)
}

pub fn views(cx: &Context) -> Vec<Box<dyn View>> {
    let games = [sliding::view::all, jigsaw::view::all, seek::view::all, klotski::view::all];
    games.iter().flat_map(|all| all(cx)).collect()
}
