//! Fresh games.

use crate::picture::{Framing, art};
use crate::play::{Game, GameId, Limit, Position};
use crate::progress::{Key, Scale, Variant};
use crate::puzzle::Dice;
use crate::puzzle::jigsaw::{Grid, Table};
use crate::puzzle::seek::Hunt;
use crate::puzzle::sliding::{Course, GapStart, Size, gentle, shuffle};
use crate::store::Settings;

/// A new game for `key`. A jigsaw gets a built-in picture.
pub fn deal(key: Key, settings: Settings, dice: &mut Dice) -> Game {
    match key.scale {
        Scale::Board(size) => sliding(size, key.variant, settings, dice),
        Scale::Pieces(pieces) => {
            let mut pictures: Vec<_> = art::ids().collect();
            let framing = Framing::centred(pictures.swap_remove(dice.below(pictures.len())));
            jigsaw(key, Grid::fit(pieces, 1.0), framing, dice)
        }
        Scale::Level(level) => {
            let hunt = Hunt::deal(level, key.variant != Variant::Untimed, dice);
            Game::new(GameId(dice.bits()), Position::Seek(hunt))
        }
    }
}

pub fn jigsaw(key: Key, grid: Grid, framing: Framing, dice: &mut Dice) -> Game {
    let table = Table::deal(grid, key.variant == Variant::Rotation, dice);
    let mut game = Game::new(GameId(dice.bits()), Position::Jigsaw(table));
    game.terms.picture = Some(framing);
    game
}

fn sliding(size: Size, variant: Variant, settings: Settings, dice: &mut Dice) -> Game {
    let corner = settings.gap_in_corner || variant == Variant::Picture;
    let gap = if corner { GapStart::Corner } else { GapStart::Anywhere };
    let id = GameId(dice.bits());
    let board = |size| match variant {
        Variant::Easy => gentle::easy(size, gap, dice),
        Variant::Medium => gentle::medium(size, gap, dice),
        _ => shuffle(size, gap, dice),
    };
    let mut boards: Vec<_> = Key::sliding(size, variant).sizes().into_iter().map(board).collect();
    let course = Course::new(boards.clone()).filter(|_| boards.len() > 1);
    let mut game = Game::new(
        id,
        course.map_or_else(|| Position::Sliding(boards.swap_remove(0)), Position::Course),
    );
    game.terms.limit = match variant {
        Variant::TimeLimit => Some(Limit::time(size, 100)),
        Variant::MoveLimit => Some(Limit::moves(size, 100)),
        _ => None,
    };
    game
}
