//! What games are filed under, and how a game is dealt there.

use huarong_core::play::{
    Cuts, Deal, Filing, Game, GameId, Limit, Mode, Next, PictureUse, Play, Puzzle, Scoring, as_text,
};
use serde::{Deserialize, Serialize};

use super::{
    Board, BoardSequence, Drill, Exercise, GapStart, Options, Round, SeriesDone, Settings, Size,
    Variant, campaign, gentle, limits, shuffle_for,
};

pub struct SlidingPuzzle;

impl Puzzle for SlidingPuzzle {
    type Mode = SlidingMode;
    type Position = BoardSequence;
    type Settings = Settings;
    type Options = Options;
    type Progress = SeriesDone;

    const NAME: &str = "sliding";
    const RATED_BY_MOVES: bool = true;
    const PICTURES: Option<PictureUse> = Some(PictureUse {
        list: "pictures",
        usual: || Variant::Picture.at(Size::FIFTEEN).into(),
        takes_its_shape: false,
    });

    fn usual_mode() -> SlidingMode {
        Variant::Classic.at(Size::STARTER)
    }

    fn is_tuned_for_speed(settings: &Settings) -> bool {
        *settings != settings.without_speed()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SlidingMode {
    #[serde(with = "as_text")]
    pub size: Size,
    pub variant: Variant,
}

impl SlidingMode {
    pub fn exercise(self) -> Option<Exercise> {
        if let Variant::Drill(exercise) = self.variant { Some(exercise) } else { None }
    }

    pub fn drill(self) -> Option<Drill> {
        self.exercise().map(|exercise| exercise.drill)
    }

    /// Whether the inspection setting limits the look at a fresh deal. A blind solve has that look on the clock.
    pub fn has_inspection(self) -> bool {
        self.variant.has_size_ladder() && self.variant != Variant::Blind
    }

    /// Whether its boards are fully shuffled.
    pub fn is_full_shuffle(self) -> bool {
        match self.variant {
            Variant::Easy | Variant::Medium | Variant::PictureEasy | Variant::PictureMedium => {
                false
            }
            Variant::Daily | Variant::PastDaily => self.size == Size::FIFTEEN,
            _ => self.scoring() == Scoring::Ranked,
        }
    }

    /// Where to go on from `game` at another `size`, in the same way of playing if that has sizes.
    pub fn resized(self, size: Size, game: &Game) -> SlidingMode {
        match game.options.picture {
            Some(_) if self.variant.is_picture() && gentle::exists_for(size) => {
                self.variant.at(size)
            }
            Some(_) => Variant::Picture.at(size),
            None => self.variant.dealt_at(size),
        }
    }

    /// The size of each board that a game here has to solve.
    pub fn sizes(self) -> Vec<Size> {
        match self.variant {
            Variant::Relay => (0..).map_while(|step| self.size.grown(-step)).collect(),
            Variant::Marathon => vec![self.size; 5],
            Variant::Marathon10 => vec![self.size; 10],
            Variant::Marathon42 => vec![self.size; 42],
            _ => vec![self.size],
        }
    }
}

impl Mode for SlidingMode {
    type Puzzle = SlidingPuzzle;

    fn count(&self) -> usize {
        self.size.cells()
    }

    fn deal(&self, Deal { settings, dice, .. }: Deal<SlidingPuzzle>) -> Game {
        let corner = settings.gap_in_corner || self.variant.is_picture();
        let gap = if corner { GapStart::Corner } else { GapStart::Anywhere };
        let id = GameId::new(dice);
        if let Some(exercise) = self.exercise() {
            return exercise.deal(id, dice);
        }
        let board = |size| match self.variant {
            Variant::Easy | Variant::PictureEasy => gentle::easy(size, gap, dice),
            Variant::Medium | Variant::PictureMedium => gentle::medium(size, gap, dice),
            _ => shuffle_for(size, self.variant.goal(), gap, dice),
        };
        let sequence = BoardSequence::new(self.sizes().into_iter().map(board).collect());
        let mut game = Game::new(id, sequence.expect("a shuffle is solvable and not solved"));
        if matches!(self.variant, Variant::TimeLimit | Variant::MoveLimit) {
            game.options.limit =
                Some(limits::offered(self.size, self.variant == Variant::TimeLimit, 4));
        }
        game
    }

    fn admits(&self, play: Play<SlidingPuzzle>) -> bool {
        let boards = play.position().starts();
        let has_any_goal = matches!(self.variant, Variant::Given | Variant::Stage);
        let fits = |board: &Board| {
            board.is_solvable() && (has_any_goal || board.goal() == self.variant.goal())
        };
        boards.iter().map(Board::size).eq(self.sizes()) && boards.iter().all(fits)
    }

    fn exists(&self) -> bool {
        match self.variant {
            Variant::PictureMedium | Variant::PictureEasy => gentle::exists_for(self.size),
            _ => self.drill().is_none_or(|drill| drill.size() == self.size),
        }
    }

    /// Exact puzzles and drills follow one another. Any other board that was not dealt is followed
    /// by its size's own game.
    fn next(&self, last: Play<SlidingPuzzle>, deal: Deal<SlidingPuzzle>) -> Next<Self> {
        let following = |it: u16| if last.is_lost() { it } else { it % campaign::COUNT + 1 };
        let number = last.own_options().puzzle.map(following);
        if let Some((mode, game)) = number.and_then(|it| exact_puzzle(it, GameId::new(deal.dice))) {
            return Next::Board(mode, game);
        }
        match self.exercise() {
            Some(exercise @ Exercise { round: Round::Alone, .. }) => {
                return Next::Deal(exercise.deal_after(last.start(), deal.dice));
            }
            Some(exercise) if last.is_won() => return Next::Elsewhere(exercise.sequel()),
            _ => {}
        }
        if !self.variant.is_dealt() {
            let same_goal = [Variant::Snake, Variant::Spiral]
                .into_iter()
                .find(|variant| variant.goal() == last.start().board().goal());
            return Next::Elsewhere(
                same_goal.unwrap_or(self.variant).at(self.size).resized(self.size, &last),
            );
        }
        let mut game = self.deal(deal).on(last.options.picture.clone());
        game.options.limit = last.options.limit.map(|limit| limits::chosen(limit, self.size));
        Next::Deal(game)
    }

    fn filing(&self) -> Filing {
        match self.variant {
            variant if variant.is_picture() => Filing::ByPicture,
            Variant::Daily | Variant::PastDaily => Filing::SetBoards,
            _ => Filing::One,
        }
    }

    fn name_of(&self, play: Play<SlidingPuzzle>) -> Option<String> {
        play.own_options().day.map(|day| day.to_string())
    }

    fn cuts(&self, _: Play<SlidingPuzzle>) -> Cuts {
        Cuts { columns: self.size.width() as u16, rows: self.size.height() as u16, cell: 1.0 }
    }

    fn parts_done(&self, play: Play<SlidingPuzzle>) -> (usize, usize) {
        (play.position().board().tiles_home(), self.size.cells() - 1)
    }

    fn fallback_mode(&self) -> Option<Self> {
        Some(self.variant.dealt_at(self.size))
    }

    /// Chosen boards may be a few moves from the goal, and so set no record.
    fn scoring(&self) -> Scoring {
        match self.variant {
            Variant::Exact => Scoring::Counted,
            Variant::Given => Scoring::Listed,
            Variant::Drill(_) | Variant::Stage => Scoring::Hidden,
            _ => Scoring::Ranked,
        }
    }
}

/// Puzzle `number` of the exact campaign, if there is one.
pub fn exact_puzzle(number: u16, id: GameId) -> Option<(SlidingMode, Game)> {
    let (board, moves) = campaign::puzzle(number)?;
    let mode = Variant::Exact.at(board.size());
    let mut game = Game::with_options::<SlidingPuzzle>(
        id,
        board.into(),
        Options { puzzle: Some(number), ..Options::default() },
    );
    game.options.limit = Some(Limit::Moves(moves));
    game.options.par = Some(moves);
    Some((mode, game))
}
