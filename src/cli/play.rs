//! `huarong play`.

use std::path::{Path, PathBuf};

use clap::value_parser;

use super::{Failure, import};
use crate::host::desktop;
use crate::picture::Framing;
use crate::progress::{GameKind, Key, Variant};
use crate::puzzle::sliding::{Size, notation};
use crate::puzzle::{jigsaw, seek};
use crate::session::GivenBoard;
use crate::store::Library;
use crate::view::Opening;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Game {
    Sliding,
    Jigsaw,
    Seek,
}

#[derive(clap::Args)]
pub struct Choice {
    /// Which game; without it, the one that the other options belong to, or the last one played
    #[arg(long, value_enum)]
    game: Option<Game>,
    /// Sliding: play this size, such as 4x4, resuming its unfinished game
    #[arg(long, value_name = "WxH", conflicts_with = "board")]
    size: Option<Size>,
    /// Sliding: play this board, such as "1 2 3/4 5 6/7 0 8"; it sets no record
    #[arg(long, value_name = "TEXT")]
    board: Option<String>,
    /// Play this picture, adding it to the gallery; on 4x4 tiles or in about 24 pieces unless given
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Jigsaw: about this many pieces, 4 to 500
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(range(jigsaw::PIECES)))]
    pieces: Option<u16>,
    /// Seek: this level, 1 to 36
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(range(seek::LEVELS)))]
    level: Option<u8>,
}

fn range<T: Into<i64>>(range: std::ops::RangeInclusive<T>) -> std::ops::RangeInclusive<i64> {
    let (least, most) = range.into_inner();
    least.into()..=most.into()
}

impl Choice {
    /// The game that is meant, or why the options do not go together.
    fn game(&self) -> Result<Option<Game>, String> {
        let options = [
            ("--size", self.size.is_some(), &[Game::Sliding][..]),
            ("--board", self.board.is_some(), &[Game::Sliding]),
            ("--pieces", self.pieces.is_some(), &[Game::Jigsaw]),
            ("--level", self.level.is_some(), &[Game::Seek]),
            ("--picture", self.picture.is_some(), &[Game::Sliding, Game::Jigsaw]),
        ];
        let mut given = options.into_iter().filter(|&(_, given, _)| given);
        let Some(game) = self.game.or(given.clone().next().map(|(.., games)| games[0])) else {
            return Ok(None);
        };
        match given.find(|(.., games)| !games.contains(&game)) {
            Some((name, ..)) => {
                Err(format!("{name} does not go with the {} game", game.kind().name()))
            }
            None => Ok(Some(game)),
        }
    }
}

impl Game {
    fn kind(self) -> GameKind {
        match self {
            Self::Sliding => GameKind::Sliding,
            Self::Jigsaw => GameKind::Jigsaw,
            Self::Seek => GameKind::Seek,
        }
    }
}

pub fn run(folder: &Path, choice: Choice) -> Result<(), Failure> {
    let game = choice.game()?;
    let Choice { size, board, picture, pieces, level, .. } = choice;
    let board =
        board.as_deref().map(notation::read_one).transpose()?.map(GivenBoard::new).transpose()?;
    desktop::require_display()?;
    let library = Library::in_folder(folder);
    let picture =
        picture.map(|file| import::one(&library, &file)).transpose()?.map(Framing::centred);
    let key = size
        .map(Key::classic)
        .or(pieces.map(|pieces| Key::jigsaw(pieces, false)))
        .or(level.map(|level| Key::seek(level, true)));
    let opening = match (board, picture, key) {
        (Some(board), picture, _) => Opening::Board(board, picture),
        (_, Some(picture), _) if game == Some(Game::Jigsaw) => {
            let aspect = library.open(&picture.id).map_or(1.0, |picture| picture.aspect());
            Opening::Picture(key.unwrap_or(Key::usual(GameKind::Jigsaw)), picture, aspect)
        }
        (_, Some(picture), _) => {
            let key = Key::sliding(size.unwrap_or(Size::FIFTEEN), Variant::Picture);
            Opening::Picture(key, picture, 1.0)
        }
        (.., Some(key)) => Opening::Key(key),
        _ => Opening::Game(game.map(Game::kind)),
    };
    Ok(desktop::run(folder, opening)?)
}
