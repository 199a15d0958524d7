//! The levels and variants, and how a round is dealt.

use serde::{Deserialize, Serialize};

use super::{LEVELS, Round};
use crate::dice::Dice;
use crate::play::{Game, GameId, GameKind, Key, Log, Params, Settings, as_text};
use crate::progress::Summary;

pub static KIND: GameKind = GameKind {
    name: "seek",
    variants: &["classic", "untimed", "endless"],
    rated_by_moves: false,
    is_raced: false,
    is_leisurely: false,
    paused_at_launch: true,
    pictures: None,
    usual: || SeekKey::new(1, true).into(),
    read_key: Key::read::<SeekKey>,
    read_log: Log::<Round>::read,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Variant {
    Classic,
    /// There is no countdown.
    Untimed,
    /// Scene after scene, for as long as the countdown lasts.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeekKey {
    /// 0 for Endless.
    #[serde(rename = "size", with = "as_text")]
    pub level: u8,
    variant: Variant,
}

impl SeekKey {
    pub const ENDLESS: Self = Self { level: 0, variant: Variant::Endless };

    pub fn new(level: u8, timed: bool) -> Self {
        Self { level, variant: if timed { Variant::Classic } else { Variant::Untimed } }
    }

    /// The first level that has not been won, or the last.
    pub fn first_open(summary: &Summary, timed: bool) -> Self {
        let open = |&level: &u8| summary.record(&Self::new(level, timed).into()).solves == 0;
        Self::new(LEVELS.into_iter().find(open).unwrap_or(*LEVELS.end()), timed)
    }

    pub fn next_level(self) -> Option<Self> {
        Some(Self { level: self.level + 1, ..self }).filter(Self::exists)
    }
}

impl Params for SeekKey {
    fn kind(&self) -> &'static GameKind {
        &KIND
    }

    fn count(&self) -> usize {
        self.level.into()
    }

    fn deal(&self, _: Settings, dice: &mut Dice) -> Game {
        let round = match self.variant {
            Variant::Endless => Round::endless(dice),
            variant => Round::deal(self.level, variant == Variant::Classic, dice),
        };
        Game::new(GameId::new(dice), round)
    }

    fn admits(&self, game: &Game) -> bool {
        game.position::<Round>().is_some_and(|it| {
            *self == if it.is_endless() { Self::ENDLESS } else { Self::new(it.level(), it.timed()) }
        })
    }

    fn exists(&self) -> bool {
        if self.is_endless() { self.level == 0 } else { LEVELS.contains(&self.level) }
    }

    fn is_endless(&self) -> bool {
        self.variant == Variant::Endless
    }
}
