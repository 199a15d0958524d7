//! What games are filed under: a level, or the player's own layouts.

use huarong_core::play::{Deal, Filing, Game, GameId, Mode, Next, Nothing, Play, Puzzle, Scoring};
use huarong_core::progress::Summary;
use serde::{Deserialize, Serialize};

use super::{Layout, Level};

pub struct KlotskiPuzzle;

impl Puzzle for KlotskiPuzzle {
    type Mode = KlotskiMode;
    type Position = Layout;
    type Settings = Nothing;
    type Options = Nothing;
    type Progress = Nothing;

    const NAME: &str = "klotski";
    const RATED_BY_MOVES: bool = true;

    fn usual_mode() -> KlotskiMode {
        KlotskiMode::Level(Level::FIRST)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Names", try_from = "Names")]
pub enum KlotskiMode {
    Level(Level),
    Given,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Names {
    size: String,
    variant: String,
}

impl From<KlotskiMode> for Names {
    fn from(mode: KlotskiMode) -> Self {
        let (size, variant) = match mode {
            KlotskiMode::Level(level) => (level.number().to_string(), "classic"),
            KlotskiMode::Given => ("4x5".into(), "given"),
        };
        Self { size, variant: variant.into() }
    }
}

impl TryFrom<Names> for KlotskiMode {
    type Error = &'static str;

    fn try_from(names: Names) -> Result<Self, Self::Error> {
        let mode = names.size.parse().ok().and_then(Level::new).map_or(Self::Given, Self::Level);
        (Names::from(mode) == names).then_some(mode).ok_or("no such level")
    }
}

impl KlotskiMode {
    pub fn of(start: &Layout) -> Self {
        Level::starting_at(start).map_or(Self::Given, Self::Level)
    }

    /// The first level that has not been finished, or the last.
    pub fn first_open(summary: &Summary) -> Self {
        let modes = || Level::all().map(Self::Level);
        let open = modes().find(|&mode| summary.record(&mode.into()).finished() == 0);
        open.or(modes().last()).unwrap_or(Self::Given)
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}

/// A game on `start`, which takes `fewest` steps.
pub fn new_game(id: GameId, start: Layout, fewest: u32) -> Game {
    let mut game = Game::new(id, start);
    game.options.par = Some(fewest);
    game
}

impl Mode for KlotskiMode {
    type Puzzle = KlotskiPuzzle;

    fn count(&self) -> usize {
        self.level().map_or(0, |level| level.number().into())
    }

    fn deal(&self, Deal { dice, .. }: Deal<KlotskiPuzzle>) -> Game {
        let level = self.level().unwrap_or(Level::FIRST);
        new_game(GameId::new(dice), level.layout(), level.fewest_steps())
    }

    fn admits(&self, play: Play<KlotskiPuzzle>) -> bool {
        play.options.par.is_some()
            && self.level().is_none_or(|level| level.layout() == *play.start())
    }

    /// The next level after a win, and otherwise the same layout. Playing a layout again is not practice,
    /// since a layout is the same every time.
    fn next(
        &self,
        last: Play<KlotskiPuzzle>,
        Deal { dice, .. }: Deal<KlotskiPuzzle>,
    ) -> Next<Self> {
        if let Some(level) = self.level().and_then(Level::next).filter(|_| last.is_won()) {
            return Next::Elsewhere(Self::Level(level));
        }
        let mut game = last.restarted(GameId::new(dice));
        (game.practice, game.assisted) = (false, false);
        Next::Deal(game)
    }

    fn filing(&self) -> Filing {
        self.level().map_or(Filing::OwnBoards, |_| Filing::One)
    }

    fn name_of(&self, play: Play<KlotskiPuzzle>) -> Option<String> {
        Some(play.start().to_string().replace('/', "-"))
    }

    fn fallback_mode(&self) -> Option<Self> {
        self.level().is_none().then(KlotskiPuzzle::usual_mode)
    }

    fn scoring(&self) -> Scoring {
        self.level().map_or(Scoring::Counted, |_| Scoring::Ranked)
    }
}
