//! What the tests and benchmarks need of particular games.

use huarong_core::dice::Dice;
use huarong_games::klotski::rules::{Layout, solver};
use huarong_games::seek::rules::Round;
use huarong_games::sliding::rules as sliding;
use huarong_view::ui::{Asking, BoardPicture, Guide, Jigsaw, PromptView, Review, Seek, Sliding};
use slint::{ComponentHandle, Model};

use super::eyes::{Eyes, bounds, middle};

/// Lays out a scene of Seek, and returns how many things it has.
pub fn deal_scene(level: u8, seed: u64) -> usize {
    Round::deal(level, true, &mut Dice::seeded(seed)).scene().things().len()
}

/// Solves a layout of Klotski, and returns its fewest steps.
pub fn solve_layout(text: &str) -> Option<usize> {
    solver::solve(&text.parse().ok()?).map(|steps| steps.len())
}

/// Makes a layout's whole table of hints. The function that it returns looks the first hint up.
pub fn hint_table(text: &str) -> impl Fn() -> bool + use<> {
    let layout: Layout = text.parse().expect("a layout");
    let table = solver::Distances::around(&layout);
    move || table.next_step(&layout, None).is_some()
}

/// Deals a layout that takes `steps`, with nothing worked out beforehand.
pub fn deal_layout(steps: u32, seed: u64) -> Option<String> {
    let layout = solver::Census::take().shuffled(steps, &mut Dice::seeded(seed)).next();
    layout.map(|layout| layout.to_string())
}

/// A shuffle of this `side` and the method's solution of it, as other apps share them.
pub fn shared_solve(side: usize, seed: u64) -> String {
    let size = sliding::Size::new(side, side).expect("a size");
    let board = sliding::shuffle(size, sliding::GapStart::Anywhere, &mut Dice::seeded(seed));
    format!("Scramble: {board}\nSolution: {}", sliding::notation::write_moves(&by_method(&board)))
}

/// The moves by which the method solves `board`, a letter for each.
pub fn method_moves(board: &str) -> String {
    let moves = by_method(&board.parse().expect("a board"));
    sliding::notation::write_slides(moves.into_iter().map(sliding::Slide::one))
}

fn by_method(board: &sliding::Board) -> Vec<sliding::Direction> {
    sliding::solver::lessons(board).into_iter().flat_map(|step| step.moves).collect()
}

impl Eyes {
    /// Whether a review has its stages.
    pub fn has_review(&self) -> bool {
        self.0.global::<Review>().get_stages().row_count() > 0
    }

    /// Where tile `number` is drawn at this instant.
    pub fn tile_at(&self, number: usize) -> (f32, f32) {
        middle(bounds(&self.called(&format!("Tile {number}")).expect("a visible tile")))
    }

    /// The board that the tiles show or are heading for, in rows notation.
    pub fn board(&self) -> String {
        let sliding = self.0.global::<Sliding>();
        let mut rows =
            vec![vec!["0".to_owned(); sliding.get_columns() as usize]; sliding.get_rows() as usize];
        for tile in sliding.get_tiles().iter() {
            rows[tile.row.round() as usize][tile.column.round() as usize] = tile.number.to_string();
        }
        rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
    }

    /// Whether the guide points at a tile. Quicker than reading every text.
    pub fn has_hint(&self) -> bool {
        self.0.global::<Guide>().get_tile() > 0
    }

    /// Whether a jigsaw's table, and every piece that shows in its tray, has been painted.
    pub fn has_pieces(&self) -> bool {
        let tray = self.0.global::<Jigsaw>().get_tray();
        self.has_stage() && tray.iter().all(|piece| piece.pixels.size().width > 0)
    }

    /// Writes `words` on Seek's first two cards, of which the first keeps its picture.
    pub fn write_on_cards(&self, words: &str, is_riddle: bool) {
        let cards = self.0.global::<Seek>().get_prompts();
        let asking = if is_riddle { Asking::Riddle } else { Asking::Name };
        let first =
            PromptView { asking, words: words.into(), ..cards.row_data(0).expect("a card") };
        cards.set_row_data(1, PromptView { picture: "".into(), ..first.clone() });
        cards.set_row_data(0, first);
    }

    /// Whether the tiles have their picture.
    pub fn has_picture(&self) -> bool {
        self.0.global::<BoardPicture>().get_ready()
    }
}
