//! The start of a puzzle: dealing it, writing it down and reading it back.

use std::sync::Arc;

use huarong_core::dice::Dice;

use super::{Place, Start, Table};
use crate::jigsaw::rules::{Cut, Deal, DealError, Grid};

impl Table {
    /// A fresh cut, shuffled into the tray, and turned at random if `turning`.
    pub fn deal(grid: Grid, turning: bool, dice: &mut Dice) -> Self {
        let cut = Cut::new(grid, dice);
        let mut tray: Vec<u16> = (0..grid.count()).collect();
        dice.shuffle(&mut tray);
        let turns = turning.then(|| tray.iter().map(|_| dice.below(4) as u8).collect());
        Self::new(cut, Start { tray, turns })
    }

    /// The position that this puzzle started from, whatever has been played since.
    pub fn written(&self) -> Deal {
        let (grid, Start { tray, turns }) = (self.grid(), &*self.start);
        Deal {
            columns: grid.columns(),
            rows: grid.rows(),
            cell: grid.cell(),
            cut: self.cut.written(),
            tray: tray.iter().map(u16::to_string).collect::<Vec<_>>().join(" "),
            turns: turns.as_ref().map(|turns| turns.iter().map(u8::to_string).collect()),
        }
    }

    /// The inverse of [`Self::written`].
    pub fn read(Deal { columns, rows, cell, cut, tray, turns }: Deal) -> Result<Self, DealError> {
        let grid = Grid::new(columns, rows, cell).ok_or(DealError::Grid { columns, rows, cell })?;
        let (cut, count) = (Cut::read(grid, &cut)?, grid.count());
        let tray = read_tray(&tray, count).ok_or(DealError::Tray(count))?;
        let turns = turns.map(|text| read_turns(&text, count).ok_or(DealError::Turns(count)));
        Ok(Self::new(cut, Start { tray, turns: turns.transpose()? }))
    }

    fn new(cut: Cut, start: Start) -> Self {
        let turn = |piece: usize| start.turns.as_ref().map_or(0, |turns| turns[piece]);
        let in_box = |piece| Place::Tray { tray: 0, turn: turn(piece) };
        Self {
            cut: Arc::new(cut),
            places: (0..start.tray.len()).map(in_box).collect(),
            trays: std::array::from_fn(|tray| if tray == 0 { start.tray.clone() } else { vec![] }),
            start: Arc::new(start),
            loose: Vec::new(),
            placed: 0,
        }
    }
}

fn read_tray(text: &str, count: u16) -> Option<Vec<u16>> {
    let tray: Vec<u16> = text.split(' ').map(|piece| piece.parse().ok()).collect::<Option<_>>()?;
    let mut sorted = tray.clone();
    sorted.sort_unstable();
    sorted.into_iter().eq(0..count).then_some(tray)
}

fn read_turns(text: &str, count: u16) -> Option<Vec<u8>> {
    let turns: Vec<u8> = text.bytes().map(|letter| letter.wrapping_sub(b'0')).collect();
    (turns.len() == usize::from(count) && turns.iter().all(|&turn| turn < 4)).then_some(turns)
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::jigsaw::rules::testing::any_table;
    use crate::jigsaw::rules::{Pose, Put, Spot};

    fn saved() -> Deal {
        Deal {
            columns: 3,
            rows: 3,
            cell: [1200, 1000],
            cut: "+123-456+789-012+345+678-901+234+567-890+000-999".into(),
            tray: "4 0 8 2 6 1 3 5 7".into(),
            turns: Some("012301230".into()),
        }
    }

    #[test]
    fn an_old_save_still_reads() {
        let table = Table::read(saved()).unwrap();
        assert_eq!(
            (table.spot(2), table.written()),
            (Spot::Tray { tray: 0, index: 3, turn: 2 }, saved())
        );
    }

    #[test]
    fn damage_is_named() {
        let error = |deal| Table::read(deal).unwrap_err();
        let cut = |from, to| error(Deal { cut: saved().cut.replace(from, to), ..saved() });
        assert_eq!(
            error(Deal { rows: 60_000, ..saved() }).to_string(),
            "no jigsaw has 3x60000 pieces of 1200x1000 units"
        );
        assert_eq!(cut("+123", ""), DealError::CutLength { needed: 48, found: 44 });
        assert_eq!(cut("789", "7é"), DealError::Edge(2));
        assert_eq!(cut("+678-901+234", "-678-901+234"), DealError::Uniform(4));
        assert_eq!(error(Deal { tray: "4 0 8 2 6 1 3 5 5".into(), ..saved() }), DealError::Tray(9));
        assert_eq!(error(Deal { turns: Some("012301234".into()), ..saved() }), DealError::Turns(9));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_game_under_way_is_written_as_it_started(start in any_table()) {
            let mut table = start.clone();
            table.play(Put { piece: 1, to: Spot::Table(Pose::HOME) }).unwrap();
            prop_assert_eq!(Table::read(table.written()), Ok(start));
        }

        #[test]
        fn a_damaged_deal_is_refused_or_playable(
            table in any_table(), field in 0..6, at: Index, gone in 0..5_usize,
            junk in prop::collection::vec(any::<char>(), 0..3), number: i32,
        ) {
            let mut deal = table.written();
            let spoil = |text: &mut String| {
                let at = at.index(text.len() + 1);
                text.replace_range(at..text.len().min(at + gone), &String::from_iter(&junk));
            };
            match field {
                0 => deal.columns = number as u16 >> (4 * gone).min(15),
                1 => deal.rows = number as u16 >> (4 * gone).min(15),
                2 => deal.cell[gone % 2] = number,
                3 => spoil(&mut deal.cut),
                4 => spoil(&mut deal.tray),
                _ => spoil(deal.turns.get_or_insert_default()),
            }
            if let Ok(mut table) = Table::read(deal) {
                while let Some(piece) = table.hint() {
                    table.play(Put { piece, to: Spot::Table(Pose::HOME) }).unwrap();
                }
                prop_assert!(table.is_solved() && table.tray(0).is_empty());
            }
        }
    }
}
