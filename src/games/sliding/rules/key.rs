//! The sizes and variants, and how a game of each is dealt.

use serde::{Deserialize, Serialize};

use super::{Board, Course, Drill, GapStart, Size, campaign, gentle, limits, shuffle, solver};
use crate::dice::Dice;
use crate::play::{
    Cuts, Filing, Game, GameId, GameKind, Key, Limit, Log, Next, Params, PictureUse, Settings,
    as_text,
};

/// How many boards a marathon has.
const MARATHON: usize = 5;

pub static KIND: GameKind = GameKind {
    name: "sliding",
    variants: &[
        "classic",
        "medium",
        "easy",
        "relay",
        "marathon",
        "blind",
        "picture",
        "time_limit",
        "move_limit",
        "daily",
        "past_daily",
    ],
    rated_by_moves: true,
    is_raced: true,
    is_leisurely: false,
    paused_at_launch: false,
    pictures: Some(PictureUse {
        list: "pictures",
        usual: || Variant::Picture.at(Size::FIFTEEN),
        takes_its_shape: false,
    }),
    usual: || Variant::Classic.at(Size::STARTER),
    read_key: Key::read::<SlidingKey>,
    read_log: Log::<Course>::read,
};

/// How the board came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// A full shuffle.
    #[default]
    Classic,
    Medium,
    Easy,
    /// A full shuffle of a picture, with the gap in its corner.
    Picture,
    TimeLimit,
    MoveLimit,
    Daily,
    /// The daily puzzle of an earlier day, which leaves today's game where it is.
    PastDaily,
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
    #[serde(untagged)]
    Drill(Drill),
}

impl Variant {
    pub fn at(self, size: Size) -> Key {
        SlidingKey { size, variant: self }.into()
    }

    /// This variant at `size` if such a board can be dealt with numbers, or else the classic game.
    pub fn dealt_at(self, size: Size) -> Key {
        let possible = match self {
            Self::Easy | Self::Medium => gentle::exists_for(size),
            Self::Relay => size.width() == size.height() && size.width() > 2,
            Self::Picture => false,
            Self::Drill(drill) => drill.board().size() == size,
            _ => self.is_dealt(),
        };
        if possible { self.at(size) } else { Self::Classic.at(size) }
    }

    pub fn has_size_ladder(self) -> bool {
        matches!(
            self,
            Self::Classic | Self::Medium | Self::Easy | Self::Relay | Self::Marathon | Self::Blind
        )
    }

    /// Whether another board of this variant can be dealt at will.
    fn is_dealt(self) -> bool {
        !matches!(self, Self::Daily | Self::PastDaily | Self::Exact | Self::Given)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SlidingKey {
    #[serde(with = "as_text")]
    pub size: Size,
    pub variant: Variant,
}

impl SlidingKey {
    pub fn drill(self) -> Option<Drill> {
        if let Variant::Drill(drill) = self.variant { Some(drill) } else { None }
    }

    /// Where to go on from `game` at another `size`, in the same way of playing if that has sizes.
    pub fn resized(self, size: Size, game: &Game) -> Key {
        match game.terms.picture {
            Some(_) => Variant::Picture.at(size),
            None => self.variant.dealt_at(size),
        }
    }

    /// The size of each board that a game here has to solve.
    fn sizes(self) -> Vec<Size> {
        match self.variant {
            Variant::Relay => (0..).map_while(|step| self.size.grown(-step)).collect(),
            Variant::Marathon => vec![self.size; MARATHON],
            _ => vec![self.size],
        }
    }
}

impl Drill {
    pub fn key(self) -> Key {
        Variant::Drill(self).at(self.board().size())
    }

    /// After the first steps comes the first level, and after the method a board to use it on.
    fn sequel(self) -> Key {
        let size = if self.is_first_step() { Size::SMALLEST } else { Size::STARTER };
        self.next().map_or(Variant::Classic.at(size), Self::key)
    }

    fn deal(self, id: GameId) -> Game {
        let course = self.course();
        let steps = solver::lessons_for(&course);
        let mut game = Game::new(id, course);
        game.terms.par = Some(steps.iter().map(|step| step.moves.len() as u32).sum());
        game
    }
}

impl Params for SlidingKey {
    fn kind(&self) -> &'static GameKind {
        &KIND
    }

    fn count(&self) -> usize {
        self.size.cells()
    }

    fn deal(&self, settings: Settings, dice: &mut Dice) -> Game {
        let corner = settings.gap_in_corner || self.variant == Variant::Picture;
        let gap = if corner { GapStart::Corner } else { GapStart::Anywhere };
        let id = GameId::new(dice);
        if let Some(drill) = self.drill() {
            return drill.deal(id);
        }
        let board = |size| match self.variant {
            Variant::Easy => gentle::easy(size, gap, dice),
            Variant::Medium => gentle::medium(size, gap, dice),
            _ => shuffle(size, gap, dice),
        };
        let course = Course::new(self.sizes().into_iter().map(board).collect());
        let mut game = Game::new(id, course.expect("a shuffle is solvable and not solved"));
        if matches!(self.variant, Variant::TimeLimit | Variant::MoveLimit) {
            game.terms.limit =
                Some(limits::offered(self.size, self.variant == Variant::TimeLimit, 4));
        }
        game
    }

    fn admits(&self, game: &Game) -> bool {
        let boards = game.position().map_or(&[][..], Course::starts);
        boards.iter().map(Board::size).eq(self.sizes()) && boards.iter().all(Board::is_solvable)
    }

    fn exists(&self) -> bool {
        self.drill().is_none_or(|drill| drill.board().size() == self.size)
    }

    /// Exact puzzles and drills follow one another. Any other board that was not dealt is followed
    /// by its size's own game.
    fn next(&self, last: &Game, settings: Settings, dice: &mut Dice) -> Next {
        let following = |it: u16| if last.is_lost() { it } else { it % campaign::COUNT + 1 };
        let number = last.terms.puzzle.map(following);
        if let Some((key, game)) = number.and_then(|it| exact_puzzle(it, GameId::new(dice))) {
            return Next::Puzzle(key, game);
        }
        if let Some(drill) = self.drill().filter(|_| last.is_won()) {
            return Next::Elsewhere(drill.sequel());
        }
        if !self.variant.is_dealt() {
            return Next::Elsewhere(self.resized(self.size, last));
        }
        let mut game = self.deal(settings, dice).on(last.terms.picture.clone());
        game.terms.limit = last.terms.limit.map(|limit| limits::chosen(limit, self.size));
        Next::Deal(game)
    }

    fn filing(&self) -> Filing {
        match self.variant {
            Variant::Picture => Filing::ByPicture,
            Variant::Daily | Variant::PastDaily => Filing::ByDay,
            _ => Filing::One,
        }
    }

    fn cuts(&self, _: &Game) -> Cuts {
        Cuts { columns: self.size.width() as u16, rows: self.size.height() as u16, cell: 1.0 }
    }

    fn progress(&self, game: &Game) -> (usize, usize) {
        let tiles = self.size.cells() - 1;
        let home = |course: &Course| (0..tiles).filter(|&at| course.board().is_home(at)).count();
        (game.position().map_or(0, home), tiles)
    }

    fn stand_in(&self) -> Option<Key> {
        Some(self.variant.dealt_at(self.size))
    }

    /// Chosen boards may be a few moves from the goal.
    fn sets_records(&self) -> bool {
        !matches!(self.variant, Variant::Exact | Variant::Given | Variant::Drill(_))
    }

    fn counts_in_totals(&self) -> bool {
        !matches!(self.variant, Variant::Given | Variant::Drill(_))
    }

    fn is_listed(&self) -> bool {
        self.drill().is_none()
    }

    /// Memorising a board for a blind solve takes as long as it takes.
    fn has_inspection(&self) -> bool {
        self.variant.has_size_ladder() && self.variant != Variant::Blind
    }

    fn is_outdated(&self, old: Settings, new: Settings) -> bool {
        self.variant.has_size_ladder() && old.gap_in_corner != new.gap_in_corner
    }
}

/// Puzzle `number` of the exact campaign, if there is one.
pub fn exact_puzzle(number: u16, id: GameId) -> Option<(Key, Game)> {
    let (board, moves) = campaign::puzzle(number)?;
    let key = Variant::Exact.at(board.size());
    let mut game = Game::new(id, Course::from(board));
    game.terms.puzzle = Some(number);
    game.terms.limit = Some(Limit::Moves(moves));
    game.terms.par = Some(moves);
    Some((key, game))
}
