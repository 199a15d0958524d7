//! Which games there are, and what their records and unfinished games are filed under.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::log::{AnyLog, WrittenLog};
use super::{Fields, Game, Settings};
use crate::dice::Dice;
use crate::picture::Framing;

/// Every game, in the order in which they are listed. A new player starts in the first.
pub type Games = &'static [&'static GameKind];

/// One of the app's games, as shared code knows it.
pub struct GameKind {
    /// As saved files and the command line have it.
    pub name: &'static str,
    /// The names of the variants that have records, in the order in which those are shown.
    pub variants: &'static [&'static str],
    /// Fewer moves are better, and a solver's count is their par.
    pub rated_by_moves: bool,
    /// Its running clock can show milliseconds.
    pub is_raced: bool,
    /// A game may take hours, so its times are in whole seconds and "new" asks before it replaces one.
    pub is_leisurely: bool,
    /// A launch leaves it paused, since it is a short countdown.
    pub paused_at_launch: bool,
    pub pictures: Option<PictureUse>,
    /// Where a new player starts.
    pub usual: fn() -> Key,
    pub read_key: fn(Fields) -> Option<Key>,
    pub read_log: fn(WrittenLog, Duration) -> Option<Box<dyn AnyLog>>,
}

/// How a game is played on a picture from the gallery.
pub struct PictureUse {
    /// The field of the summary file that lists the finished pictures.
    pub list: &'static str,
    /// Where a picture is played unless the player chooses otherwise.
    pub usual: fn() -> Key,
    /// The puzzle's shape follows the picture's, so no game is dealt before that has loaded.
    pub takes_its_shape: bool,
}

impl GameKind {
    pub fn takes_its_shape(&self) -> bool {
        self.pictures.as_ref().is_some_and(|it| it.takes_its_shape)
    }

    /// The key whose size and variant have these names.
    pub fn key(&self, size: &str, variant: &str) -> Option<Key> {
        let fields = [("size", size), ("variant", variant)];
        (self.read_key)(fields.into_iter().map(|(name, it)| (name.into(), it.into())).collect())
    }
}

impl PartialEq for GameKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The grid that a picture is cut into.
#[derive(Clone, Copy)]
pub struct Cuts {
    pub columns: u16,
    pub rows: u16,
    /// A piece's width over its height.
    pub cell: f32,
}

impl Cuts {
    /// The whole grid's width over its height.
    pub fn aspect(self) -> f32 {
        f32::from(self.columns) * self.cell / f32::from(self.rows)
    }
}

/// What "new game" leads to.
pub enum Next {
    /// This game, in the last one's place.
    Deal(Game),
    /// The next numbered puzzle.
    Puzzle(Key, Game),
    /// Whatever is being played at this key.
    Elsewhere(Key),
}

/// How a key tells its unfinished games apart. Each has a place of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Filing {
    /// It keeps only one.
    One,
    /// These are the games on the shelf.
    ByPicture,
    ByDay,
    /// The player made the start, so a game is worth keeping before its first move.
    ByStart,
}

/// A game's own key. It is saved as text fields: `size`, `variant` and any others that it needs.
pub trait Params: Filed {
    fn kind(&self) -> &'static GameKind;

    /// Cells, pieces or the level: what says which of two games is larger.
    fn count(&self) -> usize;

    fn deal(&self, settings: Settings, dice: &mut Dice) -> Game;

    /// Whether a saved `game` can be filed here.
    fn admits(&self, game: &Game) -> bool;

    /// False for fields that can be read but name no size on offer.
    fn exists(&self) -> bool {
        true
    }

    fn next(&self, _last: &Game, settings: Settings, dice: &mut Dice) -> Next {
        Next::Deal(self.deal(settings, dice))
    }

    /// A new game on a picture whose width over its height is `aspect`.
    fn deal_on(&self, framing: Framing, _aspect: f32, settings: Settings, dice: &mut Dice) -> Game {
        self.deal(settings, dice).on(Some(framing))
    }

    fn filing(&self) -> Filing {
        Filing::One
    }

    fn cuts(&self, _game: &Game) -> Cuts {
        Cuts { columns: 1, rows: 1, cell: 1.0 }
    }

    /// How many parts of a game on the shelf are in place, and how many it has.
    fn progress(&self, _game: &Game) -> (usize, usize) {
        (0, 0)
    }

    /// Where to deal instead, if no game can be dealt here at will.
    fn stand_in(&self) -> Option<Key> {
        None
    }

    /// Whether a game here can set a best time, earn stars or finish a picture.
    fn sets_records(&self) -> bool {
        true
    }

    /// Whether a game here cannot be won, and is played for its score until the time is up.
    fn is_endless(&self) -> bool {
        false
    }

    fn counts_in_totals(&self) -> bool {
        true
    }

    /// Whether its results are among the past games and the exported ones. A lesson's are not.
    fn is_listed(&self) -> bool {
        true
    }

    /// Whether the inspection setting limits the look at a fresh deal.
    fn has_inspection(&self) -> bool {
        false
    }

    /// Whether an untouched deal made under the `old` settings would differ under the `new`.
    fn is_outdated(&self, _old: Settings, _new: Settings) -> bool {
        false
    }
}

/// What every key can do by being ordered and serialisable.
pub trait Filed: Any + Debug + Send + Sync {
    /// `None` if `other` is another game's.
    fn compare(&self, other: &dyn Any) -> Option<Ordering>;
    fn fields(&self) -> Fields;
}

impl<T: Any + Debug + Ord + Send + Serialize + Sync> Filed for T {
    fn compare(&self, other: &dyn Any) -> Option<Ordering> {
        other.downcast_ref().map(|other| self.cmp(other))
    }

    fn fields(&self) -> Fields {
        let Ok(Value::Object(fields)) = serde_json::to_value(self) else {
            panic!("a key is a struct")
        };
        fields
    }
}

/// The key of any game. No two keys share a record or an unfinished game.
#[derive(Clone, Debug)]
pub struct Key(Arc<dyn Params>);

impl Key {
    pub fn read<P: Params + DeserializeOwned>(fields: Fields) -> Option<Self> {
        serde_json::from_value(fields.into()).ok().filter(P::exists).map(Self::from)
    }

    /// The game's own key, if it is that game's.
    pub fn get<P: Params>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn size(&self) -> String {
        self.field("size")
    }

    pub fn variant(&self) -> String {
        self.field("variant")
    }

    fn field(&self, name: &str) -> String {
        self.fields().get(name).and_then(Value::as_str).unwrap_or_default().into()
    }
}

impl<P: Params> From<P> for Key {
    fn from(params: P) -> Self {
        Self(Arc::new(params))
    }
}

impl std::ops::Deref for Key {
    type Target = dyn Params;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Ord for Key {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.compare(&*other.0).unwrap_or_else(|| self.kind().name.cmp(other.kind().name))
    }
}

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Key {}
