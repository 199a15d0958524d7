//! What games are filed under: a level, or the player's own layouts.

use serde::{Deserialize, Serialize};

use super::{Layout, Level};
use crate::dice::Dice;
use crate::play::{Filing, Game, GameId, GameKind, Key, Log, Next, Params, Settings};
use crate::progress::Summary;

pub static KIND: GameKind = GameKind {
    name: "klotski",
    variants: &["classic", "given"],
    rated_by_moves: true,
    is_raced: false,
    is_leisurely: false,
    paused_at_launch: false,
    pictures: None,
    usual: || KlotskiKey::Level(Level::FIRST).into(),
    read_key: Key::read::<KlotskiKey>,
    read_log: Log::<Layout>::read,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Names", try_from = "Names")]
pub enum KlotskiKey {
    Level(Level),
    Given,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Names {
    size: String,
    variant: String,
}

impl From<KlotskiKey> for Names {
    fn from(key: KlotskiKey) -> Self {
        let (size, variant) = match key {
            KlotskiKey::Level(level) => (level.number().to_string(), "classic"),
            KlotskiKey::Given => ("4x5".into(), "given"),
        };
        Self { size, variant: variant.into() }
    }
}

impl TryFrom<Names> for KlotskiKey {
    type Error = &'static str;

    fn try_from(names: Names) -> Result<Self, Self::Error> {
        let key = names.size.parse().ok().and_then(Level::new).map_or(Self::Given, Self::Level);
        (Names::from(key) == names).then_some(key).ok_or("no such level")
    }
}

impl KlotskiKey {
    pub fn of(start: &Layout) -> Self {
        Level::starting_at(start).map_or(Self::Given, Self::Level)
    }

    /// The first level that has not been won without help, or the last.
    pub fn first_open(summary: &Summary) -> Self {
        let keys = || Level::all().map(Self::Level);
        let open = keys().find(|&key| summary.record(&key.into()).solves == 0);
        open.or(keys().last()).unwrap_or(Self::Given)
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}

/// A game on `start`, which takes `fewest` steps.
pub fn new_game(id: GameId, start: Layout, fewest: u32) -> Game {
    let mut game = Game::new(id, start);
    game.terms.par = Some(fewest);
    game
}

impl Params for KlotskiKey {
    fn kind(&self) -> &'static GameKind {
        &KIND
    }

    fn count(&self) -> usize {
        self.level().map_or(0, |level| level.number().into())
    }

    fn deal(&self, _: Settings, dice: &mut Dice) -> Game {
        let level = self.level().unwrap_or(Level::FIRST);
        new_game(GameId::new(dice), level.layout(), level.fewest_steps())
    }

    fn admits(&self, game: &Game) -> bool {
        let starts = |log: &Log<Layout>| self.level().is_none_or(|it| it.layout() == log.start);
        game.terms.par.is_some() && game.log().is_some_and(starts)
    }

    /// The next level after a win, and otherwise the same layout. That is no practice, as a restart
    /// of a shuffle is: a layout is the same every time, so there is nothing to have seen.
    fn next(&self, last: &Game, _: Settings, dice: &mut Dice) -> Next {
        if let Some(level) = self.level().and_then(Level::next).filter(|_| last.is_won()) {
            return Next::Elsewhere(Self::Level(level).into());
        }
        let mut game = last.restarted(GameId::new(dice));
        (game.practice, game.assisted) = (false, false);
        Next::Deal(game)
    }

    fn filing(&self) -> Filing {
        self.level().map_or(Filing::ByStart, |_| Filing::One)
    }

    fn stand_in(&self) -> Option<Key> {
        self.level().is_none().then(KIND.usual)
    }

    fn sets_records(&self) -> bool {
        self.level().is_some()
    }
}
