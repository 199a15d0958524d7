//! Choosing which game is current. Whatever returns a bool says whether it replaced another game.

use chrono::NaiveDate;

use super::{Now, Session, deal};
use crate::picture::Framing;
use crate::play::{Game, GameId, Limit, Position, Slot};
use crate::progress::{Key, Scale, Variant};
use crate::puzzle::jigsaw::Grid;
use crate::puzzle::seek;
use crate::puzzle::sliding::{Board, Size, campaign, daily};
use crate::store::Place;

/// A board that a player gave and that is worth playing.
#[derive(Clone, Debug)]
pub struct GivenBoard(Board);

/// Why a given board is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error(
        "this board is unsolvable: slides can never put it in order; swapping any two tiles would fix that"
    )]
    Unsolvable,
    #[error(
        "this board is unsolvable here, where the gap ends last; it suits a goal with the gap first, as in Korf's paper"
    )]
    GapFirst,
    #[error("this board is already solved")]
    Solved,
}

impl GivenBoard {
    pub fn new(board: Board) -> Result<Self, Unplayable> {
        match (board.is_solvable(), board.is_solved()) {
            (false, _) if board.suits_gap_first() => Err(Unplayable::GapFirst),
            (false, _) => Err(Unplayable::Unsolvable),
            (_, true) => Err(Unplayable::Solved),
            _ => Ok(Self(board)),
        }
    }
}

impl Session {
    /// Makes the game at `key` current, dealing one if there is none.
    pub fn open(&mut self, key: Key, now: Now) {
        self.switch(key, now, |session| session.deal(key));
    }

    /// Plays a picture of this `aspect` as tiles or as a jigsaw, resuming it with this crop if it
    /// is the one at `key`.
    pub fn open_picture(&mut self, key: Key, framing: Framing, aspect: f32, now: Now) -> bool {
        let mut game = match key.scale {
            Scale::Pieces(pieces) => {
                deal::jigsaw(key, Grid::fit(pieces, aspect), framing.clone(), &mut self.dice)
            }
            _ => self.deal(key),
        };
        game.terms.picture = Some(framing.clone());
        let same = |game: &Game| game.terms.picture.as_ref().is_some_and(|it| it.id == framing.id);
        let replaced = self.open_unless(key, game, same, now);
        self.slot.game.terms.picture.iter_mut().for_each(|shown| shown.crop = framing.crop);
        replaced
    }

    pub fn open_given(
        &mut self,
        GivenBoard(board): GivenBoard,
        picture: Option<Framing>,
        now: Now,
    ) -> bool {
        let (key, start) = (Key::sliding(board.size(), Variant::Given), Position::Sliding(board));
        let game = self.game_on(start.clone());
        let replaced = self.open_unless(key, game, |game| *game.start() == start, now);
        let shown = &mut self.slot.game.terms.picture;
        *shown = picture.or(shown.take());
        replaced
    }

    pub fn open_challenge(&mut self, size: Size, limit: Limit, now: Now) -> bool {
        let variant =
            if limit.duration().is_some() { Variant::TimeLimit } else { Variant::MoveLimit };
        let key = Key::sliding(size, variant);
        let mut game = self.deal(key);
        game.terms.limit = Some(limit);
        let same = |Game { terms, .. }: &Game| {
            terms.limit.is_some_and(|it| it == limit.raised(terms.par) || it.chosen(size) == limit)
        };
        self.open_unless(key, game, same, now)
    }

    /// Plays puzzle `number` of the exact campaign, if there is one.
    pub fn open_exact(&mut self, number: u16, now: Now) -> bool {
        let Some((board, moves)) = campaign::puzzle(number) else { return false };
        let key = Key::sliding(board.size(), Variant::Exact);
        let mut game = self.game_on(Position::Sliding(board));
        game.terms.puzzle = Some(number);
        game.terms.limit = Some(Limit::Moves(moves));
        game.terms.par = Some(moves);
        self.open_unless(key, game, |game| game.terms.puzzle == Some(number), now)
    }

    pub fn open_daily(&mut self, now: Now) -> bool {
        let day: NaiveDate = now.date.date_naive();
        let board = daily::board(day);
        let key = Key::sliding(board.size(), Variant::Daily);
        let mut game = self.game_on(Position::Sliding(board));
        game.terms.day = Some(day);
        game.practice = self.summary.days_played.contains(&day);
        self.open_unless(key, game, |game| game.terms.day == Some(day), now)
    }

    /// Goes to `size` in the same way of playing, where that has other sizes.
    pub fn resize(&mut self, size: Size, now: Now) {
        let key = Key::sliding(size, Variant::Picture);
        match self.game().terms.picture.clone() {
            None => self.open(Key::dealt(size, self.place.key.variant), now),
            Some(_) if self.unfinished_pictures().any(|(at, _)| at == key) => self.open(key, now),
            Some(framing) => {
                _ = self.open_picture(key, Framing { numbers: None, ..framing }, 1.0, now)
            }
        }
    }

    /// Goes on from a hunt to the next level, if there is one.
    pub fn next_level(&mut self, now: Now) {
        if let Scale::Level(level) = self.place.key.scale
            && level < *seek::LEVELS.end()
        {
            self.open(Key { scale: Scale::Level(level + 1), ..self.place.key }, now);
        }
    }

    /// Deals a new shuffle. A board that was not dealt has no other: it is followed by the next
    /// exact puzzle, or else by its size's own game, which it leaves be.
    pub fn new_game(&mut self, now: Now) -> bool {
        let (key, terms) = (self.place.key, self.game().terms.clone());
        if let Some(number) =
            terms.puzzle.filter(|&it| it < campaign::COUNT && self.game().is_won())
        {
            return self.open_exact(number + 1, now);
        }
        if let Some(size) = key.size().filter(|_| !key.variant.is_dealt()) {
            self.resize(size, now);
            return false;
        }
        let grid = self.game().start().table().map(|table| table.grid());
        let mut game = match grid.zip(terms.picture.clone()) {
            Some((grid, framing)) => deal::jigsaw(key, grid, framing, &mut self.dice),
            None => self.deal(key),
        };
        game.terms.picture = terms.picture;
        game.terms.limit = terms.limit.zip(key.size()).map(|(limit, size)| limit.chosen(size));
        self.replace(game, now);
        true
    }

    /// Starts the same board again as practice.
    pub fn restart(&mut self, now: Now) {
        let mut game = self.game_on(self.game().start().clone());
        game.practice = true;
        game.assisted = self.game().assisted;
        game.terms = self.game().terms.clone();
        self.replace(game, now);
    }

    /// Returns to the game that "new" or "restart" replaced, if there is one.
    pub fn take_back(&mut self, now: Now) {
        self.slot.take_back(now.steady, now.date);
        self.resume(now);
        self.touch();
    }

    /// Goes to `key`, and plays `game` unless the `same` is there to resume.
    fn open_unless(
        &mut self,
        key: Key,
        game: Game,
        same: impl Fn(&Game) -> bool,
        now: Now,
    ) -> bool {
        self.switch(key, now, |_| game.clone());
        let differs = !same(self.game());
        if differs && self.slot.replaced.as_ref().is_some_and(|held| same(&held.game)) {
            self.take_back(now);
        } else if differs {
            self.replace(game, now);
        }
        self.touch();
        differs
    }

    fn switch(&mut self, key: Key, now: Now, fresh: impl FnOnce(&mut Self) -> Game) {
        if key != self.place.key || self.game().is_over() {
            self.hold_clock(now);
            let next = self.others.remove(&key).unwrap_or_else(|| Slot::new(fresh(self)));
            let left = std::mem::replace(&mut self.slot, next);
            if !left.game.is_over() {
                self.others.insert(self.place.key, left);
            }
            self.move_to(Place { key, ..self.place });
            self.touch();
        }
        self.resume(now);
    }

    fn replace(&mut self, game: Game, now: Now) {
        let displaced = self.slot.replace(game, now.steady, now.date);
        self.give_up(displaced);
        self.resume(now);
        self.touch();
    }

    fn game_on(&mut self, start: Position) -> Game {
        Game::new(GameId(self.dice.bits()), start)
    }

    fn deal(&mut self, key: Key) -> Game {
        deal::deal(key, self.settings, &mut self.dice)
    }
}
