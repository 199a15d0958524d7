//! What records and unfinished games are filed under.

use serde::{Deserialize, Serialize};

use crate::play::Position;
use crate::puzzle::sliding::{Board, Size, gentle};
use crate::puzzle::{jigsaw, seek};

/// How many boards a marathon has.
const MARATHON: usize = 5;

/// Which of the app's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Sliding,
    Jigsaw,
    Seek,
}

impl GameKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sliding => "sliding",
            Self::Jigsaw => "jigsaw",
            Self::Seek => "seek",
        }
    }
}

/// How large a game is, in that game's own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    Board(Size),
    /// The count that was asked for. The grid is the nearest that fits the picture.
    Pieces(u16),
    Level(u8),
}

impl Scale {
    /// Reads what `Display` writes.
    pub fn parse(game: GameKind, text: &str) -> Option<Self> {
        match game {
            GameKind::Sliding => text.parse().ok().map(Self::Board),
            GameKind::Jigsaw => {
                text.parse().ok().filter(|it| jigsaw::PIECES.contains(it)).map(Self::Pieces)
            }
            GameKind::Seek => {
                text.parse().ok().filter(|it| seek::LEVELS.contains(it)).map(Self::Level)
            }
        }
    }

    /// Cells, pieces or the level: what orders games of one kind.
    pub fn count(self) -> usize {
        match self {
            Self::Board(size) => size.cells(),
            Self::Pieces(pieces) => pieces.into(),
            Self::Level(level) => level.into(),
        }
    }
}

impl std::fmt::Display for Scale {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Board(size) => size.fmt(f),
            other => other.count().fmt(f),
        }
    }
}

/// How the board came to be. Variants never share a record or an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// A full shuffle, an upright jigsaw or a timed hunt.
    Classic,
    Medium,
    Easy,
    /// A full shuffle of a picture, with the gap in its corner.
    Picture,
    TimeLimit,
    MoveLimit,
    Daily,
    /// A puzzle of the exact campaign.
    Exact,
    /// A board that the player pasted or typed.
    Given,
    /// Every square from this size down to 2×2, on one clock.
    Relay,
    /// [`MARATHON`] boards on one clock.
    Marathon,
    /// The numbers hide at the first move.
    Blind,
    /// A jigsaw whose pieces start turned.
    Rotation,
    /// A hunt with no countdown.
    Untimed,
}

impl Variant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Medium => "medium",
            Self::Easy => "easy",
            Self::Picture => "picture",
            Self::TimeLimit => "time_limit",
            Self::MoveLimit => "move_limit",
            Self::Daily => "daily",
            Self::Exact => "exact",
            Self::Given => "given",
            Self::Relay => "relay",
            Self::Marathon => "marathon",
            Self::Blind => "blind",
            Self::Rotation => "rotation",
            Self::Untimed => "untimed",
        }
    }

    /// Chosen boards may be a few moves from the goal, so they set no best time or count.
    pub fn sets_records(self) -> bool {
        !matches!(self, Self::Exact | Self::Given)
    }

    /// Whether it has a ladder of sizes.
    pub fn is_strength(self) -> bool {
        matches!(
            self,
            Self::Classic | Self::Medium | Self::Easy | Self::Relay | Self::Marathon | Self::Blind
        )
    }

    /// Whether another board of this variant can be dealt at will.
    pub fn is_dealt(self) -> bool {
        self.sets_records() && self != Self::Daily
    }
}

/// A game, size and variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub scale: Scale,
    pub variant: Variant,
}

impl Key {
    pub fn sliding(size: Size, variant: Variant) -> Self {
        Self { scale: Scale::Board(size), variant }
    }

    pub fn jigsaw(pieces: u16, turning: bool) -> Self {
        let variant = if turning { Variant::Rotation } else { Variant::Classic };
        Self { scale: Scale::Pieces(pieces), variant }
    }

    pub fn seek(level: u8, timed: bool) -> Self {
        let variant = if timed { Variant::Classic } else { Variant::Untimed };
        Self { scale: Scale::Level(level), variant }
    }

    /// Where a new player of `game` starts.
    pub fn usual(game: GameKind) -> Self {
        match game {
            GameKind::Sliding => Self::classic(Size::STARTER),
            GameKind::Jigsaw => Self::jigsaw(24, false),
            GameKind::Seek => Self::seek(1, true),
        }
    }

    pub fn game(self) -> GameKind {
        match self.scale {
            Scale::Board(_) => GameKind::Sliding,
            Scale::Pieces(_) => GameKind::Jigsaw,
            Scale::Level(_) => GameKind::Seek,
        }
    }

    /// The board's size, if this is a sliding game.
    pub fn size(self) -> Option<Size> {
        if let Scale::Board(size) = self.scale { Some(size) } else { None }
    }

    /// The size of each board that a game here has to solve.
    pub fn sizes(self) -> Vec<Size> {
        match (self.size(), self.variant) {
            (Some(size), Variant::Relay) => (0..).map_while(|step| size.grown(-step)).collect(),
            (Some(size), Variant::Marathon) => vec![size; MARATHON],
            (size, _) => size.into_iter().collect(),
        }
    }

    /// Whether a game that starts at `start` can be filed here.
    pub fn admits(self, start: &Position) -> bool {
        match (self.scale, start) {
            (Scale::Board(_), _) => {
                let boards = start.boards();
                boards.iter().map(Board::size).eq(self.sizes())
                    && boards.iter().all(Board::is_solvable)
            }
            (Scale::Pieces(pieces), Position::Jigsaw(table)) => {
                self == Self::jigsaw(pieces, table.turning())
            }
            (_, Position::Seek(hunt)) => self == Self::seek(hunt.level(), hunt.timed()),
            _ => false,
        }
    }

    /// `variant` at `size` if such a board can be dealt with numbers, or else the classic game.
    pub fn dealt(size: Size, variant: Variant) -> Self {
        let possible = match variant {
            Variant::Easy | Variant::Medium => gentle::exists_for(size),
            Variant::Relay => size.width() == size.height() && size.width() > 2,
            Variant::Picture | Variant::Rotation | Variant::Untimed => false,
            _ => variant.is_dealt(),
        };
        if possible { Self::sliding(size, variant) } else { Self::classic(size) }
    }

    pub fn classic(size: Size) -> Self {
        Self::sliding(size, Variant::Classic)
    }
}
