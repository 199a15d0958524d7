//! Who each piece is.

use super::{Layout, Piece, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    CaoCao,
    GuanYu,
    ZhangFei,
    ZhaoYun,
    MaChao,
    HuangZhong,
    /// A sixth or later general, which only a player's own layout has.
    General,
    Soldier,
}

impl Role {
    pub const ALL: [Self; 8] = [
        Self::CaoCao,
        Self::GuanYu,
        Self::ZhangFei,
        Self::ZhaoYun,
        Self::MaChao,
        Self::HuangZhong,
        Self::General,
        Self::Soldier,
    ];
}

impl Layout {
    /// Each piece and its role. Guan Yu is the first general who lies flat, or else the fifth.
    pub fn cast(&self) -> impl Iterator<Item = (Piece, Role)> {
        let flat = self.pieces().iter().find(|piece| piece.shape == Shape::Flat);
        let named = [Role::ZhangFei, Role::ZhaoYun, Role::MaChao, Role::HuangZhong];
        let mut generals = named.into_iter().chain(flat.is_none().then_some(Role::GuanYu));
        self.pieces().iter().map(move |piece| {
            let role = match piece.shape {
                Shape::Square => Role::CaoCao,
                Shape::Single => Role::Soldier,
                _ if Some(piece) == flat => Role::GuanYu,
                _ => generals.next().unwrap_or(Role::General),
            };
            (*piece, role)
        })
    }
}
