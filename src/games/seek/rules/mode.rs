//! The levels and variants, and how a round is dealt.

use huarong_core::play::{Deal, Game, GameId, Mode, Nothing, Play, Puzzle, Scoring, as_text};
use huarong_core::progress::Summary;
use serde::{Deserialize, Serialize};

use super::{LEVELS, Round};

pub struct SeekPuzzle;

impl Puzzle for SeekPuzzle {
    type Mode = SeekMode;
    type Position = Round;
    type Settings = Settings;
    type Options = Nothing;
    type Progress = Nothing;

    const NAME: &str = "seek";

    fn usual_mode() -> SeekMode {
        Variant::Classic.at(1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A scene that would drift stands still.
    pub belt_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    Classic,
    /// There is no countdown.
    Untimed,
    /// There is no countdown, and every card is a picture.
    Pictures,
    /// Scene after scene, for as long as the countdown lasts.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeekMode {
    /// 0 for Endless.
    #[serde(rename = "size", with = "as_text")]
    pub level: u8,
    pub variant: Variant,
}

impl Variant {
    /// The ways to play a level.
    pub const OF_LEVELS: [Self; 3] = [Self::Classic, Self::Untimed, Self::Pictures];

    pub fn at(self, level: u8) -> SeekMode {
        SeekMode { level, variant: self }
    }
}

impl SeekMode {
    pub const ENDLESS: Self = Self { level: 0, variant: Variant::Endless };

    /// The first level that has not been won, or the last.
    pub fn first_open(summary: &Summary, variant: Variant) -> Self {
        let open = |&level: &u8| summary.record(&variant.at(level).into()).finished() == 0;
        variant.at(LEVELS.into_iter().find(open).unwrap_or(*LEVELS.end()))
    }

    pub fn next_level(self) -> Option<Self> {
        Some(Self { level: self.level + 1, ..self }).filter(Self::exists)
    }
}

impl Mode for SeekMode {
    type Puzzle = SeekPuzzle;

    fn count(&self) -> usize {
        self.level.into()
    }

    fn deal(&self, Deal { dice, .. }: Deal<SeekPuzzle>) -> Game {
        let round = match self.variant {
            Variant::Endless => Round::endless(dice),
            Variant::Pictures => Round::in_pictures(self.level, dice),
            variant => Round::deal(self.level, variant == Variant::Classic, dice),
        };
        Game::new(GameId::new(dice), round)
    }

    fn admits(&self, play: Play<SeekPuzzle>) -> bool {
        let round = play.position();
        match self.variant {
            Variant::Endless => round.is_endless(),
            variant => {
                !round.is_endless()
                    && round.level() == self.level
                    && round.timed() == (variant == Variant::Classic)
            }
        }
    }

    fn exists(&self) -> bool {
        if self.variant == Variant::Endless {
            self.level == 0
        } else {
            LEVELS.contains(&self.level)
        }
    }

    fn scoring(&self) -> Scoring {
        if self.variant == Variant::Endless { Scoring::Endless } else { Scoring::Ranked }
    }
}
