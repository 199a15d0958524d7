//! The types that make up a game, and the one place where they are erased.

use std::time::Duration;

use super::log::{AnyLog, Log, WrittenLog};
use super::{AnyMode, Fields, Mode, Nothing, Own, OwnType, Rules};

/// One of the app's games. Everything that only this game needs is in one of its five associated types.
pub trait Puzzle: Sized + 'static {
    /// What its records and unfinished games are filed under.
    type Mode: Mode<Puzzle = Self>;
    type Position: Rules;
    /// What the player can set. It is saved in the settings file, under the game's name.
    type Settings: OwnType;
    /// What stays with a board when it is restarted, besides its picture, par and limit.
    type Options: OwnType;
    /// What its results add up to, beyond the records that every game has.
    type Progress: Progress<Self::Options>;

    /// The game's name in saved files and on the command line.
    const NAME: &'static str;
    /// Whether fewer moves are better. A solver's count of moves is then the par.
    const RATED_BY_MOVES: bool = false;
    const PICTURES: Option<PictureUse> = None;

    /// The game as shared code knows it.
    const KIND: &'static GameKind = &GameKind::of::<Self>();

    /// Where a new player starts.
    fn usual_mode() -> Self::Mode;

    /// Whether the player has changed any of the settings that are for speed-solving.
    fn is_tuned_for_speed(_settings: &Self::Settings) -> bool {
        false
    }
}

/// A fold over one game's results. It is saved in the summary file, under the game's name.
pub trait Progress<Options>: OwnType {
    fn add(&mut self, ending: &Ending, options: &Options);

    /// Takes the better of every figure from `other`, which may have counted some of the same results.
    fn absorb(&mut self, other: &Self);

    /// Keeps only the figures that are better here than in `other`.
    fn subtract(&mut self, other: &Self);
}

impl<Options> Progress<Options> for Nothing {
    fn add(&mut self, _: &Ending, _: &Options) {}
    fn absorb(&mut self, _: &Self) {}
    fn subtract(&mut self, _: &Self) {}
}

/// The facts about a game's ending that are still known if its moves are lost.
pub struct Ending {
    /// The player solved it, with hints or without.
    pub finished: bool,
    pub assisted: bool,
    pub moves: u32,
}

/// Every game, in the order in which the app lists them. A new player starts in the first game.
pub type Games = &'static [&'static GameKind];

/// A [`Puzzle`] with its types erased.
pub struct GameKind {
    pub name: &'static str,
    pub rated_by_moves: bool,
    pub pictures: Option<PictureUse>,
    pub usual: fn() -> AnyMode,
    pub(crate) read_mode: fn(Fields) -> Option<AnyMode>,
    pub(crate) read_log: fn(WrittenLog, Duration) -> Option<Box<dyn AnyLog>>,
    pub(crate) read_settings: ReadOwn,
    pub(crate) read_options: ReadOwn,
    pub(crate) read_progress: ReadOwn,
    pub(crate) is_tuned_for_speed: fn(&Own) -> bool,
    /// The methods of [`Progress`].
    pub(crate) add: fn(&mut Own, &Ending, &Own),
    pub(crate) absorb: fn(&mut Own, &Own),
    pub(crate) subtract: fn(&mut Own, &Own),
}

pub(crate) type ReadOwn = fn(&Fields) -> Option<Own>;

/// How a game is played on a picture from the gallery.
pub struct PictureUse {
    /// The field of the summary file that lists the finished pictures.
    pub list: &'static str,
    /// The mode at which a picture is played unless the player chooses another.
    pub usual: fn() -> AnyMode,
    /// The puzzle takes the picture's shape, so no game can be dealt until the picture has loaded.
    pub takes_its_shape: bool,
}

impl GameKind {
    const fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            rated_by_moves: P::RATED_BY_MOVES,
            pictures: P::PICTURES,
            usual: || P::usual_mode().into(),
            read_mode: AnyMode::read::<P::Mode>,
            read_log: Log::<P::Position>::read,
            read_settings: Own::read::<P::Settings>,
            read_options: Own::read::<P::Options>,
            read_progress: Own::read::<P::Progress>,
            is_tuned_for_speed: |own| P::is_tuned_for_speed(&own.get()),
            add: |own, ending, options| {
                own.update(|it: &mut P::Progress| it.add(ending, &options.get()))
            },
            absorb: |own, other| own.update(|it: &mut P::Progress| it.absorb(&other.get())),
            subtract: |own, other| own.update(|it: &mut P::Progress| it.subtract(&other.get())),
        }
    }

    pub fn takes_its_shape(&self) -> bool {
        self.pictures.as_ref().is_some_and(|it| it.takes_its_shape)
    }

    /// The mode whose size and variant have these names.
    pub fn mode(&self, size: &str, variant: &str) -> Option<AnyMode> {
        let fields = [("size", size), ("variant", variant)];
        (self.read_mode)(fields.into_iter().map(|(name, it)| (name.into(), it.into())).collect())
    }
}

impl PartialEq for GameKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for GameKind {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}
