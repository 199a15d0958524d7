//! `huarong review`.

use std::io::Write;

use huarong_core::console::Failure;

use crate::sliding::rules::Goal;
use crate::sliding::rules::notation::{read_moves, read_one, write_moves};
use crate::sliding::rules::review::{Reviewed, Solve};

pub fn run(
    board: &str,
    moves: &str,
    goal: Option<Goal>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let board = read_one(board).map_err(|error| format!("not a board: {error}"))?;
    let goal = goal.unwrap_or(board.goal());
    let solve = Solve::checked(board.towards(goal), read_moves(moves)?)?;
    for Reviewed { played, best } in solve.review(&|| false).unwrap_or_default() {
        let tiles: Vec<_> = played.tiles().iter().map(u16::to_string).collect();
        let (tiles, made, fewest) = (tiles.join(","), played.moves.len(), best.moves.len());
        writeln!(out, "{tiles}\t{made}\t{fewest}\t{}\t{}", best.grade(), write_moves(&best.moves))?;
    }
    Ok(())
}
