//! What games are filed under: a level, the player's own layouts, or fresh layouts of one strength.

use huarong_core::play::{Deal, Filing, Game, GameId, Mode, Next, Nothing, Play, Puzzle, Scoring};
use huarong_core::progress::Summary;
use serde::{Deserialize, Serialize};

use super::{Layout, Level, Strength};

pub struct KlotskiPuzzle;

impl Puzzle for KlotskiPuzzle {
    type Mode = KlotskiMode;
    type Position = Layout;
    type Settings = Nothing;
    type Options = Options;
    type Progress = Nothing;

    const NAME: &str = "klotski";
    const RATED_BY_MOVES: bool = true;

    fn usual_mode() -> KlotskiMode {
        KlotskiMode::Level(Level::FIRST)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The layout was dealt, so playing on from its replay does not make it the player's own.
    fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Names", try_from = "Names")]
pub enum KlotskiMode {
    Level(Level),
    Given,
    Fresh(Strength),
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
            KlotskiMode::Fresh(strength) => (strength.name().into(), "fresh"),
        };
        Self { size, variant: variant.into() }
    }
}

impl TryFrom<Names> for KlotskiMode {
    type Error = &'static str;

    fn try_from(names: Names) -> Result<Self, Self::Error> {
        let level = names.size.parse().ok().and_then(Level::new).map(Self::Level);
        let mut modes =
            level.into_iter().chain([Self::Given]).chain(Strength::ALL.map(Self::Fresh));
        modes.find(|&mode| Names::from(mode) == names).ok_or("no such level")
    }
}

impl KlotskiMode {
    pub fn of(start: &Layout) -> Self {
        Level::starting_at(start).map_or(Self::Given, Self::Level)
    }

    /// Where `play` was filed.
    pub fn of_play(play: Play<KlotskiPuzzle>) -> Self {
        let fewest = play.options.par.filter(|_| play.own_options().fresh).unwrap_or(0);
        let strength = Strength::ALL.into_iter().find(|it| it.steps().contains(&fewest));
        strength.map_or_else(|| Self::of(play.start()), Self::Fresh)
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
        if let Self::Fresh(strength) = self {
            let ((start, fewest), options) = (strength.deal(dice), Options { fresh: true });
            let mut game = Game::with_options::<KlotskiPuzzle>(GameId::new(dice), start, options);
            game.options.par = Some(fewest);
            return game;
        }
        let level = self.level().unwrap_or(Level::FIRST);
        new_game(GameId::new(dice), level.layout(), level.fewest_steps())
    }

    fn admits(&self, play: Play<KlotskiPuzzle>) -> bool {
        play.options.par.is_some()
            && self.level().is_none_or(|level| level.layout() == *play.start())
    }

    /// Another fresh layout, or the next level after a win, and otherwise the same layout. Playing a layout
    /// again is not practice, since a layout is the same every time.
    fn next(&self, last: Play<KlotskiPuzzle>, deal: Deal<KlotskiPuzzle>) -> Next<Self> {
        if let Self::Fresh(_) = self {
            return Next::Deal(self.deal(deal));
        }
        if let Some(level) = self.level().and_then(Level::next).filter(|_| last.is_won()) {
            return Next::Elsewhere(Self::Level(level));
        }
        let mut game = last.restarted(GameId::new(deal.dice));
        (game.practice, game.assisted) = (false, false);
        Next::Deal(game)
    }

    fn filing(&self) -> Filing {
        if *self == Self::Given { Filing::OwnBoards } else { Filing::One }
    }

    fn name_of(&self, play: Play<KlotskiPuzzle>) -> Option<String> {
        Some(play.start().to_string().replace('/', "-"))
    }

    fn fallback_mode(&self) -> Option<Self> {
        (*self == Self::Given).then(KlotskiPuzzle::usual_mode)
    }

    fn scoring(&self) -> Scoring {
        self.level().map_or(Scoring::Counted, |_| Scoring::Ranked)
    }
}
