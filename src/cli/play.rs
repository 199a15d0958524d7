//! `huarong play`.

use std::path::{Path, PathBuf};

use clap::value_parser;

use super::import;
use crate::console::Failure;
use crate::games::jigsaw::rules::{self as jigsaw, JigsawKey};
use crate::games::klotski;
use crate::games::klotski::rules::{KlotskiKey, Level};
use crate::games::seek::rules::{self as seek, SeekKey};
use crate::games::sliding::opening;
use crate::games::sliding::rules::{self as sliding, GivenBoard, Size, Variant, notation};
use crate::host::desktop;
use crate::picture::Framing;
use crate::play::{GameKind, Key};
use crate::session::Session;
use crate::shell::Opening;
use crate::store::{Directory, Library};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Game {
    Sliding,
    Jigsaw,
    Seek,
    Klotski,
}

#[derive(clap::Args)]
pub struct Choice {
    /// Which game; without it, the one that the other options belong to, or the last one played
    #[arg(long, value_enum)]
    game: Option<Game>,
    /// Sliding: play this size, such as 4x4, resuming its unfinished game
    #[arg(long, value_name = "WxH", conflicts_with = "board")]
    size: Option<Size>,
    /// Sliding: play this board, such as "1 2 3/4 5 6/7 0 8". Klotski: this layout, such as "aCCb/aCCb/deef/dghf/i..j"
    #[arg(long, value_name = "TEXT")]
    board: Option<String>,
    /// Play this picture, adding it to the gallery; on 4x4 tiles or in about 24 pieces unless given
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Jigsaw: about this many pieces, 4 to 1000
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(range(jigsaw::PIECES)))]
    pieces: Option<u16>,
    /// Seek: this level, 1 to 36. Klotski: 1 to 58
    #[arg(long, value_name = "N", conflicts_with = "board")]
    level: Option<u64>,
    /// Seek: scene after scene on one clock
    #[arg(long, conflicts_with = "level")]
    endless: bool,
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
            ("--board", self.board.is_some(), &[Game::Sliding, Game::Klotski]),
            ("--pieces", self.pieces.is_some(), &[Game::Jigsaw]),
            ("--level", self.level.is_some(), &[Game::Seek, Game::Klotski]),
            ("--endless", self.endless, &[Game::Seek]),
            ("--picture", self.picture.is_some(), &[Game::Sliding, Game::Jigsaw]),
        ];
        let mut given = options.into_iter().filter(|&(_, given, _)| given);
        let Some(game) = self.game.or(given.clone().next().map(|(.., games)| games[0])) else {
            return Ok(None);
        };
        match given.find(|(.., games)| !games.contains(&game)) {
            Some((name, ..)) => {
                Err(format!("{name} does not go with the {} game", game.kind().name))
            }
            None => Ok(Some(game)),
        }
    }
}

impl Game {
    fn kind(self) -> &'static GameKind {
        match self {
            Self::Sliding => &sliding::KIND,
            Self::Jigsaw => &jigsaw::KIND,
            Self::Seek => &seek::KIND,
            Self::Klotski => &klotski::rules::KIND,
        }
    }

    fn level(self, number: u64) -> Result<Key, String> {
        let small = u8::try_from(number).ok();
        let (key, last) = match self {
            Self::Klotski => {
                (small.and_then(Level::new).map(|it| KlotskiKey::Level(it).into()), Level::COUNT)
            }
            _ => (small.map(|it| SeekKey::new(it, true).into()), *seek::LEVELS.end()),
        };
        let missing = || {
            format!(
                "the {} game has no level {number}: its levels are 1 to {last}",
                self.kind().name
            )
        };
        key.filter(|key: &Key| key.exists()).ok_or_else(missing)
    }

    /// The current or an unfinished game of this kind, or else the one to start on.
    fn latest(self, session: &mut Session) -> Key {
        if session.latest(self.kind()).is_none() {
            session.read_all(self.kind());
        }
        session.latest(self.kind()).cloned().unwrap_or_else(|| match self {
            Self::Seek => SeekKey::first_open(session.summary(), true).into(),
            Self::Klotski => KlotskiKey::first_open(session.summary()).into(),
            _ => (self.kind().usual)(),
        })
    }
}

pub fn run(folder: &Path, choice: Choice) -> Result<(), Failure> {
    let game = choice.game()?;
    let Choice { size, board, picture, pieces, level, endless, .. } = choice;
    if let (Some(Game::Klotski), Some(text)) = (game, &board) {
        let (layout, fewest) = klotski::cli::playable(text)?;
        let opening =
            move |it: &mut Session, now| klotski::opening::layout(it, &layout, fewest, now);
        desktop::require_display()?;
        return Ok(desktop::run(folder, Some(Box::new(opening)))?);
    }
    let level = game.zip(level).map(|(game, number)| game.level(number)).transpose()?;
    let level = level.or(endless.then(|| SeekKey::ENDLESS.into()));
    let board =
        board.as_deref().map(notation::read_one).transpose()?.map(GivenBoard::new).transpose()?;
    desktop::require_display()?;
    let library = Library::new(Directory::shared(folder));
    let picture =
        picture.map(|file| import::one(&library, &file)).transpose()?.map(Framing::centred);
    let variant = if picture.is_some() { Variant::Picture } else { Variant::Classic };
    let key = (size.map(|size| variant.at(size))).or(pieces.map(JigsawKey::upright)).or(level);
    let opening: Opening = match (board, picture, game.and_then(|it| it.kind().pictures.as_ref())) {
        (Some(board), picture, _) => Box::new(|it, now| opening::given(it, board, picture, now)),
        (_, Some(picture), Some(pictures)) => {
            let loaded = pictures.takes_its_shape.then(|| library.open(&picture.id)).flatten();
            let (key, aspect) =
                (key.unwrap_or_else(pictures.usual), loaded.map_or(1.0, |it| it.aspect()));
            Box::new(move |session, now| {
                session.open_picture(key, picture, aspect, now);
                false
            })
        }
        _ => Box::new(move |session, now| {
            if let Some(key) = key.or_else(|| game.map(|game| game.latest(session))) {
                session.open(key, now);
            }
            false
        }),
    };
    Ok(desktop::run(folder, Some(opening))?)
}
