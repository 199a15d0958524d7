//! How one game ended.

use std::hash::Hasher;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};
use siphasher::sip128::{Hasher128, SipHasher24};

use crate::play::{AnyMode, Game, GameId, Stamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved,
    GivenUp,
    /// A challenge's limit ran out.
    Lost,
    /// An import made another game current in this game's place. This outcome counts for nothing.
    SetAside,
}

impl Outcome {
    /// How `game` ends if it ends now.
    pub fn of(game: &Game) -> Self {
        match (game.is_won(), game.is_lost()) {
            (true, _) => Self::Solved,
            (_, true) => Self::Lost,
            _ => Self::GivenUp,
        }
    }

    /// The outcome's name in saved files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::GivenUp => "given_up",
            Self::Lost => "lost",
            Self::SetAside => "set_aside",
        }
    }

    /// Whether a game with this outcome counts in averages. A solve with help does not, because its time says nothing
    /// about the player. An unsolved game is a DNF even if the player had help.
    pub fn is_attempt(self, assisted: bool, practice: bool) -> bool {
        match self {
            Self::Solved => !practice && !assisted,
            Self::GivenUp | Self::Lost => !practice,
            Self::SetAside => false,
        }
    }
}

/// Identifies one ending of a game. The ID is a hash of how the game was played, so every device agrees on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ResultId(pub GameId);

impl ResultId {
    /// Saved files hold these IDs, so no release may work them out differently.
    pub fn of(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> Self {
        let mut hasher = SipHasher24::new();
        parts.into_iter().for_each(|part| hasher.write(part.as_ref()));
        Self(GameId(hasher.finish128().as_u128()))
    }
}

/// An ended game, with everything needed to replay it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub mode: AnyMode,
    /// The player's local time, which holds UTC and the offset both.
    pub ended: DateTime<FixedOffset>,
    pub outcome: Outcome,
    /// The game, its clock stopped.
    pub game: Game,
}

impl GameResult {
    /// Two copies of a game that were given up at the same move have the same ID, however long each copy lay open.
    pub fn id(&self) -> ResultId {
        let (game, moves) = (&self.game, self.game.all_moves());
        let (moves, mut times) = moves.map(|all| (all.moves, all.times)).unwrap_or_default();
        times.extend((self.outcome == Outcome::Solved).then(|| game.time()));
        let flags = [self.outcome == Outcome::SetAside, self.outcome == Outcome::Lost];
        let flags = [flags, [game.assisted, game.practice]].concat().into_iter().map(u8::from);
        let times = times.iter().flat_map(|time| (time.as_millis() as u64).to_le_bytes());
        ResultId::of([
            game.id.0.to_le_bytes().into(),
            flags.collect(),
            moves.into_bytes(),
            times.collect::<Vec<_>>(),
        ])
    }

    /// 1 to 3, or 0 for a game that earns none or has no par yet.
    pub fn stars(&self) -> u8 {
        let (game, is_solved) = (&self.game, self.outcome == Outcome::Solved);
        let earns = is_solved && self.mode.sets_records() && !game.practice && !game.watched;
        if earns { game.stars().min(if game.assisted { 1 } else { 3 }) } else { 0 }
    }

    /// What this result adds to the time played.
    pub fn effort(&self) -> Duration {
        match self.outcome {
            Outcome::SetAside => Duration::ZERO,
            _ => self.game.time().saturating_sub(self.game.inherited),
        }
    }

    /// This result's game, ready to be continued as practice under a new `id`. The saved result does not change.
    pub fn taken_up(self, id: GameId) -> Game {
        let (effort, mut game) = (self.effort(), self.game);
        (game.id, game.practice, game.stamp) = (id, true, Stamp::default());
        game.inherited += effort;
        game
    }
}
