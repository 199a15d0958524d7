//! The counts and variants, and how a jigsaw is dealt.

use huarong_core::dice::Dice;
use huarong_core::picture::{Framing, art};
use huarong_core::play::{
    Cuts, Deal, Filing, Game, GameId, Mode, Next, Nothing, PictureUse, Play, Puzzle, as_text,
};
use serde::{Deserialize, Serialize};

use super::{Grid, Options, PIECES, Settings, Table};

pub struct JigsawPuzzle;

impl Puzzle for JigsawPuzzle {
    type Mode = JigsawMode;
    type Position = Table;
    type Settings = Settings;
    type Options = Options;
    type Progress = Nothing;

    const NAME: &str = "jigsaw";
    const PICTURES: Option<PictureUse> = Some(PictureUse {
        list: "jigsaws",
        usual: || Self::usual_mode().into(),
        takes_its_shape: true,
    });

    fn usual_mode() -> JigsawMode {
        JigsawMode::upright(24)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Variant {
    Classic,
    /// The pieces start turned.
    Rotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct JigsawMode {
    /// The count that was asked for. The grid is the nearest that fits the picture.
    #[serde(rename = "size", with = "as_text")]
    pieces: u16,
    variant: Variant,
}

impl JigsawMode {
    pub fn upright(pieces: u16) -> Self {
        Self { pieces, variant: Variant::Classic }
    }

    fn cut(self, grid: Grid, dice: &mut Dice) -> Game {
        let table = Table::deal(grid, self.variant == Variant::Rotation, dice);
        Game::new(GameId::new(dice), table)
    }
}

impl Mode for JigsawMode {
    type Puzzle = JigsawPuzzle;

    fn count(&self) -> usize {
        self.pieces.into()
    }

    /// On a built-in picture, unless the player has chosen one.
    fn deal(&self, Deal { aspect, dice, .. }: Deal<JigsawPuzzle>) -> Game {
        let mut pictures: Vec<_> = art::ids().collect();
        let any = aspect.is_none().then(|| pictures.swap_remove(dice.below(pictures.len())));
        self.cut(Grid::fit(self.pieces, aspect.unwrap_or(1.0)), dice).on(any.map(Framing::centred))
    }

    fn admits(&self, play: Play<JigsawPuzzle>) -> bool {
        play.position().turning() == (self.variant == Variant::Rotation)
            && play.options.picture.is_some()
    }

    fn exists(&self) -> bool {
        PIECES.contains(&self.pieces)
    }

    fn next(&self, last: Play<JigsawPuzzle>, deal: Deal<JigsawPuzzle>) -> Next<Self> {
        Next::Deal(self.cut(last.position().grid(), deal.dice).on(last.options.picture.clone()))
    }

    fn filing(&self) -> Filing {
        Filing::ByPicture
    }

    fn cuts(&self, play: Play<JigsawPuzzle>) -> Cuts {
        let grid = play.position().grid();
        let [width, height] = grid.cell();
        Cuts { columns: grid.columns(), rows: grid.rows(), cell: width as f32 / height as f32 }
    }

    fn parts_done(&self, play: Play<JigsawPuzzle>) -> (usize, usize) {
        (play.position().joined().into(), play.position().grid().count().into())
    }
}
