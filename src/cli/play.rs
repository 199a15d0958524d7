//! `huarong play`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use huarong_core::console::Failure;
use huarong_core::picture::Framing;
use huarong_core::play::{AnyMode, GameKind, Mode, Puzzle};
use huarong_core::session::Session;
use huarong_core::store::{Directory, Library};
use huarong_games::jigsaw::rules::{self as jigsaw, JigsawMode, JigsawPuzzle};
use huarong_games::klotski::rules::{KlotskiMode, KlotskiPuzzle, Level};
use huarong_games::seek::rules::{self as seek, SeekMode, SeekPuzzle};
use huarong_games::sliding::opening;
use huarong_games::sliding::rules::{GivenBoard, Size, SlidingPuzzle, Variant, notation};
use huarong_games::{GAMES, klotski};
use huarong_view::Listing;

use super::import;
use crate::host::desktop;
use crate::shell::Opening;

type Game = &'static GameKind;

const SLIDING: Game = SlidingPuzzle::KIND;
const JIGSAW: Game = JigsawPuzzle::KIND;
const SEEK: Game = SeekPuzzle::KIND;
const KLOTSKI: Game = KlotskiPuzzle::KIND;

#[derive(clap::Args)]
pub struct Choice {
    /// Which game; without it, the one that the other options belong to, or the last one played
    #[arg(long, value_parser = any_game())]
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
            ("--size", self.size.is_some(), &[SLIDING][..]),
            ("--board", self.board.is_some(), &[SLIDING, KLOTSKI]),
            ("--pieces", self.pieces.is_some(), &[JIGSAW]),
            ("--level", self.level.is_some(), &[SEEK, KLOTSKI]),
            ("--endless", self.endless, &[SEEK]),
            ("--picture", self.picture.is_some(), &[SLIDING, JIGSAW]),
        ];
        let mut given = options.into_iter().filter(|&(_, given, _)| given);
        let Some(game) = self.game.or(given.clone().next().map(|(.., games)| games[0])) else {
            return Ok(None);
        };
        match given.find(|(.., games)| !games.contains(&game)) {
            Some((name, ..)) => Err(format!("{name} does not go with the {} game", game.name)),
            None => Ok(Some(game)),
        }
    }
}

fn any_game() -> impl TypedValueParser<Value = Game> {
    let names = PossibleValuesParser::new(GAMES.iter().map(|game| game.kind.name));
    names.try_map(|name| Listing::named(GAMES, &name).map(|game| game.kind).ok_or("no such game"))
}

fn level_of(game: Game, number: u64) -> Result<AnyMode, String> {
    let small = u8::try_from(number).ok();
    let (mode, last) = if game == KLOTSKI {
        (small.and_then(Level::new).map(|level| KlotskiMode::Level(level).into()), Level::COUNT)
    } else {
        let mode = small.map(|level| seek::Variant::Classic.at(level)).filter(Mode::exists);
        (mode.map(AnyMode::from), *seek::LEVELS.end())
    };
    mode.ok_or_else(|| {
        format!("the {} game has no level {number}: its levels are 1 to {last}", game.name)
    })
}

/// The mode of the current or an unfinished game of this kind, or else the mode to start on.
fn latest(game: Game, session: &mut Session) -> Option<AnyMode> {
    if session.latest(game).is_none() {
        session.read_all(game);
    }
    let first = || Some((Listing::named(GAMES, game.name)?.first_mode)(session));
    session.latest(game).cloned().or_else(first)
}

pub fn run(folder: &Path, choice: Choice) -> Result<(), Failure> {
    let game = choice.game()?;
    let Choice { size, board, picture, pieces, level, endless, .. } = choice;
    if let Some(text) = board.as_ref().filter(|_| game == Some(KLOTSKI)) {
        let (layout, fewest) = klotski::cli::playable(text)?;
        let opening =
            move |it: &mut Session, now| klotski::opening::layout(it, &layout, fewest, now);
        desktop::require_display()?;
        return Ok(desktop::run(folder, Some(Box::new(opening)))?);
    }
    let level = game.zip(level).map(|(game, number)| level_of(game, number)).transpose()?;
    let level = level.or(endless.then(|| SeekMode::ENDLESS.into()));
    let board =
        board.as_deref().map(notation::read_one).transpose()?.map(GivenBoard::new).transpose()?;
    desktop::require_display()?;
    let library = Library::new(Directory::shared(folder));
    let picture =
        picture.map(|file| import::one(&library, &file)).transpose()?.map(Framing::centred);
    let variant = if picture.is_some() { Variant::Picture } else { Variant::Classic };
    let sized = size.map(|size| variant.at(size).into());
    let mode = sized.or(pieces.map(|count| JigsawMode::upright(count).into())).or(level);
    let opening: Opening = match (board, picture, game.and_then(|it| it.pictures.as_ref())) {
        (Some(board), picture, _) => Box::new(|it, now| opening::given(it, board, picture, now)),
        (_, Some(picture), Some(pictures)) => {
            let loaded = pictures.takes_its_shape.then(|| library.open(&picture.id)).flatten();
            let (mode, aspect) =
                (mode.unwrap_or_else(pictures.usual), loaded.map_or(1.0, |it| it.aspect()));
            Box::new(move |session, now| {
                session.open_picture(mode, picture, aspect, now);
                false
            })
        }
        _ => Box::new(move |session, now| {
            if let Some(mode) = mode.or_else(|| latest(game?, session)) {
                session.open(mode, now);
            }
            false
        }),
    };
    Ok(desktop::run(folder, Some(opening))?)
}
