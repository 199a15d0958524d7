//! Choosing which game is current. Whatever returns a bool says whether it replaced another game.

use chrono::NaiveDate;

use super::{Now, Session};
use crate::picture::Framing;
use crate::play::{Game, GameId, Limit, Slot};
use crate::progress::{Key, Variant};
use crate::puzzle::Dice;
use crate::puzzle::sliding::{Board, GapStart, Size, campaign, daily, gentle, shuffle};
use crate::store::{Place, Settings};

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
    #[error("this board is already solved")]
    Solved,
}

impl GivenBoard {
    pub fn new(board: Board) -> Result<Self, Unplayable> {
        match (board.is_solvable(), board.is_solved()) {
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

    /// Plays a picture, resuming it with this crop if it is the one at `size`.
    pub fn open_picture(&mut self, size: Size, framing: Framing, now: Now) -> bool {
        let mut game = self.deal(Key::sliding(size, Variant::Picture));
        game.terms.picture = Some(framing.clone());
        let same = |game: &Game| game.terms.picture.as_ref().is_some_and(|it| it.id == framing.id);
        let replaced = self.open_unless(Variant::Picture, game, same, now);
        self.slot.game.terms.picture.iter_mut().for_each(|shown| shown.crop = framing.crop);
        replaced
    }

    pub fn open_given(
        &mut self,
        GivenBoard(board): GivenBoard,
        picture: Option<Framing>,
        now: Now,
    ) -> bool {
        let game = self.game_on(board.clone());
        let replaced = self.open_unless(Variant::Given, game, |game| *game.start() == board, now);
        let shown = &mut self.slot.game.terms.picture;
        *shown = picture.or(shown.take());
        replaced
    }

    pub fn open_challenge(&mut self, size: Size, limit: Limit, now: Now) -> bool {
        let variant =
            if limit.duration().is_some() { Variant::TimeLimit } else { Variant::MoveLimit };
        let mut game = self.deal(Key::sliding(size, variant));
        game.terms.limit = Some(limit);
        self.open_unless(variant, game, |game| game.terms.limit == Some(limit), now)
    }

    /// Plays puzzle `number` of the exact campaign, if there is one.
    pub fn open_exact(&mut self, number: u16, now: Now) -> bool {
        let Some((board, moves)) = campaign::puzzle(number) else { return false };
        let mut game = self.game_on(board);
        game.terms.puzzle = Some(number);
        game.terms.limit = Some(Limit::Moves(moves));
        game.terms.par = Some(moves);
        self.open_unless(Variant::Exact, game, |game| game.terms.puzzle == Some(number), now)
    }

    pub fn open_daily(&mut self, now: Now) -> bool {
        let day: NaiveDate = now.date.date_naive();
        let mut game = self.game_on(daily::board(day));
        game.terms.day = Some(day);
        game.practice = self.summary.days_played.contains(&day);
        self.open_unless(Variant::Daily, game, |game| game.terms.day == Some(day), now)
    }

    /// Goes to `size` in the same way of playing, where that has other sizes.
    pub fn resize(&mut self, size: Size, now: Now) {
        match self.game().terms.picture.clone() {
            None => self.open(Key::dealt(size, self.place.key.variant), now),
            Some(_) if self.unfinished_pictures().any(|(at, _)| at == size) => {
                self.open(Key::sliding(size, Variant::Picture), now);
            }
            Some(framing) => _ = self.open_picture(size, Framing { numbers: None, ..framing }, now),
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
        if !key.variant.is_dealt() {
            self.resize(key.size, now);
            return false;
        }
        let mut game = self.deal(key);
        (game.terms.picture, game.terms.limit) = (terms.picture, terms.limit);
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

    /// Goes to `game`'s size and `variant`, and plays it unless the `same` is there to resume.
    fn open_unless(
        &mut self,
        variant: Variant,
        game: Game,
        same: impl Fn(&Game) -> bool,
        now: Now,
    ) -> bool {
        self.switch(Key::sliding(game.start().size(), variant), now, |_| game.clone());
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
        self.paused = false;
        self.touch();
    }

    fn game_on(&mut self, board: Board) -> Game {
        Game::new(GameId(self.dice.bits()), board)
    }

    fn deal(&mut self, key: Key) -> Game {
        deal(key, self.settings, &mut self.dice)
    }
}

pub(super) fn deal(Key { size, variant, .. }: Key, settings: Settings, dice: &mut Dice) -> Game {
    let corner = settings.gap_in_corner || variant == Variant::Picture;
    let gap = if corner { GapStart::Corner } else { GapStart::Anywhere };
    let id = GameId(dice.bits());
    let board = match variant {
        Variant::Easy => gentle::easy(size, gap, dice),
        Variant::Medium => gentle::medium(size, gap, dice),
        _ => shuffle(size, gap, dice),
    };
    let mut game = Game::new(id, board);
    game.terms.limit = match variant {
        Variant::TimeLimit => Some(Limit::time(size, 100)),
        Variant::MoveLimit => Some(Limit::moves(size, 100)),
        _ => None,
    };
    game
}
