//! The counts and variants, and how a jigsaw is dealt.

use serde::{Deserialize, Serialize};

use super::{Grid, PIECES, Table};
use crate::dice::Dice;
use crate::picture::{Framing, art};
use crate::play::{
    Cuts, Filing, Game, GameId, GameKind, Key, Log, Next, Params, PictureUse, Settings, as_text,
};

pub static KIND: GameKind = GameKind {
    name: "jigsaw",
    variants: &["classic", "rotation"],
    rated_by_moves: false,
    is_raced: false,
    is_leisurely: true,
    paused_at_launch: false,
    pictures: Some(PictureUse { list: "jigsaws", usual, takes_its_shape: true }),
    usual,
    read_key: Key::read::<JigsawKey>,
    read_log: Log::<Table>::read,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Variant {
    Classic,
    /// The pieces start turned.
    Rotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct JigsawKey {
    /// The count that was asked for. The grid is the nearest that fits the picture.
    #[serde(rename = "size", with = "as_text")]
    pieces: u16,
    variant: Variant,
}

fn usual() -> Key {
    JigsawKey::upright(24)
}

impl JigsawKey {
    pub fn upright(pieces: u16) -> Key {
        Self { pieces, variant: Variant::Classic }.into()
    }

    fn grid(self, game: &Game) -> Grid {
        game.position().map_or_else(|| Grid::fit(self.pieces, 1.0), Table::grid)
    }

    fn cut(self, grid: Grid, framing: Option<Framing>, dice: &mut Dice) -> Game {
        let table = Table::deal(grid, self.variant == Variant::Rotation, dice);
        Game::new(GameId::new(dice), table).on(framing)
    }
}

impl Params for JigsawKey {
    fn kind(&self) -> &'static GameKind {
        &KIND
    }

    fn count(&self) -> usize {
        self.pieces.into()
    }

    /// On a built-in picture.
    fn deal(&self, settings: Settings, dice: &mut Dice) -> Game {
        let mut pictures: Vec<_> = art::ids().collect();
        let framing = Framing::centred(pictures.swap_remove(dice.below(pictures.len())));
        self.deal_on(framing, 1.0, settings, dice)
    }

    fn admits(&self, game: &Game) -> bool {
        game.position().map(Table::turning) == Some(self.variant == Variant::Rotation)
            && game.terms.picture.is_some()
    }

    fn exists(&self) -> bool {
        PIECES.contains(&self.pieces)
    }

    fn next(&self, last: &Game, _: Settings, dice: &mut Dice) -> Next {
        Next::Deal(self.cut(self.grid(last), last.terms.picture.clone(), dice))
    }

    fn deal_on(&self, framing: Framing, aspect: f32, _: Settings, dice: &mut Dice) -> Game {
        self.cut(Grid::fit(self.pieces, aspect), Some(framing), dice)
    }

    fn filing(&self) -> Filing {
        Filing::ByPicture
    }

    fn cuts(&self, game: &Game) -> Cuts {
        let grid = self.grid(game);
        let [width, height] = grid.cell();
        Cuts { columns: grid.columns(), rows: grid.rows(), cell: width as f32 / height as f32 }
    }

    fn progress(&self, game: &Game) -> (usize, usize) {
        (game.position().map_or(0, Table::placed).into(), self.grid(game).count().into())
    }
}
