//! Stars: moves against par.

use super::Size;

/// The most moves that earn three stars. People fall further behind a solver on larger boards.
pub fn three_star_moves(size: Size, par: u32) -> u32 {
    let tenths = match size.cells() {
        ..=6 => 15,
        7..=9 => 20,
        10..=16 => 22,
        _ => 24,
    };
    par.saturating_mul(tenths) / 10 + 2
}

/// One for any solve, two within half as many moves again as three allow.
pub fn stars(size: Size, par: u32, moves: u32) -> u8 {
    let three = three_star_moves(size, par);
    1 + u8::from(moves <= three + three / 2) + u8::from(moves <= three)
}

#[cfg(test)]
mod tests {
    use huarong_core::dice::Dice;

    use super::*;
    use crate::sliding::rules::{GapStart, shuffle, solver};

    #[test]
    fn the_taught_method_earns_three_stars_on_many_boards_of_each_size() {
        let mut dice = Dice::seeded(3);
        for side in [3, 4, 5, 8] {
            let size = Size::new(side, side).unwrap();
            let earned = |_: &u8| {
                let board = shuffle(size, GapStart::Anywhere, &mut dice);
                let par = solver::par(&board, &|| false).unwrap().moves.len() as u32;
                let moves: usize = solver::lessons(&board).iter().map(|it| it.moves.len()).sum();
                assert_eq!(stars(size, par, par * 5), 1);
                stars(size, par, moves as u32) == 3
            };
            assert!((0..6).filter(earned).count() >= 2, "{size}");
        }
    }
}
