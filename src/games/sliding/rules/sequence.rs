//! The boards of one game: one, or several in a row in a relay or a marathon.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Size, Slide};

/// Each board gives way to the next the moment it is solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSequence {
    starts: Arc<[Board]>,
    leg: usize,
    board: Board,
    /// The tiles that a drill asks for. Empty if the whole board is to be solved.
    asked: Arc<[u16]>,
}

impl From<Board> for BoardSequence {
    fn from(board: Board) -> Self {
        Self { starts: [board.clone()].into(), leg: 0, board, asked: Arc::default() }
    }
}

impl BoardSequence {
    /// `None` unless there is a board, and each can be solved but is not.
    pub fn new(starts: Vec<Board>) -> Option<Self> {
        let board = starts.first()?.clone();
        let playable = starts.iter().all(|board| board.is_solvable() && !board.is_solved());
        playable.then(|| Self { starts: starts.into(), ..board.into() })
    }

    /// A board that is done once the `asked` tiles are home. `None` unless it has them.
    pub fn aimed(board: Board, asked: Vec<u16>) -> Option<Self> {
        let known = asked.iter().all(|&tile| (1..board.tiles().len()).contains(&tile.into()));
        known.then(|| Self { asked: asked.into(), ..board.into() })
    }

    pub fn asked(&self) -> &[u16] {
        &self.asked
    }

    /// Whether `tile` has to be home at the end.
    pub fn asks_for(&self, tile: u16) -> bool {
        self.asked.is_empty() || self.asked.contains(&tile)
    }

    pub fn is_done(&self) -> bool {
        match &*self.asked {
            [] => self.board.is_solved(),
            tiles => self.board.are_home(tiles),
        }
    }

    /// Every board as it was dealt.
    pub fn starts(&self) -> &[Board] {
        &self.starts
    }

    /// The size of the first board.
    pub fn size(&self) -> Size {
        self.starts[0].size()
    }

    /// Which board is in play, from 0.
    pub fn leg(&self) -> usize {
        self.leg
    }

    /// The board in play. It is solved only once all are.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Makes a slide, and says whether it was legal.
    pub fn slide(&mut self, slide: Slide) -> bool {
        let legal = self.board.slide(slide);
        if let Some(next) = self.starts.get(self.leg + 1).filter(|_| self.board.is_solved()) {
            self.board = next.clone();
            self.leg += 1;
        }
        legal
    }
}
