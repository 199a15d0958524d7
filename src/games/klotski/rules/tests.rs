//! Steps, roles and levels.

use std::collections::BTreeSet;
use std::time::Duration;

use huarong_core::lang::Language;
use huarong_core::play::{Game, GameId, HeldPlay, Play, Puzzle, Refusal, Rules};
use huarong_core::testing::seeded;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

pub const BLADE: &str = "aCCb/aCCb/deef/dghf/i..j";
const NOW: Duration = Duration::ZERO;

pub fn layout(text: &str) -> Layout {
    text.parse().unwrap()
}

/// Cao Cao, and whichever of some other pieces have room.
pub fn any_layout() -> impl Strategy<Value = Layout> {
    let others = prop::collection::vec((1..4_usize, 0..20_i8), 0..40);
    (0..4_i8, 0..3_i8, others).prop_map(|(row, column, others)| {
        let start = Layout::default().with(Shape::Square, Cell { row, column }).unwrap();
        let add = |it: Layout, (shape, at)| it.with(Shape::ALL[shape], Cell::at(at)).unwrap_or(it);
        others.into_iter().fold(start, add)
    })
}

pub fn chinese(level: Level) -> &'static str {
    Language::nearest("zh").unwrap().translate(level.name())
}

fn position(game: &Game) -> &Layout {
    Play::<KlotskiPuzzle>::recover(game).unwrap().position()
}

fn go(game: &mut Game, letter: char, row: i8, column: i8) -> Result<(), Refusal> {
    slide(&mut HeldPlay::recover(game).unwrap(), letter, Cell { row, column }, NOW)
}

#[test]
fn moves_of_one_piece_in_a_row_are_one_step_and_one_undo() {
    let mut game = new_game(GameId(1), layout(BLADE), 81);
    go(&mut game, 'g', 4, 1).unwrap();
    go(&mut game, 'g', 4, 2).unwrap();
    assert_eq!((game.moves(), game.transcript().unwrap().solution.as_str()), (1, "gDR"));
    go(&mut game, 'h', 4, 1).unwrap();
    assert_eq!(go(&mut game, 'h', 2, 1), Err(Refusal::Impossible));
    assert_eq!(game.transcript().unwrap().solution, "gDR hLD");
    go(&mut game, 'h', 3, 2).unwrap();
    assert_eq!(game.moves(), 1, "back where it began");
    game.undo(NOW).unwrap();
    assert_eq!(position(&game).to_string(), BLADE);
}

#[test]
fn a_step_neither_jumps_nor_leaves_the_tray_nor_stands_still() {
    for text in ["eD", "iR3", "iL", "gD2", "gDU", "g", "zD", "gD0", "dR"] {
        assert!(!layout(BLADE).take(text.parse().unwrap()), "{text}");
    }
    for text in ["", "gX", "g2", "gD22", "gD9D9D9"] {
        assert_eq!(text.parse::<Step>(), Err(()), "{text}");
    }
}

#[test]
fn guan_yu_is_the_first_to_lie_flat() {
    use Role::*;
    let generals = |text| {
        let cast: Vec<Role> = layout(text).cast().map(|(_, role)| role).collect();
        cast.into_iter().filter(|it| ![CaoCao, Soldier].contains(it)).collect::<Vec<_>>()
    };
    assert_eq!(generals(BLADE), [ZhangFei, ZhaoYun, MaChao, GuanYu, HuangZhong]);
    assert_eq!(
        generals("aCCb/aCCb/def./def./...."),
        [ZhangFei, ZhaoYun, MaChao, HuangZhong, GuanYu]
    );
    assert_eq!(
        generals("aCCb/aCCb/ddee/ffgg/...."),
        [ZhangFei, ZhaoYun, GuanYu, MaChao, HuangZhong, General]
    );
}

#[test]
fn the_levels_differ_and_rise_from_two_steps() {
    let steps: Vec<u32> = Level::all().map(Level::fewest_steps).collect();
    assert!(steps.is_sorted() && (steps[0], steps[19], steps.len()) == (2, 20, 58));
    assert!(Level::all().all(|level| Level::starting_at(&level.layout()) == Some(level)));
    let names: BTreeSet<_> = Level::all().flat_map(|it| [it.name(), chinese(it)]).collect();
    assert_eq!(names.len(), 2 * 58);
    assert_eq!(
        Level::starting_at(&layout(BLADE)).map(|it| (it.number(), chinese(it))),
        Some((47, "横刀立马"))
    );
}

#[test]
fn only_levels_and_the_given_layout_have_modes() {
    for (size, variant, exists) in [
        ("1", "classic", true),
        ("58", "classic", true),
        ("4x5", "given", true),
        ("0", "classic", false),
        ("59", "classic", false),
        ("1", "given", false),
        ("4x5", "classic", false),
    ] {
        assert_eq!(KlotskiPuzzle::KIND.mode(size, variant).is_some(), exists, "{size} {variant}");
    }
}

#[test]
fn stars_come_within_a_tenth_and_within_twice_the_fewest_steps() {
    let stars = [81, 89, 90, 162, 163].map(|steps| layout(BLADE).stars(steps, Some(81)));
    assert_eq!(stars, [3, 3, 2, 2, 1]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_layout_and_its_steps_survive_their_text(start in any_layout()) {
        prop_assert_eq!(start.to_string().parse(), Ok(start.clone()));
        for (corner, step) in start.pieces().iter().flat_map(|&it| start.reach(it).split_off(1)) {
            let mut moved = start.clone();
            prop_assert_eq!(step.to_string().parse(), Ok(step));
            prop_assert!(moved.take(step) && moved.piece(step.letter).unwrap().corner == corner);
            prop_assert!(moved.take(step.reversed()) && moved == start);
        }
    }

    #[test]
    fn a_text_that_is_read_is_written_as_it_was(start in any_layout(), at: Index, sign in "[a-eC./曹0]") {
        let mut text = start.to_string();
        let at = at.index(text.len());
        text.replace_range(at..=at, &sign);
        prop_assert!(text.parse::<Layout>().ok().is_none_or(|read| read.to_string() == text));
    }

    #[test]
    fn no_two_steps_in_a_row_are_of_one_piece(start in any_layout(), picks: Vec<(Index, Index)>) {
        let mut game = new_game(GameId(1), start.clone(), 1);
        for (piece, corner) in picks {
            let piece = *piece.get(position(&game).pieces());
            let corner = corner.get(&position(&game).reach(piece)).0;
            let possible = corner != piece.corner && !game.is_over();
            prop_assert_eq!(go(&mut game, piece.letter, corner.row, corner.column).is_ok(), possible);
            prop_assert!(!possible || position(&game).piece(piece.letter).unwrap().corner == corner);
        }
        let steps: Vec<Step> = Play::<KlotskiPuzzle>::recover(&game).unwrap().log.made().collect();
        prop_assert!(steps.windows(2).all(|pair| pair[0].letter != pair[1].letter));
        let mut replayed = start;
        prop_assert!(steps.into_iter().all(|step| replayed.take(step)) && replayed == *position(&game));
    }
}
