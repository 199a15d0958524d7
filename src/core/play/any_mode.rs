//! The mode of any game, as shared code holds it.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::Debug;
use std::sync::Arc;

use serde_json::Value;

use super::{
    ByGame, Cuts, Deal, Fields, Filing, Game, GameKind, Mode, Next, Play, Puzzle, Scoring,
};
use crate::dice::Dice;

/// No two modes share a record or an unfinished game.
#[derive(Clone, Debug)]
pub struct AnyMode(Arc<dyn ErasedMode>);

/// The methods of [`Mode`], on a game and settings of any type.
pub trait ErasedMode: Any + Debug + Send + Sync {
    fn kind(&self) -> &'static GameKind;
    /// `None` if `other` is a mode of another game.
    fn compare(&self, other: &dyn Any) -> Option<Ordering>;
    fn fields(&self) -> Fields;
    fn count(&self) -> usize;
    fn deal(&self, settings: &ByGame, aspect: Option<f32>, dice: &mut Dice) -> Game;
    fn admits(&self, game: &Game) -> bool;
    fn next(&self, last: &Game, settings: &ByGame, dice: &mut Dice) -> Next<AnyMode>;
    fn fallback_mode(&self) -> Option<AnyMode>;
    fn scoring(&self) -> Scoring;
    fn filing(&self) -> Filing;
    fn name_of(&self, game: &Game) -> Option<String>;
    fn cuts(&self, game: &Game) -> Cuts;
    fn parts_done(&self, game: &Game) -> (usize, usize);
}

impl<M: Mode> ErasedMode for M {
    fn kind(&self) -> &'static GameKind {
        M::Puzzle::KIND
    }

    fn compare(&self, other: &dyn Any) -> Option<Ordering> {
        other.downcast_ref().map(|other| self.cmp(other))
    }

    fn fields(&self) -> Fields {
        let Ok(Value::Object(fields)) = serde_json::to_value(self) else {
            panic!("a mode is a struct")
        };
        fields
    }

    fn count(&self) -> usize {
        Mode::count(self)
    }

    fn deal(&self, settings: &ByGame, aspect: Option<f32>, dice: &mut Dice) -> Game {
        Mode::deal(self, Deal { settings: &*settings.of(M::Puzzle::KIND).get(), aspect, dice })
    }

    fn admits(&self, game: &Game) -> bool {
        Play::recover(game).is_some_and(|play| Mode::admits(self, play))
    }

    fn next(&self, last: &Game, settings: &ByGame, dice: &mut Dice) -> Next<AnyMode> {
        let last = Play::recover(last).expect("a game is filed under a mode of its own");
        let settings = settings.of(M::Puzzle::KIND).get();
        match Mode::next(self, last, Deal { settings: &*settings, aspect: None, dice }) {
            Next::Deal(game) => Next::Deal(game),
            Next::Board(mode, game) => Next::Board(mode.into(), game),
            Next::Elsewhere(mode) => Next::Elsewhere(mode.into()),
        }
    }

    fn fallback_mode(&self) -> Option<AnyMode> {
        Mode::fallback_mode(self).map(AnyMode::from)
    }

    fn scoring(&self) -> Scoring {
        Mode::scoring(self)
    }

    fn filing(&self) -> Filing {
        Mode::filing(self)
    }

    fn name_of(&self, game: &Game) -> Option<String> {
        Mode::name_of(self, Play::recover(game)?)
    }

    fn cuts(&self, game: &Game) -> Cuts {
        Play::recover(game).map_or(Cuts::WHOLE, |play| Mode::cuts(self, play))
    }

    fn parts_done(&self, game: &Game) -> (usize, usize) {
        Play::recover(game).map_or((0, 0), |play| Mode::parts_done(self, play))
    }
}

impl AnyMode {
    pub(super) fn read<M: Mode>(fields: Fields) -> Option<Self> {
        serde_json::from_value(fields.into()).ok().filter(M::exists).map(Self::from)
    }

    /// The mode as its game's own type. `None` if it belongs to another game.
    pub(crate) fn get<M: Mode>(&self) -> Option<M> {
        (&*self.0 as &dyn Any).downcast_ref().cloned()
    }

    pub fn size(&self) -> String {
        self.field("size")
    }

    pub fn variant(&self) -> String {
        self.field("variant")
    }

    pub fn sets_records(&self) -> bool {
        matches!(self.0.scoring(), Scoring::Ranked | Scoring::Endless)
    }

    pub fn is_endless(&self) -> bool {
        self.0.scoring() == Scoring::Endless
    }

    pub fn is_listed(&self) -> bool {
        self.0.scoring() != Scoring::Hidden
    }

    fn field(&self, name: &str) -> String {
        self.fields().get(name).and_then(Value::as_str).unwrap_or_default().into()
    }
}

impl<M: Mode> From<M> for AnyMode {
    fn from(mode: M) -> Self {
        Self(Arc::new(mode))
    }
}

impl std::ops::Deref for AnyMode {
    type Target = dyn ErasedMode;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Ord for AnyMode {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.compare(&*other.0).unwrap_or_else(|| self.kind().name.cmp(other.kind().name))
    }
}

impl PartialOrd for AnyMode {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for AnyMode {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for AnyMode {}
